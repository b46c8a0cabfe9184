"""A worked step in the page's language."""

import re
from dataclasses import dataclass

from markupsafe import Markup

from magiclib.deduction.worked_step import WorkedStep
from site_scripts.components.board import Board
from site_scripts.locales import Locale

# A line of working folds best after its label, or before an equals sign.
_FOLD = re.compile(r"(?<=:) | (?==)")
_ANSWER = re.compile(r"(\b\w = \S+)")
# In characters. A longer part would have to fold on a phone anyway.
_LONGEST_WHOLE = 30


@dataclass(frozen=True)
class Said:
    """Why a step can be taken, and its mathematics if it has any, a line each."""

    reason: str
    working: str = ""

    def __str__(self) -> str:
        return f"{self.reason}\n{self.working}".strip()

    def html(self, board: Board) -> Markup:
        """With fractions and powers drawn as on this board, and no calculation cut in two."""
        parts = enumerate(_ANSWER.split(self.reason))
        reason = (_part(part, board) if at % 2 else board.typeset(part) for at, part in parts)
        lines = (_line(line, board) for line in self.working.splitlines())
        return Markup(" ").join([Markup().join(reason), *lines])


def in_words(step: WorkedStep, say: Locale) -> Said:
    reason, *working = (note.told(say) for note in step.notes)
    return Said(reason, "\n".join(working))


def _line(text: str, board: Board) -> Markup:
    parts = Markup(" ").join(_part(part, board) for part in _FOLD.split(text))
    return Markup('<span class="working">{}</span>').format(parts)


def _part(text: str, board: Board) -> Markup:
    kind = "subject" if text.endswith(":") else "whole"
    if kind == "whole" and len(text) > _LONGEST_WHOLE:
        return board.typeset(text)
    return Markup('<span class="{}">{}</span>').format(kind, board.typeset(text))
