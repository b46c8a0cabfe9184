"""The homework that a page's address holds, and the links that carry it on to other pages."""

from site_scripts.engine.request import BadInput, Request
from site_scripts.exercises.catalogue import Exercise
from site_scripts.exercises.homework import Homework, read_homework
from site_scripts.exercises.linked import LinkedExercise


def homework_in(request: Request, name: str = "homework") -> Homework | None:
    """The homework in a field, unless that is blank."""
    with request.reading(name):
        return read_homework(request[name]) if request[name].strip() else None


def linked_exercise(request: Request) -> LinkedExercise | None:
    """The teacher's own exercise that the fields `homework` and `exercise` name, if any."""
    if not (homework := homework_in(request)):
        return None
    for exercise in homework.exercises:
        if isinstance(exercise, LinkedExercise) and exercise.id == request["exercise"]:
            return exercise
    raise BadInput("homework", request.say("errors.damaged-homework"))


def link_with(request: Request, name: str, homework: Homework, **others: str) -> str:
    """Like `request.link`, with the homework after `#`, where no server sees it."""
    with request.reading("homework"):
        link = request.link(name, **others, homework=homework.word)
    page, mark, query = link.partition("?")
    return f"{page}#{query.partition('#')[0]}" if mark else link


def exercise_link(request: Request, exercise: Exercise, homework: Homework | None) -> str:
    """The way to an exercise's page, within a homework or not. Empty if the site has none."""
    if homework is None:
        return request.link(f"exercise/{exercise.id}")
    if isinstance(exercise, LinkedExercise):
        return link_with(request, "statement", homework, exercise=exercise.id)
    return link_with(request, f"exercise/{exercise.id}", homework)


def spoilers_shown(homework: Homework) -> str:
    """For `showHomework`, in this folder's script."""
    return " ".join(name for name in ("hints", "solutions") if getattr(homework, name))
