"""Place stated numbers so that every line has the same product.

All the sets of n numbers that make a product are listed first. A cell may then take a number only
if each of its lines stays within one such set.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb, prod

from magiclib.errors import MagicError
from magiclib.exact import Exact
from magiclib.grids import Row
from magiclib.lines import lines_of
from magiclib.solving.clock import Clock
from magiclib.square import Square

MAX_SETS = 200_000
# In the clock's units.
_WORK_A_SET, _WORK_A_CHOICE = 3, 200


def product_squares(
    rows: Sequence[Row], values: Sequence[Exact], constant: Exact | None, clock: Clock
) -> Iterator[Square]:
    """Every square that keeps the clues, and holds different numbers from `values`."""
    order = len(rows)
    if comb(len(values), order) > MAX_SETS:
        message = "There are too many numbers to search for a square of products. Give fewer."
        raise MagicError("too-many-factors", message)
    sets: defaultdict[Exact, list[int]] = defaultdict(list)
    for ranks in combinations(range(len(values)), order):
        clock.spend(_WORK_A_SET)
        total = prod(values[rank] for rank in ranks)
        if constant in (None, total):
            sets[total].append(sum(1 << rank for rank in ranks))
    lines = [line.positions for line in lines_of(order)]
    cells = [cell for row in rows for cell in row]
    placed = {at: values.index(cell) for at, cell in enumerate(cells) if cell is not None}
    for total in sorted(sets, key=lambda total: max(total, -total)):
        live = [sets[total]] * len(lines)
        for at, rank in placed.items():
            live = _narrowed(live, lines, at, rank)
        if len(sets[total]) >= len(lines) or order < 3:
            for filled in _fillings(placed, live, lines, clock):
                yield Square([[values[filled[at]] for at in row] for row in lines[:order]])


def _narrowed(live: list[list[int]], lines: list[range], at: int, rank: int) -> list[list[int]]:
    """The sets that each line can still be, once a number is placed."""
    return [
        [members for members in sets if (members >> rank & 1) == (at in line)]
        for sets, line in zip(live, lines, strict=True)
    ]


def _fillings(
    placed: dict[int, int], live: list[list[int]], lines: list[range], clock: Clock
) -> Iterator[dict[int, int]]:
    clock.spend(_WORK_A_CHOICE)
    if not all(live):
        return
    free = ~sum(1 << rank for rank in placed.values())
    options = {at: free for at in range(len(lines[0]) ** 2) if at not in placed}
    if not options:
        yield placed
        return
    for sets, line in zip(live, lines, strict=True):
        possible = 0
        for members in sets:
            possible |= members
        options |= {at: options[at] & possible for at in line if at in options}
    at = min(options, key=lambda at: options[at].bit_count())
    for rank in range(options[at].bit_length()):
        if options[at] >> rank & 1:
            yield from _fillings(
                placed | {at: rank}, _narrowed(live, lines, at, rank), lines, clock
            )
