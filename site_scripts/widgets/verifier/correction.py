"""Find the mistake: an offer, then a hint, then the cells with their reason."""

from dataclasses import dataclass, field

from magiclib.checking import Checkup
from magiclib.grids import Cell
from magiclib.mistakes import MAX_REPAIRED_ORDER
from site_scripts.components.entry import Entry
from site_scripts.components.entry.notation import neutral_text
from site_scripts.engine.request import Request
from site_scripts.locales import Locale

STAGES = ("hint", "answer")


@dataclass(frozen=True)
class Correction:
    """What is shown of the mistake so far.

    Attributes:
        stage: One of `STAGES`, or nothing while it is only offered.
        following: The stage that the button leads to.
        right: What each wrong cell should hold.
        mended: The text of the grid once they do.
    """

    stage: str = ""
    words: str = ""
    following: str = ""
    right: dict[Cell, str] = field(default_factory=dict)
    mended: str = ""


def correction_of(found: Checkup, entry: Entry, request: Request, say: Locale) -> Correction:
    stage = request.choice("mistake", ["", *STAGES])
    if not found.fails or found.only_when or found.instead or len(found.rows) > MAX_REPAIRED_ORDER:
        return Correction()
    if not stage:
        return Correction(following="hint")
    if not (mistake := found.mistake):
        return Correction(stage, say("verifier.mistake.none"))
    if stage == "hint":
        return Correction(stage, mistake.hint.told(say), following="answer")

    rows = [list(row) for row in entry.rows]
    formulas = dict(entry.formulas)
    for row, column, value in mistake.changes:
        rows[row][column] = value
        formulas[row, column] = say.neutral(value)
    right = {(row, column): say.cell(value) for row, column, value in mistake.changes}
    mended = neutral_text(rows, formulas, say.notation)
    return Correction(stage, mistake.told.told(say), right=right, mended=mended)
