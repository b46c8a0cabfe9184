"""A puzzle, worked out from what its sheet states, and hints for someone playing it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import SupportsFloat

from magiclib.algebra import Notation
from magiclib.deduction.reasoning import reason
from magiclib.deduction.records import Inference
from magiclib.errors import MagicError
from magiclib.exact import Exact, exact
from magiclib.grids import Cell, Grid, exact_rows
from magiclib.prose import Note
from magiclib.prose.printing import Printable, Printout
from magiclib.square import Square

ORDERS = range(3, 7)


@dataclass(frozen=True, slots=True)
class Puzzle(Printable):
    """A grid with holes that has exactly one solution under the rules that it states.

    It prints as it would stand on a sheet, without its solution, and draws itself in a notebook.

    Attributes:
        clues: Its rows, with `None` for a hole.
        constant: The constant, if the sheet states it.
        values: The numbers to use, each once, if the sheet states them.
        solution: The full square.
        steps: How to reach it without guessing. Each step has `.rule` and `.writes`.
    """

    clues: list[list[Exact | None]]
    constant: Exact | None
    values: tuple[Exact, ...] | None
    solution: Square
    steps: tuple[Inference, ...]

    def _printout(self) -> Printout:
        stated = [Note("answers.task.complete")]
        if self.constant is not None:
            stated.append(Note("answers.solved.sum", constant=self.constant))
        if self.values is not None:
            stated.append(Note("answers.task.values", values=self.values))
        # Tenths are the decimals of a puzzle, and any other denominator is a fraction's.
        fractions = any(10 % value.denominator for value in chain(*self.solution))
        return Printout(stated, rows=self.clues, notation=Notation(fractions))


@dataclass(frozen=True, slots=True)
class Hint:
    """What to do next. A finished game has neither mistakes nor steps.

    Attributes:
        mistakes: The cells that hold a wrong number.
        steps: Reasoning from the right numbers alone, whose last step fills one more cell.
            Before it may come a step that finds the constant.
    """

    mistakes: tuple[Cell, ...]
    steps: tuple[Inference, ...]


def puzzle_from(
    clues: Grid,
    constant: SupportsFloat | None = None,
    values: Iterable[SupportsFloat] | None = None,
) -> Puzzle:
    """The puzzle with these clues and stated rules, as `make_puzzle` made it.

    >>> puzzle_from([[8, 1, None], [None, 5, None], [None, None, None]], 15).solution[2]
    (4, 9, 2)
    """
    rows = exact_rows(clues, ORDERS[-1])
    total = None if constant is None else exact(constant)
    numbers = None if values is None else tuple(sorted(map(exact, values)))
    found = reason(rows, total, numbers or ())
    if found.status == "unique":
        solution = Square(found.rows)
        if numbers is None or numbers == tuple(sorted(chain(*solution))):
            return Puzzle([list(row) for row in rows], total, numbers, solution, found.steps)
    raise MagicError("not-a-puzzle", "These clues do not lead, step by step, to one solution.")


def next_hint(puzzle: Puzzle, grid: Grid) -> Hint:
    """A hint for a player whose grid, with holes and perhaps mistakes, is this.

    >>> puzzle = puzzle_from([[8, 1, None], [None, 5, None], [None, None, None]], 15)
    >>> hint = next_hint(puzzle, [[8, 1, 6], [None, 5, None], [None, None, 7]])
    >>> hint.mistakes, hint.steps[-1].writes
    (((2, 2),), ((2, 1, 9),))
    """
    played, order = exact_rows(grid, ORDERS[-1]), puzzle.solution.order
    if len(played) != order:
        message = f"This puzzle has {order} rows and {order} columns."
        raise MagicError("wrong-puzzle-size", message, order=order)
    rows = [list(row) for row in puzzle.clues]
    mistakes = []
    for row, entries in enumerate(played):
        for column, entry in enumerate(entries):
            if entry == puzzle.solution[row, column]:
                rows[row][column] = entry
            elif entry is not None:
                mistakes.append((row, column))
    steps = reason(rows, puzzle.constant, puzzle.values or ()).steps
    length = next((count for count, step in enumerate(steps, start=1) if step.writes), 0)
    return Hint(tuple(mistakes), steps[:length])
