"""Commas and points inside numbers, which may mark decimals or thousands."""

from magiclib.errors import MagicError, excerpt
from magiclib.prose import Note
from magiclib.text.cells import LONGEST_CELL
from magiclib.text.regex import Regex
from magiclib.text.separators import Table

_WITH_COMMA = Regex(
    r"[-+]?[\d ]*+(?:,\d++)++(?:[eE][-+]?\d++)?", "«-1,5»", "«1,000,000»", "1,a", whole=True
)
_WITH_POINT = Regex(r"[-+]?(?:\d++\.|\.\d).*", "«-1.5»", "«.5»", ".", whole=True)
_NOT_IN_THOUSANDS = Regex(
    r"(?![-+]?(?!0)\d{1,3}(?:[.,]\d{3})++$).*", "«1,5»", "«0,125»", "1,125", "1.125", whole=True
)


def doubtful_points(table: Table) -> list[Note]:
    """The note on points that are all followed by three digits, as those of thousands are."""
    point = _find(table, ".", _WITH_POINT)
    if point is None or _find(table, ".", _NOT_IN_THOUSANDS, _WITH_POINT):
        return []
    return [Note("reading.points", text=table[point[0]][point[1]])]


def check_commas(table: Table) -> None:
    """Refuse commas inside numbers, unless they can only be decimal marks."""
    comma = _find(table, ",", _WITH_COMMA)
    if comma is None:
        return
    row, column = comma
    text, place = excerpt(table[row][column]), f"row {row + 1}, column {column + 1}"
    if _find(table, ".", _WITH_POINT):
        message = f"{text!r} at {place} has a comma, and other numbers a point. Use only one."
        raise MagicError("mixed-decimal-marks", message, text=text, row=row, column=column)
    if not _find(table, ",", _NOT_IN_THOUSANDS):
        message = (
            f"The comma in {text!r} at {place} may mark thousands or decimals. "
            "Remove the commas, or write decimal points."
        )
        raise MagicError("ambiguous-comma", message, text=text, row=row, column=column)


def _find(table: Table, mark: str, *regexes: Regex) -> tuple[int, int] | None:
    """The first cell that has the mark and matches as a whole."""
    for row, cells in enumerate(table):
        if mark in "".join(cells):
            for column, cell in enumerate(cells):
                if mark in cell and all(one.fullmatch(cell[:LONGEST_CELL]) for one in regexes):
                    return row, column
    return None
