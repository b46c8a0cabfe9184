"""The statement and the examples of a teacher's own exercise, from the page's address."""

from site_scripts.components.figures import example_figures
from site_scripts.components.homework_link import homework_in, linked_exercise
from site_scripts.components.progress import route
from site_scripts.engine.request import Answer, Request
from site_scripts.exercises.linked import EXAMPLES

IS_TOOL = True
DEFAULTS = {"homework": "", "exercise": ""}
LINKED_AS = "statement"


def answer(request: Request) -> Answer:
    say, homework, exercise = request.say, homework_in(request), linked_exercise(request)
    if not (homework and exercise):
        return Answer({"route": None})
    way, lesson = route(request, homework), exercise.lesson(say.language)
    cases = example_figures(exercise.tried(EXAMPLES), say)
    return Answer({"route": way, "lesson": lesson, "cases": cases}, lesson.title, way.data)
