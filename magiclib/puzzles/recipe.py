"""What is asked of a puzzle. A recipe that cannot be met is refused, with the choice to relax."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from magiclib.algebra.operations import Operation
from magiclib.errors import MagicError, excerpt
from magiclib.exact import Exact, exact, simplest, spell
from magiclib.orders import magic_constant

ORDERS = range(3, 7)
LEVELS = range(1, 4)
NUMBERS = ("normal", "whole", "signed", "decimal", "fraction")
DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 12)


class Task(NamedTuple):
    """What a task lets a recipe choose.

    Attributes:
        numbers: Its kinds of numbers, where it has a choice.
        has_limits: Whether the largest sum and the multiples can be chosen.
        counts_holes: Whether the number of holes can.
    """

    orders: range = ORDERS
    numbers: tuple[str, ...] = NUMBERS
    has_limits: bool = True
    counts_holes: bool = True
    operation: Operation = "sum"


# Past order 4, products are too large to work out, and expressions too long for their cells.
_SMALL, _INTEGERS = range(3, 5), ("whole", "signed")
TASKS = {
    "complete": Task(),
    "check": Task(counts_holes=False),
    "mistake": Task(counts_holes=False),
    "place": Task(),
    "products": Task(_SMALL, ("whole",), has_limits=False, operation="product"),
    "powers": Task(_SMALL, _INTEGERS, has_limits=False, operation="product"),
    "expressions": Task(_SMALL, ("whole",), has_limits=False),
    "find-x": Task(_SMALL, _INTEGERS, has_limits=False, counts_holes=False),
}
WITHOUT_HOLES = ("check", "mistake")
WITH_X = ("expressions", "find-x")

# By order, the most holes at level 1, where each takes a line of its own. A hidden constant takes
# one more line. To leave no line full, level 3 also needs a hole in every row.
_MOST_HOLES = {3: 6, 4: 8, 5: 11, 6: 13}
# By order, the counts with which at least one try in 50 of `dig` needs the rule "only-fit".
_HOLES_FOR_ONLY_FIT = {3: range(5, 8), 4: range(7, 12), 5: range(8, 16), 6: range(9, 19)}


@dataclass(frozen=True)
class Recipe:
    """The arguments of `make_puzzle`, with a task, and a denominator that fractions all share.

    >>> Recipe(3, largest_sum=20, multiple=10)
    Traceback (most recent call last):
    ...
    magiclib.errors.MagicError: This needs a largest sum of at least 30. Raise it, or choose \
smaller multiples.
    """

    order: int
    level: int = 1
    numbers: str = "whole"
    task: str = "complete"
    largest_sum: Exact | None = None
    multiple: int = 1
    holes: int | None = None
    denominator: int | None = None

    def __post_init__(self) -> None:
        if self.order not in TASKS[self.task].orders:
            limit = TASKS[self.task].orders[-1]
            message = f"This task goes up to order {limit}. Choose a smaller one, or another task."
            raise MagicError("task-too-large", message, limit=limit)
        if self.multiple > 1 and self.numbers not in _INTEGERS:
            message = 'Only "whole" and "signed" numbers can be multiples. Drop one or the other.'
            raise MagicError("multiple-not-whole", message)
        if self.largest_sum is not None:
            self._check_largest_sum(self.largest_sum)
        if self.holes not in (None, *self.possible_holes):
            least, *_, most = self.possible_holes
            message = (
                f"At level {self.level}, such a puzzle has from {least} to {most} holes. "
                "Change the number of holes, the level or the order."
            )
            facts = {"order": self.order, "level": self.level, "least": least, "most": most}
            raise MagicError("holes-out-of-reach", message, **facts)

    @property
    def possible_holes(self) -> range:
        order, most = self.order, _MOST_HOLES[self.order]
        if self.level == 1 or self.task == "place":
            return range(1, most + 1)
        if self.level == 2:
            return range(1, most)
        if self.numbers == "normal":
            return _HOLES_FOR_ONLY_FIT[order]
        if order > 3:
            return range(order, most)
        # The centre gives the constant back. Three holes are a diagonal, and products would then
        # start with a square root, which has two values.
        return range(order + (TASKS[self.task].operation == "product"), most + 1)

    def at_level(self, level: int) -> "Recipe":
        """With the nearest number of holes that this level can have.

        >>> Recipe(3, holes=6).at_level(2).holes
        5
        """
        other = replace(self, level=level, holes=None)
        least, *_, most = other.possible_holes
        return replace(other, holes=self.holes and min(max(least, self.holes), most))

    @property
    def finest_unit(self) -> Exact:
        """The least by which two of its numbers can differ."""
        parts = {"decimal": 10, "fraction": self.denominator or DENOMINATORS[-1]}
        return simplest(Fraction(self.multiple, parts.get(self.numbers, 1)))

    @property
    def least_sum_without_repeats(self) -> Exact:
        """That of 0, 1, 2… units. With negative numbers, any sum will do."""
        units = 0 if self.numbers == "signed" else magic_constant(self.order) - self.order
        return simplest(units * self.finest_unit)

    @property
    def repeats(self) -> bool:
        """Whether the largest sum leaves no way but to repeat numbers."""
        return self.largest_sum is not None and self.largest_sum < self.least_sum_without_repeats

    def _check_largest_sum(self, largest: Exact) -> None:
        def raise_it(least: Exact, otherwise: str) -> str:
            return f"This needs a largest sum of at least {spell(least)}. Raise it{otherwise}."

        least: Exact
        if self.numbers == "normal" and largest < (least := magic_constant(self.order)):
            message = raise_it(least, ", or choose other numbers")
            raise MagicError("sum-below-normal", message, least=least)
        if self.task == "place" and largest < (least := self.least_sum_without_repeats):
            message = raise_it(least, ", or choose another task")
            raise MagicError("sum-repeats-numbers", message, least=least)
        if largest < (least := self.order * self.finest_unit) and self.multiple > 1:
            message = raise_it(least, ", or choose smaller multiples")
            raise MagicError("sum-below-multiples", message, least=least)
        if largest < least:
            raise MagicError("sum-too-small", raise_it(least, ""), least=least)


def recipe_from(
    order: Any, level: Any, numbers: Any, largest_sum: Any, multiple: Any, holes: Any
) -> Recipe:
    """The recipe for a caller's arguments, whatever their types."""
    if _whole(order) not in ORDERS:
        message = f"A puzzle has an order from {ORDERS[0]} to {ORDERS[-1]}."
        raise MagicError("bad-puzzle-order", message, least=ORDERS[0], limit=ORDERS[-1])
    if _whole(level) not in LEVELS:
        raise MagicError("bad-level", "The level is 1, 2 or 3.")
    if not isinstance(numbers, str) or numbers not in NUMBERS:
        text = excerpt(numbers)
        message = f"No kind of numbers is called {text!r}. Use: {', '.join(NUMBERS)}."
        raise MagicError("unknown-numbers", message, text=text)
    if _whole(multiple) < 1:
        raise MagicError("bad-multiple", "multiple must be a whole number, from 1.")
    if holes is not None and _whole(holes) < 1:
        raise MagicError("bad-holes", "holes must be a whole number, from 1.")
    return Recipe(
        int(order),
        int(level),
        numbers,
        largest_sum=None if largest_sum is None else exact(largest_sum),
        multiple=int(multiple),
        holes=None if holes is None else int(holes),
    )


def _whole(value: object) -> int:
    """The value if it is a whole number, and otherwise 0, which no argument may be."""
    try:
        number = exact(value)
    except MagicError:
        return 0
    return number if isinstance(number, int) else 0
