"""A teacher picks the exercises of a homework, and gets its link.

The address holds the homework itself. The field `own` keeps the teacher's own exercises, as another
homework, so that one that is unticked can be ticked again.
"""

from site_scripts.components.homework_link import exercise_link, homework_in, link_with
from site_scripts.engine.request import Answer, Request
from site_scripts.exercises.catalogue import Exercise, chapters, course
from site_scripts.exercises.homework import Homework
from site_scripts.exercises.linked import LinkedExercise

IS_TOOL = True
IS_SHOWABLE = False
DEFAULTS = {"homework": "", "title": "", "hints": "on", "solutions": "", "own": "", "pasted": ""}
ADDRESS = ("homework",)
LINKED_AS = "homework-form"
# Some mail programs and school platforms cut a longer link.
SAFE_LINK = 2000


def answer(request: Request) -> Answer:
    say = request.say
    request = _with_pasted(_as_linked(request))
    own = (homework_in(request, "own") or Homework()).exercises
    offered = {
        say(f"grading.chapters.{name}"): [e for e in members if exercise_link(request, e, None)]
        for name, members in chapters().items()
    }
    listed = [exercise for members in (*offered.values(), own) for exercise in members]
    picked = tuple(each for each in listed if request.is_on(_box(each)))
    homework = Homework(request.title(), picked, request.is_on("hints"), request.is_on("solutions"))
    links = {
        name: link_with(request, name, homework)
        for name in ("homework", "marking", "exercise-form")
    }
    context = {
        "asked": request,
        "homework": homework,
        "offered": offered,
        "own": [(e, link_with(request, "exercise-form", homework, exercise=e.id)) for e in own],
        "box": _box,
        "links": links,
        "word": homework.word if homework != Homework() else "",
        "is_long": len(links["homework"]) > SAFE_LINK,
    }
    return Answer(context, say("homework-form.count", count=len(picked)))


def _box(exercise: Exercise) -> str:
    return f"pick-{exercise.id}"


def _as_linked(request: Request) -> Request:
    """The form that the address stands for, if that is what has changed."""
    if not request.linked:
        return request
    linked = homework_in(request) or Homework()
    blank = dict.fromkeys([*map(_box, course()), "own", "pasted"], "")
    return _with_exercises(request.with_fields(blank | _settings(linked)), linked)


def _with_pasted(request: Request) -> Request:
    """Its exercises join the others. An untitled form takes the rest of it too."""
    if not (pasted := homework_in(request, "pasted")):
        return request
    settings = {} if request["title"] else _settings(pasted)
    return _with_exercises(request.with_fields(settings | {"pasted": ""}), pasted)


def _settings(homework: Homework) -> dict[str, str]:
    hints, solutions = "on" * homework.hints, "on" * homework.solutions
    return {"title": homework.title, "hints": hints, "solutions": solutions}


def _with_exercises(request: Request, added: Homework) -> Request:
    fields = {_box(each): "on" for each in added.exercises}
    if own := [each for each in added.exercises if isinstance(each, LinkedExercise)]:
        kept = homework_in(request, "own") or Homework()
        with request.reading("pasted"):
            fields["own"] = kept.with_exercises(*own).word
    return request.with_fields(fields)
