"""The sums, or the products, of a grid that is being filled in."""

from collections.abc import Sequence
from dataclasses import replace

from magiclib.algebra import Value
from magiclib.verification import Report, report_of


def running_sums(
    rows: Sequence[Sequence[Value | None]], constant: Value | None, operation: str = "sum"
) -> Report:
    """As `report_of`, but the constant, where it is known, judges the lines and not the grid.

    >>> [line.ok for line in running_sums([[1, 2], [None, None]], 4).lines[:2]]
    [False, None]
    >>> running_sums([[3, 2], [None, None]], 6, "product").lines[0].ok
    True
    """
    report = report_of(rows, operation=operation)
    if constant is None:
        return report
    lines = tuple(
        line if line.ok is None else replace(line, ok=line.total == constant)
        for line in report.lines
    )
    return replace(report, constant=constant, lines=lines)
