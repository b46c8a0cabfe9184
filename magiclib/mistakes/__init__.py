"""Find the mistake: the fewest cells to change so that a full grid is magic.

Glossary:

- *total*: the sum of a line, or its product. A line *fails* if that is not the constant.
- *tally*: a grid with the total of each line.
- *mending*: new values for some cells, after which no line fails.

The modules, in reading order:

- `arithmetic` gives sums and products one face.
- `mending` finds all the smallest mendings.
- `likelihood` chooses among them.
- `telling` puts that one into words.
- `other_operation` sees whether the lines were meant to be multiplied, or added.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, cast

from magiclib.algebra import Value
from magiclib.algebra.expression import terms_of
from magiclib.errors import MagicError
from magiclib.exact import exact
from magiclib.grids import Grid
from magiclib.lines import Line, lines_of
from magiclib.mistakes.arithmetic import PRODUCTS, SUMS
from magiclib.mistakes.likelihood import likeliest, only_moves
from magiclib.mistakes.mending import Tally, smallest_mendings
from magiclib.mistakes.telling import answer_of, hint_of
from magiclib.prose import Note
from magiclib.square import Square
from magiclib.verification import verify

MAX_ORDER_FOR_THREE = 6
MAX_REPAIRED_ORDER = 25
MAX_EXPANDED_TERMS = 64
"""The most terms that multiplying out the brackets of a line may give."""


@dataclass(frozen=True)
class GridMistake:
    """The likeliest of the smallest repairs of a grid.

    Attributes:
        changes: The row, the column and the right value of each wrong cell, in reading order.
        constant: The total of every line once they are made.
        lines: The lines that do not have that total yet, which the hint names.
        only: Whether no other repair changes as few cells.
        hint: Where to look, naming no cell.
        told: The changes, with their reasons.
    """

    changes: tuple[tuple[int, int, Value], ...]
    constant: Value
    lines: tuple[Line, ...]
    only: bool
    hint: Note
    told: Note


def repair(grid: Grid, *, constant: Any = None) -> Square | None:
    """The magic square that differs from a full grid in the fewest cells.

    It finds up to three wrong cells up to order 6, and one wrong cell or one swapped pair up to
    order 25. Of equally small repairs it prefers one that gives the numbers 1 to n², then one that
    only moves numbers, then distinct numbers, then whole ones.

    Args:
        grid: Rows of numbers, with no hole. If it is magic, it comes back unchanged.
        constant: The sum that every line must have. By default, any.

    Returns:
        The square, or `None` if no repair is within those limits.

    Raises:
        MagicError: With the code `"unexpected-hole"` for a hole, and other codes for other bad
            arguments.

    Examples:
        >>> repair([[9, 1, 6], [3, 5, 7], [4, 8, 2]])
        Square([[8, 1, 6], [3, 5, 7], [4, 9, 2]])
        >>> repair([[8, 1, 6], [3, 5, 7], [4, 9, 2]], constant=18) is None
        True
    """
    square = Square(grid)
    target = None if constant is None else exact(constant)
    report = verify(square)
    if report.verdict in ("normal", "magic") and target in (None, report.constant):
        return square
    mistake = find_mistake(square, target)
    if mistake is None:
        return None
    rows: list[list[Any]] = square.tolist()
    for row, column, value in mistake.changes:
        rows[row][column] = value
    return Square(rows)


def find_mistake(
    rows: Sequence[Sequence[Value | None]], constant: Value | None = None, operation: str = "sum"
) -> GridMistake | None:
    """What `repair` would change, and why. Cells may have letters, and lines may be multiplied.

    `None` if the grid has a hole, is magic, or has no repair within the limits. Products have
    two more: their constant is not zero, and at order 3 two cells change at most.

    >>> print(find_mistake([[2, 7, 6], [6, 5, 1], [4, 3, 8]]).told.facts["changes"])
    Row 2 and column 1 are both 3 short, so the 6 where they cross should be 9.
    """
    order = len(rows)
    if order > MAX_REPAIRED_ORDER or any(cell is None for row in rows for cell in row):
        return None
    full = cast("Sequence[Sequence[Value]]", rows)
    arithmetic = {"sum": SUMS, "product": PRODUCTS}[operation]
    if arithmetic is PRODUCTS and _expands_too_far(full):
        return None
    tally = Tally(full, arithmetic)
    goal = tally.totals[0] if constant is None else constant
    if all(total == goal for total in tally.totals):
        return None

    is_large = order > MAX_ORDER_FOR_THREE
    most = 2 if is_large or (arithmetic is PRODUCTS and order == 3) else 3
    mendings = smallest_mendings(tally, constant, most)
    offered = [
        mending
        for mending in mendings
        if (not is_large or len(mending.values) == 1 or only_moves(tally, mending))
        and all(map(_fits_a_cell, mending.values.values()))
    ]
    if not offered:
        return None
    best, only = likeliest(tally, offered), len(mendings) == 1
    totals = zip(tally.lines, tally.totals, strict=True)
    failing = tuple(line for line, total in totals if total != best.constant)
    return GridMistake(
        changes=tuple((*divmod(at, order), best.values[at]) for at in sorted(best.values)),
        constant=best.constant,
        lines=failing,
        only=only,
        hint=hint_of(tally, best, failing),
        told=answer_of(tally, best, only=only),
    )


def _expands_too_far(rows: Sequence[Sequence[Value]]) -> bool:
    sizes = [len(terms_of(cell)) or 1 for row in rows for cell in row]
    lines = lines_of(len(rows))
    return any(prod(sizes[at] for at in line.positions) > MAX_EXPANDED_TERMS for line in lines)


def _fits_a_cell(value: Value) -> bool:
    try:
        for number in terms_of(value).values():
            exact(number)
    except MagicError:
        return False
    return True
