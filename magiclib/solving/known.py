"""What is known of each property without a search, where values are evenly spaced as 1 to n² are.

A search would never end its proof that order 6 has no pandiagonal square, nor find a bimagic one
in an empty grid. So theorems rule some orders out, and constructions are tried first at the others.

A constructed square, counted from 0, is split into *planes*: one for each digit of its numbers, in
bases that are the order's prime factors. It often keeps its property when planes trade places, or
the digits of a plane are renamed. That makes it agree with a few clues.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise, permutations, product
from math import prod
from typing import NamedTuple

from magiclib.exact import Exact
from magiclib.generation import generate
from magiclib.patterns import PATTERNS
from magiclib.solving.clock import Clock
from magiclib.solving.problem import Cells
from magiclib.solving.statement import Statement
from magiclib.transformations import orientations

# No normal square of an order from 2 to 7 is bimagic.
SMALLEST_BIMAGIC_ORDER = 8

# Each digit of a number is a weighted sum of the digits of its row and column, plus an offset.
# Along a row or a column, any two planes run through all pairs of digits equally often, which fixes
# the sum of the squares. So do the diagonals of order 9. On those of order 8, the offsets make the
# pairs of planes that do not cancel out.
_BIMAGIC_FORMS: Mapping[int, Sequence[tuple[str, int]]] = {
    8: (("111011", 0), ("010101", 1), ("100110", 1), ("011010", 0), ("101111", 1), ("110001", 0)),
    9: (("1011", 0), ("2210", 0), ("0121", 0), ("2102", 0)),
}
BIMAGIC_ORDERS = (1, *_BIMAGIC_FORMS)
"""The orders at which an empty grid gets a bimagic square at once."""


class _Plane(NamedTuple):
    base: int
    digits: Sequence[int]

    @property
    def likeness(self) -> tuple[int, ...]:
        """What renaming the digits leaves the same: which of them are equal."""
        return self.base, *map(self.digits.index, self.digits)


def none_exists(order: int, having: str | None, values: Sequence[Exact]) -> bool:
    """Whether a theorem says that no square with this property has exactly these rising values.

    >>> none_exists(6, "pandiagonal", range(36)), none_exists(6, "pandiagonal", range(37))
    (True, False)
    """
    return _no_normal_square(order, having) and len(values) == order**2 and _is_even(values)


def listed(statement: Statement, clock: Clock) -> Iterator[Cells] | None:
    """Every solution, if all the squares of the kind are known, or else `None`.

    They are known for pandiagonal squares of order 5. Trading and renaming the two planes of one
    gives 2 × 5! × 5! of them, which is all: 3,600 in 8 orientations (OEIS A027567).
    """
    if (statement.order, statement.having, statement.surplus) != (5, "pandiagonal", 0):
        return None
    run = _run_of(statement)
    return None if run is None else _renamed_to_fit(statement, run, clock)


def _renamed_to_fit(statement: Statement, run: Sequence[Exact], clock: Clock) -> Iterator[Cells]:
    order = statement.order
    clues = {at: run.index(cell) for at, cell in enumerate(statement.cells) if cell is not None}
    wanted = _planes(list(clues.values()), order)
    for planes in permutations(_planes(next(_known_squares(order, "pandiagonal")), order)):
        choices = (
            _renamings(plane, dict(zip(clues, goal.digits, strict=True)))
            for plane, goal in zip(planes, wanted, strict=True)
        )
        for renamed in product(*choices):
            clock.spend(order**2)
            yield tuple(run[number] for number in _joined(renamed))


def constructed(statement: Statement, clock: Clock) -> Cells | None:
    """A solution made from a known square, if one is at hand. `None` proves nothing."""
    order, having = statement.order, statement.having
    given = {at: cell for at, cell in enumerate(statement.cells) if cell is not None}
    # With more clues than two rows hold, a search is the better bet.
    if having is None or len(given) > 2 * order or (run := _run_of(statement)) is None:
        return None
    clues = {at: run.index(cell) for at, cell in given.items()}
    wanted = _planes(list(clues.values()), order)
    groups = [
        (group, pattern.power)
        for pattern in (*PATTERNS["magic"], *PATTERNS[having])
        for group in pattern.groups(order)
    ]
    totals = {power: sum(number**power for number in range(order**2)) for _, power in groups}
    for known in _known_squares(order, having):
        clock.spend(order**2)
        numbers = _adapted(known, list(clues), wanted, order)
        if numbers and all(
            sum(numbers[at] ** power for at in group) * order**2 == totals[power] * len(group)
            for group, power in groups
        ):
            return tuple(run[number] for number in numbers)
    return None


def _no_normal_square(order: int, having: str | None) -> bool:
    if having == "bimagic":
        return 1 < order < SMALLEST_BIMAGIC_ORDER
    return having is not None and (order % 4 == 2 or (having, order) == ("pandiagonal", 3))


def _is_even(values: Sequence[Exact]) -> bool:
    return len({b - a for a, b in pairwise(values)}) <= 1


def _run_of(statement: Statement) -> list[Exact] | None:
    """The first n² evenly spaced values in a row that have the clues, and suit the constant."""
    values, weights = list(statement.weight_of), list(statement.weight_of.values())
    size, clues = len(statement.cells), set(statement.cells) - {None}
    for start in range(statement.surplus + 1):
        run = values[start : start + size]
        target, remainder = divmod(sum(weights[start : start + size]), statement.order)
        if not remainder and target in statement.targets and clues <= set(run) and _is_even(run):
            return run
    return None


def _known_squares(order: int, having: str) -> Iterator[list[int]]:
    """Squares of the numbers from 0: one, then those that it gives by turning and by shifting."""
    if _no_normal_square(order, having):
        return
    if having != "bimagic":
        rows = [[int(number) - 1 for number in row] for row in generate(order, having=having)]
    elif order in _BIMAGIC_FORMS:
        rows = _bimagic_rows(order)
    else:
        return
    shifts = range(order if having == "pandiagonal" else 1)
    images = list(orientations(rows))
    for down, right, image in product(shifts, shifts, images):
        yield list(chain(*(row[right:] + row[:right] for row in image[down:] + image[:down])))


def _bimagic_rows(order: int) -> list[list[int]]:
    places = _planes(range(order**2), order)
    base = places[0].base
    planes = []
    for factors, offset in _BIMAGIC_FORMS[order]:
        sums = (
            sum(
                int(factor) * place.digits[at]
                for factor, place in zip(factors, places, strict=True)
            )
            for at in range(order**2)
        )
        planes.append(_Plane(base, [(offset + total) % base for total in sums]))
    numbers = _joined(planes)
    return [numbers[at : at + order] for at in range(0, order**2, order)]


def _adapted(
    numbers: Sequence[int], positions: Sequence[int], wanted: Sequence[_Plane], order: int
) -> list[int] | None:
    """The numbers with their planes traded and renamed, to have the wanted digits at some cells."""
    alike = defaultdict(list)
    for place, plane in enumerate(_planes([numbers[at] for at in positions], order)):
        alike[plane.likeness].append(place)
    places = [alike[plane.likeness].pop(0) for plane in wanted if alike[plane.likeness]]
    if len(places) < len(wanted):
        return None
    planes = _planes(numbers, order)
    goals = (dict(zip(positions, plane.digits, strict=True)) for plane in wanted)
    return _joined(
        [next(_renamings(planes[place], goal)) for place, goal in zip(places, goals, strict=True)]
    )


def _renamings(plane: _Plane, goal: Mapping[int, int]) -> Iterator[_Plane]:
    """The plane under each renaming of its digits that gives some cells the digits of a goal."""
    base, digits = plane
    present, wanted = _Plane(base, [digits[at] for at in goal]), _Plane(base, [*goal.values()])
    if present.likeness != wanted.likeness:
        return
    fixed = {digits[at]: name for at, name in goal.items()}
    others = [digit for digit in range(base) if digit not in fixed]
    for unused in permutations(name for name in range(base) if name not in fixed.values()):
        names = fixed | dict(zip(others, unused, strict=True))
        yield _Plane(base, [names[digit] for digit in digits])


def _planes(numbers: Sequence[int], order: int) -> list[_Plane]:
    """Numbers below order², as their digits from the highest.

    >>> [plane.digits for plane in _planes([5, 15], order=4)]
    [[0, 1], [1, 1], [0, 1], [1, 1]]
    """
    bases = _prime_factors(order) * 2
    units = [prod(bases[place + 1 :]) for place in range(len(bases))]
    return [
        _Plane(base, [number // unit % base for number in numbers])
        for base, unit in zip(bases, units, strict=True)
    ]


def _joined(planes: Sequence[_Plane]) -> list[int]:
    numbers = [0] * len(planes[0].digits) if planes else [0]
    for base, digits in planes:
        numbers = [number * base + digit for number, digit in zip(numbers, digits, strict=True)]
    return numbers


def _prime_factors(number: int) -> list[int]:
    smallest = next((factor for factor in range(2, number + 1) if number % factor == 0), None)
    return [smallest, *_prime_factors(number // smallest)] if smallest else []
