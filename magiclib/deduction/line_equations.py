"""A combination of lines, written out: an equation for each, with a letter in each empty cell."""

from collections.abc import Iterator, Mapping
from string import ascii_lowercase

from magiclib.algebra import Value
from magiclib.algebra.expression import letter, letters_in, terms_of
from magiclib.algebra.operations import Operation, combined
from magiclib.deduction.records import Inference
from magiclib.deduction.relations import combination
from magiclib.deduction.worked_step import WorkedStep, both, labelled
from magiclib.deduction.working import Writer, equality, equation, terms_from, without
from magiclib.grids import Cell
from magiclib.lines import Line, lines_of
from magiclib.prose import Formula, Note

_FOR_CELLS = [name for name in ascii_lowercase if name not in "eilo"]
_FOR_CONSTANT = {"sum": "STKMNRUVWXYZABCD", "product": "PQKMNRUVWXYZABCD"}
# More equations than this would be read by nobody.
_MOST_LINES = 12


def line_equations(step: Inference, names: Mapping[Cell, str], *, finds: bool) -> WorkedStep:
    """Why the other unknowns cancel. The step `finds` its subject, or already knows it."""
    order, operation, weights = len(step.lines[0].positions), step.operation, _weights(step)
    added = {line: weight for line, weight in weights.items() if weight > 0}
    taken = {line: -weight for line, weight in weights.items() if weight < 0}
    key = f"steps.{operation}.{'combined-lines' if taken else 'added-lines'}"
    reason = Note(key, added=_counted(added), taken=_counted(taken))

    constant_place = order * order
    holes = sorted({place for line in weights for place in line.positions} - {*step.known})
    used = {*letters_in(step.known.values()), *names.values()}
    spare = [name for name in _FOR_CELLS if name not in used]
    subject = step.writes[0][0] * order + step.writes[0][1] if step.writes else constant_place
    values, labels = dict(step.known), {}
    working: list[Note] = []
    if len(weights) > _MOST_LINES or len(holes) > len(spare):
        values.setdefault(subject, letter("?"))
    else:
        fresh = iter(spare)
        labels = {divmod(p, order): names.get(divmod(p, order)) or next(fresh) for p in holes}
        values |= {place: letter(labels[divmod(place, order)]) for place in holes}
        name = next(name for name in _FOR_CONSTANT[operation] + "?" if name not in used)
        opening = "known" if constant_place in values else f"unknown.{operation}"
        reason = both(Note(f"steps.equations.{opening}", name=name), reason)
        values.setdefault(constant_place, letter(name))
        working += _equations(added, taken, values, operation)
    left = Formula(equality, *what_is_left(step, values))
    working += [labelled(Note("steps.equations.left"), left)] if taken or not working else []
    if finds:
        alone = combined([(values[subject], step.divisor)], operation)
        working += [Formula(equality, alone, step.total)] * (step.divisor > 1)
    return WorkedStep(step.rule, reason, tuple(working), lines=step.lines, labels=labels)


def what_is_left(step: Inference, values: Mapping[int, Value]) -> tuple[Value, Value]:
    """The two sides once the lines are put together: what the cells make, and the constants."""
    weights = dict(combination("", _weights(step)).weights)
    constant_place = len(step.lines[0].positions) ** 2
    moved = {constant_place}
    if step.operation == "product":  # Only a single term can be divided by.
        moved |= {p for p, w in weights.items() if w < 0 and len(terms_of(values[p])) != 1}
    left = ((values[p], w) for p, w in weights.items() if p not in moved)
    right = ((values[p], -w) for p, w in weights.items() if p in moved)
    return combined(left, step.operation), combined(right, step.operation)


def _weights(step: Inference) -> dict[Line, int]:
    """In the usual order of lines, and with no more taken away than added."""
    weights = dict(zip(step.lines, step.line_weights, strict=True))
    sign = -1 if sum(step.line_weights) < 0 else 1
    every_line = lines_of(len(step.lines[0].positions))
    return {line: sign * weights[line] for line in every_line if weights.get(line)}


def _counted(lines: Mapping[Line, int]) -> list[object]:
    return [
        line if times == 1 else Note("steps.times", at=line, times=times)
        for line, times in lines.items()
    ]


def _equations(
    added: Mapping[Line, int],
    taken: Mapping[Line, int],
    values: Mapping[int, Value],
    operation: Operation,
) -> Iterator[Note]:
    """The equation of each line and of each group, then one group less the other."""
    constant, groups = values[max(values)], []
    for name, lines in (("added", added), ("taken", taken)):
        for line in lines:
            cells = terms_from(values[place] for place in line.positions)
            yield labelled(line, Formula(equation, cells, terms_from([constant]), operation))
        counted = ((values[p], times) for line, times in lines.items() for p in line.positions)
        count = sum(lines.values())
        groups.append((combined(counted, operation), combined([(constant, count)], operation)))
        if count > 1:
            label = Note(f"steps.equations.{name if taken else 'together'}")
            yield labelled(label, Formula(equality, *groups[-1]))
    if taken:
        yield labelled(Note(f"steps.equations.{operation}"), Formula(_less, *groups, operation))


def _less(
    first: tuple[Value, Value], second: tuple[Value, Value], operation: Operation, write: Writer
) -> str:
    return " = ".join(without(*pair, operation, write) for pair in zip(first, second, strict=True))
