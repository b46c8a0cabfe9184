"""The holes that the sums alone settle, found by Gauss-Jordan elimination in whole numbers.

A pandiagonal square has about 4n independent sums, so these settle most holes of a half-full grid.
The target is one more unknown: the elimination is done once, and serves for every target.
"""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from magiclib.patterns import Group
from magiclib.solving import tuning
from magiclib.solving.clock import Clock

Terms: TypeAlias = list[int]
"""An equation: a factor for each unknown, then a number. Together they make zero."""


class HoleFormula(NamedTuple):
    """The weight of a forced hole: (`offset` + `slope` × the target) / `divisor`."""

    offset: int
    slope: int
    divisor: int


class Forced(NamedTuple):
    """The target, if the sums leave only one, and the formula of each forced hole by position."""

    target: Fraction | None
    holes: dict[int, HoleFormula]


def forced_by(
    groups: Iterable[Group], weights: Sequence[int | None], clock: Clock
) -> Forced | None:
    """What follows if each group of cells has its fair share. `None` if that cannot be.

    >>> from magiclib.patterns import all_lines
    >>> forced_by(all_lines(3), [None] * 9, Clock(None, None))
    Forced(target=None, holes={4: HoleFormula(offset=0, slope=1, divisor=3)})
    """
    holes = [at for at, weight in enumerate(weights) if weight is None]
    solved = eliminated(equations_of(groups, weights), clock)
    target, one = len(holes), len(holes) + 1
    if one in solved:
        return None
    formulas = {
        holes[hole]: HoleFormula(-terms[one], -terms[target], terms[hole])
        for hole, terms in solved.items()
        if hole < target and not any(terms[hole + 1 : target])
    }
    only = Fraction(-solved[target][one], solved[target][target]) if target in solved else None
    return Forced(only, formulas)


def equations_of(groups: Iterable[Group], weights: Sequence[int | None]) -> list[Terms]:
    """That each group has its share of the target. The unknowns are the holes, then the target."""
    order = math.isqrt(len(weights))
    holes = [at for at, weight in enumerate(weights) if weight is None]
    hole_at = {at: hole for hole, at in enumerate(holes)}
    equations = []
    for group in groups:
        terms = [0] * len(holes) + [-len(group), 0]
        for at in group:
            if (weight := weights[at]) is None:
                terms[hole_at[at]] += order
            else:
                terms[-1] += order * weight
        equations.append(terms)
    return equations


def eliminated(equations: Iterable[Terms], clock: Clock) -> dict[int, Terms]:
    """Equivalent equations, by their first term, which is positive, and in no other.

    >>> eliminated([[1, 1, -5], [1, -1, -1]], Clock(None, None))
    {0: [1, 0, -3], 1: [0, 1, -2]}
    """
    solved: dict[int, Terms] = {}
    for terms in equations:
        clock.spend(tuning.grouping_work(len(terms)) * len(solved) // 4)
        for unknown, other in solved.items():
            if terms[unknown]:
                terms = without(unknown, terms, other)
        first = next((unknown for unknown, factor in enumerate(terms) if factor), None)
        if first is not None:
            terms = terms if terms[first] > 0 else [-factor for factor in terms]
            for unknown, other in solved.items():
                if other[first]:
                    solved[unknown] = without(first, other, terms)
            solved[first] = terms
    return solved


def without(unknown: int, terms: Terms, other: Terms) -> Terms:
    """An equation rid of an unknown, by means of another that has it."""
    theirs, ours = other[unknown], terms[unknown]
    terms = [theirs * a - ours * b for a, b in zip(terms, other, strict=True)]
    common = math.gcd(*terms)
    return [factor // common for factor in terms] if common > 1 else terms
