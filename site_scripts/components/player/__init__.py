"""Frames for the player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from magiclib.grids import Cell
from site_scripts.components.board import Board
from site_scripts.components.player.totals import Totals, running_totals


class Frame(TypedDict, total=False):
    """What changes from one step to the next. Only `writes` and `lines` outlast their frame.

    A cell is named `"ROW,COLUMN"`, or `"BOARD:ROW,COLUMN"` on a side board. One that lies beyond
    the edges is drawn as a ghost.

    Attributes:
        rule: Lights the elements of the widget that have this `data-rule`.
        writes: The new text of each cell. A cell that any frame writes starts blank, unless the
            film says what it held `before`.
        marks: A `data-flash` for each cell, to be styled by.
        labels: A name to show in each cell, in its corner if it has a value.
        arrows: `(from, to, kind)`, drawn in turn.
        travels: `(from, to)`: the tile at `to` slides in from `from`. From another board, a copy
            flies over.
        erases: The kinds of line to rub out, before `lines` are drawn.
        lines: For each kind of line, SVG path data to add to it on the main board, where a
            cell's centre is at x = column, y = row.
    """

    caption: str
    rule: str
    writes: dict[str, str]
    marks: dict[str, str]
    labels: dict[str, str]
    arrows: list[tuple[str, str, str]]
    travels: list[tuple[str, str]]
    erases: list[str]
    lines: dict[str, str]


@dataclass(frozen=True)
class Film:
    """What the `player` macro plays.

    Attributes:
        opening: The caption before the first frame.
        pace: Milliseconds a frame, at normal speed.
        start: `"play"` once in view, or wait at the `"end"` or at the `"beginning"`.
        before: The first text of each cell that a frame writes over.
        html: For each caption that is more than typeset text, its HTML.
    """

    frames: Sequence[Frame]
    opening: str
    pace: int = 1100
    start: str = "play"
    before: dict[str, str] = field(default_factory=dict)
    html: Mapping[str, str] = field(default_factory=dict)

    def totals(self, board: Board) -> dict[str, Totals]:
        writes = (frame.get("writes", {}) for frame in self.frames)
        return running_totals(board, writes, self.before)

    def markup(self, board: Board, totals: Mapping[str, Totals]) -> dict[str, str]:
        """The HTML of each caption, tile and total that the board does not show as plain text."""
        if board.is_plain:
            return {**self.html}
        texts = [self.opening, *(frame.get("caption", "") for frame in self.frames)]
        texts += [total for line in totals.values() for _, total in line["from"] if total]
        drawn = {text: board.typeset(text) for text in texts}
        for writes in (self.before, *(frame.get("writes", {}) for frame in self.frames)):
            drawn |= {text: board.face(text) for text in writes.values()}
        return {**{text: str(html) for text, html in drawn.items() if html != text}, **self.html}


def lines_after(frames: Sequence[Frame]) -> dict[str, str]:
    """The path data of each kind of line that is still drawn once these frames have played."""
    paths: dict[str, str] = {}
    for frame in frames:
        for kind in frame.get("erases", ()):
            paths.pop(kind, None)
        for kind, path in frame.get("lines", {}).items():
            paths[kind] = paths.get(kind, "") + path
    return paths


def cell_key(cell: Cell, board: str = "") -> str:
    return f"{board}:{cell[0]},{cell[1]}" if board else f"{cell[0]},{cell[1]}"
