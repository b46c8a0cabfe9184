"""The sheets as a word processor holds them: paragraphs and tables, with lengths in points.

Grids that stand side by side share one table, whose other cells have no border. A table within a
table would be handier to move, but each word processor sizes it in its own way.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from magiclib.algebra.notation import RAISED_EXPONENT, lowered
from site_scripts.widgets.worksheets.editable.fitting import (
    BLANK,
    POINT,
    Figures,
    PageFit,
    Room,
    Sheets,
    bands,
    fit,
)
from site_scripts.widgets.worksheets.figures import Labelled, SheetCell, SheetFigure
from site_scripts.widgets.worksheets.handout import Handout
from site_scripts.widgets.worksheets.pagination import Page

_CAPTION_HEIGHT, _WIDEST_GAP, _LEAST_BESIDE_STEPS = 17, 30, 115


class TextRun(NamedTuple):
    text: str
    bold: bool = False
    raised: bool = False


class Paragraph(NamedTuple):
    """It has space `above`, and an `inset` at each side. If `bound`, it stays with the next."""

    runs: Sequence[TextRun]
    size: int
    above: int = 0
    inset: int = 0
    centred: bool = False
    bound: bool = False
    starts_page: bool = False

    @property
    def is_right_to_left(self) -> bool:
        kinds = map(unicodedata.bidirectional, self.runs[0].text if self.runs else "")
        return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


class TableCell(NamedTuple):
    """It covers `across` columns and `down` rows. In the rows under its first, `down` is 0."""

    paragraphs: Sequence[Paragraph]
    across: int = 1
    down: int = 1
    ruled: bool = False


class TableRow(NamedTuple):
    """With a `height`, its texts are halfway up. Without, they start at its top."""

    cells: Sequence[TableCell]
    height: float = 0


class GridTable(NamedTuple):
    columns: Sequence[float]
    rows: Sequence[TableRow]

    def widths(self, row: TableRow) -> Iterator[tuple[TableCell, float]]:
        at = 0
        for cell in row.cells:
            yield cell, sum(self.columns[at : at + cell.across])
            at += cell.across


_NOTHING = Paragraph((), 2)
_MARGIN = TableCell([_NOTHING._replace(bound=True)])


def blocks_of(handout: Handout, sheets: Sheets, room: Room) -> Iterator[Paragraph | GridTable]:
    say = handout.wording.say
    for rank, (page, figures) in enumerate(sheets):
        title = [TextRun(handout.title, bold=True)]
        title += [TextRun(" " + f"– {x}".replace(" ", "\u00a0")) for x in handout.labels(page)]
        size = 12 if handout.has_long_title else 16
        yield Paragraph(title, size, starts_page=rank > 0)
        if not page.is_key:
            name = f"{say('worksheets.name')} {BLANK * 5} {say('worksheets.date')} {BLANK * 2}"
            yield Paragraph([TextRun(name)], 11, above=14)
            yield Paragraph([TextRun(handout.instruction)], 11, above=8)
        sizes = fit(page, figures, room, stacks=False)
        for band in bands(page, figures):
            # Two tables with no paragraph between them would merge.
            yield Paragraph([TextRun("\u00a0")], 2, 4 + int(min(sizes.spare / POINT, _WIDEST_GAP)))
            yield _table(page, band, sizes, room.width / POINT)
        yield Paragraph([TextRun(" – ".join(handout.foot(page)))], 8, above=10)


def _table(page: Page, band: Figures, sizes: PageFit, whole: float) -> GridTable:
    order, width, is_worked = len(band[0].boxes), sizes.width / POINT, page.part == "worked"
    share = (
        max(order * width + 16, _LEAST_BESIDE_STEPS) if is_worked else whole / page.layout.across
    )
    margin = (share - order * width) / 2
    captions = [cell for figure in band for cell in (_MARGIN, _caption(figure, sizes))]
    rows = [TableRow(captions, _CAPTION_HEIGHT)]
    for row in range(order):
        cells = ([_MARGIN, *(_box(b, sizes) for b in f.boxes[row]), _MARGIN] for f in band)
        rows.append(TableRow([cell for grid in cells for cell in grid], sizes.height / POINT))
    if is_worked or any(figure.notes for figure in band):
        rows.append(TableRow([_notes(figure, sizes) for figure in band]))
    columns = [margin, *[width] * order, margin] * len(band)
    if not is_worked:
        return GridTable(columns, rows)
    # The working runs down beside the grid. What is longer stretches the row of the notes.
    beside = [TableCell([*_steps(band[0])] or [_NOTHING], down=len(rows))]
    beside += [TableCell([_NOTHING], down=0)] * (len(rows) - 1)
    rows = [
        TableRow([*row.cells, cell], row.height) for row, cell in zip(rows, beside, strict=True)
    ]
    return GridTable([*columns, whole - share], rows)


def _caption(figure: SheetFigure, sizes: PageFit) -> TableCell:
    runs = [TextRun(f"{figure.number}.\u00a0 ", bold=True), *_remark(figure.caption)]
    return TableCell([Paragraph(runs, sizes.note_size, bound=True)], across=len(figure.boxes) + 1)


def _box(box: SheetCell, sizes: PageFit) -> TableCell:
    runs = _runs(box.text, bold=box.found)
    return TableCell([Paragraph(runs, sizes.cell_size, centred=True, bound=True)], ruled=True)


def _notes(figure: SheetFigure, sizes: PageFit) -> TableCell:
    notes = [
        Paragraph(_remark(note), sizes.note_size, above=0 if rank else 5, inset=7, centred=True)
        for rank, note in enumerate(figure.notes)
    ]
    return TableCell(notes or [_NOTHING], across=len(figure.boxes) + 2)


def _steps(figure: SheetFigure) -> Iterator[Paragraph]:
    for rank, step in enumerate(figure.steps, start=1):
        yield Paragraph(_runs(f"{rank}. {step.reason}"), 9, above=3)
        yield from (Paragraph(_runs(x, bold=True), 9, inset=10) for x in step.working.splitlines())


def _remark(remark: Labelled) -> list[TextRun]:
    value = [TextRun(BLANK)] if remark.value is None else _runs(remark.value, bold=True)
    return _runs(remark.label + " " * bool(remark.label and value)) + value


def _runs(text: str, *, bold: bool = False) -> list[TextRun]:
    """Few fonts have every raised figure, and a teacher could not type another.

    >>> [(run.text, run.raised) for run in _runs("5⁻³ × 7")]
    [('5', False), ('−3', True), (' × 7', False)]
    """
    return [
        TextRun(lowered(part).replace("-", "−") if at % 2 else part, bold, raised=bool(at % 2))
        for at, part in enumerate(RAISED_EXPONENT.split(text))
        if part
    ]
