"""Takes padding, labels and a stated order off a table of cells, and folds a flat list.

Each step applies only where its result is square, or where what it removes cannot be cells.
A table that no step mends is returned as it is, for its faults to be named.
"""

from itertools import groupby
from math import isqrt

from magiclib.errors import MagicError, excerpt
from magiclib.grids import in_rows
from magiclib.orders import MAX_ORDER, order_too_large
from magiclib.prose import Note
from magiclib.text.labels import without_bullets, without_labels
from magiclib.text.separators import Table, is_square, is_square_number


def square_table(table: Table, *, may_fold: bool) -> tuple[Table, list[Note]]:
    """The cells of the grid itself.

    >>> square_table([["1", "2", ""], ["3", "4", ""]], may_fold=True)
    ([['1', '2'], ['3', '4']], [])
    """
    table, bullets = without_bullets([row for row in table if row] if may_fold else table)
    table, labels = without_labels(table)
    if not table or (is_square(table) and any(row[-1] for row in table)):
        return table, bullets + labels
    table, notes = _under_heading(table, may_fold) or (
        (table, []) if is_square(table) else _squared(table, may_fold)
    )
    return table, bullets + labels + notes


def dots_as_holes(table: Table, *, was_flat: bool) -> list[Note]:
    """The note on cells that are runs of dots. Refuses dots that stand for cells left out.

    They do if the grid is not square with them, if a list has one run, or if they are just one
    inner row and one inner column. At order 3, that is the usual problem of four corners.
    """
    dots = [
        (row, column)
        for row, cells in enumerate(table)
        for column, cell in enumerate(cells)
        if cell.startswith(("..", "⋮"))
    ]
    if not dots:
        return []
    order, (_, first) = len(table), dots[0]
    rows = {row for row, column in dots if column != first}
    is_cross = order > 3 and len(dots) == 2 * order - 1 and len(rows) == 1
    is_inner = not {0, order - 1} & {first, *rows}
    if (
        (is_cross and is_inner)
        or (was_flat and len(dots) == 1)
        or any(table[row][column] == "⋮" for row, column in dots)
    ):
        raise shortened_grid()
    return [Note("reading.dots")]


def several_grids() -> MagicError:
    return MagicError("several-grids", "The text holds more than one grid. Give one at a time.")


def shortened_grid() -> MagicError:
    message = 'The grid is shortened with "...". Give every cell, and mark a hole with "?".'
    return MagicError("shortened-grid", message)


def _under_heading(table: Table, may_fold: bool) -> tuple[Table, list[Note]] | None:
    first = next((index for index, row in enumerate(table[:-1]) if any(row)), None)
    if first is None or not _is_heading(table[first]):
        return None
    rest, notes = _squared(table[first + 1 :], may_fold)
    # A table that is square with its heading is left alone, unless a whole grid lies below it.
    if not is_square(rest) or (is_square(table) and (len(rest) < 3 or not all(map(all, rest)))):
        return None
    heading = Note("reading.heading", text=excerpt(" ".join(filter(None, table[first]))))
    return (rest, [heading, *notes]) if _fits_heading(table[first], len(rest)) else None


def _squared(table: Table, may_fold: bool) -> tuple[Table, list[Note]]:
    if may_fold and (cells := _flat_list(table)) is not None:
        return _folded(cells), []
    trimmed, notes = without_labels(_without_padding(_evened(table)))
    if may_fold and not is_square(trimmed):
        # A list in a spreadsheet may have empty rows or columns beside it. Four cells in a
        # line are not folded here: they may as well be one row of order 4.
        filled = _without_empty_lines(trimmed)
        if (cells := _flat_list(filled)) is not None and len(cells) > 4 and all(cells):
            return _folded(cells), notes
    return trimmed, notes


def _flat_list(table: Table) -> list[str] | None:
    if len(table) == 1:
        return table[0]
    if all(len(row) == 1 or (len(row) == 2 and row[0] and not row[1]) for row in table):
        return [row[0] for row in table]
    return None


