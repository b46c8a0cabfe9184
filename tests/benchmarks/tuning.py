"""Fit the numbers of magiclib/solving/tuning.py on this machine, beside their present values.

Costs: real searches are watched, a sample of the calls to each part is timed again alone, and the
part's formula is fitted to those times. That leaves out the calls around the part, so a fixed
`_WORK` comes out on the low side.

Tactics: the same grids are solved with each number lower and higher, the others staying as they
are. A change of tactics also changes a search's luck, so believe a gain only if it comes back with
another --seed.
"""

import argparse
import platform
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from itertools import cycle
from random import Random
from statistics import geometric_mean
from time import perf_counter, process_time
from typing import NamedTuple
from unittest.mock import patch

from magiclib import MagicError, random_square, solve
from magiclib.solving import search, tuning
from magiclib.solving.clock import Clock
from magiclib.solving.recipes import SearchRecipe, groups_by_hole, log_sets, recipe_of
from magiclib.solving.strip import Strip
from magiclib.solving.tables import Lister
from tests.benchmarks.fitting import rates, typical_error

ORDERS = range(5, 11)
SHARES_OF_CLUES = (0, 0.2, 0.4, 0.5, 0.6)
SECONDS_A_GRID = 1
CALLS_A_GRID = 20
WEIGHT_BITS = (250, 500, 1000, 2000)
GAIN_BEYOND_LUCK = 0.1


def make_grids(seed):
    random, grids = Random(seed), []
    for order in ORDERS:
        for share in SHARES_OF_CLUES:
            square = random_square(order, seed=random.getrandbits(64))
            kept = random.sample(range(1, order**2 + 1), round(share * order**2))
            grids.append([[value if value in kept else None for value in row] for row in square])
    return grids


def seconds_to_solve(grid):
    start = process_time()
    with suppress(MagicError):  # A grid that runs out of time counts for its limit.
        solve(grid, time_limit=SECONDS_A_GRID)
    return process_time() - start


def microseconds(job, *arguments):
    times = []
    for _ in range(5):
        start = perf_counter()
        job(*arguments)
        times.append(perf_counter() - start)
    return min(times) * 1e6


def calls_to(owner, name, grids):
    """The arguments of some calls to one function: as many from each grid, so none dominates."""
    return [call for grid in grids for call in calls_in_one_search(owner, name, grid)]


def calls_in_one_search(owner, name, grid):
    function, random, kept, seen = getattr(owner, name), Random(0), [], 0

    def watched(*arguments):
        nonlocal seen
        seen += 1
        # Reservoir sampling. Lists and dicts are copied, since the search goes on to change them.
        if (at := random.randrange(seen)) < CALLS_A_GRID:
            call = [copy(each) if isinstance(each, list | dict) else each for each in arguments]
            if len(kept) < CALLS_A_GRID:
                kept.append(call)
            else:
                kept[at] = call
        return function(*arguments)

    with patch.object(owner, name, watched):
        seconds_to_solve(grid)
    return kept


# Each of these yields samples for one formula: the amounts that it multiplies, and a time.


def grouping(grids):
    for problem, chosen in calls_to(search, "groups_by_hole", grids):
        yield (1, len(problem.weights)), microseconds(groups_by_hole, problem, chosen)


def recipes(grids):
    def make(problem, line, groups):
        if recipe := recipe_of(problem, line, groups):
            log_sets(recipe, problem.weights)

    for problem, *others in calls_to(search, "recipe_of", grids):
        yield (1, len(problem.weights)), microseconds(make, problem, *others)


def long_weights(grids):
    """The same tables from weights scaled up. The time is a multiple of the one before scaling."""

    def table(weights, recipe):
        return Lister(weights, Clock(None, None)).table(recipe)

    for (lister, recipe), bits in zip(calls_to(Lister, "table", grids), cycle(WEIGHT_BITS)):
        scale = Random(bits).getrandbits(bits)
        weights = tuple(weight * scale for weight in lister._weights)
        scaled = SearchRecipe(recipe.picks, recipe.need * scale)
        if table(weights, scaled) is not None:
            before = microseconds(table, lister._weights, recipe)
            yield (1, bits), microseconds(table, weights, scaled) / before


def planning(grids):
    for lister, recipe in calls_to(Lister, "_meetings", grids):
        yield (1, len(recipe.picks)), microseconds(lister._meetings, recipe)


def listing(grids):
    for lister, side in calls_to(Lister, "_list", grids):
        yield (1, len(lister._list(side))), microseconds(lister._list, side)


def filing(grids):
    for lister, parcels in calls_to(Lister, "_file", grids):
        yield (len(parcels),), microseconds(lister._file, parcels)


def meeting(grids):
    for lister, filed, parcels, need in calls_to(Lister, "_matches", grids):
        yield (1, len(parcels)), microseconds(lister._matches, filed, parcels, need)


def joining(grids):
    for lister, matches in calls_to(Lister, "_joined", grids):
        yield (len(lister._joined(matches)),), microseconds(lister._joined, matches)


def laying(grids):
    for problem, tables in calls_to(search, "Strip", grids):
        width = Strip(problem, tables).width
        yield (1, width, width * len(problem.weights)), microseconds(Strip, problem, tables)


def reading(grids):
    for strip, live, lines in calls_to(Strip, "tables", grids):
        yield (strip.width,), microseconds(strip.tables, live, lines)


