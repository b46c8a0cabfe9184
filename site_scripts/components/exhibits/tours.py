"""Ways to show one square: each is a board and a film, so it plays without Python."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from magiclib import Square, verify
from magiclib.grids import Cell
from magiclib.lines import lines_of
from magiclib.methods.walking import walk
from magiclib.prose import capitalised
from site_scripts.components.board import Board, line_name, make_board
from site_scripts.components.construction import room_for_ghosts, shoot, with_return
from site_scripts.components.famous import famous_squares
from site_scripts.components.findings import describe
from site_scripts.components.lighting import light
from site_scripts.components.player import Film, Frame, cell_key, lines_after
from site_scripts.components.player.outlines import fences, segment
from site_scripts.locales import Locale

Rows = Sequence[Sequence[int]]
Group = tuple[str, Sequence[Cell]]


@dataclass(frozen=True)
class Tour:
    """A square and a film about it. The board at rest is the film's last frame.

    Attributes:
        texts: What cells show in place of their numbers.
        sums: Whether the lines' sums are shown. They would mislead beside letters.
        checkable: Whether what it shows is numbers, worth copying or opening in the verifier.
        room: Space for ghosts, as the `board` macro takes it.
    """

    rows: Rows
    frames: Sequence[Frame]
    texts: Mapping[Cell, str] = field(default_factory=dict)
    sums: bool = True
    checkable: bool = True
    room: tuple[int, int, int, int] = (0, 0, 0, 0)
    pace: int = Film.pace

    @property
    def resting_marks(self) -> dict[Cell, str]:
        marks = self.frames[-1].get("marks", {})
        return {
            cell: marks[key] for cell in cells_of(self.rows) if (key := cell_key(cell)) in marks
        }

    def board(self, say: Locale) -> Board:
        report = verify(self.rows) if self.sums else None
        board = make_board(self.rows, say, report, marks=self.resting_marks, texts=self.texts)
        # A drawn numeral is long as text, but fits any tile.
        drawn = any(hasattr(text, "__html__") for text in self.texts.values())
        return replace(board, digits=2 if drawn else board.digits, lines=lines_after(self.frames))


Exhibit = Mapping[str, Callable[[Locale], Tour]]
"""Tours by name. Each name has a label, `exhibits.tours.NAME`."""


def famous(key: str) -> Rows:
    return famous_squares()[key].rows


def whole(square: Square) -> Rows:
    return [[int(value) for value in row] for row in square]


def cells_of(rows: Rows) -> dict[Cell, int]:
    return {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}


def places(rows: Rows) -> dict[int, Cell]:
    """Where each number is, from the smallest up."""
    return dict(sorted((value, cell) for cell, value in cells_of(rows).items()))


def marking(cells: Iterable[Cell], mark: str, caption: str) -> Frame:
    return {"caption": caption, "marks": {cell_key(cell): mark for cell in cells}}


def writing(texts: Mapping[Cell, object], caption: str) -> Frame:
    return {"caption": caption, "writes": {cell_key(c): str(text) for c, text in texts.items()}}


def verdict(rows: Rows, say: Locale) -> str:
    findings = describe(verify(rows), say)
    return f"{findings.title}. {findings.summary}"


def addition(rows: Rows, group: Group, say: Locale) -> str:
    """A group's name, its numbers and their total."""
    name, cells = group
    values = [rows[r][c] for r, c in cells]
    terms = " + ".join(map(str, values))
    return say("exhibits.addition", name=capitalised(name), terms=terms, total=sum(values))


def lines(rows: Rows, say: Locale, *, remark: str = "") -> Tour:
    """Add up each row, column and diagonal. The first that fails stays lit."""
    checks = [
        (
            line.cells,
            total.ok,
            addition(rows, (line_name(line.kind, line.number, say), line.cells), say),
        )
        for line, total in zip(lines_of(len(rows)), verify(rows).lines, strict=True)
    ]
    failed = [cells for cells, ok, _ in checks if not ok]
    frames = [marking(cells, "fair" if ok else "unfair", text) for cells, ok, text in checks]
    closing = f"{verdict(rows, say)} {remark}".strip()
    return Tour(rows, [*frames, marking(failed[0] if failed else (), "unfair", closing)])


def adding(rows: Rows, groups: Sequence[Group], say: Locale, *, pace: int = Film.pace) -> Tour:
    """Add up each group, then say whether they agree. The first stays lit."""
    totals = sorted({sum(rows[r][c] for r, c in cells) for _, cells in groups})
    if len(totals) == 1:
        closing = say("exhibits.all-equal", count=len(groups), total=totals[0])
    else:
        closing = say("exhibits.unequal", count=len(groups), low=totals[0], high=totals[-1])
    frames = [marking(group[1], "fair", addition(rows, group, say)) for group in groups]
    return Tour(rows, [*frames, marking(groups[0][1], "fair", closing)], pace=pace)


def having(rows: Rows, name: str, say: Locale) -> Tour:
    """Check a property, group by group."""
    return Tour(rows, light(rows, name, say).film.frames)


def path(rows: Rows, say: Locale, closing: str) -> Tour:
    """Join 1, 2, 3… with a `thread` as they are written."""
    frames = [
        writing({(r, c): value}, say("exhibits.place", value=value, row=r + 1, column=c + 1))
        for value, (r, c) in places(rows).items()
    ]
    for frame, (start, end) in zip(frames[1:], pairwise(places(rows).values()), strict=True):
        frame["lines"] = {"thread": segment(start, end)}
    pace = min(600, 16_000 // len(frames))
    return Tour(rows, [*frames, {"caption": closing}], sums=False, pace=pace)


def fenced(tour: Tour, block: int) -> Tour:
    """The same tour, with fences between the blocks of this side."""
    first, *others = tour.frames
    first = first | {"lines": {"fence": fences(len(tour.rows), block)}}
    return replace(tour, frames=[first, *others])


def walking(rule: str, start: Cell, move: Cell, detour: Cell, say: Locale) -> Tour:
    """Fill an order 5 by a walk, whose move and detour are told by `exhibits.walks.RULE`."""
    order = 5
    steps = list(walk(order, start, move, detour))
    rows = [[0] * order for _ in range(order)]
    # Every walk is drawn like the Siamese one; only the words differ.
    frames = [frame for _, frame in shoot(steps, "siamese", order, say)]
    for step, frame in zip(steps, frames, strict=True):
        row, column, value = step.writes[0]
        rows[row][column] = value
        key = "wrap" if step.rule == "wrap" else f"{rule}.{step.rule}"
        frame["caption"] = with_return(say(f"exhibits.walks.{key}", value=value), step, say)
    frames.append({"caption": verdict(rows, say), "erases": ["band"]})
    return Tour(rows, frames, room=room_for_ghosts(steps, order))
