"""Cells that could mean two things: a comma or a point may mark thousands, and l may be 1."""

from magiclib.algebra.notation import LOOK_LIKE_DIGITS
from magiclib.errors import MagicError, excerpt
from magiclib.prose import Note
from magiclib.text.cells import LONGEST_CELL, X_FOR_TIMES, has_letters
from magiclib.text.regex import Regex
from magiclib.text.separators import Table

_WITH_COMMA = Regex(
    r"[-+]?[\d ]*+(?:,\d++)++(?:[eE][-+]?\d++)?", "«-1,5»", "«1,000,000»", "1,a", whole=True
)
_WITH_POINT = Regex(r"[-+]?(?:\d++\.|\.\d).*", "«-1.5»", "«.5»", ".", whole=True)
_NOT_IN_THOUSANDS = Regex(
    r"(?![-+]?(?!0)\d{1,3}(?:[.,]\d{3})++$).*", "«1,5»", "«0,125»", "1,125", "1.125", whole=True
)
_POWER_OF_TEN = Regex(r"[-+]?\d++e[-+]\d++", "«2e+1»", "2e", whole=True)
_LETTER_E = Regex(
    r".*(?:(?<![\d.,a-z])e(?![a-z])|\de(?![-+]?\d)).*", "«e+1»", "«2e»", "2e+1", whole=True
)


def doubtful_letters(table: Table, lines: list[str]) -> list[Note]:
    """The notes on letters that may be digits or signs. `lines` has each row as one text."""
    notes = []
    if any("x" in line and X_FOR_TIMES.search(line) for line in lines):
        notes.append(Note("reading.times"))
    if (power := _find(table, "e", _POWER_OF_TEN)) and _find(table, "e", _LETTER_E):
        notes.append(Note("reading.power-of-ten", text=table[power[0]][power[1]]))
    if any(letter in line for line in lines for letter in LOOK_LIKE_DIGITS):
        cells = ((at, *cell) for at, row in enumerate(table) for cell in enumerate(row))
        letters = [(row, column, cell) for row, column, cell in cells if has_letters(cell)]
        # Any other letter shows that letters are meant.
        if all(len(cell) == 1 and cell in LOOK_LIKE_DIGITS for _, _, cell in letters):
            row, column, cell = letters[0]
            digit = int(cell in "lI")
            notes.append(Note("reading.slip", text=cell, row=row, column=column, number=digit))
    return notes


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
