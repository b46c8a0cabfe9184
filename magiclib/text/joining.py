"""Where spaces part the cells, finds those that have spaces too: `a + 1`, `1 1/2`.

Words are joined only if they make no square as they stand, and only if one way alone makes one.
"""

from functools import cache

from magiclib.errors import MagicError
from magiclib.prose import Note
from magiclib.text.cells import is_readable
from magiclib.text.regex import Regex
from magiclib.text.separators import Table, is_square, is_square_number

_MOST_WORDS = 100
"""In a row whose words are to be joined."""
_MOST_ROWS = 25

# Signs between operands, where "a -4" is two cells; or a whole number and a fraction.
_ONE_CELL = Regex(
    r"[^\s*×/+][^\s]*+(?<![*×/+-])(?: [-+*×·/] \S++)++|(?:\S++(?<=\S[-+*×]) )++\S++"
    r"|[-+]?\d++ \d++/\d++",
    "«2a - 4 + b»",
    "«a+ 1»",
    "«1 1/2»",
    "a -4",
    "- - 4",
    whole=True,
)


def joined(table: Table) -> tuple[Table, list[Note]]:
    """The cells that rows of words make.

    >>> joined([["a", "-", "4", "b"], ["1", "1/2", "-"]])[0]
    [['a - 4', 'b'], ['1 1/2', '-']]
    """
    height = len(table)
    if is_square(table) or (height <= 2 and is_square_number(len(table[-1]))):
        return table, []
    if len(table[-1]) > 1 and all(len(row) % 2 and set(row[1::2]) <= {"-"} for row in table):
        spaced = [row[::2] for row in table]
        if height == 1 or len(spaced[-1]) >= height - 1:
            return spaced, [Note("reading.dashes")]
    if not 1 < height <= _MOST_ROWS or not all(height <= len(row) <= _MOST_WORDS for row in table):
        return table, []
    ways = [_ways(row, height) for row in table]
    if not all(ways):
        return table, []
    for row, found in enumerate(ways):
        if len(found) > 1:
            message = (
                f"The spaces in row {row + 1} can be read in several ways. "
                "Separate the cells with semicolons."
            )
            raise MagicError("ambiguous-spaces", message, row=row)
    rows = [found[0] for found in ways]
    text = next(cell for row in rows for cell in row if " " in cell)
    return rows, [Note("reading.joined", text=text)]


def _ways(words: list[str], count: int) -> Table:
    """Up to two ways to make this many cells of the words."""

    @cache
    def cells_from(start: int) -> list[tuple[str, int]]:
        runs = ((" ".join(words[start:end]), end) for end in range(start + 2, len(words) + 1))
        cells = [(cell, end) for cell, end in runs if _ONE_CELL.fullmatch(cell)]
        alone = [(words[start], start + 1)] * (words[start] not in "+×·/")
        return alone + [(cell, end) for cell, end in cells if is_readable(cell)]

    @cache
    def ways_from(start: int, wanted: int) -> Table:
        if start == len(words) or not wanted:
            return [[]] if start == len(words) and not wanted else []
        options = cells_from(start)
        return [[cell, *rest] for cell, end in options for rest in ways_from(end, wanted - 1)][:2]

    return ways_from(0, count)