def _folded(cells: list[str]) -> Table:
    if not is_square_number(len(cells)) and not cells[-1]:
        cells = cells[:-1]
    order = isqrt(len(cells))
    if order > MAX_ORDER:
        raise order_too_large()
    if order * order != len(cells):
        return [cells]
    return in_rows(cells, order)


def _is_heading(row: list[str]) -> bool:
    """Whether a row may be letters that name columns, or the order, given once or twice."""
    words = [cell for cell in row if cell]
    if all(len(word) == 1 and word.isalpha() for word in words):
        return 0 < len(words) == len(set(words))
    return len(words) <= 2 and len(set(words)) == 1 and row[0].isdecimal()


def _fits_heading(row: list[str], order: int) -> bool:
    if not row[0].isdecimal():
        return sum(map(bool, row)) in (1, order)
    # Over a grid of order 2, the row "2 2" may as well be a third row.
    return row[0] == str(order) and (order > 2 or not any(row[1:]))


def without_markdown_header(table: Table) -> Table:
    """Drops a rule of single dashes, then an empty header, each if it is a row too many."""
    if len(table) > 2 and len(table) > len(table[1]) > 1 and set(table[1]) == {"-"}:
        table = [table[0], *table[2:]]
    if len(table) > 1 and not any(table[0]) and len(table[0]) == len(table) - 1:
        return table[1:]
    return table


def _evened(table: Table) -> Table:
    """Rows cut or filled to one length, where that touches only empty cells."""
    filled = [row for row in table if any(row)]
    if not filled:
        return table
    width = max(min(map(len, filled)), min(len(filled), max(map(len, filled))))
    evened = [row[:width] if len(row) > width and not any(row[width:]) else row for row in table]
    # A stray tab on a blank line is not a row.
    return [row for row in evened if len(row) == width or any(row)]


def _without_padding(table: Table) -> Table:
    height, width = len(table), len(table[0])
    if height == width or any(len(row) != width for row in table):
        return table
    rows = [index for index, row in enumerate(table) if any(row)]
    columns = _filled_columns(table)
    if not rows:
        return table
    if width == height + 1 and columns[-1] < height:  # A separator ends each row.
        return [row[:-1] for row in table]
    order = max(rows[-1] - rows[0], columns[-1] - columns[0]) + 1
    top, left = _only_start(rows, height, order), _only_start(columns, width, order)
    if top is not None and left is not None:
        return [row[left : left + order] for row in table[top : top + order]]
    if len(rows) == width > 2 and rows == list(range(rows[0], rows[-1] + 1, rows[1] - rows[0])):
        return [table[index] for index in rows]  # Boxes drawn several lines high.
    filled = _without_empty_lines(table)
    # Other empty lines inside a grid only space it out if what remains has no empty cell.
    return filled if is_square(filled) and all(map(all, filled)) else table


def _only_start(filled: list[int], length: int, order: int) -> int | None:
    """Where `order` lines that hold all the filled ones start, if there is only one such place."""
    earliest, latest = max(filled[-1] + 1 - order, 0), min(filled[0], length - order)
    return earliest if earliest == latest else None


def _filled_columns(table: Table) -> list[int]:
    return [column for column in range(len(table[0])) if any(row[column] for row in table)]


def _without_empty_lines(table: Table) -> Table:
    rows = [row for row in table if any(row)]
    if len(set(map(len, rows))) != 1:
        return table
    columns = _filled_columns(rows)
    return [[row[column] for column in columns] for row in rows]


def check_layout(table: Table, *, may_fold: bool) -> None:
    """Name the faults that the rows' lengths alone would describe badly."""
    if not table or is_square(table):
        return
    if any(cell.startswith("...") for row in table[:2] for cell in row[:MAX_ORDER]):
        raise shortened_grid()
    if may_fold and len(table) == 1:
        return
    if max(len(table), *map(len, table)) > MAX_ORDER:
        raise order_too_large()
    # Each k rows of k cells that follow one another make a grid.
    lengths = (len(row) if any(row) else 0 for row in table)
    if sum(len(list(run)) // length for length, run in groupby(lengths) if length > 2) > 1:
        raise several_grids()
