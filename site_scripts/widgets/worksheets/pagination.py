"""How puzzles are shared out among printed pages.

Pages are cut here rather than by the browser, so that each has its heading, and A4 and Letter get
the same ones. Only a key with its working flows, since its length cannot be foreseen. Lengths are
in millimetres. The layouts fit 180 by 250, which both papers can print.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from magiclib.puzzles.recipe import WITH_X
from site_scripts.widgets.worksheets.plan import Plan

# What the heading, the longest instruction and the foot leave of a page.
_WIDTH, _HEIGHT, _KEY_HEIGHT = 180, 203, 230
_CAPTION, _GUTTER, _NOTE_LINE = 8.6, 8, 4.6
# The least side of a cell to write in, and of one to read.
_LEAST_TO_FILL, _LEAST_TO_READ = 11.5, 7.5
# An expression such as 12x − 15 needs a cell that is wider than it is high, to fill or to read.
_WIDEST, _LEAST_WIDTHS = 1.45, (20, 13)
# By task, the lines of text under a grid: on the pupil's sheet, and on the key.
_NOTE_LINES = {"check": (2, 4), "mistake": (2, 2), "place": (3, 3), "find-x": (2, 1)}
_WORKED_CELL = 9


class Layout(NamedTuple):
    """Grids across and down a page, and the height and the width of a cell."""

    across: int
    down: int
    cell: float
    width: float

    @property
    def room(self) -> int:
        return self.across * self.down


# By order, from the roomiest: across, down, and the side of a cell if its grid has no note.
# A hand needs about 14 mm to write a fraction or "12.5".
_TO_FILL = {
    3: ((1, 1, 36), (2, 2, 24), (2, 3, 19), (3, 3, 17), (3, 4, 14)),
    4: ((1, 1, 30), (2, 2, 20), (2, 3, 14.5)),
    5: ((1, 1, 26), (1, 2, 18), (2, 2, 16)),
    6: ((1, 1, 23), (1, 2, 15), (2, 2, 13.5)),
}
_TO_READ = {
    3: ((2, 3, 17), (3, 4, 13), (4, 6, 9)),
    4: ((2, 3, 14), (3, 4, 11), (4, 5, 8.8)),
    5: ((2, 2, 16), (2, 3, 13), (3, 3, 10.8), (3, 4, 9)),
    6: ((2, 2, 13.5), (2, 3, 11), (3, 3, 9), (3, 4, 7.8)),
}


@dataclass(frozen=True)
class Page:
    """One side of paper, or as many as a key with its working takes.

    Attributes:
        version: Counted from 0, as `puzzles` are.
        part: `"puzzles"`, `"key"` or `"worked"`.
        number: Counted from 1 to `last`, within this version's puzzles or within its key.
    """

    version: int
    part: str
    puzzles: range
    layout: Layout
    number: int
    last: int

    @property
    def is_key(self) -> bool:
        return self.part != "puzzles"


def paginate(plan: Plan, count: int, versions: int, key: str) -> list[Page]:
    """Every version's puzzles, then every version's `key`: `"key"`, `"worked"` or none.

    >>> from magiclib.puzzles.recipe import Recipe
    >>> [(page.part, len(page.puzzles)) for page in paginate(Plan(Recipe(4)), 8, 1, "key")]
    [('puzzles', 4), ('puzzles', 4), ('key', 8)]
    """
    pages = []
    for part in filter(None, ("puzzles", key)):
        # The roomiest of those that take the fewest pages.
        layout = min(_layouts(plan, part, count), key=lambda each: len(range(0, count, each.room)))
        shares = [range(count)[at : at + layout.room] for at in range(0, count, layout.room)]
        pages += [
            Page(version, part, share, layout, number, len(shares))
            for version in range(versions)
            for number, share in enumerate(shares, start=1)
        ]
    return pages


def _layouts(plan: Plan, part: str, count: int) -> Iterator[Layout]:
    order, task, is_key = plan.recipe.order, plan.recipe.task, part == "key"
    stretch = _WIDEST if task in WITH_X else 1
    if part == "worked":
        yield Layout(1, count, _WORKED_CELL, _WORKED_CELL * stretch)
        return
    lines = _NOTE_LINES.get(task, (0, 0))[is_key] + (is_key and plan.progress == "rising")
    height, least = (_KEY_HEIGHT, _LEAST_TO_READ) if is_key else (_HEIGHT, _LEAST_TO_FILL)
    for across, down, side in (_TO_READ if is_key else _TO_FILL)[order]:
        cell = min(side, (height / down - _CAPTION - lines * _NOTE_LINE) / order)
        width = min(side * stretch, (_WIDTH / across - _GUTTER) / order)
        if cell >= least and (stretch == 1 or width >= _LEAST_WIDTHS[is_key]):
            yield Layout(across, down, round(cell, 1), round(width if stretch > 1 else cell, 1))
