"""The arguments of a search, checked, with a whole weight for each value."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from magiclib.errors import MagicError, excerpt
from magiclib.exact import Exact, exact, spell
from magiclib.grids import Grid, exact_rows, first_items
from magiclib.solving.problem import MAX_SOLVED_ORDER, MAX_VALUES

SOUGHT = ("pandiagonal", "associative", "bimagic")
"""The properties that a search can be asked for."""


@dataclass(frozen=True)
class Statement:
    """A grid, the values that may fill it, and what is asked of the square.

    Weights are natural numbers that rise with the values. A square is magic in its weights just
    when it is magic in its values, or bimagic if that is asked. So a search never meets a
    fraction, a negative number or a power.
    """

    order: int
    cells: tuple[Exact | None, ...]
    weight_of: Mapping[Exact, int]
    """All the values, clues included, from the smallest."""
    targets: range
    """The targets that the stated constant allows, and the lightest and heaviest values."""
    having: str | None

    @property
    def rows(self) -> list[tuple[Exact | None, ...]]:
        return [self.cells[at : at + self.order] for at in range(0, self.order**2, self.order)]

    @property
    def surplus(self) -> int:
        """How many values a square leaves out."""
        return len(self.weight_of) - len(self.cells)

    @property
    def mirrored(self) -> bool:
        """Whether to search for associative squares, as all those of order 3 are."""
        return self.having == "associative" or (self.order == 3 and self.surplus > 0)


def statement_of(
    grid: Grid, values: Iterable[Any] | None, constant: object, having: str | None
) -> Statement:
    """The statement that the arguments of `solve` make, or a `MagicError`."""
    rows = exact_rows(grid, MAX_SOLVED_ORDER)
    order = len(rows)
    cells = tuple(cell for row in rows for cell in row)
    numbers = range(1, order**2 + 1) if values is None else checked_values(values, order**2)
    check_clues(cells, numbers, order)
    check_property(having)

    weights, unit = _weights(numbers)
    base = 1
    if having == "bimagic":
        weights, base = _with_squares(weights, order)
    weight_of = dict(zip(numbers, weights, strict=True))
    targets = _targets(cells, weight_of, order)
    if constant is not None:
        units, remainder = divmod(exact(constant) - order * numbers[0], unit)
        start, stop = max(targets.start, units * base), min(targets.stop, (units + 1) * base)
        targets = range(0) if remainder else range(start, stop)
    return Statement(order, cells, weight_of, targets, having)


def check_property(having: object) -> None:
    """Refuse all but `None` and the name of one property that can be searched for."""
    if having is not None and (not isinstance(having, str) or having not in SOUGHT):
        text = excerpt(having)
        message = f"A grid cannot be solved to be {text!r}. Choose one of: {', '.join(SOUGHT)}."
        raise MagicError("property-not-sought", message, text=text)


def _weights(numbers: Sequence[Exact]) -> tuple[list[int], Fraction]:
    """Rising numbers, shifted and scaled to the smallest whole ones, and what 1 then stands for.

    Magic survives both changes, and so does each property.

    >>> _weights([-10, 0, 5, 20])
    ([0, 2, 3, 6], Fraction(5, 1))
    """
    scale = math.lcm(*(number.denominator for number in numbers))
    whole = [number.numerator * (scale // number.denominator) for number in numbers]
    step = math.gcd(*(number - whole[0] for number in whole)) or 1
    return [(number - whole[0]) // step for number in whole], Fraction(step, scale)


def _with_squares(weights: Sequence[int], order: int) -> tuple[list[int], int]:
    """Weights of two digits, which add up a line's values and their squares at once; their base.

    The high digit is the weight w. The low one is w × (heaviest − w): where the sums of w agree,
    it tells as much as w², in a quarter of the room. The base is too large for a line to carry.

    >>> _with_squares([0, 1, 2, 3], order=4)
    ([0, 12, 22, 30], 10)
    """
    heaviest = weights[-1]
    base = order * heaviest**2 // 4 + 1
    return [weight * base + weight * (heaviest - weight) for weight in weights], base


def _targets(cells: Sequence[Exact | None], weight_of: Mapping[Exact, int], order: int) -> range:
    """A row's share of the whole, from the lightest way to fill the holes to the heaviest."""
    clues = {cell for cell in cells if cell is not None}
    spare = [weight for value, weight in weight_of.items() if value not in clues]
    given, holes = sum(map(weight_of.__getitem__, clues)), len(cells) - len(clues)
    least, most = given + sum(spare[:holes]), given + sum(spare[len(spare) - holes :])
    return range(-(-least // order), most // order + 1)


def checked_values(values: Iterable[Any], expected: int) -> list[Exact]:
    """At least `expected` distinct exact numbers, in rising order."""
    # One more than is allowed tells that there are too many, even if they never end.
    given = first_items(values, MAX_VALUES + 1)
    if given is None:
        message = f"The values are a list or a range of numbers, not {excerpt(values)!r}."
        raise MagicError("values-not-numbers", message, text=excerpt(values))
    if len(given) > MAX_VALUES:
        message = f"There are too many values: a search chooses among {MAX_VALUES} at most."
        raise MagicError("too-many-values", message, limit=MAX_VALUES)
    numbers = sorted(map(exact, given))
    for number, following in pairwise(numbers):
        if number == following:
            message = f"The values must all differ, but {spell(number)} is repeated."
            raise MagicError("repeated-value", message, value=number)
    if len(numbers) < expected:
        message = f"There are too few values: this grid takes {expected}, not {len(numbers)}."
        raise MagicError("too-few-values", message, expected=expected, count=len(numbers))
    return numbers


def check_clues(cells: Sequence[Exact | None], numbers: Sequence[Exact], order: int) -> None:
    unused = set(numbers)
    for position, clue in enumerate(cells):
        if clue is None:
            continue
        if clue in unused:
            unused.remove(clue)
            continue
        row, column = divmod(position, order)
        subject = f"{spell(clue)} at row {row + 1}, column {column + 1}"
        if clue in numbers:
            message = f"{subject} is already in the grid, and each value is used once."
            raise MagicError("repeated-clue", message, value=clue, row=row, column=column)
        message = f"{subject} is not one of the values to use."
        raise MagicError("clue-not-in-values", message, value=clue, row=row, column=column)
