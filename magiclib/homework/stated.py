"""Place a list of numbers: by reasoning wherever that is enough, and otherwise by a search."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, cast

from magiclib.algebra import Expression, Value
from magiclib.algebra.notation import raised
from magiclib.algebra.operations import combined, share
from magiclib.deduction.records import Inference
from magiclib.deduction.telling import constant_line
from magiclib.deduction.worked_step import WorkedStep
from magiclib.deduction.working import Writer, chained, equality, operand, side, terms_from, working
from magiclib.errors import MagicError
from magiclib.exact import Exact
from magiclib.grids import Row
from magiclib.homework import model, nine_numbers
from magiclib.homework.advancing import advance
from magiclib.homework.assignment import Assignment
from magiclib.homework.bimagic import reason_with_squares
from magiclib.homework.choosing import follow
from magiclib.homework.effort import Effort, Rule
from magiclib.homework.product_search import product_squares
from magiclib.homework.unknowns import settle_constant
from magiclib.prose import Formula, Note
from magiclib.solving import solutions
from magiclib.solving.clock import Clock, Progress
from magiclib.solving.residues import parity_reason
from magiclib.square import Square

_MOST_TERMS = 16


class Patience(NamedTuple):
    """How long a search may take, and who is told that it goes on."""

    time_limit: float | None = None
    progress: Progress | None = None


def with_numbers(assignment: Assignment, rule: Rule, patience: Patience) -> Effort:
    """An effort with the assignment's values."""
    if assignment.whole:
        whole = [value for value in assignment.values if value.denominator == 1]
        if len(whole) < assignment.order**2:
            effort = Effort(assignment, rule)
            effort.stop_at("few-whole", count=assignment.order**2)
            return effort
        assignment = replace(assignment, values=whole)
    effort = Effort(assignment, rule)
    effort.check_cells(effort.cells)
    if not effort.obstacle and len(assignment.values) == assignment.order**2:
        _share_the_total(effort)
    if effort.obstacle:
        return effort
    if model.applies(effort):
        model.follow_model(effort)
        return effort
    is_nine = nine_numbers.applies(effort)
    advance(effort, with_fits=not is_nine)
    if effort.partial.has_letters and not effort.obstacle:
        message = "The lines do not give the value of each letter, so no list can be placed."
        raise MagicError("letters-left-with-values", message)
    if assignment.having == "bimagic" and len(assignment.values) == assignment.order**2:
        reason_with_squares(effort)
    if is_nine and not effort.is_over:
        nine_numbers.place_nine(effort)
    elif not effort.is_over:
        _search(effort, patience)
    return effort


def _share_the_total(effort: Effort) -> None:
    """The rows hold every number once, and so give the constant."""
    assignment, partial = effort.assignment, effort.partial
    order, operation, values = assignment.order, assignment.operation, assignment.values
    if operation == "product" and 0 in values:
        return effort.stop_at("zero-among-values") if order > 1 else None
    if operation == "product" and order % 2 == 0 and values[0] < 0:
        return None  # The constant's sign is not known.
    total = combined(((value, 1) for value in values), operation)
    lines: list[Note] = [Formula(_all_together, assignment, total)]
    reason = Note(f"answers.shared.{operation}", order=order)
    try:
        constant = share(total, order, operation)
    except ArithmeticError:
        lines += [Formula(_power_is, order, total), Note("answers.obstacle.inexact-root")]
        return effort.stop(WorkedStep("no-root", reason, tuple(lines)))
    if partial.constant == constant:
        return None
    if operation == "product":
        lines.append(Formula(_power_is, order, total))
    step = Inference("", (), constant, terms_from([total]), divisor=order, operation=operation)
    lines.append(constant_line(Formula(working, step), operation))
    effort.take(WorkedStep("constant-from-values", reason, tuple(lines)))
    given = partial.constant
    if isinstance(constant, Fraction) and all(isinstance(value, int) for value in values):
        effort.stop_at("uneven", constant=constant)
    elif given is None:
        partial.fill(partial.constant_place, constant)
    elif isinstance(given, Expression):
        line = Formula(equality, given, constant)
        settle_constant(effort, WorkedStep("equation", Note("letters.equation"), (line,)), constant)
    else:
        effort.stop_at("other-constant", constant=constant, given=given)
    return None


def _all_together(assignment: Assignment, total: Value, write: Writer) -> str:
    values, operation = assignment.values, assignment.operation
    if len(values) <= _MOST_TERMS:
        return chained(side(terms_from(values), operation, write), write(total))
    sign = "+" if operation == "sum" else "×"
    first = side(terms_from(values[:3]), operation, write)
    return f"{first} {sign} … {sign} {operand(values[-1], write)} = {write(total)}"


def _power_is(order: int, total: Value, write: Writer) -> str:
    return f"?{raised(order)} = {write(total)}"


def _search(effort: Effort, patience: Patience) -> None:
    assignment = effort.assignment
    # No letter is left.
    rows = cast("list[Row]", effort.partial.rows)
    exactly = assignment.operation == "sum" and len(assignment.values) == assignment.order**2
    if exactly and (reason := parity_reason(rows, assignment.values)):
        return effort.stop(WorkedStep("parity", reason))
    squares, square = _squares(effort, rows, patience), None
    try:
        square = next(squares, None)
        if square is None:
            return effort.stop_at("exhausted")
        effort.only = effort.only and next(squares, None) is None
    except MagicError as error:
        if error.code != "time-limit":
            raise
        effort.only = None
    return effort.stop_at("time-limit") if square is None else follow(effort, square, "search")


def _squares(effort: Effort, rows: list[Row], patience: Patience) -> Iterator[Square]:
    values, having = effort.assignment.values, effort.assignment.having
    constant = cast("Exact | None", effort.partial.constant)
    if effort.partial.operation == "product":
        return product_squares(rows, values, constant, Clock(*patience))
    return solutions(rows, values=values, constant=constant, having=having, **patience._asdict())
