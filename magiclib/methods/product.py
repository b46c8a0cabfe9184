"""The product of two magic squares, for the orders a × b where a and b are 3 or more."""

from array import array
from collections.abc import Iterator, Sequence
from math import isqrt

from magiclib.methods import doubly_even, siamese, strachey
from magiclib.methods.step import Remark, Step
from magiclib.packed import pack, unpack

Rows = Sequence[Sequence[int]]


def fits(order: int) -> bool:
    return bool(small_factors(order))


def small_factors(order: int) -> list[int]:
    """Each a for which order = a × b with 3 ≤ a ≤ b."""
    return [a for a in range(3, isqrt(order) + 1) if order % a == 0]


def factor_squares(order: int) -> tuple[Rows, Rows]:
    """The usual magic squares A and B of orders a and b, with a as small as it can be."""

    def usual(size: int) -> Rows:
        method = siamese if size % 2 == 1 else doubly_even if size % 4 == 0 else strachey
        return [unpack(row, size) for row in method.rows(size)]

    a = small_factors(order)[0]
    return usual(a), usual(order // a)


def steps(order: int) -> Iterator[Step]:
    """Build the two smaller squares, and multiply them."""
    yield from multiply(*factor_squares(order))


def multiply(square_a: Rows, square_b: Rows) -> Iterator[Step]:
    """Each cell of A becomes a copy of B, raised by b² for every copy that comes before it."""
    b = len(square_b)
    cells_a, cells_b = cells_in_turn(square_a), cells_in_turn(square_b)
    for board, square, cells in (("a", square_a, cells_a), ("b", square_b, cells_b)):
        notes = tuple(Remark(board, row, column, value) for value, row, column in cells)
        yield Step(f"square-{board}", (), notes=notes, facts={"size": len(square)})

    for turn, row, column in cells_a:
        offset = (turn - 1) * b * b
        yield Step(
            "block",
            tuple((row * b + r, column * b + c, offset + value) for value, r, c in cells_b),
            notes=(Remark("a", row, column, turn),),
            facts={"turn": turn, "offset": offset, "last": offset + b * b},
        )


def cells_in_turn(square: Rows) -> list[tuple[int, int, int]]:
    """(value, row, column) for each cell, from the smallest value up."""
    return sorted((value, r, c) for r, row in enumerate(square) for c, value in enumerate(row))


def rows(order: int) -> Iterator[int]:
    """Each row is a row of B, repeated, plus the offsets from a row of A."""
    square_a, square_b = factor_squares(order)
    a, b = len(square_a), len(square_b)
    repeated = [pack(array("I", row) * a) for row in square_b]
    for turns in square_a:
        offsets = pack((turn - 1) * b * b for turn in turns for _ in range(b))
        for row in repeated:
            yield row + offsets
