"""Euler's idea of adding two Latin squares: pandiagonal squares, for odd orders from 5."""

from collections.abc import Iterator

from magiclib.methods.cyclic import two_digit_rows
from magiclib.methods.step import Remark, Step


def fits(order: int) -> bool:
    return order >= 5 and order % 2 == 1


def digits_for(order: int) -> list[int]:
    """The digits 0 to order − 1, arranged so that every diagonal gets a fair total.

    Where 3 divides the order, some diagonals meet only every third digit of this list.
    So its three sets of every third digit must have the same sum.
    """
    if order % 3 != 0:
        return list(range(order))
    digits = [0, 1, 2, 4, 5, 3, 8, 6, 7]
    for low in range(9, order, 6):
        digits += [low, low + 1, low + 2, low + 5, low + 4, low + 3]
    return digits


def steps(order: int) -> Iterator[Step]:
    """Write two Latin squares; each cell is then order × the high digit + the low digit + 1."""
    digits = digits_for(order)

    def digit(row: int, column: int, stride: int) -> int:
        return digits[(row + stride * column) % order]

    for board, stride in (("high", +2), ("low", -2)):
        for row in range(order):
            notes = (Remark(board, row, c, digit(row, c, stride)) for c in range(order))
            yield Step(board, (), notes=tuple(notes), facts={"row": row})

    for row in range(order):
        for column in range(order):
            high, low = digit(row, column, +2), digit(row, column, -2)
            yield Step(
                "add",
                ((row, column, order * high + low + 1),),
                notes=(Remark("high", row, column, high), Remark("low", row, column, low)),
                facts={"order": order, "high": high, "low": low},
            )


def rows(order: int) -> Iterator[int]:
    """Both Latin squares are their first row, turned further at each row."""
    return two_digit_rows(digits_for(order), (1, 2, 0), (1, -2, 0))
