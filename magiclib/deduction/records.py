"""What a deduction hands back: enough to show each calculation and light the cells it uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from magiclib.algebra import Value
from magiclib.algebra.operations import Operation, combined
from magiclib.exact import Exact
from magiclib.grids import Cell
from magiclib.lines import Line
from magiclib.prose.printing import Printable, Printout

Status = Literal["unique", "impossible", "open"]


class Term(NamedTuple):
    """`times × value` in a calculation. `cell` is `None` for the constant, or a stated total."""

    value: Value
    cell: Cell | None
    times: int = 1


class Fit(NamedTuple):
    """A line with two holes, what it lacks, and the pairs of unused numbers that make that up."""

    line: Line
    missing: Exact
    pairs: tuple[tuple[Exact, Exact], ...]


@dataclass(frozen=True, slots=True)
class Inference:
    """One step of a deduction. Only `rule` and `writes` are promised to last.

    Its calculation is `value = (sum of added − sum of subtracted) ÷ divisor`. Where its `operation`
    is the product, these stand for multiplying, dividing and a root.

    Attributes:
        rule: `"full-line"`, `"one-hole"`, `"crossing-lines"` or `"combined-lines"`; at order 3,
            `"centre-third"`, `"opposite-cells"` or `"corner-mean"`; at order 4,
            `"four-corners"`, `"centre-four"` or `"facing-edges"`; with stated numbers,
            `"only-fit"`, which has `fits` in place of a calculation.
        writes: `(row, column, value)` for the cell that it fills; empty if it finds the constant.
        value: What it finds.
        lines: The lines that it uses.
        line_weights: How many times it counts each of them; negative for one that it takes away.
        known: For `"combined-lines"`, the value of each place that was known before it.
    """

    rule: str
    writes: tuple[tuple[int, int, Value], ...]
    value: Value | None = None
    added: tuple[Term, ...] = ()
    subtracted: tuple[Term, ...] = ()
    divisor: int = 1
    lines: tuple[Line, ...] = ()
    line_weights: tuple[int, ...] = ()
    fits: tuple[Fit, ...] = ()
    operation: Operation = "sum"
    known: Mapping[int, Value] = field(default_factory=dict, repr=False, compare=False)

    @property
    def total(self) -> Value:
        """The result of its calculation, before the divisor."""
        counted = [(term.value, term.times) for term in self.added]
        counted += [(term.value, -term.times) for term in self.subtracted]
        return combined(counted, self.operation)

    @property
    def cells(self) -> list[Cell]:
        """The cells that its calculation reads."""
        return [term.cell for term in self.added + self.subtracted if term.cell is not None]


@dataclass(frozen=True, slots=True)
class Conflict:
    """Why no magic square has these clues: a calculation contradicts what is known.

    Attributes:
        check: The calculation. It gives `check.value` for the cell in `check.writes`, or for the
            constant if that is empty.
        expected: What that cell, or the constant, is already known to be.
        lines: Lines that cannot all reach the constant, though they can if any one is left out.
    """

    check: Inference
    expected: Value
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Deduction(Printable):
    """What `deduce` found. It prints as its steps in words, and draws itself in a notebook.

    Attributes:
        status: `"unique"`, `"impossible"` or `"open"`.
        rows: The clues and all that the steps write. A cell that is not forced is `None`.
        constant: The constant, if it was given or is forced.
        steps: The reasoning, in order. Each step has `.rule` and `.writes`.
        freedom: How many more cells could be chosen at will: 0 unless the grid is open.
        conflict: Why the grid is impossible, if it is.
    """

    status: Status
    rows: list[list[Exact | None]]
    constant: Exact | None
    steps: tuple[Inference, ...]
    freedom: int = 0
    conflict: Conflict | None = None

    def _printout(self) -> Printout:
        # Imported here, since the words for a step build on these records.
        from magiclib.deduction.telling import printout_of

        return printout_of(self)
