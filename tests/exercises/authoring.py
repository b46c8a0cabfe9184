"""What a teacher does with the form for an exercise of their own, without a browser."""

import json

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from site_scripts.exercises import worker
from site_scripts.exercises.homework import read_homework

ID = "own-0123456789ab"
PAGES = {
    "homework": ["../homework/"],
    "homework-form": ["../set-homework/"],
    "exercise-form": ["../write-exercise/"],
    "statement": ["../own-exercise/"],
    "marking": ["../marking/"],
    "course": ["../exercises/"],
} | {f"exercise/{name}": [f"../exercises/{name}/"] for name in ("rows_are_magic", "is_magic")}


def drawn(widget, fields, changed=(), language="en", **parts):
    place = Place(language=language, pages=PAGES)
    return draw(widget, fields, changed=changed, place=place, **parts)


def tried(language="en", **fields):
    """The form's fields once its solution has run. Those not given are its example's."""
    fields = {"id": ID} | fields
    job = drawn("exercise-form", fields, ["run"], language)[1].data["job"]
    reply = worker.answer(job | {"action": "trial", "language": language}, print)
    return fields | {"trial": json.dumps(reply | {"stamp": job["stamp"]})}


def outcome(**fields):
    return drawn("exercise-form", tried(**fields))[1].context["outcome"]


def published(**fields):
    """The homework that the exercise's own link holds."""
    return read_homework(drawn("exercise-form", tried(**fields))[1].context["links"]["pupil"])


def graded(homework, source):
    request = {"action": "grade", "exercise": ID, "homework": homework.word, "source": source}
    return worker.answer(request | {"language": "en"}, print)
