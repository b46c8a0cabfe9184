"""A puzzle being played: what the player has written, and whether it is right."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from magiclib import MagicError
from magiclib.algebra import Value
from magiclib.algebra.expression import letters_in, substituted
from magiclib.grids import Cell
from magiclib.puzzles.hints import nearest_answer
from magiclib.puzzles.problem import Key, Problem, Shown, key_of
from magiclib.puzzles.recipe import WITH_X
from magiclib.puzzles.variety import Full
from magiclib.text.cells import parse_cell, read_cell
from magiclib.verification import Verdict, report_of
from site_scripts.widgets.puzzles.moves import REPLY, Moves


@dataclass(frozen=True)
class Game:
    """Its *reply* is what is asked beside the grid: the value of x, or "yes" or "no"."""

    problem: Problem
    moves: Moves = field(default_factory=Moves)
    hints: int = 0

    @cached_property
    def key(self) -> Key:
        return key_of(self.problem)

    @property
    def open_cells(self) -> list[Cell]:
        """Those that the player can write in."""
        if self.problem.task != "mistake":
            return self.problem.holes
        return list(product(range(len(self.problem.rows)), range(len(self.problem.rows))))

    @cached_property
    def entries(self) -> dict[Cell, Value | None]:
        """A text on its way to a value, such as "-", has none."""
        texts = self.moves.texts
        return {cell: self._value(texts[cell]) for cell in texts if cell != REPLY}

    @property
    def rows(self) -> Shown:
        return tuple(
            tuple(self.entries.get((r, c), clue) for c, clue in enumerate(row))
            for r, row in enumerate(self.problem.rows)
        )

    @property
    def reply(self) -> str:
        return self.moves.texts.get(REPLY, "")

    @property
    def x(self) -> Value | None:
        with suppress(MagicError):
            return parse_cell(self.reply) if self.problem.task == "find-x" else None
        return None

    @cached_property
    def answer(self) -> Full:
        return nearest_answer(self.problem, self.entries)

    @property
    def mistakes(self) -> list[Cell]:
        return sorted(cell for cell in self.entries if not self._is_right(cell))

    @property
    def remaining(self) -> int:
        """How many cells hold no value."""
        return sum(row.count(None) for row in self.rows)

    @property
    def has_right_reply(self) -> bool:
        if self.problem.task == "check":
            return self.reply == ("no" if self.key.fault else "yes")
        return self.x == self.key.x

    @cached_property
    def won(self) -> bool:
        return self.has_right_reply and all(map(self._is_right, self.open_cells))

    @property
    def is_over(self) -> bool:
        """A yes or a no is final, since the other would be no question."""
        return self.won or (self.problem.task == "check" and bool(self.reply))

    @property
    def verdict(self) -> Verdict:
        return report_of(self.answer, operation=self.problem.operation).verdict

    def _is_right(self, cell: Cell) -> bool:
        row, column = cell
        value = self.entries.get(cell, self.problem.rows[row][column])
        if value is not None and self.key.x is not None:
            value = substituted(value, {"x": self.key.x})
        return value == self.answer[row][column]

    def _value(self, text: str) -> Value | None:
        with suppress(MagicError):
            if self.problem.task not in WITH_X:
                return parse_cell(text)
            # A phone's keyboard may start a cell with a capital.
            value = read_cell(text.lower())
            is_linear = "^" not in str(value)
            return value if is_linear and letters_in([value]) in ([], ["x"]) else None
        return None
