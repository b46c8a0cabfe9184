"""`make_puzzle`: one square to complete."""

from dataclasses import dataclass
from itertools import chain
from typing import SupportsFloat, cast

from magiclib.algebra import Notation
from magiclib.deduction.reasoning import reason
from magiclib.deduction.records import Inference
from magiclib.exact import Exact
from magiclib.made_to_order.seeds import Seed, seeded
from magiclib.prose import Note
from magiclib.prose.printing import Printable, Printout
from magiclib.puzzles.recipe import recipe_from
from magiclib.puzzles.sheets import dealt
from magiclib.square import Square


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


def make_puzzle(
    order: int,
    *,
    level: int = 1,
    numbers: str = "whole",
    largest_sum: SupportsFloat | None = None,
    multiple: int = 1,
    holes: int | None = None,
    seed: Seed = None,
) -> Puzzle:
    """A puzzle with one solution. Numbers repeat only if `largest_sum` leaves no other way.

    Args:
        order: From 3 to 6.
        level: At 1 the constant is given, and there is always a line with one hole. At 2 it is
            not given, but a line is full. At 3 no line is full either, so crossing lines or
            the rules of order 3 start it. A normal puzzle of level 3 gives the constant instead,
            and needs the rule "only one unused number fits here".
        numbers: `"normal"` (1 to n², which the puzzle states), `"whole"`, `"signed"`,
            `"decimal"` or `"fraction"`.
        largest_sum: The most that the constant may be, on either side of zero. Whole numbers and
            decimals grow to suit it, and 0 is used only where it spares a repeat.
        multiple: What every number is a multiple of, for `"whole"` and `"signed"`.
        holes: How many cells are empty. By default, as many as the level allows.
        seed: A whole number or a text. It repeats its puzzle within a release.

    Raises:
        MagicError: For a bad argument, and for choices that cannot all be met. Its message says
            which to relax.

    Examples:
        >>> from magiclib.deduction import deduce
        >>> puzzle = make_puzzle(4, level=2, numbers="signed", seed=1)
        >>> deduce(puzzle.clues).rows == puzzle.solution.tolist()
        True
        >>> easy = make_puzzle(3, largest_sum=20, holes=4)
        >>> easy.constant <= 20, sum(row.count(None) for row in easy.clues)
        (True, 4)
    """
    recipe = recipe_from(order, level, numbers, largest_sum, multiple, holes)
    (problem,) = dealt([recipe], seeded(seed))
    # Only other tasks have letters.
    clues = cast("list[list[Exact | None]]", [list(row) for row in problem.rows])
    constant = cast("Exact | None", problem.constant)
    found = reason(clues, constant, problem.values)
    return Puzzle(clues, constant, problem.values or None, Square(found.rows), found.steps)
