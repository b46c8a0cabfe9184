"""The editor of an exercise or, without one, of the playground; and the report under it.

No code runs here. The widget's script has another worker run it, then sends that worker's `reply`
to the `action` to be drawn.
"""

import re
from dataclasses import asdict

from magiclib import METHODS
from site_scripts.components.report import UNSOUND
from site_scripts.engine.request import Answer, BadInput, Request
from site_scripts.exercises.catalogue import Exercise, chapters, find
from site_scripts.exercises.watching import MAX_ORDER
from site_scripts.locales import read_topic
from site_scripts.widgets.workbench.reports import EditorReview, read_report

IS_TOOL = True
DEFAULTS = {"exercise": "", "action": "", "reply": "", "silent": ""}
LINKED_AS = "exercise/{exercise}"
# The grader counts lines, but an endless built-in call runs none. A run has Stop instead.
LONGEST_CHECK = 40


def answer(request: Request) -> Answer:
    say = request.say
    with request.reading("exercise"):
        exercise = find(request["exercise"]) if request["exercise"] else None
    report = _report(request, exercise) if request["action"] else None
    # Read as written, since typography would curl the code's quotes.
    playground = read_topic(say.language, "workbench")["playground"]["starter"]
    context = {
        "exercise": exercise,
        "starter": _indented(exercise.lesson(say.language).starter) if exercise else playground,
        "reads_input": exercise is None or exercise.is_program,
        "orders": _orders(exercise),
        "report": report,
        "following": _following(request, exercise),
    }
    said = say.keys("workbench.said")
    data = {
        "sentences": {key: say(f"workbench.said.{key}", seconds=LONGEST_CHECK) for key in said},
        "cues": asdict(report.cues) if report else None,
        "seconds": LONGEST_CHECK,
    }
    return Answer(context, f"{report.title} {report.message}" if report else "", data)


def _indented(starter: str) -> str:
    """After a last comment in a function, the line on which the student types is in it too."""
    comment = re.search(r"^( +)#.*\n\Z", starter, re.MULTILINE)
    return starter + comment[1] if comment else starter


def _report(request: Request, exercise: Exercise | None) -> EditorReview:
    try:
        return read_report(request, exercise)
    except UNSOUND as error:
        raise BadInput("reply", request.say("workbench.garbled")) from error


def _orders(exercise: Exercise | None) -> list[int]:
    if exercise is None or exercise.method is None:
        return []
    return [n for n in range(3, MAX_ORDER + 1) if METHODS[exercise.method].supports(n)]


def _following(request: Request, exercise: Exercise | None) -> str:
    """The link to the next exercise that has a page, if there is one."""
    exercises = [each for chapter in chapters().values() for each in chapter]
    later = exercises[exercises.index(exercise) + 1 :] if exercise else []
    return next(filter(None, (request.link(f"exercise/{each.id}") for each in later)), "")