def batches(grids):
    """Timed during the searches, since a second try would find the strip's cache filled."""
    moves, formula, amounts, samples = Strip.moves, tuning.batch_work, [], []

    def timed(strip, *arguments):
        start = perf_counter()
        for batch in moves(strip, *arguments):
            time = (perf_counter() - start) * 1e6
            tried, counted = amounts.pop()
            operations = tuning.OPERATIONS_TO_TRY * tried + tuning.OPERATIONS_TO_COUNT * counted
            samples.append(((1, operations, operations * strip.width), time))
            yield batch
            start = perf_counter()

    def noted(tried, counted, width):
        amounts.append((tried, counted))
        return formula(tried, counted, width)

    with patch.object(Strip, "moves", timed), patch.object(tuning, "batch_work", noted):
        for grid in grids:
            seconds_to_solve(grid)
    return samples


# Each of these turns the rates of a formula's amounts into its numbers.


def per_unit(rate):
    return (1 / rate,)


def work_and_per_unit(fixed, rate):
    return fixed, 1 / rate


def work_overhead_and_per_unit(fixed, overhead, rate):
    return fixed, overhead / rate, 1 / rate


class CostFit(NamedTuple):
    samples: Callable
    numbers: Callable
    names: str


COSTS = (
    CostFit(grouping, work_and_per_unit, "GROUPING_WORK GROUPED_VALUES_PER_UNIT"),
    CostFit(recipes, work_and_per_unit, "RECIPE_WORK RECIPE_VALUES_PER_UNIT"),
    CostFit(long_weights, lambda base, rate: (base / rate,), "BITS_PER_BULK"),
    CostFit(planning, lambda fixed, rate: (fixed, rate), "PLANNING_WORK PICK_WORK"),
    CostFit(listing, work_and_per_unit, "LISTING_WORK LISTED_PARCELS_PER_UNIT"),
    CostFit(filing, per_unit, "FILED_PARCELS_PER_UNIT"),
    CostFit(meeting, work_and_per_unit, "MEETING_WORK LOOK_UPS_PER_UNIT"),
    CostFit(joining, per_unit, "JOINED_SETS_PER_UNIT"),
    CostFit(laying, work_overhead_and_per_unit, "LAYING_WORK SET_OVERHEAD_BITS LAID_BITS_PER_UNIT"),
    CostFit(reading, per_unit, "READ_BITS_PER_UNIT"),
    CostFit(
        batches,
        work_overhead_and_per_unit,
        "BATCH_WORK OPERATION_OVERHEAD_BITS OPERATED_BITS_PER_UNIT",
    ),
)


def half_and_double(value):
    return max(value // 2, 1), value * 2


TACTICS = {
    "SETS_WORTH_A_TABLE": half_and_double,
    "WAYS_WORTH_A_WAIT": half_and_double,
    "MAX_UNCUT_WAYS": half_and_double,
    "SETS_IN_A_HANDFUL": half_and_double,
    "EXTREME_VALUES": half_and_double,
    "SETS_IN_A_BATCH": half_and_double,
    "NARROW_STRIP": half_and_double,
    "SHRINKAGE_WORTH_A_STRIP": half_and_double,
    "LOOSE_LINES_WORK": half_and_double,
    "FIRST_TURN_WORK": half_and_double,
    "TURN_GROWTH": lambda growth: (growth**0.5, growth**2),
    "TURNS_FOR_A_SCOUT_IF_SCARCE": half_and_double,
}
"""For each number, what gives a lower and a higher value to try."""


def show(name, fitted, remark):
    present = getattr(tuning, name)
    print(f"{name:28}{present:8g}{float(f'{fitted:.3g}'):9g}  {remark}".rstrip(), flush=True)


def fit_costs(grids):
    for cost in COSTS:
        samples = list(cost.samples(grids))
        fitted = rates(samples)
        remark = f"{len(samples)} samples, typically {typical_error(samples, fitted):.0%} off"
        for name, number in zip(cost.names.split(), cost.numbers(*fitted), strict=True):
            show(name, number, remark)
            remark = ""


def fit_tactics(grids):
    random = Random(0)

    def seconds_with_each(name, values, grid):
        # The values take turns on each grid, in any order, so noise falls on all alike.
        seconds = {}
        for value in random.sample(values, len(values)):
            with patch.object(tuning, name, value):
                seconds[value] = seconds_to_solve(grid)
        return [seconds[value] for value in values]

    for name, around in TACTICS.items():
        present = getattr(tuning, name)
        values = (present, *around(present))
        times = [seconds_with_each(name, values, grid) for grid in grids]
        # A geometric mean, so that one unlucky grid does not decide.
        usual, *others = map(geometric_mean, zip(*times, strict=True))
        ratios = {value: time / usual for value, time in zip(values[1:], others, strict=True)}
        best = min(ratios, key=ratios.get)
        remark = "; ".join(f"{value:g} takes {ratio:.2f}×" for value, ratio in ratios.items())
        show(name, best if ratios[best] < 1 - GAIN_BEYOND_LUCK else present, remark)


def main():
    jobs = {"costs": fit_costs, "tactics": fit_tactics}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=jobs, default=jobs)
    parser.add_argument("--seed", type=int, default=0, help="of the grids")
    options = parser.parse_args()
    grids = make_grids(options.seed)
    print(f"{platform.machine()}, CPython {platform.python_version()}, {len(grids)} grids")
    for name in options.only:
        print(f"\n{name.capitalize():28}{'present':>8}{'fitted':>9}")
        jobs[name](grids)


if __name__ == "__main__":
    main()
