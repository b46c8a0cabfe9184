"""An inference put into words and equations, as a pupil would write it."""

from collections.abc import Mapping
from dataclasses import replace

from magiclib.algebra import Notation
from magiclib.algebra.operations import Operation
from magiclib.deduction.line_equations import line_equations
from magiclib.deduction.records import Deduction, Fit, Inference, Term
from magiclib.deduction.worked_step import WorkedStep, both, labelled
from magiclib.deduction.working import (
    balance,
    root_working,
    side,
    terms_from,
    total_of,
    totalled,
    working,
)
from magiclib.grids import Cell
from magiclib.prose import Either, Formula, Note
from magiclib.prose.printing import Printout


def worked(step: Inference, names: Mapping[Cell, str] | None = None) -> WorkedStep:
    """A step that finds one value. `names` has the letters that the reader gave to holes.

    >>> from magiclib import deduce
    >>> print(worked(deduce([[8, 1, None], [None] * 3, [None] * 3], constant=15).steps[0]))
    Row 1 has only one empty cell.
    Row 1, column 3: 15 - (8 + 1) = 6
    """
    names = names or {}
    shown = grounds(step, names, finds=True)
    before = list(shown.working)
    if step.rule == "crossing-lines" and step.divisor == 1:
        before.append(Formula(balance, step))
    if step.rule == "combined-lines":  # Its equations have done all but the last division.
        step = replace(step, added=terms_from([step.total]), subtracted=())
    elif step.operation == "product" and step.divisor != 1:
        before.append(Formula(root_working, step))
    result = step.value if step.fits else Formula(working, step)
    if step.writes:
        last = result_line(step.writes[0][:2], result, names)
    else:
        last = constant_line(result, step.operation)
    return replace(shown, working=(*before, last), writes=step.writes)


def constant_line(result: object, operation: Operation) -> Note:
    """What the constant comes to. A pupil calls it the magic sum, or the magic product."""
    return labelled(Note(f"steps.{operation}.constant"), result)


def result_line(cell: Cell, result: object, names: Mapping[Cell, str]) -> Note:
    """What a cell comes to."""
    if cell in names:
        return Note("steps.named", name=names[cell], working=result)
    return labelled(Note("lines.cell", row=cell[0], column=cell[1]), result)


def grounds(step: Inference, names: Mapping[Cell, str], *, finds: bool) -> WorkedStep:
    """Why a relation holds, and what to light for it. It `finds` its subject, or checks it."""
    cells = (*step.cells, *(() if finds else (write[:2] for write in step.writes)))
    if step.rule == "combined-lines":
        return replace(line_equations(step, names, finds=finds), cells=() if finds else cells)
    key = f"steps.{step.operation}.{step.rule}"
    if step.rule == "full-line" and not finds:
        key = f"steps.{step.operation}.full-again"
    reason = Note(key, lines=step.lines, value=step.value)
    for fit in reversed(step.fits):
        reason = both(_needs(fit), reason)
    return WorkedStep(step.rule, reason, lines=step.lines, cells=cells)


def sides_of(claim: Inference) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The terms that a claim says are equal, with no division."""
    return claim.added, (Term(claim.value or 0, None, claim.divisor), *claim.subtracted)


def contradiction(claim: Inference, names: Mapping[Cell, str] | None = None) -> WorkedStep:
    """A claim whose calculation does not give what its subject holds."""
    shown, operation = grounds(claim, names or {}, finds=False), claim.operation
    left, right = sides_of(claim)
    said: tuple[Note, ...]
    if claim.rule == "combined-lines":
        said = (Note("steps.conflict.false"),)
    elif not claim.writes and len(right) == claim.divisor == 1:
        fields = {"working": Formula(totalled, left, operation), "expected": claim.value}
        said = (Note("steps.conflict.constant", **fields),)
    else:
        first, second = total_of(left, operation), total_of(right, operation)
        calculated = [terms for terms in (left, right) if sum(t.times for t in terms) > 1]
        said = tuple(Formula(totalled, terms, operation) for terms in calculated)
        said += (Note("steps.conflict.unequal", first=first, second=second),)
    return replace(shown, rule="conflict", working=shown.working + said, culprits=shown.cells)


def printout_of(found: Deduction) -> Printout:
    steps = [worked(step).notes for step in found.steps]
    if found.conflict:
        check, expected = found.conflict.check, found.conflict.expected
        steps.append(contradiction(replace(check, value=expected)).notes)
    verdict = Note(f"steps.status.{found.status}", constant=found.constant, count=found.freedom)
    return Printout(steps=steps, rows=found.rows, closing=[verdict], notation=Notation())


def _needs(fit: Fit) -> Note:
    pairs = [Formula(side, terms_from(pair), "sum") for pair in fit.pairs]
    return Note("steps.needs", at=fit.line, missing=fit.missing, pairs=Either(pairs))
