"""The one call that the student's worker makes, through `bridge.call`.

Every request has `action`, `source` and `language`. Beside `exercise`, it may have `homework`, the
word of a link that holds that exercise.

| `action` | Other fields | Reply |
|---|---|---|
| `grade` | `exercise` | `grading.Grade` |
| `run` | Optional: `exercise`, `answers`, `seed`, `resumes` | `running.Ending`, after `emit`s |
| `watch` | `exercise`, `order` | `watching.Replay` |
| `download` | Optional: `exercise` | `filename`, `text` |
| `trial` | `fields`: a teacher's exercise, without results | `trial.Trial` |

A refusal replies with `refused` (its code) and `message`.
"""

from dataclasses import asdict
from typing import Any, TypeAlias

from magiclib import MagicError
from site_scripts.engine import standard_library
from site_scripts.engine.bridge import Emit
from site_scripts.exercises.catalogue import Exercise, course
from site_scripts.exercises.earlier import standalone
from site_scripts.exercises.grading import judged, speaker
from site_scripts.exercises.homework import find_in
from site_scripts.exercises.running import run
from site_scripts.exercises.trial import try_solution
from site_scripts.exercises.watching import watch
from site_scripts.locales import Locale

Data: TypeAlias = dict[str, Any]


def answer(fields: Data, emit: Emit) -> Data:
    """Serve one request. `emit` receives `{"text": ...}` or `{"square": ...}`, both with text."""
    standard_library.require_whole()
    say = speaker(fields["language"])
    try:
        return _ACTIONS[fields["action"]](fields, say, emit)
    except MagicError as error:
        return {"refused": error.code, "message": say.error(error)}


def warm_up(fields: Data, emit: Emit) -> None:
    """Load the grader and the course while the student is still typing."""
    standard_library.require_whole()
    course()


def _exercise(fields: Data) -> Exercise:
    return find_in(fields.get("homework", ""), fields["exercise"])


def _grade(fields: Data, say: Locale, emit: Emit) -> Data:
    return asdict(judged(_exercise(fields), fields["source"], say))


def _run(fields: Data, say: Locale, emit: Emit) -> Data:
    ending = run(
        fields["source"],
        emit,
        say,
        exercise=_exercise(fields) if fields.get("exercise") else None,
        answers=fields.get("answers", ()),
        seed=fields.get("seed"),
        resumes=fields.get("resumes", False),
    )
    return asdict(ending)


def _watch(fields: Data, say: Locale, emit: Emit) -> Data:
    return asdict(watch(_exercise(fields), fields["source"], fields["order"], say))


def _download(fields: Data, say: Locale, emit: Emit) -> Data:
    if not fields.get("exercise"):
        return {"filename": f"{say('grading.download.name')}.py", "text": fields["source"]}
    exercise = _exercise(fields)
    text = standalone(exercise, fields["source"], say.language)
    return {"filename": f"{exercise.name_in(say.language)}.py", "text": text}


def _trial(fields: Data, say: Locale, emit: Emit) -> Data:
    return asdict(try_solution(fields["fields"], fields["source"], say))


_ACTIONS = {"grade": _grade, "run": _run, "watch": _watch, "download": _download, "trial": _trial}
