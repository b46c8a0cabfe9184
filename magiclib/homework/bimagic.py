"""In a bimagic square each line has two totals to meet, which leaves few ways to finish it."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple, cast

from magiclib.algebra.operations import share
from magiclib.deduction.records import Inference
from magiclib.deduction.telling import result_line
from magiclib.deduction.worked_step import WorkedStep
from magiclib.deduction.working import side, terms_from, working
from magiclib.exact import Exact
from magiclib.grids import Cell
from magiclib.homework.advancing import advance
from magiclib.homework.effort import Effort
from magiclib.lines import Line, lines_of
from magiclib.prose import Either, Formula, Note

# A line with more holes is slow to list, and one with more ways is long to read.
_MOST_HOLES = 4
_MOST_WAYS = 4
_MOST_UNUSED = 50


class _Ways(NamedTuple):
    """What a line and its squares lack, and the sets of unused numbers that make up both."""

    line: Line
    missing: Exact
    squares: Exact
    sets: list[tuple[Exact, ...]]

    @property
    def told(self) -> Note:
        sets = Either([Formula(side, terms_from(way), "sum") for way in self.sets])
        facts = {"missing": self.missing, "squares": self.squares, "sets": sets}
        return Note("answers.bimagic.ways", at=self.line, **facts)


def reason_with_squares(effort: Effort) -> None:
    """Fill each cell where two lines have one number in common. All the values must be used."""
    values, order = effort.assignment.values, effort.assignment.order
    total = sum(value * value for value in values)
    goal = cast("Exact", share(total, order, "sum"))
    division = Formula(working, Inference("", (), goal, terms_from([total]), divisor=order))
    opening = [WorkedStep("squares", Note("answers.bimagic.goal", total=total), (division,))]
    while not effort.is_over and (step := next(_crossings(effort, goal), None)):
        effort.steps += opening
        opening = []
        effort.take(step)
        advance(effort, with_fits=False)


def _crossings(effort: Effort, goal: Exact) -> Iterator[WorkedStep]:
    cells, unused = cast("dict[Cell, Exact]", effort.cells), effort.unused
    if len(unused) > _MOST_UNUSED:
        return
    # A sum and a sum of squares tell which pair makes them.
    pairs = {(a + b, a * a + b * b): (a, b) for a, b in combinations(unused, 2)}
    listed: list[_Ways] = []
    for line in lines_of(effort.assignment.order):
        known = [cells[cell] for cell in line.cells if cell in cells]
        holes = len(line.cells) - len(known)
        if not 2 <= holes <= _MOST_HOLES:
            continue
        missing = cast("Exact", effort.partial.constant) - sum(known)
        squares = goal - sum(value * value for value in known)
        ours = _Ways(line, missing, squares, [*_sets(unused, holes, missing, squares, pairs)])
        if len(ours.sets) > _MOST_WAYS:
            continue
        for theirs in listed:
            shared = {*chain(*ours.sets)} & {*chain(*theirs.sets)}
            crossing = {*line.cells} & {*theirs.line.cells} - {*cells}
            if len(shared) == 1 and crossing:
                yield _step(effort, theirs, ours, crossing.pop(), shared.pop())
        listed.append(ours)


def _sets(
    unused: Sequence[Exact],
    size: int,
    missing: Exact,
    squares: Exact,
    pairs: dict[tuple[Exact, Exact], tuple[Exact, Exact]],
) -> Iterator[tuple[Exact, ...]]:
    for smallest in combinations(unused, size - 2):
        pair = pairs.get((missing - sum(smallest), squares - sum(n * n for n in smallest)))
        if pair and all(number < pair[0] for number in smallest):
            yield *smallest, *pair


def _step(effort: Effort, first: _Ways, second: _Ways, cell: Cell, value: Exact) -> WorkedStep:
    lines = (first.line, second.line)
    reason = Note("answers.bimagic.crossing", lines=lines, value=value)
    shown = (first.told, second.told, result_line(cell, value, effort.assignment.names))
    return WorkedStep("two-totals", reason, shown, ((*cell, value),), lines)
