"""Run the solution of a teacher's own exercise, for the results that its link will carry."""

from ast import literal_eval
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from site_scripts.exercises.attempt import Attempt, Wrong
from site_scripts.exercises.cases import Record, check_record, record
from site_scripts.exercises.display import spell
from site_scripts.exercises.grading import Grade, failure
from site_scripts.exercises.linked import is_literal, read_linked, trap_grids
from site_scripts.locales import Locale


@dataclass(frozen=True)
class Trial:
    """`results` and `prints` are as in `linked`. With a `failure`, there are no results."""

    failure: Grade | None = None
    results: Sequence[str | None] = ()
    prints: bool = False
    starter_passes: bool = False


def try_solution(fields: Mapping[str, Any], solution: str, say: Locale) -> Trial:
    """`fields` is the exercise's JSON, but for its results."""
    calls, traps = list(map(literal_eval, fields["calls"])), trap_grids(fields["traps"])
    unknown = ["None"] * (len(calls) + len(traps))
    exercise = read_linked({**fields, "results": unknown, "prints": False})
    try:
        with ExitStack() as stack:
            done = record(Attempt(exercise, solution, say, stack), calls, traps)
        _check_usable(done, say)
    except Wrong as wrong:
        return Trial(failure(exercise, say, wrong, wrong.mistake))
    results = [repr(case.result) if case else None for case in done.cases]
    try:
        with ExitStack() as stack:
            check_record(Attempt(exercise, fields["starter"], say, stack), done)
    except Wrong:
        return Trial(None, results, done.prints)
    return Trial(None, results, done.prints, starter_passes=True)


def _check_usable(done: Record, say: Locale) -> None:
    results = [case.result for case in done.cases if case]
    if not results:
        raise Wrong(say("grading.trial.always-fails"))
    if done.prints and not any(results):
        raise Wrong(say("grading.trial.no-result"), "no-return")
    for result in results:
        if not is_literal(result):
            raise Wrong(say("grading.trial.not-plain", value=spell(result)))
