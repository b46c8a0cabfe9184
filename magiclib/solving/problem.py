"""What one search fills: holes, the lines through them, and what those need."""

from dataclasses import dataclass
from typing import TypeAlias

from magiclib.exact import Exact

MAX_SOLVED_ORDER = 12
MAX_VALUES = 625

Filling: TypeAlias = tuple[int, ...]
"""For each hole, the rank of its value among the spare values."""

Cells: TypeAlias = tuple[Exact, ...]
"""A whole square, in reading order."""


@dataclass(frozen=True)
class SearchProblem:
    """Give each hole a spare value of its own, so that each line gets what it needs.

    Holes are numbered in reading order, and the spare values are ranked from the smallest. There
    may be more of them than holes.
    """

    cells: tuple[Exact | None, ...]
    spare: tuple[Exact, ...]
    weights: tuple[int, ...]
    lines: tuple[tuple[int, ...], ...]
    """The holes of each line that has any."""
    needs: tuple[int, ...]
    """The weight that each of those lines lacks."""
    lines_at: tuple[tuple[int, ...], ...]
    """The lines through each hole: its row, its column, then any diagonals."""
    mirrors: tuple[int, ...] = ()
    """In an associative square, the mirror of each line. The spare values then pair off too: the
    smallest with the largest, and so on inwards."""

    def filled(self, filling: Filling) -> Cells:
        values = (self.spare[rank] for rank in filling)
        return tuple([next(values) if cell is None else cell for cell in self.cells])

    def mirrored(self, values: int) -> int:
        """The partners of the values of a set.

        >>> f"{SearchProblem((), (1, 2, 8, 9), (0, 1, 7, 8), (), (), ()).mirrored(0b0011):04b}"
        '1100'
        """
        return int(f"{values:0{len(self.weights)}b}"[::-1], 2)
