"""The homework that a page's address holds, and the links that carry it on to other pages."""

from site_scripts.engine.request import BadInput, Request
from site_scripts.exercises.assignment import Assignment, read_assignment
from site_scripts.exercises.catalogue import Exercise
from site_scripts.exercises.linked import LinkedExercise


def assignment_in(request: Request, name: str = "homework") -> Assignment | None:
    """The homework in a field, unless that is blank."""
    with request.reading(name):
        return read_assignment(request[name]) if request[name].strip() else None


def linked_exercise(request: Request) -> LinkedExercise | None:
    """The teacher's own exercise that the fields `homework` and `exercise` name, if any."""
    if not (assignment := assignment_in(request)):
        return None
    for exercise in assignment.exercises:
        if isinstance(exercise, LinkedExercise) and exercise.id == request["exercise"]:
            return exercise
    raise BadInput("homework", request.say("errors.damaged-homework"))


def link_with(request: Request, name: str, assignment: Assignment, **others: str) -> str:
    """Like `request.link`, with the homework after `#`, where no server sees it."""
    with request.reading("homework"):
        link = request.link(name, **others, homework=assignment.word)
    page, mark, query = link.partition("?")
    return f"{page}#{query.partition('#')[0]}" if mark else link


def exercise_link(request: Request, exercise: Exercise, assignment: Assignment | None) -> str:
    """The way to an exercise's page, within a homework or not. Empty if the site has none."""
    if assignment is None:
        return request.link(f"exercise/{exercise.id}")
    if isinstance(exercise, LinkedExercise):
        return link_with(request, "statement", assignment, exercise=exercise.id)
    return link_with(request, f"exercise/{exercise.id}", assignment)


def spoilers_shown(assignment: Assignment) -> str:
    """For `showHomework`, in this folder's script."""
    return " ".join(name for name in ("hints", "solutions") if getattr(assignment, name))
