"""Answer a problem as its reader most likely means it."""

from collections.abc import Sequence

from magiclib.algebra import Value
from magiclib.algebra.notation import as_printed
from magiclib.algebra.operations import Operation
from magiclib.deduction.worked_step import WorkedStep
from magiclib.deduction.working import Writer
from magiclib.errors import MagicError
from magiclib.homework.advancing import advance
from magiclib.homework.assignment import MAX_ALGEBRA_ORDER, Assignment, with_values
from magiclib.homework.choosing import choose
from magiclib.homework.effort import Effort
from magiclib.homework.full_grids import check_solution, with_its_mistake
from magiclib.homework.stated import Patience, with_numbers
from magiclib.prose import Formula, Note
from magiclib.text.cells import read_cell

# The refusals that only mean that a grid is not about 1 to n².
_NOT_NORMAL = {
    "repeated-clue": "clues",
    "clue-not-in-values": "clues",
    "order-too-large": "too-large",
}


def resolved(assignment: Assignment, rule: str, patience: Patience) -> Effort:
    """The effort that settles a problem under a rule, with a last check where one is due.

    Without values, the automatic rule deduces with any numbers, tries 1 to n² only if a grid of
    sums stays open, and failing that shows one solution among many.
    """
    if rule == "normal":
        effort = _with_one_to_n_squared(assignment, patience)
    elif assignment.values:
        effort = with_numbers(assignment, "values", patience)
    else:
        effort = _with_any_numbers(assignment, patience if rule == "automatic" else None)
    if not effort.obstacle:
        check_solution(effort)
    elif assignment.is_full and effort.obstacle == "conflict":
        effort = with_its_mistake(effort)
    if assignment.bracketed:
        working = tuple(Formula(_expanded, text) for text in assignment.bracketed)
        effort.steps.insert(0, WorkedStep("expand", Note("letters.expand"), working))
    return effort


def _expanded(text: str, write: Writer) -> str:
    return f"{as_printed(text)} = {write(read_cell(text) or 0)}"


def values_that_make_it_magic(
    rows: Sequence[Sequence[Value | None]], constant: Value | None, operation: Operation
) -> dict[str, Value] | None:
    """What the letters of a full grid must be; `None` if nothing will do, or it is out of reach."""
    if len(rows) > MAX_ALGEBRA_ORDER:
        return None
    effort = Effort(Assignment([list(row) for row in rows], constant, operation))
    try:
        advance(effort)
    except MagicError:
        return None
    return None if effort.obstacle else effort.letters


def _with_one_to_n_squared(assignment: Assignment, patience: Patience) -> Effort:
    numbers = range(1, assignment.order**2 + 1)
    return with_numbers(with_values(assignment, numbers), "normal", patience)


def _with_any_numbers(assignment: Assignment, patience: Patience | None) -> Effort:
    """With `patience`, 1 to n² comes before a free choice."""
    effort = Effort(assignment)
    effort.check_cells(effort.cells)
    advance(effort)
    if effort.is_over:
        return effort
    if patience and assignment.operation == "sum" and not assignment.letters:
        try:
            normal = _with_one_to_n_squared(assignment, patience)
        except MagicError as error:
            if error.code not in _NOT_NORMAL:
                raise
            effort.why_not_normal = _NOT_NORMAL[error.code]
        else:
            if not normal.obstacle or assignment.having:
                normal.is_guessed = True
                return normal
            effort.why_not_normal = "time-limit" if normal.obstacle == "time-limit" else "none"
    choose(effort)
    return effort
