"""Get round a bad beginning.

Where solutions abound, most beginnings lead straight to one, but a few lead to a vast dead end that
backtracking would not leave in a lifetime. So whenever the main search has used a turn in vain, a
*scout* starts afresh with other choices, and is dropped after a turn of its own. Turns grow. The
main search is never dropped, so it alone says when there is nothing more to find.
"""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from magiclib.solving import tuning
from magiclib.solving.clock import Clock
from magiclib.solving.problem import Cells, SearchProblem
from magiclib.solving.recipes import Pick, SearchRecipe, log_chance

Squares: TypeAlias = Iterator[Cells | None]
"""Solutions, with a `None` wherever their search can pause."""

# Solutions are remembered so that none comes twice. At order 12 this many take 65 MB.
_MAX_REMEMBERED = 50_000


def with_scouts(
    main: Squares, scout: Callable[[Random], Squares], clock: Clock, *, scarce: bool
) -> Iterator[Cells]:
    """Every solution of the main search, once, whoever finds it first."""
    for_scouts = Random(1)
    turns_to_wait = tuning.TURNS_FOR_A_SCOUT_IF_SCARCE if scarce else 1
    seen: set[Cells] = set()
    turn, turn_start = tuning.FIRST_TURN_WORK, clock.work
    for find in main:
        if find is not None:
            yield from _if_new(find, seen)
            turn_start = clock.work
        elif clock.work - turn_start > turn * turns_to_wait and len(seen) < _MAX_REMEMBERED:
            yield from _scout(scout(for_scouts), clock, turn, seen)
            turn, turn_start = int(turn * tuning.TURN_GROWTH), clock.work


def _scout(finds: Squares, clock: Clock, turn: int, seen: set[Cells]) -> Iterator[Cells]:
    end = clock.work + turn
    for find in finds:
        if find is not None:
            yield from _if_new(find, seen)
        if clock.work > end or len(seen) >= _MAX_REMEMBERED:
            return


def _if_new(cells: Cells, seen: set[Cells]) -> Iterator[Cells]:
    if cells not in seen:
        if len(seen) < _MAX_REMEMBERED:
            seen.add(cells)
        yield cells


def solutions_abound(problem: SearchProblem) -> bool:
    """Whether the ways to fill the holes outweigh the odds against every line being right."""
    every_rank = tuple(range(len(problem.weights)))
    log_chances = (
        log_chance(SearchRecipe((Pick(every_rank, len(holes)),), need), problem.weights)
        for holes, need in zip(problem.lines, problem.needs, strict=True)
    )
    ways = math.perm(len(every_rank), len(problem.lines_at))
    return math.log(ways) + math.fsum(log_chances) > 0
