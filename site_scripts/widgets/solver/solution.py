"""The solver's answer for a reader: its steps as a film, and its verdict in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from magiclib.deduction.telling import result_line
from magiclib.deduction.worked_step import WorkedStep
from magiclib.grids import Cell
from magiclib.homework import Explanation
from magiclib.homework.explanation import ONLY, conclusion_of
from magiclib.prose import Note
from magiclib.verification import report_of
from site_scripts.components.explanation import Said, in_words
from site_scripts.locales import Locale

# A verdict quotes the last step's working if that has no more lines than this.
_MOST_QUOTED = 4


@dataclass(frozen=True)
class Conclusion:
    """What the solver concludes.

    Attributes:
        verdict: That of `verify` for a solution; else `"impossible"` or `"incomplete"`.
        only: Whether a solution is the only one: `"yes"`, `"no"` or `"unsettled"`.
        rule: Which numbers were allowed, and why.
    """

    verdict: str
    title: str
    summary: Said
    only: str = ""
    rule: str = ""


def steps_of(found: Explanation, *, cell_by_cell: bool) -> list[WorkedStep]:
    """Hints go `cell_by_cell` through what a search or a choice fills at once."""
    names = conclusion_of(found).assignment.names
    steps: list[WorkedStep] = []
    for step in found.steps:
        at_once = step.rule in ("search", "free-choice") and len(step.writes) > 1
        steps += _one_by_one(step, names) if cell_by_cell and at_once else [step]
    return steps


def concluded(found: Explanation, say: Locale) -> Conclusion:
    upshot = conclusion_of(found)
    title, rule = upshot.title.told(say), _told(upshot.rule, say)
    if found.status == "solved":
        verdict = report_of(found.rows, operation=upshot.assignment.operation).verdict
        only = ONLY[found.only] if upshot.only else ""
        return Conclusion(verdict, title, Said(_told(upshot.summary, say)), only, rule)
    last = found.steps[-1]
    is_long = len(last.working) > _MOST_QUOTED
    summary = Said(say("solver.see-last-step")) if is_long else in_words(last, say)
    verdict_name = "impossible" if found.status == "impossible" else "incomplete"
    return Conclusion(verdict_name, title, summary, rule=rule)


def premise_of(found: Explanation, say: Locale) -> str:
    """What hints rest on, so that a reader with another valid answer is not misled."""
    several = [Note("solver.hints-follow-one")] * (found.only is False)
    return _told((*conclusion_of(found).rule, *several), say)


def _told(notes: tuple[Note, ...], say: Locale) -> str:
    return " ".join(note.told(say) for note in notes)


def _one_by_one(step: WorkedStep, names: Mapping[Cell, str]) -> Iterator[WorkedStep]:
    for write in step.writes:
        reason, working = Note(f"solver.one.{step.rule}"), result_line(write[:2], write[2], names)
        yield replace(step, reason=reason, working=(working,), writes=(write,))
