"""Proofs that some values make no magic square, from their remainders by 2 and by 3.

If nearly all the values are odd, the few even ones decide which lines have an odd total, and they
may be too few to treat all lines alike. The search for a square could take years to notice.

Short arguments are tried first, since they can be told; `scattering` then looks at every way to
place the rare values. The search itself needs no words, and has `sifting` ask `scattering`.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from magiclib.exact import Exact
from magiclib.lines import Line, lines_of
from magiclib.prose import Note
from magiclib.solving.scattering import (
    FEW_HOLES,
    MODULI,
    cannot_scatter,
    is_lopsided,
    lacks_of,
    usual_kind,
)


def parity_reason(
    rows: Sequence[Sequence[Exact | None]], values: Iterable[Exact] | None
) -> Note | None:
    """Why these values cannot complete the grid, if remainders show it. `None` proves nothing.

    The values include the clues, and are 1 to n² by default. Unless they are exactly n² distinct
    numbers, of which the clues use each once at most, the answer is `None`.

    >>> print(parity_reason([[None] * 3] * 3, [1, 2, 3, 4, 5, 6, 7, 8, 10]))
    The numbers add up to 46. The 3 rows must share that equally, but 46 is not a multiple of 3.
    """
    cells = [cell for row in rows for cell in row]
    numbers = sorted(range(1, len(cells) + 1) if values is None else values)
    spare = sorted(set(numbers).difference(cells))
    if not (len(set(numbers)) == len(numbers) == len(cells)) or len(spare) != cells.count(None):
        return None
    return _reason(cells, spare) if spare and len(cells) > 1 else None


class _Rescaling(NamedTuple):
    """To make values whole: multiply by `scale`, take `shift` away, divide by `step`."""

    scale: int
    shift: int
    step: int

    def of(self, value: Exact) -> int:
        return (value * self.scale - self.shift) // self.step

    def before(self, reason: Note, example: Exact) -> Note:
        """A reason about the new numbers, with what the reader must do to get them."""
        moves = zip(("multiply", "subtract", "divide"), self, _UNCHANGED, strict=True)
        made = [Note(f"parity.move.{name}", by=by) for name, by, idle in moves if by != idle]
        if not made:
            return reason
        return Note("parity.rescaled", moves=made, old=example, new=self.of(example), reason=reason)


_UNCHANGED = _Rescaling(scale=1, shift=0, step=1)


def _smallest(values: Sequence[Exact]) -> _Rescaling:
    """The rescaling that brings some values closest together."""
    scale = math.lcm(*(value.denominator for value in values))
    whole = [int(value * scale) for value in values]
    step = math.gcd(*(number - whole[0] for number in whole))
    return _Rescaling(scale, whole[0] % step, step)


def _reason(cells: Sequence[Exact | None], spare: Sequence[Exact]) -> Note | None:
    order = math.isqrt(len(cells))
    values = [*spare, *(cell for cell in cells if cell is not None)]
    smallest = _smallest(values)
    plain = _Rescaling(smallest.scale, 0, 1)

    for rescaling in (plain, smallest):
        total = sum(map(rescaling.of, values))
        if total % order:
            return rescaling.before(Note("parity.total", total=total, order=order), max(values))

    views = []
    for modulus in MODULI:
        # The reader's own numbers are kept, unless they are all of one kind.
        rescaling = plain if smallest.step % modulus else smallest
        whole = [None if cell is None else rescaling.of(cell) for cell in cells]
        left, changed = [rescaling.of(value) for value in spare], rescaling != _UNCHANGED
        views.append((rescaling, _Kinds(whole, left, modulus, rescaled=changed)))
    for argument in _ARGUMENTS:
        for rescaling, kinds in views:
            if reason := argument(kinds):
                return rescaling.before(reason, max(values))
    return None


class _Kinds:
    """A grid of whole numbers and its spare values, seen by their remainders."""

    def __init__(
        self, cells: Sequence[int | None], spare: Sequence[int], modulus: int, *, rescaled: bool
    ) -> None:
        self.cells, self.spare, self.modulus = cells, spare, modulus
        self.order = math.isqrt(len(cells))
        self.clues = [cell for cell in cells if cell is not None]
        total = sum(spare) + sum(self.clues)
        self.constant = total // self.order
        # The reader has worked out the constant already, but not that of new numbers.
        self.share = Note("parity.share", constant=self.constant)
        if rescaled:
            self.share = Note("parity.new-share", total=total, order=self.order, **self.share.facts)
        self.usual = usual_kind(spare, modulus)
        self.rare = [value for value in spare if value % modulus != self.usual]
        self.stock = tuple(
            sum((value - self.usual) % modulus == kind for value in self.rare)
            for kind in range(1, modulus)
        )
        self.lines = lines_of(self.order)
        self.lacks = lacks_of(cells, self.constant, self.usual, modulus)

    def holes(self, line: Line) -> int:
        return sum(self.cells[at] is None for at in line.positions)

    def need(self, line: Line) -> int:
        """What a line's holes must add up to."""
        return self.constant - sum(self.cells[at] or 0 for at in line.positions)

    def name(self, value: int, form: str) -> Note:
        """A value's kind, in the words for `"one"` number, `"all"` of several, or a `"sum"`."""
        return Note(f"parity.{form}.by-{self.modulus}-{value % self.modulus}")


