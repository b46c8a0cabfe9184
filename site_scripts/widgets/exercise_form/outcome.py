"""What came of running the solution. The reply is from a worker that ran it, and so is checked."""

from dataclasses import dataclass, replace
from typing import Any

from site_scripts.components.figures import checked
from site_scripts.components.report import UNSOUND, Review, read_reply, review_grade
from site_scripts.engine.request import BadInput, Request
from site_scripts.exercises.display import spell
from site_scripts.exercises.linked import LinkedExercise, read_linked, trap_grids
from site_scripts.widgets.exercise_form.draft import described, stamp


@dataclass(frozen=True)
class TrialOutcome:
    """With neither an `exercise` nor a `failure`, the form has changed since the run."""

    message: str
    exercise: LinkedExercise | None = None
    failure: Review | None = None
    warnings: tuple[str, ...] = ()


def read_outcome(request: Request) -> TrialOutcome | None:
    if not request["trial"]:
        return None
    try:
        reply = read_reply(request["trial"])
        if reply["stamp"] != stamp(request):
            return TrialOutcome(request.say("exercise-form.outdated"))
        return _read(request, reply)
    except (*UNSOUND, SyntaxError) as error:
        raise BadInput("solution", request.say("exercise-form.refused.garbled")) from error


def _read(request: Request, reply: Any) -> TrialOutcome:
    say = request.say
    if reply["failure"]:
        review = review_grade(reply["failure"], say)
        return TrialOutcome(
            review.message, failure=replace(review, title=say("exercise-form.failed"))
        )
    results = {"results": reply["results"], "prints": reply["prints"]}
    exercise = read_linked(described(request) | results)
    count = sum(result is not None for result in reply["results"])
    warnings = (
        [say("exercise-form.starter-passes")] if checked(reply["starter_passes"], bool) else []
    )
    if left_out := _left_out(exercise):
        facts = {"count": len(left_out), "grid": spell(left_out[0])}
        warnings.append(say("exercise-form.left-out", **facts))
    if count > 1 and len({*reply["results"]} - {None}) == 1:
        warnings.append(say("exercise-form.one-result"))
    if not request["statement"].strip():
        warnings.append(say("exercise-form.no-statement"))
    key = "ready-printed" if reply["prints"] else "ready"
    message = say(f"exercise-form.{key}", name=exercise.name_in(say.language), count=count)
    return TrialOutcome(message, exercise, warnings=tuple(warnings))


def _left_out(exercise: LinkedExercise) -> list[object]:
    results = exercise.carried["results"][len(exercise.carried["calls"]) :]
    if None not in results:
        return []
    grids = zip(trap_grids(exercise.carried["traps"]), results, strict=True)
    return [grid for grid, result in grids if result is None]
