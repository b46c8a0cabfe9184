"""Bachet's terraces, for odd orders."""

from collections.abc import Iterator

from magiclib.grids import Cell
from magiclib.methods.cyclic import two_digit_rows
from magiclib.methods.step import Remark, Step


def fits(order: int) -> bool:
    return order % 2 == 1


def side_of(order: int, row: int, column: int) -> str:
    """Where a cell lies: inside the square, or on one of the four terraces around it."""
    if not 0 <= row < order:
        return "top" if row < 0 else "bottom"
    if not 0 <= column < order:
        return "left" if column < 0 else "right"
    return "inside"


def steps(order: int) -> Iterator[Step]:
    """Write 1, 2, 3… in a diamond, then slide its four terraces to the far side of the square."""
    half = order // 2
    terraces: dict[str, dict[Cell, int]] = {}
    for value in range(1, order * order + 1):
        run, place = divmod(value - 1, order)  # Each run goes down and to the right.
        row, column = run + place - half, half + place - run
        side = side_of(order, row, column)
        if side == "inside":
            yield Step("inside", ((row, column, value),))
        else:
            terraces.setdefault(side, {})[row, column] = value
            note = Remark("", row, column, value)
            yield Step("terrace", (), notes=(note,), facts={"value": value, "side": side})

    for side, terrace in terraces.items():
        homes = {(row, column): (row % order, column % order) for row, column in terrace}
        yield Step(
            "fold",
            tuple((*homes[cell], value) for cell, value in terrace.items()),
            travels=tuple(homes.items()),
            notes=tuple(Remark("", *cell, "") for cell in terrace),
            facts={"side": side, "distance": order},
        )


def rows(order: int) -> Iterator[int]:
    """A cell's run is (row − column − 1)/2 and its place (row + column)/2, modulo the order."""
    halve = (order + 1) // 2
    return two_digit_rows(range(order), (halve, -halve, -halve), (halve, halve, 0))
