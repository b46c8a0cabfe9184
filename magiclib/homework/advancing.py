"""Take every step that the lines force."""

from dataclasses import replace

from magiclib.algebra import Expression, Value
from magiclib.algebra.expression import terms_of
from magiclib.deduction.diagonal_form import diagonal_form
from magiclib.deduction.moves import Standstill, next_move, other_relations
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.records import Inference
from magiclib.deduction.relations import Relation, line_relations, property_relations
from magiclib.deduction.telling import grounds, worked
from magiclib.deduction.worked_step import both
from magiclib.deduction.working import root_working
from magiclib.errors import MagicError
from magiclib.homework.effort import Effort
from magiclib.homework.unknowns import settle, settle_together
from magiclib.prose import Formula, Note


def advance(effort: Effort, *, with_fits: bool = True) -> None:
    """Go on until the grid is full, is shown to be impossible, or leaves a choice."""
    assignment = effort.assignment
    more = property_relations(assignment.order, assignment.having)
    # Equations that are too hard alone wait for a letter to be found, or for each other.
    hard: list[Relation] = []
    while not effort.obstacle and not _stopped_by_zero(effort):
        partial = effort.partial
        move = next_move(partial, assignment.values if with_fits else (), more)
        if isinstance(move, Inference):
            if not _take(effort, move):
                return None
        elif isinstance(move, Relation):
            simple = line_relations(partial.order) + other_relations(partial, more)
            broken = [*partial.broken(simple)] or [move]
            if not settle(effort, broken):
                hard += broken
                for relation in broken:
                    partial.set_aside(relation)
        elif hard:
            settle_together(effort, hard)
        else:
            return _come_to_rest(effort, move)
        if effort.partial is not partial:
            hard = []
    return None


def signs_fit(partial: PartialSquare) -> bool:
    """Whether the holes of a product can be given signs that every line agrees with."""
    terms = {place: [*terms_of(value).values()] for place, value in partial.known.items()}
    if any(len(numbers) != 1 for numbers in terms.values()):
        return True
    negative = {place for place, (number,) in terms.items() if number < 0}
    return not any(
        sum(weight for place, weight in condition.relation.weights.items() if place in negative) % 2
        for condition in diagonal_form(partial.order, partial.unknown)[0]
        if condition.divisor % 2 == 0
    )


def _take(effort: Effort, move: Inference) -> bool:
    """Record a move, unless it is a square root whose two signs are both among the numbers."""
    names, partial = effort.assignment.names, effort.partial
    if move.operation == "sum" or move.divisor % 2 or move.value is None:
        effort.take(worked(move, names))
        return True
    place = move.writes[0][0] * partial.order + move.writes[0][1] if move.writes else None
    place = partial.constant_place if place is None else place
    roots: list[Value] = []
    for root in (move.value, -move.value):
        partial.fill(place, root)
        roots += [root] * signs_fit(partial)
    partial.empty(place)
    if effort.assignment.values and len(roots) == 2:
        roots = [root for root in roots if root in effort.unused or not move.writes]
        if len(roots) == 2:
            return False
    value = roots[0] if roots else move.value
    partial.fill(place, value)
    step = worked(partial.giving(move, place, value), names)
    if roots:
        sign = Note(f"answers.{'both-signs' if roots[1:] else 'one-sign'}", value=-value)
        step = replace(step, reason=both(step.reason, sign))
    effort.only = effort.only and len(roots) < 2
    effort.take(step)
    return True


def _stopped_by_zero(effort: Effort) -> bool:
    """Nothing can be divided by zero, so a product that holds one is only checked."""
    partial = effort.partial
    if partial.operation == "sum" or 0 not in partial.known.values() or not effort.holes:
        return False
    zeros = [cell for cell, value in effort.cells.items() if value == 0]
    full = [line for line in line_relations(partial.order) if _is_full(line, partial)]
    totals = [partial.constant, *(partial.sides(line.weights)[0] for line in full)]
    if zeros and (others := [t for t in totals if t and not isinstance(t, Expression)]):
        effort.stop_at("zero", *zeros, constant=others[0])
        return True
    message = "A product with a zero cannot be worked back, as nothing can be divided by zero."
    raise MagicError("zero-in-product", message)


def _is_full(line: Relation, partial: PartialSquare) -> bool:
    return all(place in partial.known for place in line.lines[0].positions)


def _come_to_rest(effort: Effort, standstill: Standstill) -> None:
    """Stop at a root or a division that cannot be done, if that is why no rule applies."""
    effort.freedom = standstill.freedom
    if standstill.inexact is None:
        return
    partial, assignment = effort.partial, effort.assignment
    place = (standstill.inexact.mask & partial.unknown).bit_length() - 1
    move = partial.laid_out(standstill.inexact, place)
    try:
        total = move.total
    except ArithmeticError:
        raise division_needed() from None
    is_negative = not isinstance(total, Expression) and total < 0 and move.divisor % 2 == 0
    if isinstance(total, Expression) or not (is_negative or assignment.values or assignment.whole):
        raise root_needed(total, move.divisor)
    step = grounds(partial.giving(move, place, 0), assignment.names, finds=True)
    verdict = Note(f"answers.obstacle.{'negative-square' if is_negative else 'inexact-root'}")
    root = [Formula(root_working, move)] * (move.rule != "combined-lines")
    working = (*step.working, *root, verdict)
    effort.stop(replace(step, rule="no-root", working=working, culprits=step.cells))


def division_needed() -> MagicError:
    message = "This product takes a division by a sum with letters, which is out of reach."
    return MagicError("product-of-sums", message)


def root_needed(total: Value, degree: int) -> MagicError:
    message = (
        f"This takes a number whose power {degree} is {total}. "
        "That root is not exact, and is out of reach."
    )
    return MagicError("root-needed", message, total=total, times=degree)
