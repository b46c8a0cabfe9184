"""`explain`: the answer to a problem, with its working. The site and the command show this."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from magiclib.algebra import Value
from magiclib.algebra.expression import alphabetical, letter, letters_in
from magiclib.algebra.operations import Operation
from magiclib.deduction.worked_step import WorkedStep
from magiclib.deduction.working import equality
from magiclib.errors import MagicError, check_progress
from magiclib.grids import Grid
from magiclib.homework.assignment import Assignment, assignment_from, check_rule
from magiclib.homework.effort import UNSETTLED, Effort
from magiclib.homework.resolving import resolved
from magiclib.homework.stated import Patience
from magiclib.prose import Formula, Note
from magiclib.prose.printing import Printable, Printout
from magiclib.solving.clock import Progress, checked_seconds
from magiclib.solving.statement import check_property
from magiclib.text.reading import Reading
from magiclib.verification import Verdict, checked_operation, report_of

ONLY = {True: "yes", False: "no", None: "unsettled"}


@dataclass(frozen=True, slots=True)
class Explanation(Printable):
    """What `explain` found. It prints as text, and draws itself in a notebook.

    A value is an `int`, a `Fraction`, or an expression whose `str` is such as `3*a - b + 2`.

    Attributes:
        status: `"solved"`, `"impossible"` (which is proven) or `"timed-out"`.
        rows: The clues and all that the steps write, with `None` for a cell that is left empty.
        constant: The sum or the product of each line, if it is known.
        letters: The value found for each unknown, and for each letter that names a hole.
        only: Whether the solution is the only one; `None` if that is not settled, or without one.
        steps: The working. `str(step)` is its text, and `step.writes` has `(row, column, value)`
            for each cell that it fills or changes. Where there is no solution, the last says why.
        notes: What was assumed or noticed. `str(note)` is its sentence.
        verdict: That of `verify`, for the grid as it was given.
    """

    status: Literal["solved", "impossible", "timed-out"]
    rows: list[list[Value | None]]
    constant: Value | None
    letters: dict[str, Value]
    only: bool | None
    steps: tuple[WorkedStep, ...]
    notes: tuple[Note, ...]
    verdict: Verdict
    _effort: Effort = field(repr=False, compare=False)

    def _printout(self) -> Printout:
        steps, told = [step.notes for step in self.steps], conclusion_of(self)
        title = Note("answers.title.alone", title=told.title)
        closing = [*told.rule, title, *told.summary, *filter(None, [told.only])]
        return Printout(self.notes, steps, self.rows, closing, told.assignment.notation)


def explain(
    problem: str | Grid | Reading,
    *,
    constant: Any = None,
    values: str | Iterable[Any] | None = None,
    operation: Operation = "sum",
    whole: bool = False,
    having: str | None = None,
    keep_letters: bool = False,
    rule: str = "automatic",
    zero_is_hole: bool = False,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Explanation:
    """Solve a problem as it is set, and show the working.

    Args:
        problem: A text, or a grid whose cells may be texts, such as `"2x + 1"`. With `values`,
            an empty text stands for an empty grid.
        constant: The sum or the product of each line, as a number or a text.
        values: The numbers to use, each once at most: a collection, or a text such as
            `"2, 4, ..., 18"`. It may leave out the clues, or have numbers to spare.
        operation: `"sum"` or `"product"`.
        whole: Whether every cell must be an integer, of either sign.
        having: `"pandiagonal"`, `"associative"` or `"bimagic"`.
        keep_letters: Whether to answer in terms of lone letters, which otherwise name holes.
        rule: `"any"` numbers, or `"normal"` for 1 to n², both of which ignore `values`. By
            default, 1 to n² is tried if the sums leave the grid open.
        zero_is_hole: Whether 0 marks a hole rather than the number.
        time_limit: The seconds that a search may take. By default, any.
        progress: Called as `progress(done, None)` several times a second during a search.

    Raises:
        MagicError: For bad input, and for what is out of reach, such as a quadratic equation.

    Examples:
        >>> found = explain("x+2 ? x / ? 8 ? / ? ? 2x-1", constant=24)
        >>> found.letters, found.rows
        ({'x': 5}, [[7, 12, 5], [6, 8, 10], [11, 4, 9]])
        >>> print(found.steps[0])
        The falling diagonal is full, and must add up to the magic sum. That gives an equation.
        (x + 2) + 8 + (2*x - 1) = 24
        3*x + 9 = 24
        3*x = 24 - 9
        3*x = 15
        x = 15 / 3 = 5
    """
    # These are refused even where no search follows.
    check_rule(rule)
    check_progress(progress)
    check_property(having)
    checked_seconds(time_limit)
    if checked_operation(operation) == "product" and having:
        raise MagicError("property-of-product", "A property can only be asked of a square of sums.")
    values = values if rule == "automatic" else None
    options = {"keep_letters": keep_letters, "zero_is_hole": zero_is_hole}
    assignment = assignment_from(problem, constant, values, operation, **options)
    assignment = replace(assignment, whole=bool(whole), having=having)
    return _explanation(resolved(assignment, rule, Patience(time_limit, progress)))


@dataclass(frozen=True)
class Upshot:
    """The last word on a problem, in sentences.

    Attributes:
        rule: Which numbers were allowed, and why.
        is_final: Whether more time would change nothing.
    """

    assignment: Assignment
    title: Note
    summary: tuple[Note, ...]
    only: Note | None
    rule: tuple[Note, ...]
    is_final: bool


def conclusion_of(found: Explanation) -> Upshot:
    effort = found._effort
    assignment, is_solved = effort.assignment, found.status == "solved"
    ran_out = "time-limit" in (effort.obstacle, effort.why_not_normal)
    had_work = not assignment.is_full or bool(found.letters)
    is_wrong = assignment.is_full and effort.obstacle in ("conflict", "mistake")
    return Upshot(
        assignment,
        Note(
            f"answers.title.{'not-magic' if is_wrong and not assignment.having else found.status}"
        ),
        tuple(_summary(found)) if is_solved else (),
        Note(f"answers.only.{ONLY[found.only]}") if is_solved and had_work else None,
        tuple(_rule(effort)),
        is_final=not ran_out and not (is_solved and found.only is None and effort.rule != "any"),
    )


def _explanation(effort: Effort) -> Explanation:
    assignment, partial = effort.assignment, effort.partial
    constant, operation = assignment.constant, assignment.operation
    verdict = report_of(assignment.rows, constant=constant, operation=operation).verdict
    notes = [*assignment.notes, *effort.noticed]
    if assignment.is_full and effort.letters and not effort.obstacle:
        verdict = "not-magic"
        notes.append(Note("letters.only-if", values=_equalities(effort.letters)))
    cells = effort.cells
    named = {name: cells[cell] for cell, name in assignment.names.items() if cell in cells}
    letters = sorted((effort.letters | named).items(), key=lambda item: alphabetical(item[0]))
    return Explanation(
        _status(effort),
        partial.rows,
        partial.constant,
        dict(letters),
        None if effort.obstacle else effort.only,
        tuple(replace(step, notation=assignment.notation) for step in effort.steps),
        tuple(notes),
        verdict,
        effort,
    )


def _status(effort: Effort) -> Literal["solved", "impossible", "timed-out"]:
    if effort.obstacle in UNSETTLED:
        return "timed-out"
    return "impossible" if effort.obstacle else "solved"


def _equalities(letters: dict[str, Value]) -> list[Note]:
    return [Formula(equality, letter(name), value) for name, value in letters.items()]


def _summary(found: Explanation) -> Iterator[Note]:
    assignment = found._effort.assignment
    cells = [value for row in found.rows for value in row]
    if found.letters:
        yield Note("letters.found", values=_equalities(found.letters))
    yield Note(f"answers.solved.{assignment.operation}", constant=found.constant)
    if names := letters_in(cells):
        yield Note(f"letters.every.{assignment.operation}", names=names, count=len(names))
    elif len(set(cells)) < len(cells):
        yield Note("answers.solved.repeats")


def _rule(effort: Effort) -> Iterator[Note]:
    assignment, last = effort.assignment, effort.assignment.order**2
    rule: str = effort.rule
    if rule == "any" and assignment.whole:
        rule = "whole"
    elif rule == "values" and len(assignment.values) > last:
        rule = "some-values"
    if rule != "any" or not (assignment.letters or assignment.is_full):
        yield Note(f"answers.used.{rule}", count=last)
    if effort.is_guessed:
        yield Note("answers.used.guessed")
    if effort.why_not_normal:
        yield Note(f"answers.not-normal.{effort.why_not_normal}", count=last)
