"""Worked steps as a film for the player."""

from collections.abc import Sequence

from magiclib.algebra import Value
from magiclib.deduction.worked_step import WorkedStep
from magiclib.grids import Cell
from site_scripts.components.explanation import Said
from site_scripts.components.player import Frame, cell_key
from site_scripts.locales import Locale


def frame_of(step: WorkedStep, said: Said, number: int, say: Locale) -> Frame:
    return {
        "caption": str(said),
        "rule": str(number),
        "writes": {cell_key((row, column)): say.cell(value) for row, column, value in step.writes},
        "marks": {cell_key(cell): mark for cell, mark in _lit(step).items()},
        "labels": {cell_key(cell): label for cell, label in step.labels.items()},
    }


def written_over(
    rows: Sequence[Sequence[Value | None]], steps: Sequence[WorkedStep], say: Locale
) -> dict[str, str]:
    """The clues that change, once a letter is found or a mistake is mended."""
    clues = {(r, c): rows[r][c] for step in steps for r, c, _ in step.writes}
    return {cell_key(cell): say.cell(clue) for cell, clue in clues.items() if clue is not None}


def _lit(step: WorkedStep) -> dict[Cell, str]:
    """Its lines, and more strongly the numbers that it reads. The player marks what it writes."""
    line = "conflict" if step.culprits else "line"
    marks = {cell: line for used in step.lines for cell in used.cells}
    marks |= dict.fromkeys(step.cells, "used") | dict.fromkeys(step.culprits, "culprit")
    written = {write[:2] for write in step.writes}
    return {cell: mark for cell, mark in marks.items() if cell not in written}
