"""Takes the bullets of a list, and the labels of rows and columns, off a table of cells."""

from string import ascii_uppercase

from magiclib.prose import Note
from magiclib.text.cells import is_cell, is_number, is_readable
from magiclib.text.separators import Table

_FEWEST = 3
"""Fewer marks than this may be in a column by chance."""
_BULLETS = ("-", "*", "o")


def without_bullets(table: Table) -> tuple[Table, list[Note]]:
    """Drops a dash or a star that starts every row, unless it may be a hole or a minus sign.

    >>> without_bullets([["- 8", "1", "6"], ["- 3", "5", "7"], ["- 4", "9", "2"]])[0][0]
    ['8', '1', '6']
    """
    bullet = table[0][0][:2].rstrip() if len(table) > 1 and all(table) else ""
    if bullet not in _BULLETS or any(row[0][:2].rstrip() != bullet for row in table):
        return table, []
    if all(row[0] == bullet for row in table):
        is_list = len(table) >= _FEWEST and _has_extra_column(table)
        return ([row[1:] for row in table], [Note("reading.bullets")]) if is_list else (table, [])
    # Whoever writes a minus sign in this way does so in the other columns too.
    has_sign = any(cell[:2] == "- " for row in table for cell in row[1:])
    if len(table) < _FEWEST or has_sign or any(row[0] == bullet for row in table):
        return table, [Note("reading.minus")] * (bullet == "-")
    return [[row[0][1:].lstrip(), *row[1:]] for row in table], [Note("reading.bullets")]


def without_labels(table: Table) -> tuple[Table, list[Note]]:
    """Drops a first column that counts the rows, with the names of the columns above or below.

    >>> without_labels([["", "A", "B"], ["1", "5", "6"], ["2", "7", "8"]])[0]
    [['5', '6'], ['7', '8']]
    """
    if len(table) < _FEWEST or not all(table):
        return table, []
    if _names_columns(table[0], table[1:]):
        rows = table[1:]
    elif len(table) > _FEWEST and _names_columns(table[-1], table[:-1]):
        rows = table[:-1]
    elif _has_extra_column(table) and _counts_rows(table):
        rows = table
    else:
        return table, []
    return [row[1:] for row in rows], [Note("reading.labels")]


def _has_extra_column(table: Table) -> bool:
    return all(len(row) == len(table) + 1 for row in table) and any(row[-1] for row in table)


def _names_columns(header: list[str], rows: Table) -> bool:
    corner, *names = header
    if len(header) == len(rows) == len(rows[0]) - 1:  # Between spaces, a corner leaves no trace.
        names = header
    elif len(header) == len(rows[0]) - 1 or not _is_corner(corner, len(rows)):
        return False
    named = all(len(name) > 1 and name[0].isalpha() and not is_number(name) for name in names)
    named = named and len(set(names)) == len(names)
    return len(names) > 1 and (named or _counts(names)) and _counts_rows(rows)


def _is_corner(cell: str, order: int) -> bool:
    """Whether a cell is empty or a caption. A number or a mark such as ? is part of the grid."""
    is_caption = len(cell) == 1 or not is_cell(cell) if cell.isalpha() else not is_readable(cell)
    return not cell or (order >= _FEWEST and is_caption)


def _counts_rows(rows: Table) -> bool:
    """They may be counted from the bottom, as in chess."""
    labels = [row[0] for row in rows]
    return _counts(labels) or (len(labels) >= _FEWEST and _counts(labels[::-1]))


def _counts(labels: list[str]) -> bool:
    """Whether labels run 0, 1, 2…, or 1, 2, 3…, or A, B, C…, perhaps up to a word such as Total."""
    if len(labels) > _FEWEST and labels[-1].isalpha() and not is_readable(labels[-1]):
        labels = labels[:-1]
    if labels[0] in ("0", "1"):
        return all(label == str(count) for count, label in enumerate(labels, int(labels[0])))
    return all(label.upper() == _column_name(count) for count, label in enumerate(labels))


def _column_name(index: int) -> str:
    """A spreadsheet's name for a column: A to Z, then AA, AB…"""
    first, last = divmod(index, len(ascii_uppercase))
    return (_column_name(first - 1) if first else "") + ascii_uppercase[last]
