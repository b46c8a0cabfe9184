"""One step of a construction."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from magiclib.grids import Cell

Write: TypeAlias = tuple[int, int, int]


class Remark(NamedTuple):
    """Working that is not part of the square, such as a letter or a number in a smaller grid.

    The board `""` is the square's own plane, where a cell may lie beyond the edges.
    An empty text rubs the note out.
    """

    board: str
    row: int
    column: int
    text: int | str


class Step(NamedTuple):
    """One step of a construction. Only `rule` and `writes` are promised to last.

    Attributes:
        rule: The name of the rule that it applies.
        writes: `(row, column, value)` for each cell that it fills or changes.
    """

    rule: str
    writes: tuple[Write, ...]
    # For a walk: the cell that it leaves, and where the usual move points, perhaps off the grid.
    origin: Cell | None = None
    aim: Cell | None = None
    # Numbers that change place, as (from, to).
    travels: tuple[tuple[Cell, Cell], ...] = ()
    notes: tuple[Remark, ...] = ()
    # What a caption needs beyond the first write. Rows and columns count from 0.
    facts: Mapping[str, int | str] = {}
    # For a blocked walk: where the detour points, perhaps off the grid too.
    aside: Cell | None = None
