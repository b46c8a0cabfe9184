"""The complete search for a pandiagonal square, whose many sums leave little freedom.

Half the cells of order 8 leave about four degrees of it. So four holes, the *levers*, settle all
the others. Levers are chosen to settle many holes early, and a value is dropped as soon as a hole
that it settles would not get a spare value of its own.

That sees what several lines imply together, which the search over sets learns only by trying.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import mul
from random import Random
from typing import NamedTuple, TypeAlias

from magiclib.solving import tuning
from magiclib.solving.clock import Clock
from magiclib.solving.forcing import Terms, eliminated, without
from magiclib.solving.problem import SearchProblem
from magiclib.solving.search import Finds


class SettledHole(NamedTuple):
    """Its weight is (`offset` + `factors` × the earlier levers + `slope` × its own) / `divisor`."""

    hole: int
    offset: int
    factors: Sequence[int]
    slope: int
    divisor: int


Stage: TypeAlias = list[SettledHole]
"""A lever, then the holes that it settles."""
_Branch: TypeAlias = tuple[tuple[int, ...], dict[int, int], tuple[int, ...]]
"""The weight of each lever so far; the rank of each unused weight; the ranks placed, in order."""


def lever_finds(problem: SearchProblem, clock: Clock, random: Random) -> Finds:
    """Every filling once, in an order that `random` varies. Forced holes must be filled already."""
    stages = _stages(problem, clock)
    ranks = random.sample(range(len(problem.weights)), len(problem.weights))
    branches: list[_Branch] = [((), {problem.weights[rank]: rank for rank in ranks}, ())]
    holes = [settled.hole for stage in stages for settled in stage]
    while branches:
        levers, unused, placed = branches.pop()
        if len(levers) == len(stages):
            yield tuple(rank for _, rank in sorted(zip(holes, placed, strict=True)))
            continue
        fits = list(_fits(stages[len(levers)], levers, unused))
        for weights in fits:
            left = unused.copy()
            branches.append(((*levers, weights[0]), left, (*placed, *map(left.pop, weights))))
        if clock.spend(tuning.recipe_work(len(unused) * (1 + len(fits))) // 4):
            yield None


def _stages(problem: SearchProblem, clock: Clock) -> list[Stage]:
    holes = range(len(problem.lines_at))
    lines = zip(problem.lines, problem.needs, strict=True)
    sums = ([*(int(hole in line) for hole in holes), -need] for line, need in lines)
    solved = eliminated(sums, clock)
    free = [hole for hole in holes if hole not in solved]
    # The terms of a hole's equation: the free holes, as many levers, the hole itself, a number.
    no_levers = [0] * len(free)
    equations = {
        hole: [*(int(hole == other) for other in free), *no_levers, -1, 0] for hole in free
    }
    for hole, terms in solved.items():
        equations[hole] = [*(terms[other] for other in free), *no_levers, terms[hole], terms[-1]]

    stages: list[Stage] = []
    while equations:
        clock.spend(tuning.grouping_work(len(free)) * len(equations) // 4)
        stages.append(_next_stage(equations, len(free), len(stages)))
    return stages


def _next_stage(equations: dict[int, Terms], freedom: int, earlier: int) -> Stage:
    """Choose the lever that settles the most holes, and take those out of the equations."""
    in_step = defaultdict(list)
    for hole, terms in equations.items():
        in_step[_direction(terms[:freedom])].append(hole)
    holes = max(in_step.values(), key=len)
    own = freedom + earlier
    lever = list(equations[holes[0]])
    lever[own], lever[-2] = lever[-2], 0
    unknown = next(unknown for unknown in range(freedom) if lever[unknown])
    for hole, terms in equations.items():
        if terms[unknown]:
            equations[hole] = without(unknown, terms, lever)
    settled = ((hole, equations.pop(hole)) for hole in holes)
    return [
        SettledHole(hole, terms[-1], terms[freedom:own], terms[own], -terms[-2])
        for hole, terms in settled
    ]


def _direction(factors: Sequence[int]) -> tuple[int, ...]:
    """What the multiples of some factors have in common.

    >>> _direction([0, -2, 4]), _direction([0, 3, -6])
    ((0, 1, -2), (0, 1, -2))
    """
    common = math.gcd(*factors) * (1 if next(filter(None, factors)) > 0 else -1)
    return tuple([factor // common for factor in factors])


def _fits(stage: Stage, levers: Sequence[int], unused: Mapping[int, int]) -> Iterator[list[int]]:
    """Each way to give a stage's holes different unused weights."""
    choices, formulas = list(unused), []
    for _, offset, factors, slope, divisor in stage[1:]:
        start = offset + sum(map(mul, factors, levers))
        choices = [lever for lever in choices if (start + slope * lever) // divisor in unused]
        if not choices:
            return
        formulas.append((start, slope, divisor))
    for lever in choices:
        weights = [lever]
        for start, slope, divisor in formulas:
            weight, remainder = divmod(start + slope * lever, divisor)
            if remainder or weight in weights:
                break
            weights.append(weight)
        else:
            yield weights
