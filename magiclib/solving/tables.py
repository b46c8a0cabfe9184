"""List the sets of values that follow a recipe: a line's *table*.

The sets are found by meeting in the middle. The picks are dealt to two sides, one side's sets are
filed by weight, and each set of the other side looks up what it lacks. A pick with many ways is
first cut in two: so many from the light half of its group, the rest from the heavy half. This
takes about the square root of the time to try every set, however far apart the weights are.

On the way a set is a *parcel*: one integer with the set in its low bits and the weight above them,
so that one addition joins two sets and adds up their weights.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import TypeAlias

from magiclib.solving import tuning
from magiclib.solving.clock import Clock
from magiclib.solving.recipes import Pick, SearchRecipe, ValueSet, bounds, log_sets, trimmed, within

Table: TypeAlias = list[ValueSet]
_Side: TypeAlias = tuple[Pick, ...]
_Filed: TypeAlias = dict[int, list[int]]
_Match: TypeAlias = tuple[int, list[int]]

# These two bound the memory of a search, and the time between two looks at the clock.
_MAX_SETS = 5000
_MAX_PARCELS = 20_000


class Lister:
    """Makes tables. Lines draw from the same groups, so it keeps the sides that it has listed."""

    def __init__(self, weights: tuple[int, ...], clock: Clock) -> None:
        self._weights = weights
        self._clock = clock
        self._shift = len(weights)
        self._bulk = tuning.bulk(weights[-1].bit_length())
        self._listed: dict[_Side, list[int]] = {}
        self._filed: dict[_Side, _Filed] = {}

    def table(self, recipe: SearchRecipe) -> Table | None:
        """Every set that follows a recipe, or `None` if that is too much to list."""
        clock, bulk = self._clock, self._bulk
        clock.spend(tuning.planning_work(len(recipe.picks), bulk))
        meetings = self._meetings(recipe)
        if sum(_ways(side) for sides in meetings for side in sides) * bulk > _MAX_PARCELS:
            return None
        matches = []
        for filed_side, other_side in meetings:
            filed, parcels = self._by_weight(filed_side), self._parcels(other_side)
            matches += self._matches(filed, parcels, recipe.need)
            clock.spend(tuning.meeting_work(len(parcels), bulk))
        size = sum(len(partners) for _, partners in matches)
        if size > _MAX_SETS:
            return None
        clock.spend(tuning.joining_work(size, bulk))
        return self._joined(matches)

    def _meetings(self, recipe: SearchRecipe) -> list[tuple[_Side, _Side]]:
        return [_two_sides(picks) for picks in self._cuts(recipe)]

    def _cuts(self, recipe: SearchRecipe) -> Iterator[tuple[Pick, ...]]:
        """Picks that between them make the recipe's sets, with its widest pick cut in two."""
        widest, others = recipe.split()
        if widest.ways <= tuning.MAX_UNCUT_WAYS:
            yield recipe.picks
            return
        group, take = widest
        light, heavy = group[: len(group) // 2], group[len(group) // 2 :]
        for from_light in range(max(0, take - len(heavy)), min(take, len(light)) + 1):
            picks = (*others, Pick(light, from_light), Pick(heavy, take - from_light))
            least, most = bounds(picks, self._weights)
            if least <= recipe.need <= most:
                yield picks

    def _parcels(self, side: _Side) -> list[int]:
        if not side:
            return [0]
        if side not in self._listed:
            parcels = self._listed[side] = self._list(side)
            self._clock.spend(tuning.listing_work(len(parcels), self._bulk))
        return self._listed[side]

    def _list(self, side: _Side) -> list[int]:
        if len(side) > 1:
            last = self._parcels(side[-1:])
            return [a + b for a in self._parcels(side[:-1]) for b in last]
        group, take = side[0]
        singles = [self._weights[rank] << self._shift | 1 << rank for rank in group]
        return list(map(sum, combinations(singles, take)))

    def _by_weight(self, side: _Side) -> _Filed:
        if side not in self._filed:
            parcels = self._parcels(side)
            self._filed[side] = self._file(parcels)
            self._clock.spend(tuning.filing_work(len(parcels), self._bulk))
        return self._filed[side]

    def _file(self, parcels: list[int]) -> _Filed:
        filed, shift = defaultdict(list), self._shift
        for parcel in parcels:
            filed[parcel >> shift].append(parcel)
        return filed

    def _matches(self, filed: _Filed, parcels: list[int], need: int) -> list[_Match]:
        look_up, shift = filed.get, self._shift
        return [(a, partners) for a in parcels if (partners := look_up(need - (a >> shift)))]

    def _joined(self, matches: list[_Match]) -> Table:
        low_bits = (1 << self._shift) - 1
        return [(a + b) & low_bits for a, partners in matches for b in partners]


def _two_sides(picks: tuple[Pick, ...]) -> tuple[_Side, _Side]:
    """Picks dealt to two sides of about as many ways. Lines often have the first in common."""
    first: _Side = ()
    second: _Side = ()
    first_ways = second_ways = 1
    for ways, pick in sorted(((pick.ways, pick) for pick in picks if pick.take), reverse=True):
        if first_ways <= second_ways:
            first, first_ways = (*first, pick), first_ways * ways
        else:
            second, second_ways = (*second, pick), second_ways * ways
    return first, second


def _ways(side: _Side) -> int:
    return math.prod([pick.ways for pick in side])


def handfuls(
    recipe: SearchRecipe, weights: tuple[int, ...], clock: Clock, random: Random, *, paired: bool
) -> Iterator[Table]:
    """Every set of a recipe that is too much to list, a few at a time: maybe none.

    A value is either in the set or not, which leaves two smaller recipes. It is taken from the end
    that brings the need back to the middle. That uses up the extreme values first, and leaves to
    the last lines values that are close together, whose totals are the easiest to get right.

    If the values are `paired`, one that is taken shuts out its partner.
    """
    while trim := trimmed(recipe, weights):
        if log_sets(trim, weights) <= math.log(tuning.SETS_IN_A_HANDFUL):
            table = Lister(weights, clock).table(trim)
            if table is not None:
                random.shuffle(table)
                yield table
                return
        clock.spend(tuning.recipe_work(len(weights)))
        yield []
        (group, take), others = trim.split()
        heavy = 2 * trim.need > sum(bounds(trim.picks, weights))
        extremes = group[-tuning.EXTREME_VALUES :] if heavy else group[: tuning.EXTREME_VALUES]
        rank = random.choice(extremes)
        rest = tuple(other for other in group if other != rank)
        picks = (*others, Pick(rest, take - 1)) if take > 1 else others
        after: SearchRecipe | None = SearchRecipe(picks, trim.need - weights[rank])
        if after and paired:
            after = within(after, ~(1 << len(weights) - 1 - rank))
        for table in handfuls(after, weights, clock, random, paired=paired) if after else ():
            yield [values | 1 << rank for values in table]
        recipe = SearchRecipe((*others, Pick(rest, take)), trim.need)
