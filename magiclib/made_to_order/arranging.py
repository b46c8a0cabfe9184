"""Arrange given numbers into a random magic square.

Shuffle them. Mend each row by swapping some of its cells with the facing cells of another row;
which ones is a subset sum. Mend the columns likewise, which leaves the rows' sums alone. Then
reorder whole rows and columns, which leaves both alone, until the diagonals are right too.
At a dead end, which is common only at small orders, start again.
"""

from collections.abc import Sequence
from operator import sub
from random import Random

from magiclib.grids import in_rows
from magiclib.made_to_order.subset_sum import subset_with_sum

Rows = list[list[int]]


def arrange(numbers: Sequence[int], order: int, random: Random) -> Rows:
    """A magic square of these n² nearly consecutive numbers, which must have one."""
    constant = sum(numbers) // order
    cells = list(numbers)
    while True:
        random.shuffle(cells)
        rows = in_rows(cells, order)
        if not _mend_rows(rows, constant):
            continue
        # The square stays transposed, which keeps it magic.
        columns = [list(column) for column in zip(*rows, strict=True)]
        if _mend_rows(columns, constant) and (square := _with_diagonals(columns, constant, random)):
            return square


def _mend_rows(rows: Rows, constant: int) -> bool:
    lacks = [constant - sum(row) for row in rows]
    for index, row in enumerate(rows):
        lack = lacks[index]
        if not lack:
            continue
        # The best partner errs the other way, so that errors cancel rather than pile up.
        for other in sorted(range(index + 1, len(rows)), key=lacks.__getitem__, reverse=lack < 0):
            partner = rows[other]
            swaps = subset_with_sum(list(map(sub, partner, row)), lack)
            if swaps is not None:
                break
        else:
            return False
        for column in swaps:
            row[column], partner[column] = partner[column], row[column]
        lacks[other] += lack
    return True


def _with_diagonals(rows: Rows, constant: int, random: Random) -> Rows | None:
    order = len(rows)
    # Small squares have few diagonals to offer, and a large one is too costly to give up on.
    tries_for_main, tries_for_other = order * order, 1 + order * order // 3
    for _ in range(tries_for_main):
        if _mend_main_diagonal(rows, constant, random):
            for _ in range(tries_for_other):
                if places := _places_for_other_diagonal(rows, constant, random):
                    return [[rows[row][column] for column in places] for row in places]
    return None


def _mend_main_diagonal(rows: Rows, constant: int, random: Random) -> bool:
    """Shuffle the rows, then swap some pairs of neighbours."""
    random.shuffle(rows)
    changes = [
        rows[i + 1][i] + rows[i][i + 1] - rows[i][i] - rows[i + 1][i + 1]
        for i in range(0, len(rows) - 1, 2)
    ]
    swaps = subset_with_sum(changes, constant - sum(row[i] for i, row in enumerate(rows)))
    for pair in swaps or ():
        rows[2 * pair], rows[2 * pair + 1] = rows[2 * pair + 1], rows[2 * pair]
    return swaps is not None


def _places_for_other_diagonal(rows: Rows, constant: int, random: Random) -> list[int] | None:
    """One new order for both rows and columns, which keeps the main diagonal's numbers on it."""
    places = list(range(len(rows)))
    random.shuffle(places)

    def facing(i: int, j: int) -> int:
        return rows[places[i]][places[j]] + rows[places[j]][places[i]]

    # Swapping places i and i + 1 swaps their partners, ~i and ~i - 1, which count from the end.
    changes = [
        facing(i + 1, ~i) + facing(i, ~i - 1) - facing(i, ~i) - facing(i + 1, ~i - 1)
        for i in range(0, len(rows) // 2 - 1, 2)
    ]
    total = sum(rows[row][column] for row, column in zip(places, places[::-1], strict=True))
    swaps = subset_with_sum(changes, constant - total)
    if swaps is None:
        return None
    for pair in swaps:
        places[2 * pair], places[2 * pair + 1] = places[2 * pair + 1], places[2 * pair]
    return places
