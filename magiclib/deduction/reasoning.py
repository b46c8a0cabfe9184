"""All that the sums force in a grid of numbers, or the lines that contradict each other."""

from collections.abc import Sequence
from typing import SupportsFloat, cast

from magiclib.deduction.elimination import eliminate
from magiclib.deduction.moves import Standstill, next_move
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.records import Conflict, Deduction, Inference
from magiclib.deduction.relations import Relation, line_relations
from magiclib.exact import Exact, exact
from magiclib.grids import Grid, Row, exact_rows
from magiclib.lines import Line, lines_of

MAX_DEDUCTION_ORDER = 25


def deduce(grid: Grid, *, constant: SupportsFloat | None = None) -> Deduction:
    """Fill in every hole that the sums force, and record the reasoning.

    Any numbers may be used, repeats included; for a given set of numbers, see `solve`. A hole is
    `None`. The order can be at most 25.

    >>> grid = [[None, None, 5], [None, 8, None], [None, None, 9]]
    >>> found = deduce(grid)
    >>> found.status, found.constant, found.rows
    ('unique', 24, [[7, 12, 5], [6, 8, 10], [11, 4, 9]])
    >>> deduce(grid, constant=18).status
    'impossible'
    """
    rows = exact_rows(grid, MAX_DEDUCTION_ORDER)
    return reason(rows, None if constant is None else exact(constant))


def reason(rows: Sequence[Row], constant: Exact | None, values: Sequence[Exact] = ()) -> Deduction:
    """As `deduce`, on exact rows. With `values`, it may also use the rule "only-fit".

    The status is about the sums alone: the caller checks that the numbers are the stated ones.
    """
    partial = PartialSquare(rows, constant)
    steps: list[Inference] = []
    while isinstance(move := next_move(partial, values), Inference):
        steps.append(move)
    # Numbers make only numbers.
    filled = cast("list[list[Exact | None]]", partial.rows), cast("Exact | None", partial.constant)
    if isinstance(move, Standstill):
        return Deduction("open" if move.freedom else "unique", *filled, tuple(steps), move.freedom)
    conflict = _conflict(partial, move, _guilty_lines(PartialSquare(rows, constant), move, steps))
    return Deduction("impossible", *filled, tuple(steps), conflict=conflict)


def _conflict(partial: PartialSquare, broken: Relation, lines: tuple[Line, ...]) -> Conflict:
    """A broken relation, told as a second value for the constant, or else for its first cell."""
    place = partial.subject_of(broken)
    return Conflict(partial.work_out(broken, place)[1], partial.known[place], lines)


def _guilty_lines(
    clues: PartialSquare, broken: Relation, steps: Sequence[Inference]
) -> tuple[Line, ...]:
    """A set of lines that contradict each other, taken where possible from those in the steps."""
    # What "only-fit" writes follows from the stated numbers, not the lines: it counts as a clue.
    for row, column, value in (step.writes[0] for step in steps if step.fits):
        clues.fill(row * clues.order + column, value)
    everything = lines_of(clues.order)
    relations = dict(zip(everything, line_relations(clues.order), strict=True))
    suspects = [*broken.lines, *(line for step in steps for line in step.lines), *everything]
    system = eliminate((relations[line] for line in dict.fromkeys(suspects)), clues.unknown)
    guilty = next(check for check in system.checks if clues.total(check.relation().weights))
    return tuple(line for line in everything if line in guilty.lines)
