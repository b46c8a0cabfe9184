"""One given square, with its sums and its verdict."""

from magiclib import parse, verify
from site_scripts.components.board import make_board
from site_scripts.components.findings import describe
from site_scripts.engine.request import SWITCH, Answer, Request

# With `expect`, the build fails unless the verdict is the one that the page's text claims.
DEFAULTS = {"grid": "4 9 2 / 3 5 7 / 8 1 6", "expect": "", "export": ""}
CHOICES = {"export": SWITCH}


def answer(request: Request) -> Answer:
    rows = parse(request["grid"])
    report = verify(rows)
    if request["expect"] not in ("", report.verdict):
        raise ValueError(f"{request['grid']} is {report.verdict}, not {request['expect']}")
    say = request.say
    return Answer({"table": make_board(rows, say, report), "findings": describe(report, say)})
