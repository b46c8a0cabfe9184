"""Every fitted number of the solver: what its parts cost, and when it changes tactics.

A search is steered by *work*, which these formulas estimate: one unit is about a microsecond of
CPython. No number here can make an answer wrong or lose a solution. Each changes the speed, and
which solution comes first. To fit them again, on a quiet machine:

    python -m tests.benchmarks.tuning

That prints each fitted value beside the present one. Only ratios matter: on a faster machine all
the work shrinks alike, and nothing needs to change. A name that ends in `_WORK` is in units; one
that ends in `_PER_UNIT` says how many things one unit pays for. All are whole numbers, so that
every platform adds up the same work.
"""

# Costs, fitted to the time that each part of a search takes.

GROUPING_WORK, GROUPED_VALUES_PER_UNIT = 20, 1


def grouping_work(values: int) -> int:
    """Sorting the spare values into groups, after a choice.

    >>> grouping_work(values=64)
    84
    """
    return GROUPING_WORK + values // GROUPED_VALUES_PER_UNIT


RECIPE_WORK, RECIPE_VALUES_PER_UNIT = 20, 4


def recipe_work(values: int) -> int:
    """Making one recipe from so many spare values, and guessing how many sets follow it.

    >>> recipe_work(values=64)
    36
    """
    return RECIPE_WORK + values // RECIPE_VALUES_PER_UNIT


BITS_PER_BULK = 256


def bulk(bits: int) -> int:
    """How many times dearer it is to list sets, when the weights are integers of so many bits.

    >>> bulk(bits=7), bulk(bits=600)
    (1, 3)
    """
    return 1 + bits // BITS_PER_BULK


PLANNING_WORK, PICK_WORK = 10, 4


def planning_work(picks: int, bulk: int) -> int:
    """Cutting a recipe's picks and dealing them to sides.

    >>> planning_work(picks=3, bulk=1)
    22
    """
    return (PLANNING_WORK + PICK_WORK * picks) * bulk


LISTING_WORK, LISTED_PARCELS_PER_UNIT = 2, 6


def listing_work(parcels: int, bulk: int) -> int:
    """Listing the parcels of a side.

    >>> listing_work(parcels=600, bulk=1)
    102
    """
    return LISTING_WORK + parcels * bulk // LISTED_PARCELS_PER_UNIT


FILED_PARCELS_PER_UNIT = 8


def filing_work(parcels: int, bulk: int) -> int:
    """Filing the parcels of a side by weight.

    >>> filing_work(parcels=600, bulk=1)
    75
    """
    return parcels * bulk // FILED_PARCELS_PER_UNIT


MEETING_WORK, LOOK_UPS_PER_UNIT = 10, 8


def meeting_work(parcels: int, bulk: int) -> int:
    """Looking up what each parcel of a side lacks.

    >>> meeting_work(parcels=600, bulk=1)
    85
    """
    return MEETING_WORK + parcels * bulk // LOOK_UPS_PER_UNIT


JOINED_SETS_PER_UNIT = 12


def joining_work(sets: int, bulk: int) -> int:
    """Joining the parcels that met into the sets of a table.

    >>> joining_work(sets=600, bulk=1)
    50
    """
    return sets * bulk // JOINED_SETS_PER_UNIT


# Each set is a bit in one integer for each value, and has an overhead worth so many more.
LAYING_WORK, SET_OVERHEAD_BITS, LAID_BITS_PER_UNIT = 100, 15, 250


def laying_work(width: int, values: int) -> int:
    """Laying a strip.

    >>> laying_work(width=5000, values=35)
    1100
    """
    return LAYING_WORK + width * (SET_OVERHEAD_BITS + values) // LAID_BITS_PER_UNIT


READ_BITS_PER_UNIT = 40


def reading_work(width: int) -> int:
    """Reading the live sets back from a strip, to lay a new one.

    >>> reading_work(width=5000)
    125
    """
    return width // READ_BITS_PER_UNIT


# An operation runs over the strip's whole width, and has an overhead worth so many more bits.
BATCH_WORK, OPERATION_OVERHEAD_BITS, OPERATED_BITS_PER_UNIT = 2, 2500, 40_000
# Counted in `Strip.moves`, not fitted: to try one set, and to count one line's live sets.
OPERATIONS_TO_TRY, OPERATIONS_TO_COUNT = 12, 2


def batch_work(tried: int, counted: int, width: int) -> int:
    """Finding a batch of moves: so many sets tried, and so many lines counted for those that pass.

    >>> batch_work(tried=24, counted=56, width=5000)
    77
    """
    operations = OPERATIONS_TO_TRY * tried + OPERATIONS_TO_COUNT * counted
    return BATCH_WORK + operations * (OPERATION_OVERHEAD_BITS + width) // OPERATED_BITS_PER_UNIT


# Tactics, fitted to the time that whole searches take.

SETS_WORTH_A_TABLE = 2000
"""A line that is guessed to have fewer sets gets a table. One with 3,000 stays loose."""

WAYS_WORTH_A_WAIT = 10_000
"""While some line has just one set, a recipe with more ways stays loose: 4 values of 30 (27,405
ways), but not 3 of 30 (4,060). It matters most to bimagic grids: see the benchmark's `having`."""

MAX_UNCUT_WAYS = 300
"""A pick with more ways is cut in two: 3 values of 14 (364 ways), but not 3 of 13 (286)."""

SETS_IN_A_HANDFUL = 30
"""A recipe is divided until it is guessed to have no more sets: 1,000 make dozens of handfuls."""

EXTREME_VALUES = 3
"""It is divided on one of so many values at one end of a group: of 1 to 9, on 7, 8 or 9."""

SETS_IN_A_BATCH = 24
"""So many sets are tried before the best move is made. A line with 60 live sets has 3 batches."""

NARROW_STRIP = 2000
"""With no loose line to take in, a strip of fewer bits, such as 1,500, is never laid anew."""

SHRINKAGE_WORTH_A_STRIP = 3
"""Nor is a wider one, until it would shrink so many times: from 6,000 bits to 2,000."""

LOOSE_LINES_WORK = 1000
"""What the loose lines' tables add to a new strip: one of 400 units must then save 1,400."""

FIRST_TURN_WORK = 25_000
"""The first turn of the main search and of a scout: about 25 ms each."""

TURN_GROWTH = 1.1
"""Each turn is so many times the last: the second is 27,500 units."""

TURNS_FOR_A_SCOUT_IF_SCARCE = 8
"""Where solutions are scarce, a scout mostly goes over the main search's ground. So it waits for
so many turns, and scouts take a ninth of the work instead of a half."""
