"""Can a few remainders be scattered over the holes so that each line gets the one that it lacks?

Remainders are modulo 2 or 3, and are counted from the commonest one, which so becomes 0 and fills
whatever is left. The others are the *stock*: so many ones, and modulo 3 so many twos. A line that
still lacks something must hold one of the stock, so the search tries each of its holes in turn.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from magiclib.lines import lines_of

MODULI = (2, 3)
"""Primes are nearly all odd, and squares mostly leave 1 when divided by 3."""
FEW_HOLES = 16
"""With no more holes than this, both a scattering and the search for a square are quick."""
MAX_TRIES = 1500
"""The placings after which a search gives up, having proved nothing."""


def usual_kind(values: Sequence[int], modulus: int) -> int:
    """The commonest remainder.

    >>> usual_kind([2, 3, 5, 7], modulus=2)
    1
    """
    return Counter(value % modulus for value in values).most_common(1)[0][0]


def is_lopsided(values: Sequence[int], modulus: int) -> bool:
    """Whether a quarter of the values at most are rare, or half of them modulo 3.

    >>> is_lopsided([2, 3, 5, 7], modulus=2), is_lopsided(range(25), modulus=2)
    (True, False)
    """
    usual = max(Counter(value % modulus for value in values).values())
    return 4 * (len(values) - usual) <= (modulus - 1) * len(values)


def lacks_of(
    cells: Sequence[int | None], constant: int, usual: int, modulus: int
) -> tuple[int, ...]:
    """The remainder that each line would miss the constant by, if usual values filled its holes."""
    filled = [usual if cell is None else cell for cell in cells]
    lines = lines_of(math.isqrt(len(cells)))
    return tuple((constant - sum(filled[at] for at in line.positions)) % modulus for line in lines)


# Among more values than cells, every sixth target asks the same again.
@lru_cache(maxsize=256)
def cannot_scatter(holes: tuple[bool, ...], lacks: tuple[int, ...], stock: tuple[int, ...]) -> bool:
    """Whether it is proven that no placing of the stock gives each line what it lacks.

    Args:
        holes: For each cell in reading order, whether it is a hole.
        lacks: The remainder that each line lacks, in the order of `lines_of`.
        stock: How many ones are to be placed and, modulo 3, how many twos.

    >>> [cannot_scatter((True,) * 25, (0,) * 12, (ones,)) for ones in (2, 4)]
    [True, False]
    """
    order = len(lacks) // 2 - 1
    free = sum(hole << position for position, hole in enumerate(holes))
    masks = [sum(1 << position for position in line.positions) for line in lines_of(order)]
    ones, twos = (*stock, 0)[:2]
    # Without the diagonals, like rows can be exchanged, which makes that search far shorter.
    searches = (_Scatter(order, len(stock) + 1, lines) for lines in (masks[:-2], masks))
    return not all(
        search.may_succeed(free, list(lacks[: len(search.masks)]), ones, twos)
        for search in searches
    )


@dataclass
class _Scatter:
    """One search. A set of cells is an integer with a bit for each position."""

    order: int
    modulus: int
    masks: Sequence[int]
    """The cells of each row, of each column, then of the diagonals if they count."""
    tries: int = 0

    def may_succeed(self, free: int, lacks: list[int], ones: int, twos: int) -> bool:
        """False if the stock cannot go in the `free` holes; true if it can, or on giving up."""
        self.tries += 1
        if self.tries > MAX_TRIES or not (ones or twos or any(lacks)):
            return True
        rows, columns = lacks[: self.order], lacks[self.order : 2 * self.order]
        enough = _suffices(rows, ones, twos) and _suffices(columns, ones, twos)
        if not enough or ones + twos > free.bit_count():
            return False
        lacking = [line for line, lack in enumerate(lacks) if lack]
        line = min(
            lacking or (row for row in range(self.order) if free & self.masks[row]),
            key=lambda line: (free & self.masks[line]).bit_count(),
        )
        for position, rest in self._firsts(line, free, lacks):
            for value in (2, 1) if lacks[line] == 2 else (1, 2):
                left = (ones - 1, twos) if value == 1 else (ones, twos - 1)
                if min(left) >= 0 and self.may_succeed(
                    rest, self._after(lacks, position, value), *left
                ):
                    return True
        # A line that lacks nothing may also take nothing.
        return not lacking and self.may_succeed(free & ~self.masks[line], lacks, ones, twos)

    def _firsts(self, line: int, free: int, lacks: list[int]) -> Iterator[tuple[int, int]]:
        """Each hole that may be a line's first to take from the stock, and the holes then free."""
        seen = set()
        holes, rest = free & self.masks[line], free
        while holes:
            hole = holes & -holes
            holes, rest, position = holes ^ hole, rest ^ hole, hole.bit_length() - 1
            if len(self.masks) == 2 * self.order:
                row, column = divmod(position, self.order)
                across = self.order + column if line == row else row
                mask = self.masks[across]
                likeness = lacks[across], (free & mask) // (mask & -mask)
                if likeness in seen:
                    continue
                seen.add(likeness)
            yield position, rest

    def _after(self, lacks: list[int], position: int, value: int) -> list[int]:
        return [
            (lack - value) % self.modulus if mask >> position & 1 else lack
            for lack, mask in zip(lacks, self.masks, strict=True)
        ]


def _suffices(parallels: list[int], ones: int, twos: int) -> bool:
    """Whether there is stock for all these lines. Two twos can stand for a one, and conversely."""
    fewer, more = sorted((ones - parallels.count(1), twos - parallels.count(2)))
    return more + 2 * min(fewer, 0) >= 0
