"""A problem in a link, where each value is one word: `7`, `-3/2`, `2x+1` or `5^-3`."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import cast

from magiclib.algebra import Notation, Value
from magiclib.exact import Exact
from magiclib.puzzles.problem import Problem

_POWER = re.compile(r"\b(2|3|5|10)\^")


def word_for(value: Value | None, problem: Problem) -> str:
    if value is None:
        return ""
    if not problem.base and isinstance(value, int):
        return str(value)
    return Notation(fractions=True, bases=problem.bases).compact(value)


def listed(problem: Problem) -> list[Exact]:
    """The numbers that stand beside the grid."""
    return problem.to_place if problem.task == "place" else []


def problem_stated(
    task: str,
    numbers: str,
    level: int,
    rows: Sequence[Sequence[Value | None]],
    constant: Value | None,
    to_place: Iterable[Value | None] = (),
    text: str = "",
) -> Problem:
    """The problem that a link states. The `text` of its cells shows the base of any powers."""
    values: Iterable[Value | None] = ()
    if task == "place":
        values = chain(to_place, *rows)
    elif (task, numbers) == ("complete", "normal"):
        values = range(1, len(rows) ** 2 + 1)
    stated = sorted(cast("Exact", value) for value in values if hasattr(value, "denominator"))
    power = _POWER.search(text) if task == "powers" else None
    base = int(power[1]) if power else 0
    return Problem(task, level, tuple(map(tuple, rows)), constant, tuple(stated), base)
