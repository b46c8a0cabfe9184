"""Where spaces part the words, finds cells that have spaces too: `a + 1`, `1 1/2`.

Words that make a square as they stand are its cells. If they do not, a wider gap or a sign may
part the cells. Failing that, words are joined if one way alone makes a square.
"""

from functools import cache

from magiclib.errors import MagicError
from magiclib.prose import Note
from magiclib.text.cells import is_readable
from magiclib.text.regex import Regex
from magiclib.text.separators import Splitter, Table, is_square, is_square_number

_MOST_ROWS = 26
_MOST_WORDS = 100
"""In a row whose words are to be joined."""
_MOST_IN_CELL = 13

_WIDE_GAP = Regex(r"(?<=\S)\s{2,}+(?=\S)", "a + 1«  »b", " 1 2")
_SIGN_AS_GAP = {
    "-": (Regex(r" - |(?<=[\d?])-(?=[-\d?])", "8« - »-1«-»6", "a-1 -2"), 1),
    "+": (Regex(r" \+ ", "8« + »1", "8 +1"), 3),
    "/": (Regex(r" / ", "8« / »1", "8/1"), 3),
}
"""Each with the fewest lines on which it is not taken for a calculation."""
# Signs between operands, where "a -4" is two cells; a mixed number; a sign and its number.
_ONE_CELL = Regex(
    r"[^\s*×/+][^\s]*+(?<![*×/+-])(?: [-+*×·/] \S++)++|(?:\S++(?<=\S[-+*×]) )++\S++"
    r"|(?:[-+] ?)?\d++ \d++/\d++|[-+] \d\S*+",
    "«2a - 4 + b»",
    "«a+ 1»",
    "«1 1/2»",
    "«- 8»",
    "a -4",
    "- - 4",
    whole=True,
)


def joined(table: Table, lines: list[str], split: Splitter) -> tuple[Table, list[Note]]:
    """The cells of the lines that `split` made into this table.

    >>> lines = ["a - 4 b", "1 1/2 -"]
    >>> joined([line.split() for line in lines], lines, str.split)[0]
    [['a - 4', 'b'], ['1 1/2', '-']]
    """
    height = len(table)
    if is_square(table) or (height <= 2 and is_square_number(len(table[-1])) and table[-1][1:]):
        return table, []
    if len(split("1 2")) == 1 or height > _MOST_ROWS or max(map(len, table)) > _MOST_WORDS:
        return table, []
    if height > 2 and all(row[:1] == ["-"] and len(row) == height + 1 for row in table):
        return table, []  # These are bullets.
    wide = [
        [" ".join(split(part)) for part in _WIDE_GAP.split(line, _MOST_WORDS)] for line in lines
    ]
    if len(wide) == height > 1 and is_square(wide) and _is_readable(wide):
        return wide, _joins(wide)
    for sign, (gap, fewest) in _SIGN_AS_GAP.items():
        parted = [gap.split(" ".join(row), _MOST_WORDS) for row in table]
        fits = height >= fewest and min(map(len, parted)) >= max(height - 1, 2)
        # A row that starts with "- 8" shows that its signs belong to its numbers.
        if fits and _is_readable(parted) and not any(row[0][:2] == f"{sign} " for row in parted):
            return parted, [Note("reading.gaps", text=sign)]
    for width in [height] * (height > 1) + [1] * (height > 1 and is_square_number(height)):
        ways = [_ways(row, width) for row in table]
        if all(ways):
            rows = [_only_way(found, row) for row, found in enumerate(ways)]
            return rows, _joins(rows)
    return table, []


def _is_readable(table: Table) -> bool:
    return all(is_readable(cell) for row in table for cell in row)


def _joins(table: Table) -> list[Note]:
    cells = [cell for row in table for cell in row if " " in cell]
    return [Note("reading.joined", text=cell) for cell in cells[:1]]


def _only_way(ways: Table, row: int) -> list[str]:
    if len(ways) > 1:
        message = (
            f"The spaces in row {row + 1} can be read in several ways. "
            "Separate the cells with semicolons."
        )
        raise MagicError("ambiguous-spaces", message, row=row)
    return ways[0]


def _ways(words: list[str], count: int) -> Table:
    """Up to two ways to make this many cells of the words."""

    @cache
    def cells_from(start: int) -> list[tuple[str, int]]:
        ends = range(start + 2, min(start + _MOST_IN_CELL, len(words)) + 1)
        runs = ((" ".join(words[start:end]), end) for end in ends)
        cells = [(cell, end) for cell, end in runs if _ONE_CELL.fullmatch(cell)]
        alone = [(words[start], start + 1)] * (words[start] not in "+×/")
        return alone + [(cell, end) for cell, end in cells if is_readable(cell)]

    @cache
    def ways_from(start: int, wanted: int) -> Table:
        if start == len(words) or not wanted:
            return [[]] if start == len(words) and not wanted else []
        options = cells_from(start)
        return [[cell, *rest] for cell, end in options for rest in ways_from(end, wanted - 1)][:2]

    return ways_from(0, count)
