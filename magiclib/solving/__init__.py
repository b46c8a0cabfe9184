"""Fill the holes of a grid so that it is magic and holds each of its values once.

The solver chooses for each line the set of values in its holes, in no order. A row's set and a
column's set share one value, which fills the hole where they cross.

Glossary, for the problem:

- *statement*: a grid, its values, and what is asked of the square.
- *weight*: the natural number that stands for a value in sums.
- *target*: the weight of a whole line. More values than cells leave several to try, and so many
  values out: the *surplus*.
- *gauge*: the line, or pair of opposite cells, with the fewest holes. Filling it fixes the target.
- *forced*: said of a hole that the sums settle, once the target is known.
- *problem*: what is left to search, for one target.
- *spare value*: one that no clue uses. Its *rank* is its place among them, from the smallest.
- *need*: the weight that a line's holes must add up to.
- *set*: spare values for all the holes of one line, as an integer with a bit for each rank.
- *filling*: a solution, as the rank of the value in each hole.
- *island*: rows and columns that holes join together.
- *mirror*, *partner*: in an associative square, the line and the value opposite a given one.
- *plane*: one digit of every number of a known square.

For remainders, by 2 and by 3:

- *kind*: a value's remainder. The commonest among the spare values is *usual*, the others *rare*.
- *lopsided*: said of values that are mostly of one kind.
- *lack*: the remainder that a line would miss its total by, if usual values filled its holes.
- *stock*: how many values of each rare kind are to be placed.
- *scattering*: a placing of the stock that gives each line its lack.

For the sets of one line:

- *chosen*, *open*: said of a line that has been given its set, and of one that has not.
- *group*: the values that lie in the sets of the same chosen lines. Each hole draws from one.
- *pick*: so many values to *take* from one group. Its *ways* are how many choices that leaves.
- *recipe*: the picks of an open line, and its need. *Trimmed*, it has lost the values that are
  too heavy or too light to meet the need.
- *table*: all the sets that follow a recipe, as a *lister* makes it.
- *cut*: a pick made into two, from the light and the heavy half of its group.
- *side*, *meeting*: about half of a recipe's picks; two sides that make the whole.
- *parcel*: the values taken by a side and their weight, in one integer. A *match* is a parcel and
  the parcels of the other side that bring it to the need.
- *bulk*: how many times dearer parcels are, where weights are very long integers.
- *loose*: said of an open line that has too many sets for a table, or whose table can wait.
- *handful*: a few of the sets of a loose line.

For the search:

- *strip*: tables laid end to end, with a bit for each set and a *guard* bit after each table. Its
  *width* is how many bits it has.
- *fit*: two sets do if they share one value where their lines cross at a hole, and none otherwise.
- *junction*: a hole where a line crosses another.
- *live*: said of a set that fits all the chosen ones. The *tightest* line has the fewest.
- *move*: the choice of a live set, which leaves one to every other line. Moves are found a *batch*
  at a time, and the one with the most *promise*, which leaves the most room, is made first.
- *find*: what a search yields, which is a filling, or `None` where it can pause.
- *work*: estimated time, in units of about a microsecond. The clock is read after each *slice*.
- *lever*: a hole whose values are tried one by one. Its *stage* adds the holes that it settles.
- *main search*: the one that runs to the end. Whenever it has spent a *turn* of work in vain, a
  *scout*, a fresh search with other choices, gets a turn too.

The modules, in reading order:

- `statement` checks the arguments and restates them in whole numbers; `clock` keeps the time.
- `known` has the theorems and constructions that spare a search for a property.
- `targets` makes a `problem` for each target, once `forcing` has filled the forced holes.
- `sifting` drops the values that fit nowhere, by their size or, with `scattering`, by their kind.
- `totals` spots the impossible problems that adding up several lines gives away.
- `recipes` says what a line can still hold, and guesses in how many ways.
- `tables` lists the sets that follow a recipe.
- `strip` lays tables end to end as bits, to strike out many sets in one operation.
- `search` backtracks over those sets, and misses no solution.
- `levers` takes its place for a pandiagonal square.
- `restarts` tries other beginnings whenever a search seems stuck.
- `tuning` has every fitted number: what each part costs, and when to change tactics.
- `residues` stands apart: it tells a reader why remainders rule some values out.
"""

