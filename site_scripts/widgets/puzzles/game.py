"""A puzzle being played, and what its buttons answer."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from magiclib import MagicError, verify
from magiclib.deduction.telling import worked
from magiclib.exact import Exact
from magiclib.grids import Cell
from magiclib.puzzles import Puzzle, next_hint
from magiclib.text import parse_cell
from magiclib.verification import Report
from site_scripts.components.board.running_sums import running_sums
from site_scripts.components.explanation import Said, in_words
from site_scripts.locales import Locale
from site_scripts.widgets.puzzles.moves import Moves


@dataclass(frozen=True)
class Game:
    puzzle: Puzzle
    moves: Moves = field(default_factory=Moves)

    @property
    def holes(self) -> list[Cell]:
        clues = self.puzzle.clues
        return [(r, c) for r, row in enumerate(clues) for c, v in enumerate(row) if v is None]

    @cached_property
    def rows(self) -> list[list[Exact | None]]:
        """The clues and the player's numbers. A text on its way to a number, as "-", is a hole."""
        rows = [list(row) for row in self.puzzle.clues]
        for (row, column), text in self.moves.texts.items():
            with suppress(MagicError):
                rows[row][column] = parse_cell(text)
        return rows

    @property
    def mistakes(self) -> list[Cell]:
        solution = self.puzzle.solution
        return [(r, c) for r, c in self.moves.texts if self.rows[r][c] != solution[r, c]]

    @property
    def remaining(self) -> int:
        """How many cells hold no number."""
        return sum(row.count(None) for row in self.rows)

    @property
    def won(self) -> bool:
        return not self.remaining and not self.mistakes

    @property
    def sums(self) -> Report:
        """The running sums. They give away no constant that neither the sheet nor a line shows."""
        constant = sum(self.puzzle.solution[0])
        full = [line.total for line in verify(self.rows).lines if line.ok is not None]
        return running_sums(self.rows, constant if constant in full else self.puzzle.constant)


@dataclass(frozen=True)
class Feedback:
    """What is said under the grid, and shown on it.

    Attributes:
        outcome: `"right"`, `"wrong"`, `"warning"` or nothing.
        paths: Cells to run a highlighter over.
    """

    said: Sequence[Said] = ()
    outcome: str = ""
    marks: Mapping[Cell, str] = field(default_factory=dict)
    paths: Sequence[Sequence[Cell]] = ()


def check(game: Game, say: Locale) -> Feedback:
    if mistakes := game.mistakes:
        cells = [say("puzzles.cell", row=r + 1, column=c + 1) for r, c in sorted(mistakes)]
        sentence = say("puzzles.mistakes", count=len(cells), cells=say("puzzles.then").join(cells))
        return Feedback([Said(sentence)], "wrong", dict.fromkeys(mistakes, "wrong"))
    if not game.moves.texts:
        return Feedback([Said(say("puzzles.nothing-yet"))])
    return Feedback([Said(say("puzzles.right-so-far", count=game.remaining))], "right")


def hint(game: Game, say: Locale) -> tuple[Game, Feedback]:
    """The game with one more cell, and why. Mistakes come first, as they would spoil its sums."""
    if game.mistakes or game.won:
        return game, check(game, say)
    steps = next_hint(game.puzzle, game.rows).steps
    ((row, column, value),) = steps[-1].writes
    lines = [line.cells for line in steps[-1].lines]
    # A rule of order 3 or 4 reads cells that lie on no one line.
    paths = lines or [[cell, cell] for cell in steps[-1].cells]
    said = [in_words(worked(step), say) for step in steps]
    moves = game.moves.typing((row, column), say.cell(value))
    return replace(game, moves=moves), Feedback(said, "", {(row, column): "current"}, paths)


def remark(game: Game, say: Locale) -> Feedback:
    """What is said unasked: only that a full grid is not the solution."""
    if game.remaining or game.won:
        return Feedback()
    return Feedback([Said(say("puzzles.full-but-wrong"))], "warning")
