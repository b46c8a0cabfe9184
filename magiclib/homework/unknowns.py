"""Letters that the lines force: the equation is written and solved, and its answer put in."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb

from magiclib.algebra import Expression, Value
from magiclib.algebra.expression import collected, letter, letters_in, substituted, terms_of
from magiclib.algebra.notation import in_reading_order
from magiclib.deduction.line_equations import what_is_left
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.relations import Relation
from magiclib.deduction.telling import constant_line, contradiction, grounds, sides_of
from magiclib.deduction.worked_step import WorkedStep, both
from magiclib.deduction.working import (
    Writer,
    chained,
    equality,
    equation,
    operand,
    power_of,
    total_of,
)
from magiclib.errors import MagicError
from magiclib.homework.effort import Effort
from magiclib.homework.equations import Solved, is_false, solved, without_repeats
from magiclib.prose import Formula, Note

_MOST_LINES = 12
# Putting a sum in place of a letter may make this many terms before they are collected.
_MOST_TERMS = 1000


def settle(effort: Effort, broken: Sequence[Relation]) -> bool:
    """Use the simplest of these relations to find a letter or to stop, and tell if one served."""
    partial = effort.partial
    by_letters = sorted(broken, key=lambda relation: len(letters_in(_sides(partial, relation))))
    for relation in by_letters:
        left, right = _sides(partial, relation)
        if not letters_in([left, right]):
            effort.stop(contradiction(partial.claim(relation), effort.assignment.names))
            return True
        if _conclude(effort, _written(effort, relation), left, right):
            return True
    return False


def settle_together(effort: Effort, hard: Sequence[Relation]) -> None:
    """Take one equation from another to be rid of their squares, or refuse them."""
    partial = effort.partial
    # Many lines give the same equation.
    distinct = {_monic(_sides(partial, relation)): relation for relation in reversed(hard)}
    for (first, one), (second, other) in combinations([*distinct.items()][:_MOST_LINES], 2):
        steps = [_written(effort, relation) for relation in (one, other)]
        lines = [Formula(equality, first, 0), Formula(equality, second, 0)]
        steps = [replace(s, working=(*s.working, x)) for s, x in zip(steps, lines, strict=True)]
        together = WorkedStep("equation", Note("letters.subtract"), tuple(lines))
        if _conclude(effort, together, first - second, 0, before=steps):
            return
    raise out_of_reach(*_sides(partial, hard[0]))


def settle_constant(effort: Effort, step: WorkedStep, value: Value) -> None:
    """Find the letters of the constant, which is known to have this value."""
    while not effort.obstacle and (constant := effort.partial.constant or 0) != value:
        if not _conclude(effort, step, constant, value):
            raise out_of_reach(constant, value)


def out_of_reach(left: Value, right: Value) -> MagicError:
    message = (
        f"The lines lead to the equation {left} = {right}. Solving it is out of reach, "
        "as it is not of the first degree."
    )
    return MagicError("equation-out-of-reach", message, left=left, right=right)


def _sides(partial: PartialSquare, relation: Relation) -> tuple[Value, Value]:
    claim = partial.claim(relation)
    if claim.rule == "combined-lines":
        return what_is_left(claim, claim.known)
    left, right = sides_of(claim)
    return total_of(left, partial.operation), total_of(right, partial.operation)


def _monic(sides: tuple[Value, Value]) -> Value:
    """An equation as one side that is zero, and whose term of highest degree stands alone."""
    terms = terms_of(sides[0] - sides[1])
    lead = max(terms, key=lambda monomial: (sum(own for _, own in monomial), monomial))
    return collected((monomial, Fraction(n) / terms[lead]) for monomial, n in terms.items())


def _written(effort: Effort, relation: Relation) -> WorkedStep:
    """A relation as an equation, term by term and then collected."""
    claim = effort.partial.claim(relation)
    step = grounds(claim, effort.assignment.names, finds=False)
    if claim.rule != "combined-lines":
        step = replace(step, working=(Formula(equation, *sides_of(claim), claim.operation),))
    return replace(step, rule="equation", reason=both(step.reason, Note("letters.equation")))


def _conclude(
    effort: Effort, step: WorkedStep, left: Value, right: Value, before: Sequence[WorkedStep] = ()
) -> bool:
    operation = effort.partial.operation
    if is_false(left, right, operation):
        never = Note("letters.never", names=letters_in([left, right]))
        working = without_repeats([*step.working, Formula(equality, left, right), never])
        effort.steps += before
        effort.stop(replace(step, rule="conflict", working=working, culprits=step.cells))
        return True
    if found := solved(left, right, operation):
        effort.steps += before
        effort.take(replace(step, working=without_repeats([*step.working, *found.working])))
        try:
            _put_in(effort, found)
        except ArithmeticError:
            raise out_of_reach(left, right) from None
    return found is not None


def _put_in(effort: Effort, found: Solved) -> None:
    """Replace the letter everywhere. A division by zero or by a sum raises `ArithmeticError`."""
    old = effort.partial

    def new(value: Value) -> Value:
        degree = max((dict(monomial).get(found.name, 0) for monomial in terms_of(value)), default=0)
        if comb(max(degree, 0) + len(terms_of(found.value)), max(degree, 0)) > _MOST_TERMS:
            raise OverflowError
        return substituted(value, {found.name: found.value})

    changed = {cell: v for cell, v in effort.cells.items() if found.name in letters_in([v])}
    shown = [value for value in dict.fromkeys(changed.values()) if value != letter(found.name)]
    writes = tuple((*cell, new(value)) for cell, value in changed.items())
    working: list[Note] = [Formula(_put, v, found, new(v)) for v in shown[:_MOST_LINES]]
    constant = None if old.constant is None else new(old.constant)
    if constant != old.constant:
        working.append(constant_line(Formula(_put, old.constant, found, constant), old.operation))
    rows = [[None if value is None else new(value) for value in row] for row in old.rows]
    effort.partial = PartialSquare(rows, constant, old.operation)
    effort.letters = {name: new(value) for name, value in effort.letters.items()}
    effort.letters[found.name] = found.value
    reason = Note("letters.replace", name=found.name, value=found.value)
    effort.take(WorkedStep("replace", reason, tuple(working), writes))


def _put(value: Value, found: Solved, result: Value, write: Writer) -> str:
    """As in `2x − 1 = 2 × 4 − 1 = 7`."""
    if isinstance(found.value, Expression) or isinstance(result, Expression):
        return equality(value, result, write)
    text = ""
    for monomial, number in in_reading_order(value):
        factors = [write(max(number, -number))] * (abs(number) != 1 or not monomial)
        for _, own in monomial:
            once = operand(found.value, write)
            factors.append(once if own == 1 else power_of(found.value, own, write))
        sign = "−" if number < 0 else "+"
        text += (f" {sign} " if text else sign.strip("+")) + " × ".join(factors)
    return chained(write(value), text, write(result))
