"""A report from `verify`, put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from magiclib.algebra import Value
from magiclib.prose import capitalised
from magiclib.verification import LineTotal, Report
from site_scripts.components.board import gap_of, line_name
from site_scripts.locales import Locale

_MOST_NAMED = 12
_MOST_FAULTS = 6


@dataclass(frozen=True)
class Findings:
    """What the `verdict` and `badges` macros show.

    Attributes:
        badges: For the rows, the columns and the diagonals: do all pass, and a few words.
    """

    verdict: str
    title: str
    summary: str
    details: list[str]
    badges: list[tuple[bool, str]]

    def __str__(self) -> str:
        return " ".join([f"{self.title}.", self.summary, *self.details])


def describe(report: Report, say: Locale, *, with_letters: bool = False) -> Findings:
    """With letters, nobody can tell that no number repeats."""
    order = (len(report.lines) - 2) // 2
    case = "repeats" if report.verdict == "magic" and report.repeated else report.verdict
    table = "verdict.product" if report.operation == "product" else "verdict"
    total, *others = {line.total for line in report.lines}
    summary: str = "repeats" if case == "magic" and with_letters else case
    if case == "not-magic" and not others:
        summary = "other"
    fields = {"constant": report.constant, "total": total, "last": str(order * order)}
    return Findings(
        report.verdict,
        say(f"verdict.{case}.title"),
        say(f"{table}.{summary}.summary", **fields),
        (_faults(report, say) if others else []) + _numbers(report, order, say),
        [_badge(report, kind, say) for kind in ("row", "column", "diagonal")],
    )


def _faults(report: Report, say: Locale) -> list[str]:
    failing = [line for line in report.lines if line.ok is False]
    sentences = [_fault(line, report, say) for line in failing[:_MOST_FAULTS]]
    if len(failing) > _MOST_FAULTS:
        key = "verdict.product" if report.operation == "product" else "verdict"
        sentences.append(say(f"{key}.more-faults", count=len(failing) - _MOST_FAULTS))
    return sentences


def _fault(line: LineTotal, report: Report, say: Locale) -> str:
    fields = {"line": line_name(line.kind, line.index, say), "total": line.total}
    gap = gap_of(line, report)
    if gap is None:
        return say(f"report.{report.operation}.off", constant=report.constant, **fields)
    return capitalised(say("verdict.over" if gap > 0 else "verdict.under", gap=abs(gap), **fields))


def _numbers(report: Report, order: int, say: Locale) -> list[str]:
    # Under a flawless square of other numbers, a grid of fractions, or one with none of 1 to n²,
    # it would mislead.
    flawless = report.verdict == "magic" and not report.repeated
    unrelated = isinstance(report.constant, Fraction) or len(report.missing) == order * order
    missing = () if flawless or unrelated else report.missing
    return [
        say(key, numbers=_first_few(numbers, say), count=len(numbers), last=order * order)
        for key, numbers in (
            ("verdict.repeated", report.repeated),
            ("verdict.missing", missing),
        )
        if numbers
    ]


def _first_few(numbers: Sequence[Value], say: Locale) -> list[Value | str]:
    if len(numbers) <= _MOST_NAMED + 1:
        return list(numbers)
    return [*numbers[:_MOST_NAMED], say("verdict.others", count=len(numbers) - _MOST_NAMED)]


def _badge(report: Report, kind: str, say: Locale) -> tuple[bool, str]:
    results = [line.ok for line in report.lines if line.kind == kind]
    passed = results.count(True)
    return all(results), say(f"verdict.badge.{kind}", passed=passed, count=len(results))
