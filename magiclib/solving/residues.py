"""Proofs that some values make no magic square, from their remainders by 2 and by 3.

If nearly all the values are odd, the few even ones decide which lines have an odd total, and they
may be too few to treat all lines alike. The search for a square could take years to notice.

A value's *kind* is its remainder. The commonest kind among the spare values is *usual*, and the
spare values of other kinds are *rare*. A line *lacks* whatever remainder it would miss the constant
by, if usual values filled its holes. Short arguments are tried first, since they can be told;
`scattering` then looks at every way to place the rare values.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from magiclib.exact import Exact
from magiclib.lines import Line, lines_of
from magiclib.prose import Note
from magiclib.solving.scattering import cannot_scatter

MODULI = (2, 3)
FEW_HOLES = 16
"""With no more holes than this, both `scattering` and the search for a square are quick."""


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


def residues_conflict(cells: Sequence[Exact | None], spare: Sequence[Exact]) -> bool:
    """Whether remainders rule out a grid, given its cells in reading order and its spare values.

    It looks only where the search needs it: at many holes, with values mostly of one kind.
    """
    if len(spare) <= FEW_HOLES or len(spare) != cells.count(None):
        return False
    values = [*spare, *(cell for cell in cells if cell is not None)]
    smallest = _smallest(values)
    whole = [smallest.of(value) for value in spare]
    lopsided = any(_is_lopsided(whole, modulus) for modulus in MODULI)
    return lopsided and _reason(cells, spare) is not None


def _is_lopsided(values: Sequence[int], modulus: int) -> bool:
    """Whether a quarter of the values at most are rare, or half of them modulo 3."""
    usual = max(Counter(value % modulus for value in values).values())
    return 4 * (len(values) - usual) <= (modulus - 1) * len(values)


class _Rescaling(NamedTuple):
    """To make values whole: multiply by `scale`, take `shift` away, divide by `step`."""

    scale: int
    shift: int
    step: int

    def of(self, value: Exact) -> int:
        return (value * self.scale - self.shift) // self.step

    def before(self, reason: Note, example: Exact) -> Note:
        """A reason about the new numbers, with what the reader must do to get them."""
        moves = zip(("multiply", "subtract", "divide"), self, (1, 0, 1), strict=True)
        made = [Note(f"parity.move.{name}", by=by) for name, by, idle in moves if by != idle]
        if not made:
            return reason
        return Note("parity.rescaled", moves=made, old=example, new=self.of(example), reason=reason)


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
        views.append((rescaling, _Kinds(whole, [rescaling.of(v) for v in spare], modulus)))
    for argument in (_full_line, _lone_value, _too_few, _no_company, _no_scattering):
        for rescaling, kinds in views:
            if reason := argument(kinds):
                return rescaling.before(reason, max(values))
    return None


class _Kinds:
    """A grid of whole numbers and its spare values, seen by their remainders."""

    def __init__(self, cells: Sequence[int | None], spare: Sequence[int], modulus: int) -> None:
        self.cells, self.spare, self.modulus = cells, spare, modulus
        self.order = math.isqrt(len(cells))
        self.clues = [cell for cell in cells if cell is not None]
        self.constant = (sum(spare) + sum(self.clues)) // self.order
        self.usual = _usual(spare, modulus)
        self.rare = [value for value in spare if value % modulus != self.usual]
        self.stock = [
            sum((value - self.usual) % modulus == kind for value in self.rare)
            for kind in range(1, modulus)
        ]
        self.lines = lines_of(self.order)
        self.lacks = [
            (self.need(line) - self.holes(line) * self.usual) % modulus for line in self.lines
        ]

    def holes(self, line: Line) -> int:
        return sum(self.cells[at] is None for at in line.positions)

    def need(self, line: Line) -> int:
        """What a line's holes must add up to."""
        return self.constant - sum(self.cells[at] or 0 for at in line.positions)

    def name(self, value: int, form: str) -> Note:
        """A value's kind, in the words for `"one"` number, `"all"` of several, or a `"sum"`."""
        return Note(f"parity.{form}.by-{self.modulus}-{value % self.modulus}")


