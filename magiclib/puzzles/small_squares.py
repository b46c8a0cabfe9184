"""Random magic squares of small whole numbers, as their cells in reading order.

Adding one amount to every cell of a transversal keeps a square magic. From order 4, that is how
these squares get their uneven gaps. Order 3 has no transversal, but a formula gives its squares.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain, permutations
from random import Random

from magiclib.made_to_order.random_squares import order_three, random_rows
from magiclib.orders import magic_constant

# The most that a corner of order 3 differs from the centre.
_LARGEST_STEP = 6
# Where numbers must repeat, the most varied of so many squares is kept.
_RIVALS = 6


def normal(order: int, random: Random) -> list[int]:
    return list(chain(*random_rows(order, random)))


def uneven(order: int, random: Random) -> list[int]:
    """Small distinct numbers from 0, with uneven gaps, so that none can be guessed from the rest.

    They are never all multiples of 2 or of 5, so a decimal puzzle does hold decimals.
    """
    while True:
        if order == 3:
            cells = _around(0, _LARGEST_STEP, random)
        else:
            cells = [2 * number for number in normal(order, random)]
            for _ in range(order):
                cells = _nudged(cells, order, random.choice((-3, -1, 1, 3)), random)
        least = min(cells)
        cells = [number - least for number in cells]
        if _are_distinct(cells) and all(any(n % p for n in cells) for p in (2, 5)):
            return cells


def distinct(order: int, most: int, least: int, random: Random) -> list[int]:
    """Distinct numbers from `least` up, whose sum is at most `most`, and not far below it."""
    if order == 3:
        while not _are_distinct(cells := _not_below(least, most // 3, random)):
            pass
        return cells
    # Up to half of the sum spaces the numbers out, and the rest makes their gaps uneven.
    scale = random.randint(1, max(1, most // magic_constant(order) // 2))
    cells = [scale * (number - 1) + least for number in normal(order, random)]
    for _ in range(order):
        left = most - sum(cells[:order])
        cells = _nudged(cells, order, random.randint(0, (left + 1) // 2), random)
    shift = (most - sum(cells[:order])) // order
    return [number + shift for number in cells]


def repeating(order: int, most: int, random: Random) -> list[int]:
    """Numbers from 0, as varied as a few tries give. Their sum is `most`, or just below."""
    rivals = (_any_numbers(order, most, random) for _ in range(_RIVALS))
    best = max(rivals, key=lambda cells: len(set(cells)))
    return best if len(set(best)) > 1 else repeating(order, most, random)


def _any_numbers(order: int, most: int, random: Random) -> list[int]:
    if order == 3:
        return _not_below(0, most // 3, random)
    cells = [0] * order**2
    while left := most - sum(cells[:order]):
        cells = _raised(cells, order, random.randint(1, -(-left // order)), random)
    return cells


def _not_below(least: int, centre: int, random: Random) -> list[int]:
    while min(cells := _around(centre, centre - least, random)) < least:
        pass
    return cells


def _around(centre: int, step: int, random: Random) -> list[int]:
    steps = [random.randint(-step, step) for _ in range(2)]
    return list(chain(*order_three(centre, *steps)))


def _nudged(cells: list[int], order: int, amount: int, random: Random) -> list[int]:
    """With the amount added to a transversal, unless a number would then repeat."""
    nudged = _raised(cells, order, amount, random)
    return nudged if _are_distinct(nudged) else cells


def _raised(cells: Sequence[int], order: int, amount: int, random: Random) -> list[int]:
    raised = list(cells)
    for position in random.choice(_transversals(order)):
        raised[position] += amount
    return raised


@cache
def _transversals(order: int) -> list[list[int]]:
    return [
        [row * order + column for row, column in enumerate(columns)]
        for columns in permutations(range(order))
        if sum(row == column for row, column in enumerate(columns)) == 1
        and sum(row + column == order - 1 for row, column in enumerate(columns)) == 1
    ]


def _are_distinct(cells: Sequence[int]) -> bool:
    return len(set(cells)) == len(cells)
