"""A grid being worked on, with the steps taken so far."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from magiclib.algebra import Expression, Value
from magiclib.algebra.parser import within_limits
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.worked_step import WorkedStep
from magiclib.errors import MagicError
from magiclib.exact import MAX_DIGITS, Exact
from magiclib.grids import Cell
from magiclib.homework.assignment import Assignment
from magiclib.prose import Note

Rule = Literal["any", "normal", "values"]
UNSETTLED = ("time-limit", "no-whole-product")
"""The obstacles that prove nothing."""


class Effort:
    """The state of the work.

    Attributes:
        rule: The numbers allowed: any, 1 to n², or the assignment's values.
        letters: What each unknown was found to be.
        only: Whether no other square fits; `None` if that is not known.
        obstacle: The rule of the last step, if that step ends the work short of a solution.
        freedom: How many cells the lines alone leave to choose.
        why_not_normal: Why 1 to n² was tried before this effort, and given up.
        is_guessed: Whether its rule was not asked for, but tried since the lines left a choice.
        noticed: What else is worth saying about the grid.
    """

    def __init__(self, assignment: Assignment, rule: Rule = "any") -> None:
        self.assignment = assignment
        self.rule = rule
        self.partial = PartialSquare(assignment.rows, assignment.constant, assignment.operation)
        self.steps: list[WorkedStep] = []
        self.letters: dict[str, Value] = {}
        self.only: bool | None = True
        self.obstacle: str | None = None
        self.freedom = 0
        self.why_not_normal: str | None = None
        self.is_guessed = False
        self.noticed: list[Note] = []

    @property
    def is_over(self) -> bool:
        return self.obstacle is not None or not self.partial.unknown

    @property
    def cells(self) -> dict[Cell, Value]:
        """The cells that are known."""
        partial = self.partial
        places = (place for place in partial.known if place != partial.constant_place)
        return {divmod(place, partial.order): partial.known[place] for place in sorted(places)}

    @property
    def holes(self) -> list[Cell]:
        order, known = self.partial.order, self.partial.known
        return [divmod(place, order) for place in range(order * order) if place not in known]

    @property
    def unused(self) -> list[Exact]:
        used = set(self.cells.values())
        return [value for value in self.assignment.values if value not in used]

    def take(self, step: WorkedStep) -> None:
        """Record a step and write what it finds, which may be a number that is not allowed."""
        self.steps.append(step)
        for row, column, value in step.writes:
            self.partial.fill(row * self.partial.order + column, _checked(value))
        self.check_cells(write[:2] for write in step.writes)

    def fill_all(self, step: WorkedStep, square: Sequence[Sequence[Value | None]]) -> None:
        """Record a step that writes all that is still missing, from a magic square."""
        writes = tuple((r, c, value) for r, c in self.holes if (value := square[r][c]) is not None)
        self.take(replace(step, writes=writes))
        first_row = dict.fromkeys(range(self.partial.order), 1)
        self.partial.fill(self.partial.constant_place, self.partial.total(first_row))

    def stop(self, step: WorkedStep) -> None:
        self.steps.append(step)
        self.obstacle = step.rule

    def stop_at(self, obstacle: str, *culprits: Cell, **facts: object) -> None:
        """Stop with the sentence for this obstacle."""
        reason = Note(f"answers.obstacle.{obstacle}", **facts)
        self.stop(WorkedStep(obstacle, reason, culprits=culprits))

    def check_cells(self, cells: Iterable[Cell]) -> None:
        """Stop at the first of these cells that holds a number that is not allowed."""
        allowed, whole = self.assignment.values, self.assignment.whole
        known = self.cells if allowed or whole else {}
        for cell in cells if known else ():
            value = known[cell]
            if isinstance(value, Expression):
                continue
            if whole and value.denominator != 1:
                return self.stop_at("not-whole", cell, value=value)
            if allowed and (value not in allowed or [*known.values()].count(value) > 1):
                return self.stop_at("unavailable", cell, value=value)
        return None


def _checked(value: Value) -> Value:
    """Refuse a value that the library would not take back, to export or to verify."""
    try:
        return within_limits(value)
    except MagicError as error:
        if error.code != "number-too-long":
            raise
    message = f"Filling this grid takes numbers of more than {MAX_DIGITS} digits."
    raise MagicError("answer-too-long", message, limit=MAX_DIGITS)
