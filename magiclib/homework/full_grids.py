"""A full grid is checked line by line, and one that fails is searched for its mistake."""

from collections.abc import Iterable, Mapping

from magiclib.algebra import Value
from magiclib.algebra.operations import Operation
from magiclib.deduction.worked_step import WorkedStep, labelled
from magiclib.deduction.working import terms_from, totalled
from magiclib.grids import Cell
from magiclib.homework.effort import Effort
from magiclib.lines import Line, lines_of
from magiclib.mistakes import find_mistake
from magiclib.mistakes.other_operation import magic_otherwise
from magiclib.prose import Formula, Note
from magiclib.verification import report_of

_LARGEST_CHECKED = 6


def check_solution(effort: Effort) -> None:
    """A grid that came full, or was filled at a stroke, is shown to be magic line by line."""
    assignment, cells = effort.assignment, effort.cells
    order = assignment.order
    if assignment.having == "bimagic":  # Squares are not linear, so no step has used them.
        squares = [[cells[r, c] * cells[r, c] for c in range(order)] for r in range(order)]
        if report_of(squares).verdict not in ("magic", "normal"):
            effort.stop_at("not-bimagic")
            return
    at_once = any(s.rule in ("search", "free-choice") and s.writes[1:] for s in effort.steps)
    if (assignment.is_full or at_once) and order <= _LARGEST_CHECKED:
        if [step.rule for step in effort.steps] == ["full-line"]:
            effort.steps.clear()
        effort.take(_every_line(effort))


def with_its_mistake(failed: Effort) -> Effort:
    """The totals, a hint and the mistake, in place of the first conflict that was met."""
    assignment = failed.assignment
    rows, operation = assignment.rows, assignment.operation
    if note := magic_otherwise(rows, report_of(rows, operation=operation)):
        failed.noticed.append(note)
        return failed
    mistake = find_mistake(rows, assignment.constant, operation)
    if mistake is None:
        return failed
    effort = Effort(assignment, failed.rule)
    effort.partial.fill(effort.partial.constant_place, mistake.constant)
    if assignment.order <= _LARGEST_CHECKED:
        effort.take(_every_line(effort))
    effort.take(WorkedStep("hint", mistake.hint, lines=mistake.lines))
    culprits = tuple(change[:2] for change in mistake.changes)
    effort.stop(WorkedStep("mistake", mistake.told, culprits=culprits))
    return effort


def line_totals(
    cells: Mapping[Cell, Value], lines: Iterable[Line], operation: Operation
) -> tuple[Note, ...]:
    """Each line worked out, as in "Row 1: 8 + 1 + 6 = 15"."""
    return tuple(
        labelled(line, Formula(totalled, terms_from(cells[cell] for cell in line.cells), operation))
        for line in lines
    )


def _every_line(effort: Effort) -> WorkedStep:
    operation = effort.assignment.operation
    totals = line_totals(effort.cells, lines_of(effort.assignment.order), operation)
    return WorkedStep("check", Note(f"answers.check.{operation}"), totals)
