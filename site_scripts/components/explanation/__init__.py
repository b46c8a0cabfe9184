"""A step of a deduction, put into words as a pupil would write it."""

from collections.abc import Iterable
from dataclasses import dataclass

from magiclib.deduction.records import Conflict, Fit, Inference
from magiclib.deduction.working import addition, balance, working
from magiclib.lines import Line
from magiclib.prose import capitalised
from site_scripts.components.board import line_name
from site_scripts.locales import Locale


@dataclass(frozen=True)
class Explanation:
    """Why a step can be taken, and its arithmetic if it has any."""

    reason: str
    working: str = ""

    def __str__(self) -> str:
        return f"{self.reason}\n{self.working}".strip()


def explain(step: Inference, say: Locale) -> Explanation:
    """A step that finds one number.

    >>> from magiclib import deduce
    >>> found = deduce([[8, 1, None], [None] * 3, [None] * 3], constant=15)
    >>> print(explain(found.steps[0], Locale("en")))
    Row 1 has only one empty cell.
    Row 1, column 3: 15 − (8 + 1) = 6
    """
    result = say.cell(step.value or 0) if step.fits else working(step, say.cell)
    subject = capitalised(_subject(step, say))
    return _explained(step, say("steps.result", subject=subject, working=result), say)


def explain_conflict(conflict: Conflict, say: Locale) -> Explanation:
    """The calculation that contradicts what is known."""
    check = conflict.check
    key = "steps.conflict.cell" if check.writes else "steps.conflict.constant"
    fields = {"working": working(check, say.cell), "expected": say.cell(conflict.expected)}
    return _explained(check, say(key, subject=_subject(check, say), **fields), say)


def line_names(lines: Iterable[Line], say: Locale) -> list[str]:
    return [line_name(line.kind, line.number, say) for line in lines]


def _explained(step: Inference, result: str, say: Locale) -> Explanation:
    if step.rule == "crossing-lines":
        result = f"{balance(step, say.cell)}\n{result}"
    return Explanation(_reason(step, say), result)


def _subject(step: Inference, say: Locale) -> str:
    if not step.writes:
        return say("steps.constant")
    row, column, _ = step.writes[0]
    return say("steps.cell", row=row + 1, column=column + 1)


def _reason(step: Inference, say: Locale) -> str:
    if step.fits:
        needs = [capitalised(_needs(fit, say)) for fit in step.fits]
        return " ".join([*needs, say("steps.reasons.only-fit", value=step.value)])
    if step.rule == "combined-lines":
        return _combination(step, say)
    return capitalised(say(f"steps.reasons.{step.rule}", lines=line_names(step.lines, say)))


def _needs(fit: Fit, say: Locale) -> str:
    pairs = say("steps.or").join(addition(pair, say.cell) for pair in fit.pairs)
    return say("steps.needs", line=line_names([fit.line], say), missing=fit.missing, pairs=pairs)


def _combination(step: Inference, say: Locale) -> str:
    added: list[str] = []
    taken: list[str] = []
    for name, weight in zip(line_names(step.lines, say), step.line_weights, strict=True):
        counted = name if abs(weight) == 1 else say("steps.times", line=name, times=abs(weight))
        (added if weight > 0 else taken).append(counted)
    if added and taken:
        return say("steps.reasons.combined-lines", added=added, taken=taken)
    return say("steps.reasons.added-lines", added=added or taken)
