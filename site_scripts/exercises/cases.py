"""Check a function against what a solution did on some calls, without that solution at hand.

A *call* is a tuple of arguments. Its *result* is what the solution returned or, if it returned
nothing on any call, what it printed. *Traps* are grids from the course, which the teacher has not
seen: one on which the solution fails is left out, as outside the statement.
"""

import math
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, TypeAlias

from site_scripts.exercises.attempt import Attempt, Wrong, size
from site_scripts.exercises.display import clip, show_at_length
from site_scripts.exercises.functions import wrong_answer
from site_scripts.exercises.grids import Rows
from site_scripts.exercises.sandbox import Outcome

Call: TypeAlias = tuple[Any, ...]


@dataclass(frozen=True)
class KnownResult:
    call: Call
    result: Any
    is_trap: bool = False


@dataclass(frozen=True)
class Record:
    """`cases` has one entry for each call and then for each trap, `None` if that was left out."""

    cases: Sequence[KnownResult | None]
    prints: bool


def record(solution: Attempt, calls: Sequence[Call], traps: Iterable[Rows]) -> Record:
    """What the solution does. If it fails on one of the `calls`, this raises `Wrong`."""
    solution.load()
    tried: list[tuple[Call, Outcome | None]] = [(call, _call(solution, call)) for call in calls]
    for grid in traps:
        try:
            tried.append(((grid,), _call(solution, (grid,))))
        except Wrong:
            tried.append(((grid,), None))
    prints = all(outcome is None or outcome.value is None for _, outcome in tried)
    cases = [
        KnownResult(call, _trimmed(done.output) if prints else done.value, rank >= len(calls))
        if done
        else None
        for rank, (call, done) in enumerate(tried)
    ]
    return Record(cases, prints)


def check_record(attempt: Attempt, expected: Record) -> None:
    """The function gives each result, on the calls in their order, then on the smallest traps."""
    attempt.load()
    cases = filter(None, expected.cases)
    for case in sorted(cases, key=lambda each: 1 + size(each.call[0]) if each.is_trap else 0):
        outcome = _call(attempt, case.call)
        if expected.prints and _trimmed(outcome.output) != case.result:
            raise _wrong_printout(attempt, case, outcome)
        if not expected.prints and not alike(outcome.value, case.result):
            wrong = wrong_answer(attempt, case.call, outcome, case.result)
            wrong.expected, wrong.got = map(show_at_length, (case.result, outcome.value))
            raise wrong


def check_like_solution(
    attempt: Attempt, calls: Sequence[tuple[Any, ...]], traps: Iterable[Rows] = ()
) -> None:
    """The function returns what the solution returns or, if that only prints, prints the same.

    Args:
        calls: The arguments of each call, as a tuple.
        traps: Grids to try too, except those on which the solution fails.
    """
    exercise, say = attempt.exercise, attempt.say
    with ExitStack() as stack:
        solution = Attempt(exercise, exercise.lesson(say.language).reference, say, stack)
        expected = record(solution, calls, traps)
    check_record(attempt, expected)


def alike(got: Any, expected: Any) -> bool:
    """Equal and of the same types, but where a float is expected, any number close to it will do.

    >>> alike([0.1 + 0.2, 15], [0.3, 15.0]), alike(1, True), alike(15.0, 15)
    (True, False, False)
    """
    if type(expected) is float and type(got) in (int, float):
        return abs(got) < 1e308 and math.isclose(got, expected, abs_tol=1e-12)
    if type(got) is not type(expected):
        return False
    if isinstance(expected, dict):
        return got.keys() == expected.keys() and all(alike(got[k], v) for k, v in expected.items())
    if isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(alike, got, expected))
    return bool(got == expected)


def _call(attempt: Attempt, call: Call) -> Outcome:
    # `Attempt.call` copies lists alone, and a teacher may give a dictionary or a set.
    return attempt.call(*deepcopy(call))


def _trimmed(output: str) -> str:
    """Without the spaces that nobody sees, at the end of each line and of the whole."""
    return "\n".join(line.rstrip() for line in output.rstrip().splitlines())


def _wrong_printout(attempt: Attempt, case: KnownResult, outcome: Outcome) -> Wrong:
    wrong = attempt.wrong("other-printout", outcome, *case.call)
    wrong.expected, wrong.got = {"text": clip(case.result)}, {"text": clip(outcome.output)}
    wrong.output = ""
    if outcome.value is not None and not outcome.output:
        wrong.mistake = "value-for-print"
    return wrong
