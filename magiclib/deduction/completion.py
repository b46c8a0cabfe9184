"""One way, among endlessly many, to finish a grid that the sums leave open."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain
from math import lcm
from random import Random
from typing import cast

from magiclib.deduction.elimination import eliminate
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.relations import line_relations
from magiclib.exact import Exact, simplest
from magiclib.generation import generate

# After so many tries the best one is kept, whatever its faults.
_TRIES = 120
# While numbers repeat, each try widens their range by one part in so many.
_WIDENING = 8
# Clues finer than thousandths are completed with whole numbers, which are easier to read.
_FINEST_UNIT = 1000
# A larger grid is slow to try, and unlikely ever to come out all positive.
_LARGEST_POLISHED = 8


def completion(partial: PartialSquare) -> dict[int, Exact]:
    """A number for each hole of an open grid of sums without letters. It is always the same.

    The free cells get random numbers near the clues, from a range that widens until no number
    repeats needlessly. Then it prefers numbers like the clues: as whole, and as positive.
    """
    if not partial.known and partial.order != 2:
        return dict(enumerate(chain(*generate(partial.order))))
    chooser, reach = _Chooser(partial), partial.order**2
    best = chooser.attempt(reach)
    repeats, finer, negative = chooser.faults(best)
    for _ in range(_TRIES):
        if repeats:
            reach += 1 + reach // _WIDENING
        elif not finer and (not negative or partial.order > _LARGEST_POLISHED):
            break
        best = min(best, chooser.attempt(reach), key=chooser.faults)
        repeats, finer, negative = chooser.faults(best)
    return best


class _Chooser:
    """Draws completions, counting in units of `1 / scale`."""

    def __init__(self, partial: PartialSquare) -> None:
        self._partial = partial
        self._pivots = pivots = eliminate(line_relations(partial.order), partial.unknown).pivots
        totals = {p: partial.total(pivot.relation().weights) for p, pivot in pivots.items()}
        self._known_part = cast("dict[int, Exact]", totals)
        known = cast("dict[int, Exact]", partial.known)
        self._constant = known.get(partial.constant_place)
        cells = range(partial.constant_place)
        self._free = [
            place for place in cells if place not in partial.known and place not in pivots
        ]
        self._clues = {known[place] for place in cells if place in known}
        self._median = sorted(self._clues)[len(self._clues) // 2] if self._clues else 0
        self._scale = _scale(known.values())
        self._positive = all(number > 0 for number in known.values())
        self._random = Random(0)

    def attempt(self, reach: int) -> dict[int, Exact]:
        """A number for each hole, the free ones within `reach` units of the square's mean."""
        mean = self._mean(reach)
        drawn: dict[Exact, None] = {}  # A set that keeps its order.
        while len(drawn) < len(self._free):
            number = self._number(mean + self._random.randint(-reach, reach))
            if number not in self._clues:
                drawn[number] = None
        chosen = dict(zip(self._free, drawn, strict=True))
        given = chosen | {self._partial.constant_place: self._number(mean * self._partial.order)}
        for place, pivot in self._pivots.items():
            rest = sum(weight * given[p] for p, weight in pivot.unknowns.items() if p != place)
            total = Fraction(-self._known_part[place] - rest)
            chosen[place] = simplest(total / pivot.unknowns[place])
        return chosen

    def faults(self, chosen: dict[int, Exact]) -> tuple[int, int, int]:
        """How many numbers repeat; then how many are finer than the clues, or of another sign."""
        numbers = chosen.values()
        finer = sum(self._scale % number.denominator != 0 for number in numbers)
        negative = sum(self._positive and number <= 0 for number in numbers)
        return len(numbers) - len(set(numbers) - self._clues), finer, negative

    def _mean(self, reach: int) -> int:
        if self._constant is not None:
            return round(Fraction(self._constant * self._scale, self._partial.order))
        near = round(self._median * self._scale)
        return (max(near, reach) if self._positive else near) + self._random.randint(1, reach)

    def _number(self, units: int) -> Exact:
        return simplest(Fraction(units, self._scale))


def _scale(numbers: Iterable[Exact]) -> int:
    """The common denominator of the numbers, or 1 if that is too large to be of use."""
    scale = 1
    for number in numbers:
        scale = lcm(scale, number.denominator)
        if scale > _FINEST_UNIT:
            return 1
    return scale
