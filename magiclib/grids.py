"""Any rows of numbers, checked and made exact."""

from array import array
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import islice
from typing import Any, TypeAlias, TypeVar, cast

from magiclib.errors import MagicError
from magiclib.exact import Exact, exact
from magiclib.orders import MAX_ORDER, order_too_large

Grid: TypeAlias = Iterable[Iterable[Any]]
Row: TypeAlias = Sequence[Exact | None]
Cell: TypeAlias = tuple[int, int]
Item = TypeVar("Item")


def in_rows(cells: Sequence[Item], order: int) -> list[list[Item]]:
    """Cells in reading order, cut into rows.

    >>> in_rows((1, 2, 3, 4), 2)
    [[1, 2], [3, 4]]
    """
    return [list(cells[start : start + order]) for start in range(0, len(cells), order)]


def exact_rows(grid: Grid, limit: int = MAX_ORDER) -> Sequence[Row]:
    """The rows of a square grid of order `limit` at most. `None` and NaN are holes.

    A row of small natural numbers comes back as an `array`, any other as a tuple.

    >>> exact_rows([[1, 2], [0.5, None]])
    [array('I', [1, 2]), (Fraction(1, 2), None)]
    """
    if isinstance(grid, CheckedRows):
        if len(grid._rows) > limit:
            raise order_too_large(limit)
        return grid._rows
    return [_exact_row(row, index) for index, row in enumerate(listed_rows(grid, limit))]


def listed_rows(grid: Grid, limit: int) -> list[Sequence[Any]]:
    """The rows of a square grid, whatever its cells are."""
    if hasattr(grid, "getA"):  # The rows of a NumPy matrix are matrices again.
        grid = grid.getA()
    rows = [_items(row, limit) for row in _items(grid, limit)]
    check_shape([len(row) for row in rows])
    return rows


def full_rows(grid: Grid, limit: int = MAX_ORDER) -> Sequence[Sequence[Exact]]:
    """As `exact_rows`, for a grid that must have no hole."""
    rows = exact_rows(grid, limit)
    for index, row in enumerate(rows):
        if not isinstance(row, array) and None in row:
            column = row.index(None)
            message = f"The cell at row {index + 1}, column {column + 1} is empty."
            raise MagicError("unexpected-hole", message, row=index, column=column)
    return cast("Sequence[Sequence[Exact]]", rows)


class CheckedRows:
    """Holds rows that are known to be exact and square, which `exact_rows` takes on trust."""

    __slots__ = ("_rows",)
    _rows: list[Sequence[Exact]]


def check_shape(lengths: Sequence[int]) -> None:
    """Refuse rows of these lengths unless they make a square."""
    height = len(lengths)
    if not any(lengths):
        raise MagicError("empty-grid", "The grid is empty.")
    width = height if height in lengths else max(lengths, key=lengths.count)
    for row, count in enumerate(lengths):
        if count != width:
            message = f"Row {row + 1} has {count} value{'s' * (count != 1)} instead of {width}."
            raise MagicError("ragged-grid", message, row=row, count=count, expected=width)
    if width != height:
        message = f"The grid is not square: it is {height} high and {width} wide."
        raise MagicError("not-square", message, rows=height, columns=width)


def first_items(source: object, count: int) -> list[Any] | None:
    """The start of a collection, which may be endless. `None` if it is a text or no collection."""
    if isinstance(source, str | bytes | Mapping):
        return None
    try:
        return list(islice(cast("Iterable[Any]", source), count))
    except TypeError:
        return None


def _items(source: object, limit: int) -> Sequence[Any]:
    items = source if isinstance(source, list | tuple) else first_items(source, limit + 1)
    if items is None or isinstance(source, Set):
        message = "A grid is a list of rows, each a list of numbers. For a text, call parse first."
        raise MagicError("not-a-grid", message)
    if len(items) > limit:
        raise order_too_large(limit)
    return items


def _exact_row(values: Sequence[Any], row: int) -> Row:
    with suppress(OverflowError, TypeError):
        packed = array("I", values)
        # An array takes True and False for 1 and 0, so a row that may hold them is looked at.
        # Their four bytes include three zeros, which are much quicker to look for than a type.
        may_hold_bools = b"\0\0\0" in packed.tobytes()
        if not may_hold_bools or bool not in map(type, values):
            return packed
    return tuple(_exact_cell(value, row, column) for column, value in enumerate(values))


def _exact_cell(value: Any, row: int, column: int) -> Exact | None:
    if value is None:
        return None
    try:
        return exact(value)
    except MagicError as error:
        if error.code != "not-a-number":
            raise
        text = error.details["text"]
    # Every kind of float spells its NaN in this way, NumPy's too.
    if text == "nan" and not isinstance(value, str):
        return None
    message = f"{text!r} at row {row + 1}, column {column + 1} is not a number."
    if isinstance(value, str):
        message += " To read texts, call parse."
    raise MagicError("cell-not-a-number", message, text=text, row=row, column=column)
