"""The report on a run, a check or a watch: see `components.report`, and what an editor adds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from site_scripts.components.board import Board
from site_scripts.components.figures import checked
from site_scripts.components.player import Film
from site_scripts.components.report import Review, read_reply, review, review_grade
from site_scripts.engine.request import Request
from site_scripts.exercises.catalogue import Exercise
from site_scripts.widgets.workbench.replay import Cue, replay


@dataclass(frozen=True)
class Cues:
    """For the editor: the code behind each frame, the frame that departs, and the line that failed.

    Each number counts from 1, and is 0 if there is none.
    """

    frames: Sequence[Cue] = ()
    departure: int = 0
    crash: int = 0


@dataclass(frozen=True)
class EditorReview(Review):
    board: Board | None = None
    film: Film | None = None
    cues: Cues = Cues()


def read_report(request: Request, exercise: Exercise | None) -> EditorReview:
    """The report on a reply. One that is not sound raises a built-in exception."""
    reply = read_reply(request["reply"])
    if request["action"] == "grade":
        return _cued(review_grade(reply, request.say, exercise.sums if exercise else ()))
    report = _cued(review(reply))
    if "refused" in reply:
        return report
    return _READERS[request["action"]](report, reply, request, exercise)


def _cued(report: Review) -> EditorReview:
    cues = Cues(crash=report.places[-1].line if report.places else 0)
    return EditorReview(**vars(report), cues=cues)


def _run(
    report: EditorReview, reply: Any, request: Request, exercise: Exercise | None
) -> EditorReview:
    if reply["status"] == "exit":
        return replace(report, places=(), cues=Cues())
    if reply["status"] != "done":
        return replace(report, outcome="wrong")
    if request["silent"]:
        advice = "silent-function" if exercise and not exercise.is_program else "silent"
        return replace(report, message=request.say(f"workbench.report.{advice}"))
    return report


def _watch(
    report: EditorReview, reply: Any, request: Request, exercise: Exercise | None
) -> EditorReview:
    crash, departure = reply["crash"], reply["departure"]
    message = f"{report.message} {checked(crash['explanation'], str)}" if crash else report.message
    if not reply["changes"]:
        return replace(report, outcome="wrong", message=message)
    board, film, frames = replay(reply, request.say)
    cues = Cues(frames, departure["step"] + 1 if departure else 0, report.cues.crash)
    outcome = "right" if checked(reply["is_right"], bool) else "wrong"
    return replace(report, outcome=outcome, message=message, board=board, film=film, cues=cues)


_READERS = {"run": _run, "watch": _watch}
