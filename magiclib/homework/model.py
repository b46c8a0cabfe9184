"""Evenly spaced numbers on an empty grid take the places of 1 to n² in a normal square."""

from collections.abc import Sequence
from itertools import pairwise

from magiclib.algebra import Value
from magiclib.algebra.operations import Operation, combined
from magiclib.deduction.worked_step import WorkedStep, labelled
from magiclib.exact import Exact
from magiclib.generation import choose_method, generate
from magiclib.homework.effort import Effort
from magiclib.lines import lines_of
from magiclib.prose import Formula, Note

# The rows of a larger model are only shown on the grid.
_LARGEST_LISTED = 10


def spacing(values: Sequence[Exact], operation: Operation) -> Value | None:
    """What is added to each number, or multiplies it, to make the next, if that never changes."""
    if operation == "product" and 0 in values:
        return None
    steps = {combined([(second, 1), (first, -1)], operation) for first, second in pairwise(values)}
    return steps.pop() if len(steps) == 1 else None


def applies(effort: Effort) -> bool:
    assignment = effort.assignment
    values, order = _in_order(effort), assignment.order
    if assignment.clues or assignment.having or order < 4 or len(values) != order * order:
        return False
    return spacing(values, assignment.operation) is not None


def follow_model(effort: Effort) -> None:
    order, operation = effort.assignment.order, effort.assignment.operation
    values, model, last = _in_order(effort), generate(order), order * order
    how = Note(f"answers.model.{choose_method(order).name}", count=last, number=last + 1)
    effort.only = False
    if values == list(range(1, last + 1)) and operation == "sum":
        return effort.fill_all(WorkedStep("model", how), model)

    rows = zip(lines_of(order), model if order <= _LARGEST_LISTED else (), strict=False)
    listed = tuple(labelled(line, " ".join(map(str, row))) for line, row in rows)
    labels = {(r, c): str(k) for r, row in enumerate(model) for c, k in enumerate(row)}
    why = Note(f"answers.model.{operation}", step=spacing(values, operation), count=last, how=how)
    effort.take(WorkedStep("model", why, listed, labels=labels))
    swaps = [Note("answers.model.swap", number=k, value=values[k - 1]) for k in (1, 2, 3, last)]
    swaps.insert(3, Formula(_dots))
    square = [[values[int(k) - 1] for k in row] for row in model]
    step = WorkedStep("replace-model", Note("answers.model.replace"), tuple(swaps))
    return effort.fill_all(step, square)


def _in_order(effort: Effort) -> list[Exact]:
    """A ratio may be negative, as in 1, −2, 4, −8."""
    by_size = effort.assignment.operation == "product"
    return sorted(
        effort.assignment.values, key=lambda value: max(value, -value) if by_size else value
    )


def _dots(_: object) -> str:
    return "…"
