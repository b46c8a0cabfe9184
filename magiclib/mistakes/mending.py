"""Every smallest set of changes that makes a grid magic.

Join a row to a column wherever they cross at a wrong cell. Three cells or fewer make no loop, so
some row or column holds just one of them, and that line's total says what the cell should be. The
search therefore takes a failing row or column, makes it right at one cell, and starts again. It is
short because a change mends one row and one column at most, so few may be failing.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from magiclib.algebra import Value
from magiclib.algebra.expression import tidy
from magiclib.lines import lines_of
from magiclib.mistakes.arithmetic import SUMS, Arithmetic


class Mending(NamedTuple):
    """Changes after which every line has the same total."""

    constant: Value
    values: dict[int, Value]
    """The new value at each position that changes."""


class Tally:
    """A full grid, and the total of each of its lines, numbered as in `lines_of`."""

    def __init__(self, rows: Sequence[Sequence[Value]], arithmetic: Arithmetic) -> None:
        self.order = len(rows)
        self.arithmetic = arithmetic
        self.cells = [cell for row in rows for cell in row]
        self.lines = lines_of(self.order)
        self.totals = [self.total(line, {}) for line in range(len(self.lines))]

    def total(self, line: int, changed: dict[int, Value], *, but: int | None = None) -> Value:
        """A line's total once some cells have changed, perhaps leaving one position out."""
        positions = (at for at in self.lines[line].positions if at != but)
        return tidy(self.arithmetic.total(changed.get(at, self.cells[at]) for at in positions))

    def lines_at(self, position: int) -> list[int]:
        """The row through a cell, its column, then any diagonals."""
        row, column = divmod(position, self.order)
        first = 2 * self.order
        diagonals = (line for line in (first, first + 1) if position in self.lines[line].positions)
        return [row, self.order + column, *diagonals]


def smallest_mendings(tally: Tally, constant: Value | None, most: int) -> list[Mending]:
    """All the mendings with the fewest changes, if that is from 1 to `most`, which is 3 at most."""
    for count in range(1, most + 1):
        found = {}
        for target in _constants(tally, count) if constant is None else [constant]:
            # Zeros give any lines a product of zero, whatever their other cells hold.
            if target == 0 and tally.arithmetic is not SUMS:
                continue
            failing = {line: total for line, total in enumerate(tally.totals) if total != target}
            for values in _changes(tally, target, failing, {}, count):
                found[frozenset(values.items())] = Mending(tidy(target), values)
        if found:
            return list(found.values())
    return []


def _constants(tally: Tally, count: int) -> list[Value]:
    """The constants that `count` changes might give."""
    order, cells = tally.order, tally.cells
    if count < order:
        # The rows that are left alone have it already.
        votes = Counter(tally.totals[:order])
        constants = [total for total in votes if votes[total] >= order - count]
    elif order == 2:
        constants = [tally.arithmetic.join(cell, cell) for cell in cells]
    else:
        # Three cells of order 3 touch every line only if they are a diagonal. The new centre is
        # then halfway between the cells above and below it.
        constants = [*tally.totals, (cells[1] + cells[7]) * Fraction(3, 2)]
    return list(dict.fromkeys(constants))


def _changes(
    tally: Tally, constant: Value, failing: dict[int, Value], made: dict[int, Value], left: int
) -> Iterator[dict[int, Value]]:
    """The ways to finish with `left` more changes, given the totals of the lines that fail."""
    if not failing:
        yield made
        return
    order = tally.order
    rows = {line for line in failing if line < order}
    columns = {line for line in failing if order <= line < 2 * order}
    if max(len(rows), len(columns)) > left:
        return
    for line in sorted(rows | columns):
        for position in tally.lines[line].positions:
            crossing = tally.lines_at(position)
            row, column = crossing[:2]
            # A line that is right goes wrong by this change, and needs a later one.
            if position in made or max(len(rows ^ {row}), len(columns ^ {column})) >= left:
                continue
            rests = {
                each: _rest(tally, each, failing.get(each, constant), position, made)
                for each in crossing
            }
            value = tally.arithmetic.without(constant, rests[line])
            if value is None:
                continue
            totals = failing | {each: tally.arithmetic.join(rests[each], value) for each in rests}
            still = {each: total for each, total in totals.items() if total != constant}
            yield from _changes(tally, constant, still, made | {position: tidy(value)}, left - 1)


def _rest(tally: Tally, line: int, total: Value, position: int, made: dict[int, Value]) -> Value:
    """What is left of a line's total without one of its cells."""
    rest = tally.arithmetic.without(total, tally.cells[position])
    return tally.total(line, made, but=position) if rest is None else rest
