"""The editor of an exercise or, without one, of the playground; and the report under it.

No code runs here. The widget's script has another worker run it, then sends that worker's `reply`
to the `action` to be drawn.
"""

import re
from contextlib import suppress
from dataclasses import asdict

from magiclib import METHODS
from site_scripts.components.homework_link import homework_in, linked_exercise
from site_scripts.components.progress import route
from site_scripts.components.report import UNSOUND
from site_scripts.engine.request import SWITCH, Answer, BadInput, Request
from site_scripts.exercises.catalogue import Exercise, find
from site_scripts.exercises.sandbox import MAX_SOURCE
from site_scripts.exercises.watching import MAX_ORDER
from site_scripts.locales import read_topic
from site_scripts.widgets.workbench.reports import EditorReview, read_report

IS_TOOL = True
DEFAULTS = {"exercise": "", "action": "", "reply": "", "silent": "", "linked": ""}
CHOICES = {"linked": SWITCH}
LINKED_AS = "exercise/{exercise}"
# The grader counts lines, but an endless built-in call runs none. A run has Stop instead.
LONGEST_CHECK = 40


def answer(request: Request) -> Answer:
    say = request.say
    exercise = _exercise(request)
    if request.is_on("linked") and exercise is None:
        return Answer()
    report = _report(request, exercise) if request["action"] else None
    # Read as written, since typography would curl the code's quotes.
    playground = read_topic(say.language, "workbench")["playground"]["starter"]
    context = {
        "exercise": exercise,
        "starter": _indented(exercise.lesson(say.language).starter) if exercise else playground,
        "reads_input": exercise is None or exercise.is_program,
        "orders": _orders(exercise),
        "report": report,
        "following": _following(request, exercise) if report and report.passed else None,
    }
    said = say.keys("workbench.said")
    data = {
        "sentences": {
            key: say(f"workbench.said.{key}", seconds=LONGEST_CHECK, limit=MAX_SOURCE)
            for key in said
        },
        "cues": asdict(report.cues) if report else None,
        "seconds": LONGEST_CHECK,
        "longest": MAX_SOURCE,
    }
    return Answer(context, f"{report.title} {report.message}" if report else "", data)


def _exercise(request: Request) -> Exercise | None:
    if not request.is_on("linked"):
        with request.reading("exercise"):
            return find(request["exercise"]) if request["exercise"] else None
    with suppress(BadInput):  # The statement says what is wrong with the link.
        return linked_exercise(request)
    return None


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


def _following(request: Request, exercise: Exercise | None) -> dict[str, str]:
    """The way on: to the next exercise that has a page, or else to the list of them."""
    homework = None
    with suppress(BadInput):
        homework = homework_in(request)
    way = route(request, homework)
    ranks = [stage.number for stage in way.stages if stage.exercise is exercise]
    if ranks and (later := way.stages[ranks[0] :]):
        return {"link": later[0].link, "words": "next"}
    if way.home:
        return {"link": way.home, "words": "hand-in"}
    return {"link": request.link("course"), "words": "list"}
