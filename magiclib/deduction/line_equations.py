"""A combination of lines, written out: an equation for each, with a letter in each empty cell."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from magiclib.algebra import Value
from magiclib.algebra.expression import letter, letters_in
from magiclib.algebra.operations import Operation, combined
from magiclib.deduction.records import Inference, Term
from magiclib.deduction.worked_step import WorkedStep, both, labelled
from magiclib.deduction.working import equation, terms_from
from magiclib.grids import Cell
from magiclib.lines import Line
from magiclib.prose import Formula, Note

_FOR_CELLS = [name for name in ascii_lowercase if name not in "eilo"]
_FOR_CONSTANT = {"sum": "STKMNRUVWXYZABCD", "product": "PQKMNRUVWXYZABCD"}
# More equations than this would be read by nobody.
_MOST_LINES = 12


def line_equations(step: Inference, names: Mapping[Cell, str], *, finds: bool) -> WorkedStep:
    """Why the other unknowns cancel. The step `finds` its subject, or already knows it."""
    order, operation = len(step.lines[0].positions), step.operation
    weights = dict(zip(step.lines, step.line_weights, strict=True))
    if max(weights.values()) < 0:
        weights = {line: -weight for line, weight in weights.items()}
    added = {line: weight for line, weight in weights.items() if weight > 0}
    taken = {line: -weight for line, weight in weights.items() if weight < 0}
    key = f"steps.{operation}.{'combined-lines' if taken else 'added-lines'}"
    reason = Note(key, added=_counted(added), taken=_counted(taken))

    constant_place = order * order
    holes = sorted({place for line in weights for place in line.positions} - {*step.known})
    used = {*letters_in(step.known.values()), *names.values()}
    spare = [name for name in _FOR_CELLS if name not in used]
    subject = step.writes[0][0] * order + step.writes[0][1] if step.writes else constant_place
    values = dict(step.known)
    if len(weights) > _MOST_LINES or len(holes) > len(spare):
        values.setdefault(subject, letter("?"))
        left = _what_is_left(step, values[subject])
        return WorkedStep(step.rule, reason, (left,), lines=step.lines)

    fresh = iter(spare)
    labels = {divmod(p, order): names.get(divmod(p, order)) or next(fresh) for p in holes}
    values |= {place: letter(labels[divmod(place, order)]) for place in holes}
    if constant_place in values:
        opening = Note("steps.equations.known")
    else:
        name = next(name for name in _FOR_CONSTANT[operation] + "?" if name not in used)
        values[constant_place] = letter(name)
        opening = Note("steps.equations.unknown", name=name)
    working = [
        *_group(added, "added", values, operation),
        *_group(taken, "taken", values, operation),
        _what_is_left(step, values[subject]),
    ]
    return WorkedStep(
        step.rule, both(opening, reason), tuple(working), lines=step.lines, labels=labels
    )


def _counted(lines: Mapping[Line, int]) -> list[object]:
    return [
        line if times == 1 else Note("steps.times", at=line, times=times)
        for line, times in lines.items()
    ]


def _group(
    lines: Mapping[Line, int], name: str, values: Mapping[int, Value], operation: Operation
) -> Iterator[Note]:
    """The equation of each line, then the one that they make together."""
    constant = values[max(values)]
    for line in lines:
        cells = terms_from(values[place] for place in line.positions)
        yield labelled(line, Formula(equation, cells, terms_from([constant]), operation))
    if (count := sum(lines.values())) > 1:
        counted = ((values[p], times) for line, times in lines.items() for p in line.positions)
        sides = [combined(counted, operation)], [combined([(constant, count)], operation)]
        together = Formula(equation, *map(terms_from, sides), operation)
        yield labelled(Note(f"steps.equations.{name}"), together)


def _what_is_left(step: Inference, subject: Value) -> Note:
    left = combined([(subject, step.divisor), *_pairs(step.subtracted)], step.operation)
    sides = terms_from([left]), terms_from([combined(_pairs(step.added), step.operation)])
    return labelled(Note("steps.equations.left"), Formula(equation, *sides, step.operation))


def _pairs(terms: Sequence[Term]) -> list[tuple[Value, int]]:
    return [(term.value, term.times) for term in terms]
