"""A grid made ready for the `board` macro: tiles, sums, and what is drawn over them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from markupsafe import Markup, escape

from magiclib.algebra import Expression, Value
from magiclib.algebra.notation import as_printed
from magiclib.exact import Exact
from magiclib.grids import Cell
from magiclib.lines import LineKind, lines_of
from magiclib.prose import capitalised
from magiclib.verification import LineTotal, Report
from site_scripts.components.board.grid_text import aligned
from site_scripts.components.board.tints import ranks_of
from site_scripts.components.board.typesetting import (
    folding_before_signs,
    needs_raising,
    typeset_values,
    width_folded,
)
from site_scripts.locales import Locale

LARGEST_ANIMATION = 25
LARGEST_TABLE = 50
LARGEST_PICTURE = 1000

# Longer numbers wrap inside their tile.
_WIDEST_TEXT = 9
_DIFFERS = "≠"


class Tile(NamedTuple):
    row: int
    column: int
    value: str
    text: str
    lines: str
    tint: int | None
    mark: str


class Sum(NamedTuple):
    line: str
    text: str
    gap: str
    label: str
    state: str
    so_far: str = ""


@dataclass(frozen=True)
class Board:
    """Everything that the `board` macro shows.

    Attributes:
        sums: By line key, or empty for a bare grid.
        paths: Chains of cells, each drawn as a line over the tiles.
        digits: How many characters a tile must have room for.
        text: The grid as aligned text, for a link or an export.
        stacked: Whether a fraction is drawn with its numerator over its denominator.
        say: How it writes a number.
        lines: What a film's `lines` leave drawn, shown until its player takes over.
        algebraic: Whether it shows letters or powers.
        operation: What the ends of its lines show: each `"sum"` or each `"product"`.
        names: The letter that names each cell that has one.
    """

    tiles: list[list[Tile]]
    sums: Mapping[str, Sum]
    paths: Sequence[Sequence[Cell]]
    digits: int
    label: str
    text: str
    stacked: bool
    say: Locale
    lines: Mapping[str, str] = field(default_factory=dict)
    algebraic: bool = False
    operation: str = "sum"
    names: Mapping[Cell, str] = field(default_factory=dict)

    @property
    def order(self) -> int:
        return len(self.tiles)

    @property
    def is_plain(self) -> bool:
        """Whether every value is drawn as it is written."""
        return not (self.stacked or self.algebraic)

    def typeset(self, text: str) -> Markup:
        """A value or a sentence as HTML, with fractions and powers drawn as on this board."""
        return escape(text) if self.is_plain else typeset_values(text, stacked=self.stacked)

    def face(self, text: str) -> Markup:
        """What a tile shows for its text, which may be the reader's own."""
        return self.typeset(folding_before_signs(as_printed(text)) if self.algebraic else text)

    @property
    def link(self) -> dict[str, str]:
        """The fields that open it in the verifier."""
        return {"grid": self.text} | ({} if self.operation == "sum" else {"operation": "product"})

    @property
    def source(self) -> dict[str, str]:
        """What its menu hands out: the grid, and what Copy gives if that is written otherwise."""
        copy = self.text.replace(".", self.say.mark("decimal"))
        return self.link | ({} if copy == self.text else {"copy": copy})


def make_board(
    rows: Sequence[Sequence[Value | None]],
    say: Locale,
    report: Report | None = None,
    *,
    marks: Mapping[Cell, str] | None = None,
    texts: Mapping[Cell, str] | None = None,
    paths: Iterable[Sequence[Cell]] = (),
    earlier: Iterable[Value | None] = (),
) -> Board:
    """The board for a grid, with each line's sum or product at its end if a report is given.

    `marks` gives cells a `data-mark` to be styled by, and `texts` replaces what they show.
    `earlier` has the values that a film writes before the final ones, which need room too.
    Where the reader writes fractions, they are stacked.
    """
    order, marks, texts = len(rows), marks or {}, texts or {}
    tints = ranks_of(rows)
    lines = _lines_through(order)

    def tile(cell: Cell, value: Value | None) -> Tile:
        exact, text = ("", "") if value is None else (str(value), say.cell(value))
        return Tile(
            *cell, exact, texts.get(cell, text), lines[cell], tints.get(value), marks.get(cell, "")
        )

    tiles = [[tile((r, c), value) for c, value in enumerate(row)] for r, row in enumerate(rows)]
    sums = [_sum(line, report, say) for line in report.lines] if report else []
    if any(None in row for row in rows):
        begun = {key for row in tiles for each in row if each.value for key in each.lines.split()}
        # The 0 of an empty line, or the 1 of its product, would look like a clue.
        sums = [total if total.line in begun else total._replace(text="") for total in sums]
    passing = [value for value in earlier if value is not None]
    algebraic = (
        bool(say.notation.bases)
        or Expression in set(map(type, chain(passing, *rows)))
        or any(needs_raising(text) and rows[r][c] is not None for (r, c), text in texts.items())
    )
    shown = [tile.text for row in tiles for tile in row] + [say.cell(value) for value in passing]
    if algebraic:
        widths = [width_folded(as_printed(text), 2) for text in shown]
        widths += [width_folded(total.text, 3) - 1 for total in sums]
    else:
        widths = [*map(len, shown), *(len(total.text) - 1 for total in sums)]
    return Board(
        tiles,
        {total.line: total for total in sums},
        list(paths),
        digits=min(max(2, *widths), _WIDEST_TEXT),
        label=say("board.label", order=order),
        text=aligned(rows, say.neutral),
        stacked=say.notation.fractions,
        say=say,
        algebraic=algebraic,
        operation=report.operation if report else "sum",
    )


def line_key(kind: LineKind, index: int) -> str:
    """How the page names a line: `r0`, `c2`, `d1`."""
    return f"{kind[0]}{index}"


def line_name(kind: LineKind, index: int, say: Locale) -> str:
    """How a sentence names a line, in lower case: "row 1", "the rising diagonal"."""
    key = f"diagonal-{index}" if kind == "diagonal" else kind
    return say(f"lines.{key}", number=index + 1)


@lru_cache(maxsize=8)
def _lines_through(order: int) -> dict[Cell, str]:
    keys: dict[Cell, list[str]] = {}
    for line in lines_of(order):
        for cell in line.cells:
            keys.setdefault(cell, []).append(line_key(line.kind, line.number))
    return {cell: " ".join(names) for cell, names in keys.items()}


def _sum(line: LineTotal, report: Report, say: Locale) -> Sum:
    state = {True: "ok", False: "off", None: "open"}[line.ok]
    gap = _gap(line, report, say) if state == "off" else ""
    name = line_name(line.kind, line.index, say)
    key = "differs" if gap == _DIFFERS else state
    label = capitalised(say(f"board.sum.{key}", line=name, total=line.total, gap=gap))
    so_far = capitalised(say("board.sum.open", line=name, total="#"))
    return Sum(line_key(line.kind, line.index), say.cell(line.total), gap, label, state, so_far)


def gap_of(line: LineTotal, report: Report) -> Exact | None:
    """By how much a line is over the constant. Products and letters have no such gap."""
    total, constant = line.total, report.constant or 0
    if isinstance(total, Expression) or isinstance(constant, Expression):
        return None
    return total - constant if report.operation == "sum" else None


def _gap(line: LineTotal, report: Report, say: Locale) -> str:
    gap = gap_of(line, report)
    return _DIFFERS if gap is None else "+" * (gap > 0) + say.cell(gap)