from collections.abc import Iterable, Iterator
from typing import Any, SupportsFloat

from magiclib.grids import Grid
from magiclib.solving.clock import Clock, Progress
from magiclib.solving.known import constructed, listed
from magiclib.solving.problem import Cells
from magiclib.solving.restarts import solutions_abound, with_scouts
from magiclib.solving.statement import Statement, statement_of
from magiclib.solving.targets import Targets
from magiclib.square import Square


def solve(
    grid: Grid,
    *,
    values: Iterable[Any] | None = None,
    constant: SupportsFloat | None = None,
    having: str | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Square | None:
    """A magic square that keeps the grid's clues and has `values` in its cells, none twice.

    The same arguments always give the same square. Some grids can take very long, so give them a
    time limit: one of order 10 or more with about two thirds of its cells given; one with many
    holes and unevenly spaced values; a pandiagonal one of order 7 or more with under about two
    fifths given, or three fifths at order 11; and a bimagic one with a quarter or fewer. Values
    that their remainders by 2 or 3 rule out, such as n² primes that include 2, need no search.

    Args:
        grid: Rows of numbers, with `None` for a hole, up to order 12.
        values: The distinct numbers to use, clues included. By default, 1 to n². If there are more
            than n², up to 625, the search chooses among them.
        constant: What each line must add up to. It leaves the default values as they are.
        having: One property that the square must have, as `properties` defines it:
            `"pandiagonal"`, `"associative"` or `"bimagic"`.
        time_limit: The seconds after which to give up. By default, never.
        progress: Called as `progress(done, None)` several times a second, with a growing count.

    Returns:
        The square, or `None` when it is proven that there is none.

    Raises:
        MagicError: With the code `"time-limit"` when time runs out, `"repeated-clue"` or
            `"clue-not-in-values"` for such a clue, and other codes for other bad arguments.

    Examples:
        >>> solve([[2, 7, None], [None, None, None], [None, None, None]])
        Square([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
        >>> solve([[1, None, None], [None, None, None], [None, None, None]]) is None
        True
        >>> centre = [[None, None, None], [None, 9, None], [None, None, 6]]
        >>> solve(centre, values=range(3, 14), constant=27)
        Square([[12, 5, 10], [7, 9, 11], [8, 13, 6]])
    """
    found = solutions(
        grid,
        values=values,
        constant=constant,
        having=having,
        time_limit=time_limit,
        progress=progress,
    )
    return next(found, None)


def solutions(
    grid: Grid,
    *,
    values: Iterable[Any] | None = None,
    constant: SupportsFloat | None = None,
    having: str | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Iterator[Square]:
    """Every square that `solve` could answer, once each, found as they are asked for.

    The arguments are those of `solve`, and are checked at the call. The time limit runs from the
    call too, and covers the whole iteration. Rotations and reflections count as different squares.

    Examples:
        >>> empty = [[None] * 3 for _ in range(3)]
        >>> len(list(solutions(empty, values=range(-4, 5))))
        8
    """
    clock = Clock(time_limit, progress)
    statement = statement_of(grid, values, constant, having)
    order = statement.order
    return (
        Square([cells[at : at + order] for at in range(0, order**2, order)])
        for cells in _solutions(statement, clock)
    )


def _solutions(statement: Statement, clock: Clock) -> Iterator[Cells]:
    if (every := listed(statement, clock)) is not None:
        yield from every
        return
    first = constructed(statement, clock)
    if first is not None:
        yield first
    targets = Targets(statement, clock)
    problem = targets.only_problem
    scarce = problem is not None and not solutions_abound(problem)
    found = with_scouts(targets.every_square(), targets.some_squares, clock, scarce=scarce)
    yield from (cells for cells in found if cells != first)
