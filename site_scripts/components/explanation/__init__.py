"""A worked step in the page's language."""

from dataclasses import dataclass

from magiclib.deduction.worked_step import WorkedStep
from site_scripts.locales import Locale


@dataclass(frozen=True)
class Said:
    """Why a step can be taken, and its mathematics if it has any, a line each."""

    reason: str
    working: str = ""

    def __str__(self) -> str:
        return f"{self.reason}\n{self.working}".strip()


def in_words(step: WorkedStep, say: Locale) -> Said:
    reason, *working = (note.told(say) for note in step.notes)
    return Said(reason, "\n".join(working))
