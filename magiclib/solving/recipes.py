"""What a line can still hold, once the sets of some other lines are chosen.

A value that lies in the sets of certain chosen lines, and in no other, can only go to a hole that
lies on just those lines. So the values fall into groups, and each hole draws from one group. A
line's recipe reads: one value of this chosen column, one of that, and three that nobody has taken,
with this total.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from magiclib.solving.problem import SearchProblem

Group: TypeAlias = tuple[int, ...]
"""Ranks of values, rising."""

ValueSet: TypeAlias = int
"""A set of values, with a bit for each rank."""

# Floats near 1 cannot tell smaller differences apart.
_SMALLEST_SHARE = 1e-15


class Pick(NamedTuple):
    """Any `take` values of a group."""

    group: Group
    take: int

    @property
    def ways(self) -> int:
        return math.comb(len(self.group), self.take)


class SearchRecipe(NamedTuple):
    """Picks from groups that share no value, which must weigh `need` in all."""

    picks: tuple[Pick, ...]
    need: int

    @property
    def ways(self) -> int:
        return math.prod(pick.ways for pick in self.picks)

    def split(self) -> tuple[Pick, tuple[Pick, ...]]:
        """The pick that can be made in the most ways, and the others."""
        widest = max(self.picks, key=lambda pick: pick.ways)
        return widest, tuple(pick for pick in self.picks if pick is not widest)


def groups_by_hole(problem: SearchProblem, chosen: Sequence[ValueSet]) -> list[Group]:
    """The group that each hole draws from. `chosen` has each line's set, or 0 if it has none."""
    lines_of_value = [0] * len(problem.weights)
    lines_of_hole = [0] * len(problem.lines_at)
    for line, values in enumerate(chosen):
        for hole in problem.lines[line] if values else ():
            rank = values.bit_length() - 1
            values ^= 1 << rank
            lines_of_value[rank] |= 1 << line
            lines_of_hole[hole] |= 1 << line
    ranks = defaultdict(list)
    for rank, lines in enumerate(lines_of_value):
        ranks[lines].append(rank)
    groups = {lines: tuple(group) for lines, group in ranks.items()}
    return [groups[lines] for lines in lines_of_hole]


def recipe_of(problem: SearchProblem, line: int, groups: Sequence[Group]) -> SearchRecipe | None:
    """The trimmed recipe of a line that is not chosen yet."""
    takes = Counter(groups[hole] for hole in problem.lines[line])
    picks = tuple(Pick(group, take) for group, take in takes.items())
    return trimmed(SearchRecipe(picks, problem.needs[line]), problem.weights)


def within(recipe: SearchRecipe, values: ValueSet) -> SearchRecipe | None:
    """The recipe with no values but these, or `None` if they are too few.

    >>> within(SearchRecipe((Pick((0, 1, 2, 3), take=2),), need=5), 0b1101).picks
    (Pick(group=(0, 2, 3), take=2),)
    """
    picks = tuple(
        Pick(tuple(rank for rank in group if values >> rank & 1), take)
        for group, take in recipe.picks
    )
    return SearchRecipe(picks, recipe.need) if all(pick.ways for pick in picks) else None


def bounds(picks: Iterable[Pick], weights: Sequence[int]) -> tuple[int, int]:
    """The least and the most that some picks can weigh."""
    least = most = 0
    for group, take in picks:
        for index in range(take):
            least += weights[group[index]]
            most += weights[group[-1 - index]]
    return least, most


def trimmed(recipe: SearchRecipe, weights: Sequence[int]) -> SearchRecipe | None:
    """The recipe less the values that are too heavy or too light, or `None` if it cannot be met.

    >>> trimmed(SearchRecipe((Pick((0, 1, 2, 3), take=2),), need=5), weights=[0, 2, 5, 9]).picks
    (Pick(group=(0, 1, 2), take=2),)
    """
    least, most = bounds(recipe.picks, weights)
    if not least <= recipe.need <= most:
        return None
    picks = []
    for group, take in recipe.picks:
        heaviest = weights[group[take - 1]] + recipe.need - least
        lightest = weights[group[-take]] + recipe.need - most
        if weights[group[0]] < lightest or weights[group[-1]] > heaviest:
            group = tuple(rank for rank in group if lightest <= weights[rank] <= heaviest)
            if len(group) < take:
                return None
        picks.append(Pick(group, take))
    return SearchRecipe(tuple(picks), recipe.need)


def log_sets(recipe: SearchRecipe, weights: Sequence[int]) -> float:
    """A guess at the logarithm of the number of sets that follow a recipe. It proves nothing."""
    # Rounded, so that a platform's last digit does not decide between two lines.
    return round(math.log(recipe.ways) + log_chance(recipe, weights), 2)


def log_chance(recipe: SearchRecipe, weights: Sequence[int]) -> float:
    """The logarithm of the chance that random picks meet the need, were their total normal."""
    # Weights are counted in shares of the largest, since they can be too large for a float.
    largest = weights[-1] or 1
    # This much variance makes the chance 1 where there is no choice and the need is met.
    mean, variance = 0.0, max(1 / largest, _SMALLEST_SHARE) ** 2 / math.tau
    for group, take in recipe.picks:
        size = len(group)
        shares = [weights[rank] / largest for rank in group]
        middle = math.fsum(shares) / size
        mean += take * middle
        if take < size:
            spread = math.dist(shares, [middle] * size) ** 2 / size
            variance += spread * take * (size - take) / (size - 1)
    deviation = recipe.need / largest - mean
    return -(deviation**2 / variance + math.log(math.tau * variance)) / 2 - math.log(largest)
