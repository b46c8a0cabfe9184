"""The complete search: choose a set for the line that has the fewest, and backtrack.

A line with many holes has too many sets for a table. It is *loose*, and stays off the strip: it
would hardly rule anything out yet. Each choice shrinks its recipe, so a new strip laid further
down can take it in. A new strip also has only the live sets, and so is quicker. It is laid for a
move when the moves tried before it, in the same place, each cost more than a strip would.

A bimagic line has few sets, but they are dear to find among so many ways. Such a line is loose too,
for as long as another has just one set: that choice is free, and leaves fewer values to try.

While every open line is loose, the tightest of them gets its sets a handful at a time.

In an associative square, a line's set leaves its mirror just one: the partners of its values.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from magiclib.solving import tuning
from magiclib.solving.clock import Clock
from magiclib.solving.problem import Filling, SearchProblem
from magiclib.solving.recipes import SearchRecipe, groups_by_hole, log_sets, recipe_of, within
from magiclib.solving.strip import Strip
from magiclib.solving.tables import Lister, Table, handfuls

Finds: TypeAlias = Iterator[Filling | None]
"""Fillings, with a `None` wherever the search can pause."""


class Search:
    """One pass over all the solutions of a problem, in an order that `random` varies.

    It nests two generators a line at most, which is well within Pyodide's stack.
    """

    def __init__(self, problem: SearchProblem, clock: Clock, random: Random) -> None:
        self._problem = problem
        self._clock = clock
        self._random = random
        self._chosen = [0] * len(problem.lines)

    def finds(self) -> Finds:
        return self._begin({})

    def _begin(self, tables: dict[int, Table]) -> Finds:
        """Go on from the lines chosen so far, given the tables of some open lines."""
        self._clock.spend(tuning.grouping_work(len(self._problem.weights)))
        if all(self._chosen):
            yield tuple(rank for (rank,) in groups_by_hole(self._problem, self._chosen))
            return
        yield None
        loose = self._add_tables(tables)
        if loose is None:
            return
        if not tables:
            yield from self._try_handfuls(*loose[0])
            return
        strip = Strip(self._problem, tables)
        counts = [len(tables[line]) for line in strip.lines]
        self._clock.spend(tuning.laying_work(strip.width, len(self._problem.weights)))
        yield from self._try_moves(strip, bool(loose), strip.everything, strip.lines, counts)

    def _add_tables(self, tables: dict[int, Table]) -> list[tuple[int, SearchRecipe]] | None:
        """Add the tables worth having. Return the loose lines, tightest first; `None` if stuck."""
        problem, weights = self._problem, self._problem.weights
        lines = [line for line, got in enumerate(self._chosen) if not got and line not in tables]
        groups = groups_by_hole(problem, self._chosen) if lines else []
        recipes = []
        for line in lines:
            self._clock.spend(tuning.recipe_work(len(weights)))
            recipe = recipe_of(problem, line, groups)
            if recipe and problem.mirrors and (opposite := self._chosen[problem.mirrors[line]]):
                recipe = within(recipe, problem.mirrored(opposite))
            if recipe is None:
                return None
            recipes.append((log_sets(recipe, weights), line, recipe))
        lister, loose = Lister(weights, self._clock), []
        for log_size, line, recipe in sorted(recipes):
            worth_a_table = log_size < math.log(tuning.SETS_WORTH_A_TABLE)
            table = lister.table(recipe) if worth_a_table and not _waits(recipe, tables) else None
            if table is None:
                loose.append((line, recipe))
            elif table := self._without_partners(table):
                start = self._random.randrange(len(table))
                tables[line] = table[start:] + table[:start]
            else:
                return None
        return loose

    def _without_partners(self, table: Table) -> Table:
        """The sets that leave the line's mirror its own, if it has a mirror."""
        if not self._problem.mirrors:
            return table
        self._clock.spend(len(table))
        return [values for values in table if not values & self._problem.mirrored(values)]

    def _try_handfuls(self, line: int, recipe: SearchRecipe) -> Finds:
        weights, paired = self._problem.weights, bool(self._problem.mirrors)
        for handful in handfuls(recipe, weights, self._clock, self._random, paired=paired):
            yield None
            for values in self._without_partners(handful):
                self._chosen[line] = values
                yield from self._begin({})
        self._chosen[line] = 0

    def _try_moves(
        self, strip: Strip, any_loose: bool, live: int, lines: list[int], counts: list[int]
    ) -> Finds:
        """Try each set of the tightest of the strip's open `lines`, which have `counts` live."""
        clock, chosen = self._clock, self._chosen
        tightest = counts.index(min(counts))
        line, others = lines[tightest], lines[:tightest] + lines[tightest + 1 :]
        tried = spent = 0
        for moves, work in strip.moves(live, line, others, chosen):
            if clock.spend(work):
                yield None
            for _, values, left, left_counts in moves:
                chosen[line], before = values, clock.work
                if not others:
                    yield from self._begin({})
                elif tried and self._repays(strip, any_loose, sum(left_counts), spent // tried):
                    yield from self._begin(strip.tables(left, others))
                else:
                    yield from self._try_moves(strip, any_loose, left, others, left_counts)
                tried, spent = tried + 1, spent + clock.work - before
        chosen[line] = 0

    def _repays(self, strip: Strip, any_loose: bool, live_sets: int, work_ahead: int) -> bool:
        """Whether a new strip would be better than this one, and cost less than the work ahead."""
        width = strip.width
        if not any_loose and (
            width < tuning.NARROW_STRIP or width < tuning.SHRINKAGE_WORTH_A_STRIP * live_sets
        ):
            return False
        work = tuning.reading_work(width) + tuning.laying_work(
            live_sets, len(self._problem.weights)
        )
        return work_ahead > work + (tuning.LOOSE_LINES_WORK if any_loose else 0)


def _waits(recipe: SearchRecipe, tables: dict[int, Table]) -> bool:
    """Whether a table is dear now, while some line has one set, whose choice will cheapen it."""
    return 1 in map(len, tables.values()) and recipe.ways > tuning.WAYS_WORTH_A_WAIT
