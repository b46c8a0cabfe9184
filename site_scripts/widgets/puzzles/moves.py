"""What a player has typed, in order. It is the state of a game, and its history for undo."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from magiclib.grids import Cell

_MOST_MOVES = 150
_LONGEST_TEXT = 24
_MOVE = re.compile(r"r(\d)c(\d)_(.*)")
# Like "_", it needs no escape in an address.
_BETWEEN = "*"
REPLY: Cell = (-1, -1)
"""What is answered beside the grid, as the value of x is, goes in row 0, column 0."""


@dataclass(frozen=True)
class Moves:
    """Each move gives a cell its text; an empty text clears it.

    >>> moves = Moves().typing((0, 1), "1").typing((0, 1), "12").typing((2, 0), "-3")
    >>> str(moves), moves.undone().texts
    ('r1c2_12*r3c1_-3', {(0, 1): '12'})
    """

    history: tuple[tuple[Cell, str], ...] = ()

    @classmethod
    def read(cls, text: str, holes: Collection[Cell]) -> "Moves":
        """The moves in a text, less any that a damaged link has made meaningless."""
        matches = filter(None, map(_MOVE.fullmatch, text.split(_BETWEEN)[-_MOST_MOVES:]))
        moves = (((int(m[1]) - 1, int(m[2]) - 1), m[3][:_LONGEST_TEXT]) for m in matches)
        return cls(tuple(move for move in moves if move[0] in holes))

    def __str__(self) -> str:
        return _BETWEEN.join(f"r{r + 1}c{c + 1}_{text}" for (r, c), text in self.history)

    @property
    def texts(self) -> dict[Cell, str]:
        return {cell: text for cell, text in dict(self.history).items() if text}

    def typing(self, cell: Cell, text: str) -> "Moves":
        """With one more move. The keys that make up one number count as one move."""
        text, old = text.replace(_BETWEEN, "×").strip()[:_LONGEST_TEXT], self.texts.get(cell, "")
        if text == old:
            return self
        goes_on = old and self.history[-1][0] == cell and text.startswith(old)
        history = (*(self.history[:-1] if goes_on else self.history), (cell, text))
        if len(history) > _MOST_MOVES:
            # The older half can no longer be undone one move at a time.
            half = _MOST_MOVES // 2
            history = (*Moves(history[:half]).texts.items(), *history[half:])
        return Moves(history)

    def undone(self) -> "Moves":
        return Moves(self.history[:-1])