def _usual(values: Sequence[int], modulus: int) -> int:
    return Counter(value % modulus for value in values).most_common(1)[0][0]


def _full_line(kinds: _Kinds) -> Note | None:
    for line in kinds.lines:
        if not kinds.holes(line) and kinds.need(line):
            total = kinds.constant - kinds.need(line)
            return Note("parity.full-line", place=line, total=total, constant=kinds.constant)
    return None


def _lone_value(kinds: _Kinds) -> Note | None:
    """One value of its own kind makes its row differ from the others, wherever it goes."""
    values = [*kinds.spare, *kinds.clues]
    usual = _usual(values, kinds.modulus)
    rare = [value for value in values if value % kinds.modulus != usual]
    if len(rare) != 1:
        return None
    return Note(
        "parity.lone",
        value=rare[0],
        usual=kinds.name(usual, "all"),
        holding=kinds.name(rare[0] + (kinds.order - 1) * usual, "sum"),
        others=kinds.name(kinds.order * usual, "sum"),
    )


def _too_few(kinds: _Kinds) -> Note | None:
    """More rows, or columns, need a rare value than there are rare values."""
    order, rare = kinds.order, kinds.rare
    facts = {"constant": kinds.constant, "usual": kinds.name(kinds.usual, "all")}
    if not kinds.clues:
        lack = kinds.lacks[0]
        # Modulo 3, it takes two rare values of the one kind to stand for the other.
        each = lack and (1 if kinds.stock[lack - 1] else 2)
        if each * order <= len(rare):
            return None
        facts |= {"values": rare, "order": order, "wanted": kinds.name(kinds.constant, "one")}
        facts["without"] = kinds.name(order * kinds.usual, "sum")
        if len(rare) < order:
            return Note("parity.one-a-row", count=len(rare), **facts)
        with_one = kinds.name(rare[0] + (order - 1) * kinds.usual, "sum")
        return Note("parity.two-a-row", count=len(rare), with_one=with_one, **facts)

    lacking = [line for line, lack in zip(kinds.lines, kinds.lacks, strict=True) if lack]
    if lacking and not rare:
        line = lacking[0]
        without = kinds.name(kinds.holes(line) * kinds.usual, "sum")
        return Note("parity.none-left", place=line, need=kinds.need(line), without=without, **facts)
    for kind in ("row", "column"):
        parallels = [line for line in lacking if line.kind == kind]
        if len(parallels) > len(rare):
            return Note("parity.few-left", lines=parallels, values=rare, count=len(rare), **facts)
    return None


def _no_company(kinds: _Kinds) -> Note | None:
    """Where no line may hold just one rare value, it takes four: the corners of a rectangle."""
    if any(kinds.lacks) or len(kinds.rare) not in (2, 3):
        return None
    return Note(
        "parity.no-company",
        usual=kinds.name(kinds.usual, "all"),
        values=kinds.rare,
        constant=kinds.constant,
        wanted=kinds.name(kinds.constant, "one"),
        without=kinds.name(kinds.constant, "sum"),
        count=len(kinds.rare),
    )


def _no_scattering(kinds: _Kinds) -> Note | None:
    if len(kinds.spare) > FEW_HOLES and not _is_lopsided(kinds.spare, kinds.modulus):
        return None
    if not cannot_scatter([cell is None for cell in kinds.cells], kinds.lacks, kinds.stock):
        return None
    counts = Counter(value % kinds.modulus for value in kinds.spare)
    return Note(
        f"parity.tried.by-{kinds.modulus}",
        constant=kinds.constant,
        wanted=kinds.name(kinds.constant, "one"),
        kinds=[
            Note(f"parity.so-many.by-{kinds.modulus}-{kind}", count=counts[kind])
            for kind in sorted(counts)
        ],
    )
