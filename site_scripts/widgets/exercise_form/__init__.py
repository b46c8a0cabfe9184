"""A teacher writes an exercise, has its solution run, and gets its link.

No code runs here. *Run my solution* answers with a job, which the widget's script gives to another
worker; that worker's reply comes back in the field `trial`. `draft` reads the form, `outcome` that
reply, and `folder` writes the exercise as the course's own are written.
"""

from site_scripts.components.figures import example_figures
from site_scripts.components.homework_link import exercise_link, homework_in, link_with
from site_scripts.engine.request import Answer, Request
from site_scripts.exercises.homework import Homework
from site_scripts.exercises.linked import EXAMPLES, LinkedExercise
from site_scripts.widgets.exercise_form.draft import job_for, with_example
from site_scripts.widgets.exercise_form.folder import as_folder
from site_scripts.widgets.exercise_form.outcome import read_outcome

IS_TOOL = True
IS_SHOWABLE = False
DEFAULTS = {"homework": "", "id": "", "trial": ""}
LINKED_AS = "exercise-form"
LONGEST_TRIAL = 40
_SHOWN_RESULTS = 8


def answer(request: Request) -> Answer:
    say, request = request.say, with_example(request)
    job = job_for(request) if "run" in request.changed else None
    if job:
        request = request.with_fields({"trial": ""})
    outcome = read_outcome(request)
    exercise = outcome.exercise if outcome else None
    context: dict[str, object] = {"asked": request, "outcome": outcome}
    context |= {"examples_seen": EXAMPLES, "is_running": bool(job)}
    said = say.keys("exercise-form.said")
    data = {
        "sentences": {key: say(f"exercise-form.said.{key}", seconds=LONGEST_TRIAL) for key in said},
        "seconds": LONGEST_TRIAL,
        "job": job,
        "folder": as_folder(exercise, request)
        if exercise and "folder" in request.changed
        else None,
    }
    if exercise:
        context["cases"] = example_figures(exercise.tried(_SHOWN_RESULTS), say)
        context["links"] = _links(request, exercise)
    return Answer(context, outcome.message if outcome and "trial" in request.changed else "", data)


def _links(request: Request, exercise: LinkedExercise) -> dict[str, str]:
    alone = Homework(exercise.lesson(request.say.language).title, (exercise,))
    joined = (homework_in(request) or Homework()).with_exercises(exercise)
    return {
        "pupil": exercise_link(request, exercise, alone),
        "homework": link_with(request, "homework-form", joined),
    }
