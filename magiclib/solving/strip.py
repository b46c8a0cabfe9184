"""Tables laid end to end, so that one integer says which of all their sets are still *live*.

Each set of each table has a bit. For each value, one integer marks the sets that hold it. A few
operations on these tell which sets, of all the lines at once, fit beside a chosen set: those that
share exactly one value with it if the lines cross at a hole, and none otherwise.

A guard bit follows each table. Adding ones to the whole table carries into that bit unless none of
its sets is live, so one addition tells whether any line has run out of sets.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, repeat
from math import prod
from typing import NamedTuple, TypeAlias

from magiclib.solving import tuning
from magiclib.solving.problem import SearchProblem
from magiclib.solving.recipes import ValueSet
from magiclib.solving.tables import Table

Move: TypeAlias = tuple[int, ValueSet, int, list[int]]
"""A promise, the set chosen, the sets left live, and how many those are in each open line.

The promise is the product of those counts: the more room a move leaves, the likelier a solution.
"""

# About 6 MB, for each strip.
_MAX_CACHED_BITS = 50_000_000

# Tables for `bytes.translate`: from a byte to the digit of one of its bits; from a digit to 0 or 1.
_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


class _Neighbours(NamedTuple):
    """How the other lines lie to one line."""

    crossing: int
    """The sets of the lines that share a hole with it."""
    apart: int
    """The sets of the lines that do not."""
    junctions: list[tuple[int, int]]
    """Each line that it crosses, with the sets of the lines that miss the hole where it does."""


class Strip:
    """The tables of some lines, none of them empty."""

    def __init__(self, problem: SearchProblem, tables: Mapping[int, Table]) -> None:
        self._problem = problem
        self._sets: list[ValueSet] = []
        self._spans: dict[int, slice] = {}
        self._bits_of: dict[int, int] = {}
        self._guard_bits = 0
        # Short tables go first: they are looked at the most, and low bits are the cheapest.
        for line in sorted(tables, key=lambda line: len(tables[line])):
            start, stop = len(self._sets), len(self._sets) + len(tables[line])
            self._sets += [*tables[line], 0]  # The 0 holds the place of the guard bit.
            self._spans[line] = slice(start, stop)
            self._bits_of[line] = (1 << stop) - (1 << start)
            self._guard_bits |= 1 << stop
        self.lines = list(self._spans)
        self.width = len(self._sets)
        self.everything = sum(self._bits_of.values())
        self._holding = _transposed(self._sets, len(problem.weights))
        self._neighbours: dict[int, _Neighbours] = {}
        self._fitting: dict[int, int] = {}

    def moves(
        self, live: int, line: int, others: Sequence[int], chosen: Sequence[ValueSet]
    ) -> Iterator[tuple[list[Move], int]]:
        """The live sets of `line` that leave a set to every other line.

        They come in batches, each with its best promise first, and with the work that it took.
        """
        neighbours = self._neighbours.get(line) or self._meet_neighbours(line)
        crossed = [(chosen[other], away) for other, away in neighbours.junctions if chosen[other]]
        other_bits = [self._bits_of[other] for other in others]
        holding, everything, guard_bits = self._holding, self.everything, self._guard_bits
        batch_size = tuning.SETS_IN_A_BATCH
        untried = live & self._bits_of[line]
        while untried:
            moves, tried = [], 0
            while untried and tried < batch_size:
                index = untried.bit_length() - 1
                untried ^= 1 << index
                values = self._sets[index]
                left = live & (self._fitting.get(index) or self._fit(index, line, neighbours))
                tried += 1
                if (left + everything) & guard_bits == guard_bits:
                    # Where two chosen lines cross, a value has its hole. A diagonal through
                    # that hole must hold the value, and one that misses it must not.
                    for crossed_values, away in crossed:
                        left &= holding[values & crossed_values] ^ away
                    if (left + everything) & guard_bits == guard_bits:
                        counts = [(left & bits).bit_count() for bits in other_bits]
                        moves.append((prod(counts), values, left, counts))
            moves.sort(reverse=True)
            yield moves, tuning.batch_work(tried, len(moves) * len(others), self.width)

    def tables(self, live: int, lines: Sequence[int]) -> dict[int, Table]:
        """The live sets of some lines."""
        lowest_bit_first = f"{live:b}"[::-1]
        flags = lowest_bit_first.encode().translate(_FLAG_OF_DIGIT)
        spans = {line: self._spans[line] for line in lines}
        return {line: list(compress(self._sets[at], flags[at])) for line, at in spans.items()}

    def _meet_neighbours(self, line: int) -> _Neighbours:
        crossing, junctions = 0, []
        own = self._bits_of[line]
        for hole in self._problem.lines[line]:
            others = [other for other in self._problem.lines_at[hole] if other != line]
            through = sum(self._bits_of.get(other, 0) for other in others)
            crossing |= through
            junctions += [(other, self.everything ^ through ^ own) for other in others]
        self._neighbours[line] = _Neighbours(crossing, self.everything ^ crossing ^ own, junctions)
        return self._neighbours[line]

    def _fit(self, index: int, line: int, neighbours: _Neighbours) -> int:
        """The sets that fit beside the set at `index`, and that set itself."""
        values = self._sets[index]
        once = twice = 0
        while values:
            value = values & -values
            values ^= value
            twice |= once & self._holding[value]
            once |= self._holding[value]
        crossing, apart, _ = neighbours
        fitting = ((once ^ twice) & crossing) | ((once & apart) ^ apart) | (1 << index)
        if self._problem.mirrors:
            fitting ^= fitting & self._not_mirroring(self._sets[index], line)
        if len(self._fitting) * self.width > _MAX_CACHED_BITS:
            self._fitting.clear()
        self._fitting[index] = fitting
        return fitting

    def _not_mirroring(self, values: ValueSet, line: int) -> int:
        """The sets of a line's mirror, but for the partners of these values."""
        right = sets = self._bits_of.get(self._problem.mirrors[line], 0)
        partners = self._problem.mirrored(values)
        while partners:
            partner = partners & -partners
            partners ^= partner
            right &= self._holding[partner]
        return sets ^ right


def _transposed(sets: Sequence[ValueSet], values: int) -> dict[ValueSet, int]:
    """For each set of one value, an integer that marks the sets that hold the value.

    The sets are written out as bytes, so that a slice, a translation and `int` do the loop.

    >>> {value: bin(marks) for value, marks in _transposed([0b01, 0b11, 0b10], 2).items()}
    {1: '0b11', 2: '0b110'}
    """
    size = (values + 7) // 8
    written = b"".join(map(int.to_bytes, reversed(sets), repeat(size)))
    columns = [written[size - 1 - byte :: size] for byte in range(size)]
    return {
        1 << rank: int(columns[rank // 8].translate(_DIGIT_OF_BIT[rank % 8]), 2)
        for rank in range(values)
    }
