"""The key of a problem, given to a player one cell at a time."""

from collections.abc import Mapping
from dataclasses import replace

from magiclib.algebra import Value
from magiclib.algebra.expression import substituted
from magiclib.deduction.worked_step import WorkedStep
from magiclib.grids import Cell
from magiclib.puzzles.problem import Problem, Shown, key_of, worked_out
from magiclib.puzzles.variety import Full, turns_of


def nearest_answer(problem: Problem, entries: Mapping[Cell, Value | None]) -> Full:
    """Of the right answers, the one that has the most of a player's entries."""
    key = key_of(problem)
    clues = {(r, c): v for r, row in enumerate(problem.rows) for c, v in enumerate(row)}
    answers = [
        turn
        for turn in ([] if key.only else turns_of(key.rows))
        if all(clue in (None, turn[r][c]) for (r, c), clue in clues.items())
    ]

    def shared(answer: Full) -> int:
        return sum(answer[row][column] == value for (row, column), value in entries.items())

    return max(answers, key=shared, default=key.rows)


def steps_to_x(problem: Problem) -> tuple[WorkedStep, ...]:
    """The working that finds x, and puts it into the grid."""
    steps = key_of(problem).steps
    return steps[: [step.rule for step in steps].index("replace") + 1]


def with_x(rows: Shown, x: Value) -> Shown:
    return tuple(tuple(v if v is None else substituted(v, {"x": x}) for v in row) for row in rows)


def next_steps(problem: Problem, rows: Shown) -> tuple[WorkedStep, ...]:
    """From a grid that is right so far, and where x is known, the steps that fill one more cell.

    >>> problem = Problem("complete", 1, ((8, 1, None), (None, 5, None), (None,) * 3), 15)
    >>> next_steps(problem, ((8, 1, 6), (None, 5, None), (None,) * 3))[-1].writes
    ((2, 1, 9),)
    """
    key = worked_out(replace(problem, rows=rows))
    steps = key.steps if key else ()
    return steps[: next((count for count, step in enumerate(steps, 1) if step.writes), 0)]
