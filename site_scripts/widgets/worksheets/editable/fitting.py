"""The size of a page's grids in a copy, where no browser is there to measure the texts.

Lengths are in millimetres, and type sizes in points.
"""

import re
from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

from site_scripts.components.board.typesetting import width_folded
from site_scripts.widgets.worksheets.figures import Labelled, SheetFigure
from site_scripts.widgets.worksheets.pagination import Page

Figures = Sequence[SheetFigure]
Sheets = Iterable[tuple[Page, Figures]]

POINT = 25.4 / 72
BLANK = "_" * 7
# Above a grid, between two side by side, and between a grid and its notes.
_CAPTION, _GUTTER, _ABOVE_NOTES = 9, 7, 2
# In ems: a line's height, and a letter's width with its share of the ragged edge.
_LINE, _LETTER = 1.25, 0.56
# In ems: a digit's width with its share of a cell's margins, and the height of a cell.
_DIGIT, _EMS_FOR_NUMBER, _EMS_FOR_FRACTION = 0.7, 2.8, 3.4
# Beside the working, a cell grows rather than have smaller type than this.
_LEAST_SIZE = 8
# Rather than have smaller cells, the fullest keys run on to another page.
_LEAST_CELL = 6.5


class Room(NamedTuple):
    """What a page leaves for its grids, between its heading and its foot.

    Attributes:
        lost: What each row of grids takes, besides its own height.
    """

    width: float
    for_puzzles: float
    for_key: float
    lost: float = 0


class PageFit(NamedTuple):
    """A cell's `width` and `height`, the type sizes, and the `spare` height in a row of grids."""

    width: float
    height: float
    cell_size: int
    note_size: int
    spare: float


def fit(page: Page, figures: Figures, room: Room, *, stacks: bool) -> PageFit:
    """The page's own cells, or smaller ones if they would overflow this room.

    Where the copy `stacks` its fractions, they are narrower, and take two lines.
    """
    layout, order = page.layout, len(figures[0].boxes)
    texts = {box.text for figure in figures for row in figure.boxes for box in row}
    parts = {part for text in texts for part in (text.split("/") if stacks else [text])}
    digits = max(1, *(width_folded(part, 1) for part in parts))
    in_ems = _EMS_FOR_FRACTION if parts != texts else _EMS_FOR_NUMBER
    note_size, share = 8 if page.is_key else 10, room.width / layout.across - _GUTTER
    if page.part == "worked":
        least = _LEAST_SIZE * POINT
        tall, wide = max(layout.cell, in_ems * least), max(layout.width, digits * _DIGIT * least)
        height = tall * order + _GUTTER
    else:
        height = (room.for_key if page.is_key else room.for_puzzles) / layout.down - room.lost
        height -= max(_text_height(figure, share, note_size * POINT, stacks) for figure in figures)
        tall = min(layout.cell, max(height / order, _LEAST_CELL))
        wide = min(layout.width, share / order)
        if layout.width == layout.cell:
            tall = wide = min(tall, wide)
    size = round(min(tall / in_ems, wide / digits / _DIGIT) / POINT)
    return PageFit(
        floor(wide * 10) / 10, floor(tall * 10) / 10, size, note_size, max(height - tall * order, 0)
    )


def _text_height(figure: SheetFigure, width: float, em: float, stacks: bool) -> float:
    """That of a grid's caption and notes."""

    def lines(remark: Labelled) -> int:
        text = plain(remark)
        tops = re.sub(r"/\d+", "", text) if stacks else text
        return ceil(len(tops) * _LETTER * em / width) * (1 if tops == text else 2)

    extra = stacks and "/" in plain(figure.caption)
    above_notes = _ABOVE_NOTES * bool(figure.notes)
    return _CAPTION + above_notes + (extra + sum(map(lines, figure.notes))) * _LINE * em


def bands(page: Page, figures: Figures) -> list[Figures]:
    """The grids that stand side by side."""
    across = page.layout.across
    return [figures[at : at + across] for at in range(0, len(figures), across)]


def plain(remark: Labelled) -> str:
    return f"{remark.label} {BLANK if remark.value is None else remark.value}".strip()
