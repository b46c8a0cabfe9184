"""Every normal magic square of the orders 1 to 4, each as its cells in reading order."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations, permutations
from operator import itemgetter

from magiclib.grids import in_rows
from magiclib.lines import lines_of
from magiclib.orders import magic_constant
from magiclib.transformations import orientations

Cells = tuple[int, ...]

# Reordering the rows and the columns alike, in one of these ways, keeps both diagonals.
REORDERINGS = ((0, 1, 2, 3), (0, 2, 1, 3), (1, 0, 3, 2), (1, 3, 0, 2))


def standard_forms(order: int) -> list[Cells]:
    """The squares in standard form, sorted."""
    if order == 4:
        return sorted(_order_four())
    return sorted({min(_images(cells, order)) for cells in _row_by_row(order)})


def _images(cells: Cells, order: int) -> list[Cells]:
    rows = in_rows(cells, order)
    return [tuple(chain.from_iterable(image)) for image in orientations(rows)]


def _row_by_row(order: int) -> list[Cells]:
    """Stack rows of the right sum in every way, and keep what is magic."""
    constant = magic_constant(order)
    numbers = range(1, order * order + 1)
    rows = [row for row in permutations(numbers, order) if sum(row) == constant]
    stacks: list[Cells] = [()]
    for _ in range(order):
        stacks = [stack + row for stack in stacks for row in rows if set(row).isdisjoint(stack)]
    for line in lines_of(order):
        stacks = [cells for cells in stacks if sum(cells[at] for at in line.positions) == constant]
    return stacks


def _order_four() -> Iterator[Cells]:
    """Each family holds four squares, one for each reordering."""
    members = [
        [itemgetter(*image) for image in _images(_reordered_positions(lines), 4)]
        for lines in REORDERINGS
    ]
    for diagonals in _diagonals():
        for cells in _completions(*diagonals):
            for symmetries in members:
                yield min([symmetry(cells) for symmetry in symmetries])


def _reordered_positions(lines: Cells) -> Cells:
    return tuple(4 * row + column for row in lines for column in lines)


# In the two functions below, the cells are named   a b c d
#                                                   e f g h
#                                                   i j k l
#                                                   m n o p


def _diagonals() -> Iterator[tuple[Cells, Cells]]:
    """The diagonals a f k p and d g j m, once for each family of 4 × 8 images.

    One image in a family has its smallest diagonal number at a, with f < k and d < m. In any
    square of order 4, the corners add up to 34.
    """
    fours = [four for four in combinations(range(1, 17), 4) if sum(four) == 34]
    by_corners: dict[int, list[Cells]] = defaultdict(list)
    for four in fours:
        for d, g, j, m in permutations(four):
            if d < m:
                by_corners[d + m].append((d, g, j, m))
    for a, *others in fours:
        for f, k, p in permutations(others):
            if f < k:
                taken = {*range(1, a + 1), f, k, p}
                for second in filter(taken.isdisjoint, by_corners[34 - a - p]):
                    yield (a, f, k, p), second


def _completions(first: Cells, second: Cells) -> Iterator[Cells]:
    """Once the diagonals are placed, b decides c, n and o; and e decides h, i and l."""
    (a, f, k, p), (d, g, j, m) = first, second
    free = set(range(1, 17)).difference(first, second)
    for b in free:
        c, n = 34 - a - d - b, 34 - f - j - b
        if c in free and n in free:
            o = 34 - g - k - c
            rest = free - {b, c, n, o}
            if len(rest) == 4:
                for e in rest:
                    h, i = 34 - f - g - e, 34 - a - m - e
                    middle_rows = (e, f, g, h, i, j, k, 34 - j - k - i)
                    if rest == {e, h, i, middle_rows[-1]}:
                        yield (a, b, c, d, *middle_rows, m, n, o, p)
