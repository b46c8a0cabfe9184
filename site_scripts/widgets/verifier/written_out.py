"""Each line's sum or product, written out as a pupil would, from the cells as they are shown."""

import re
from typing import NamedTuple

from magiclib.algebra.notation import as_printed
from magiclib.checking import Checkup
from magiclib.lines import Line, lines_of
from site_scripts.components.board import Board, line_key
from site_scripts.locales import Locale

LARGEST_WRITTEN_OUT = 6

_BRACKETS = re.compile(r"\([^()]*\)")
_SIGN = re.compile(r"[+−]|\d \d")


class WrittenLine(NamedTuple):
    """`terms` each start with their sign, so that a long line folds between cells."""

    key: str
    name: str
    terms: list[str]
    total: str
    ok: bool


def written_out(found: Checkup, board: Board) -> list[WrittenLine]:
    """The full lines, where there are letters or products: the board shows any other sum."""
    say, is_product = board.say, found.report.operation == "product"
    if not (found.letters or is_product) or board.order > LARGEST_WRITTEN_OUT:
        return []
    sign = "× " if is_product else "+ "
    return [
        WrittenLine(
            line_key(line.kind, line.number),
            _name(line, say),
            [
                sign * bool(place) + _operand(board.tiles[row][column].text, is_product)
                for place, (row, column) in enumerate(line.cells)
            ],
            say.cell(total.total),
            total.ok,
        )
        for line, total in zip(lines_of(board.order), found.report.lines, strict=True)
        if total.ok is not None
    ]


def _name(line: Line, say: Locale) -> str:
    key = f"diagonal-{line.number}" if line.kind == "diagonal" else line.kind
    return say(f"verifier.line.{key}", number=line.number + 1)


def _operand(typed: str, is_product: bool) -> str:
    """A cell in a calculation, bracketed unless it is plainly one thing.

    >>> [_operand(text, False) for text in ("x+1", "2(x+1)", "-3", "2^-1")]
    ['(x + 1)', '2(x + 1)', '(−3)', '2⁻¹']
    """
    text = outside = as_printed(typed)
    while (shorter := _BRACKETS.sub("", outside)) != outside:
        outside = shorter
    return f"({text})" if _SIGN.search(outside) or (is_product and "×" in outside) else text
