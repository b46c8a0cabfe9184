"""Finds the totals that are written, with no mark, beside the rows and under the columns."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import TypeAlias

from magiclib.algebra import Expression, Value
from magiclib.exact import Exact
from magiclib.lines import lines_of
from magiclib.prose import Note

Rows: TypeAlias = list[list[Value | None]]

_SMALLEST = 3
"""The order of the smallest square that is taken to have margins."""
_LARGEST_PRODUCT = 12


def without_margins(rows: Rows) -> tuple[Rows, list[Value | None], list[Note]]:
    """The square, its totals and the note on them; the rows as they are if they have no margin.

    >>> without_margins([[8, 1, 6, 15], [3, None, 7, 15], [4, 9, 2, 15]])[:2]
    ([[8, 1, 6], [3, None, 7], [4, 9, 2]], [15, 15, 15])
    """
    height, width = len(rows), len(rows[0]) if rows else 0
    order = max(height, width) - 1
    beside, below = width > order, height > order
    if order < _SMALLEST or min(height, width) < order or len(rows[-1]) not in (order, width):
        return rows, [], []
    if any(len(row) != width for row in rows[:order]):
        return rows, [], []
    totals = [row[order] for row in rows[:order] if beside] + rows[-1][: order * below]
    if not _are_totals(totals, rows, beside) or _is_magic(rows):
        return rows, [], []
    side = "both" if beside and below else "column" if beside else "row"
    return [row[:order] for row in rows[:order]], totals, [Note(f"reading.totals-{side}")]


def _are_totals(totals: list[Value | None], rows: Rows, beside: bool) -> bool:
    """They are if all but one are right, or if they state one number that may be the constant."""
    if not all(map(_is_stated, totals)) or not any(totals):
        return False
    order = max(len(rows), len(rows[0])) - 1
    are_equal, right, wrong = len(set(totals)) == 1, 0, 0
    for index, total in enumerate(totals):
        is_row = beside and index < order
        line = rows[index][:order] if is_row else [row[index % order] for row in rows[:order]]
        if numbers := _numbers(line):
            if sum(numbers) == total or (order <= _LARGEST_PRODUCT and prod(numbers) == total):
                right += 1
            else:
                wrong += 1
        if index + 1 - right > 1 and not are_equal:
            return False
    return right >= order or (are_equal and (right > 0 or not wrong))


def _is_stated(total: Value | None) -> bool:
    return not total.lone_letter if isinstance(total, Expression) else total is not None


def _numbers(values: Sequence[Value | None]) -> list[Exact]:
    """The values if they are all numbers, and else none."""
    numbers = [value for value in values if isinstance(value, int | Fraction)]
    return numbers if len(numbers) == len(values) else []


def _is_magic(rows: Rows) -> bool:
    cells = _numbers([value for row in rows for value in row])
    if len(cells) != len(rows) ** 2:
        return False
    return len({sum(cells[at] for at in line.positions) for line in lines_of(len(rows))}) == 1
