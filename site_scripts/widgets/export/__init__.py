"""The menu of every square: copy it, download it, link to it, open it in the verifier."""

import re
from collections.abc import Sequence
from contextlib import suppress
from html import escape

from magiclib import MagicError, generate
from magiclib.algebra import Value
from magiclib.grids import Row, exact_rows
from magiclib.text import FORMATS
from magiclib.text.drawing import svg
from site_scripts.components.board import LARGEST_PICTURE, LARGEST_TABLE
from site_scripts.components.board.grid_text import as_numbers, grid_text
from site_scripts.components.board.latex import as_latex
from site_scripts.components.board.picture import picture_url
from site_scripts.components.board.tints import PLAIN_TILE, colours_of
from site_scripts.components.entry import from_text
from site_scripts.engine.request import Answer, BadInput, Request
from site_scripts.locales import Locale

# A generated square too large to sit in the page is named by its order and method instead.
# `tint` and `path` say how the board looks: see components/board/shown.ts.
DEFAULTS = {"grid": "1", "order": "", "method": "", "format": "text", "tint": "on", "path": ""}
DEFAULTS |= {"operation": ""}

# Past this order, a drawing runs to megabytes of markup, and so does a link.
LARGEST_MARKUP = 200
_CODE = ("json", "python", "matlab")
_FOR_SPREADSHEETS = ("csv", "tsv")
# A spreadsheet may take 3/4 for a day in March or April, but not +3/4.
_LIKE_A_DATE = re.compile(r"\d+/\d+")
_PREVIEW_LINES, _PREVIEW_WIDTH = 60, 400


def answer(request: Request) -> Answer:
    name = request.choice("format", [*FORMATS, "png"])
    rows, say = _square(request)
    order = len(rows)
    if name == "svg" and order > LARGEST_MARKUP:
        raise BadInput("format", say("export.too-large", limit=LARGEST_MARKUP))

    file = {"name": f"{say('export.file-name')}-{order}."}
    text = preview = ""
    if name != "png":
        text = _drawn(rows, request, say) if name == "svg" else _written(rows, name, say)
        file["name"] += FORMATS[name].extension
        file |= {"text": text, "type": FORMATS[name].media_type}
        lines = text.split("\n", _PREVIEW_LINES)[:_PREVIEW_LINES]
        preview = "\n".join(line[:_PREVIEW_WIDTH] for line in lines)
    else:
        file["name"] += "png"
        small = order <= LARGEST_TABLE
        file |= {"svg": _drawn(rows, request, say)} if small else {"png": picture_url(rows)}

    linkable = order <= LARGEST_MARKUP
    grid = grid_text(rows, write=say.neutral) if linkable else ""
    product = {"operation": "product"} if request["operation"] == "product" else {}
    context = {
        "formats": [*FORMATS, "png"],
        "preview": preview,
        "date_warning": name in _FOR_SPREADSHEETS and bool(_LIKE_A_DATE.search(text)),
        "verifier": grid and request.link("verifier", grid=grid, **product),
    }
    return Answer(context, data=file)


def _square(request: Request) -> tuple[Sequence[Row], Locale]:
    """The square, and how its numbers were written."""
    if request["order"]:
        return exact_rows(generate(request.order(LARGEST_PICTURE), request["method"])), request.say
    with request.reading("grid"):
        entry = from_text(request, request["grid"])
    if not entry.typed:
        with suppress(MagicError):  # Packed rows are written faster, but cannot hold letters.
            return exact_rows(entry.rows), entry.say
    return [tuple(row) for row in as_numbers(entry.rows)], entry.say


def _written(rows: Sequence[Row], name: str, say: Locale) -> str:
    """The grid as people and spreadsheets read it in this language. Code keeps its points."""
    spell = say.neutral if name in _CODE else say.typable

    def write(value: Value) -> str:
        if name == "latex":
            return as_latex(say.cell(value), stacked=False)
        text = spell(value)
        if name in _FOR_SPREADSHEETS and _LIKE_A_DATE.fullmatch(text):
            return f"+{text}"
        # Unless told otherwise, Calc cuts a line at its commas as well as at its semicolons.
        return f'"{text}"' if name == "csv" and "," in text else text

    if name == "csv" and say.mark("decimal") == ",":
        return "".join(FORMATS["tsv"].pieces(rows, write)).replace("\t", ";")
    return "".join(FORMATS[name].pieces(rows, write))


def _drawn(rows: Sequence[Row], request: Request, say: Locale) -> str:
    colours, path = colours_of(rows) if request.is_on("tint") else {}, escape(request["path"])
    return "".join(svg(rows, say.typable, colour=lambda v: colours.get(v, PLAIN_TILE), path=path))
