"""A report in words: what `print(verify(grid))` and the command both say."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TYPE_CHECKING

from magiclib.algebra import Expression, Value
from magiclib.prose import Formula, Note, Voice, capitalised

if TYPE_CHECKING:
    from magiclib.verification import LineTotal, Report

_MOST_LISTED = 20
_LARGEST_TABULATED = 25
_MARKS = {True: "\N{CHECK MARK}", False: "\N{BALLOT X}", None: "\N{HORIZONTAL ELLIPSIS}"}


def report_notes(report: "Report") -> list[Note]:
    """The verdict, each line at fault, then the repeated and the missing numbers."""
    order, constant = _order(report), report.constant or 0
    total, *others = {line.total for line in report.lines}
    if report.verdict == "not-magic" and not others:
        notes = [Note(f"report.{report.operation}.other", constant=constant, total=total)]
    else:
        notes = [
            Note(f"report.{report.operation}.{report.verdict}", order=order, constant=constant)
        ]
        notes += [_fault(line, constant, report) for line in report.lines if line.ok is False]
    if report.repeated:
        notes.append(Note("report.repeated", numbers=_first_few(report.repeated)))
    # Where most are missing, the grid was never meant to hold 1 to n².
    if 0 < 2 * len(report.missing) <= order * order:
        notes.append(Note("report.missing", last=str(order**2), numbers=_first_few(report.missing)))
    return notes


def table_of_lines(report: "Report") -> str:
    """Each line's total, in HTML; nothing for a large square."""
    if _order(report) > _LARGEST_TABULATED:
        return ""
    say = Voice(typeset=True)
    rows = (
        f"<tr><th>{escape(capitalised(_name(line).told(say)))}</th>"
        f"<td>{escape(say.cell(line.total))}</td><td>{_MARKS[line.ok]}</td></tr>"
        for line in report.lines
    )
    return f"<table>{''.join(rows)}</table>"


def _order(report: "Report") -> int:
    return len(report.lines) // 2 - 1


def _fault(line: "LineTotal", constant: Value, report: "Report") -> Note:
    facts = {"line": _name(line), "total": line.total, "constant": constant}
    gap = line.total - constant
    if report.operation == "product" or isinstance(gap, Expression):
        return Note(f"report.{report.operation}.off", **facts)
    return Note("report.sum.over" if gap > 0 else "report.sum.under", gap=max(gap, -gap), **facts)


def _name(line: "LineTotal") -> Note:
    if line.kind == "diagonal":
        return Note(f"report.diagonal-{line.index}")
    return Note(f"lines.{line.kind}", number=line.index + 1)


def _first_few(values: Sequence[Value]) -> Note:
    listed, others = Formula(_joined, values[:_MOST_LISTED]), len(values) - _MOST_LISTED
    return Note("report.and-more", listed=listed, count=others) if others > 0 else listed


def _joined(values: Sequence[Value], write: Callable[[Value], str]) -> str:
    return ", ".join(map(write, values))