def _full_line(kinds: _Kinds) -> Note | None:
    for line in kinds.lines:
        if not kinds.holes(line) and kinds.need(line):
            total = kinds.constant - kinds.need(line)
            return Note("parity.full-line", place=line, total=total, share=kinds.share)
    return None


def _lone_value(kinds: _Kinds) -> Note | None:
    """One value of its own kind makes its row differ from the others, wherever it goes."""
    values = [*kinds.spare, *kinds.clues]
    usual = usual_kind(values, kinds.modulus)
    rare = [value for value in values if value % kinds.modulus != usual]
    if len(rare) != 1:
        return None
    return Note(
        "parity.lone",
        value=rare[0],
        order=kinds.order,
        usual=kinds.name(usual, "all"),
        holding=kinds.name(rare[0] + (kinds.order - 1) * usual, "sum"),
        others=kinds.name(kinds.order * usual, "sum"),
    )


def _too_few_for_the_rows(kinds: _Kinds) -> Note | None:
    """In an empty grid, each row needs a rare value or two, and there are not so many."""
    order, rare, lack = kinds.order, kinds.rare, kinds.lacks[0]
    # Modulo 3, it takes two rare values of the one kind to stand for the other.
    needed = order * (lack and (1 if kinds.stock[lack - 1] else 2))
    if kinds.clues or needed <= len(rare):
        return None
    facts = {
        "share": kinds.share,
        "wanted": kinds.name(kinds.constant, "one"),
        "usual": kinds.name(kinds.usual, "all"),
        "values": rare,
        "without": kinds.name(order * kinds.usual, "sum"),
        "order": order,
        "count": len(rare),
    }
    if len(rare) < order:
        return Note("parity.one-a-row", **facts)
    with_one = kinds.name(rare[0] + (order - 1) * kinds.usual, "sum")
    return Note("parity.two-a-row", with_one=with_one, needed=needed, **facts)


def _too_few_left(kinds: _Kinds) -> Note | None:
    """More rows, or columns, need a rare value than the clues have left."""
    lacking = [line for line, lack in zip(kinds.lines, kinds.lacks, strict=True) if lack]
    for direction in ("row", "column", "diagonal"):
        parallels = [line for line in lacking if line.kind == direction]
        # The diagonals may cross, and so share a value.
        needed = min(len(parallels), 1) if direction == "diagonal" else len(parallels)
        if needed <= len(kinds.rare):
            continue
        first, *others = parallels
        facts = {
            "share": kinds.share,
            "usual": kinds.name(kinds.usual, "all"),
            "place": first,
            "need": kinds.need(first),
            "without": kinds.name(kinds.holes(first) * kinds.usual, "sum"),
        }
        if not kinds.rare:
            return Note("parity.none-left", **facts)
        facts |= {"values": kinds.rare, "count": len(kinds.rare)}
        return Note("parity.few-left", lines=others, needed=needed, **facts)
    return None


def _no_company(kinds: _Kinds) -> Note | None:
    """Where no line may hold just one rare value, it takes four: the corners of a rectangle."""
    if any(kinds.lacks) or len(kinds.rare) not in (2, 3):
        return None
    return Note(
        "parity.no-company",
        usual=kinds.name(kinds.usual, "all"),
        values=kinds.rare,
        share=kinds.share,
        wanted=kinds.name(kinds.constant, "one"),
        without=kinds.name(kinds.constant, "sum"),
        count=len(kinds.rare),
    )


def _no_scattering(kinds: _Kinds) -> Note | None:
    if len(kinds.spare) > FEW_HOLES and not is_lopsided(kinds.spare, kinds.modulus):
        return None
    if not cannot_scatter(tuple(cell is None for cell in kinds.cells), kinds.lacks, kinds.stock):
        return None
    counts = Counter(value % kinds.modulus for value in kinds.spare)
    return Note(
        f"parity.tried.by-{kinds.modulus}",
        share=kinds.share,
        wanted=kinds.name(kinds.constant, "one"),
        kinds=[
            Note(f"parity.so-many.by-{kinds.modulus}-{kind}", count=counts[kind])
            for kind in sorted(counts)
        ],
    )


_ARGUMENTS = (
    _full_line,
    _lone_value,
    _too_few_for_the_rows,
    _too_few_left,
    _no_company,
    _no_scattering,
)
"""From the easiest to follow."""
