"""What the letters of a grid stand for: marks for holes, names for holes, or unknowns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from magiclib.algebra import Expression, Value
from magiclib.grids import Cell
from magiclib.prose import Note


class Meant(NamedTuple):
    """A grid as its letters are meant.

    Attributes:
        rows: With a hole wherever a letter only marks or names one.
        names: The cell that each such name stands in.
        notes: What was assumed.
    """

    rows: list[list[Value | None]]
    names: dict[str, Cell]
    notes: tuple[Note, ...] = ()


def as_meant(
    rows: Sequence[Sequence[Value | None]],
    *,
    keep_letters: bool = False,
    beside: Iterable[Value | None] = (),
) -> Meant:
    """Turn into holes the letters that are no unknowns. `beside` has the problem's other values.

    One letter that fills every hole is only a mark. Lone letters that each occur once name holes.

    >>> from magiclib.algebra.expression import letter
    >>> as_meant([[letter("A"), 1], [None, letter("B")]])[:2]
    ([[None, 1], [None, None]], {'A': (0, 0), 'B': (1, 1)})
    """
    lone = {
        (row, column): value.lone_letter
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if isinstance(value, Expression)
    }
    names = {name: cell for cell, name in lone.items() if name}
    algebra = None in lone.values() or any(isinstance(value, Expression) for value in beside)
    if names and not (keep_letters or algebra):
        holes: list[list[Value | None]] = [
            [None if isinstance(value, Expression) else value for value in row] for row in rows
        ]
        if len(names) == len(lone):
            return Meant(holes, names, (Note("letters.names", count=len(names), names=[*names]),))
        if len(names) == 1 and not any(None in row for row in rows):
            return Meant(holes, {}, (Note("letters.mark", name=[*names]),))
    return Meant([list(row) for row in rows], {})
