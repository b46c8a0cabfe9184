"""A grid made ready for the `board` macro: tiles, sums, and what is drawn over them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from magiclib.exact import Exact
from magiclib.grids import Cell, Row
from magiclib.lines import LineKind, lines_of
from magiclib.prose import capitalised
from magiclib.verification import LineTotal, Report
from site_scripts.components.board.grid_text import aligned
from site_scripts.components.board.tints import ranks_of
from site_scripts.locales import Locale

LARGEST_ANIMATION = 25
LARGEST_TABLE = 50
LARGEST_PICTURE = 1000

# Longer numbers wrap inside their tile.
_WIDEST_TEXT = 9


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

    @property
    def order(self) -> int:
        return len(self.tiles)

    @property
    def source(self) -> dict[str, str]:
        """What its menu hands out: the grid, and what Copy gives if that is written otherwise."""
        copy = self.text.replace(".", self.say.mark("decimal"))
        return {"grid": self.text} | ({} if copy == self.text else {"copy": copy})


def make_board(
    rows: Sequence[Row],
    say: Locale,
    report: Report | None = None,
    *,
    marks: Mapping[Cell, str] | None = None,
    texts: Mapping[Cell, str] | None = None,
    paths: Iterable[Sequence[Cell]] = (),
) -> Board:
    """The board for a grid, with each line's sum at its end if a report is given.

    `marks` gives cells a `data-mark` to be styled by, and `texts` replaces what they show.
    Where the reader writes fractions, they are stacked.
    """
    order, marks, texts = len(rows), marks or {}, texts or {}
    tints = ranks_of(rows)
    lines = _lines_through(order)

    def tile(cell: Cell, value: Exact | None) -> Tile:
        exact, text = ("", "") if value is None else (str(value), say.cell(value))
        tint = None if value is None else tints[value]
        return Tile(*cell, exact, texts.get(cell, text), lines[cell], tint, marks.get(cell, ""))

    tiles = [[tile((r, c), value) for c, value in enumerate(row)] for r, row in enumerate(rows)]
    sums = [_sum(line, report.constant, say) for line in report.lines] if report else []
    widths = [len(t.text) for row in tiles for t in row] + [len(s.text) - 1 for s in sums]
    return Board(
        tiles,
        {total.line: total for total in sums},
        list(paths),
        digits=min(max(2, *widths), _WIDEST_TEXT),
        label=say("board.label", order=order),
        text=aligned(rows, say.neutral),
        stacked=say.notation.fractions,
        say=say,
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


def _sum(line: LineTotal, constant: Exact | None, say: Locale) -> Sum:
    state = {True: "ok", False: "off", None: "open"}[line.ok]
    difference = line.total - (constant or 0)
    gap = ("+" if difference > 0 else "") + say.cell(difference) if state == "off" else ""
    name = line_name(line.kind, line.index, say)
    label = capitalised(say(f"board.sum.{state}", line=name, total=line.total, gap=gap))
    so_far = capitalised(say("board.sum.open", line=name, total="#"))
    return Sum(line_key(line.kind, line.index), say.cell(line.total), gap, label, state, so_far)
