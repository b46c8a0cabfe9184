"""The list of the exercises or, on the page of one, a strip of those that go with it."""

from site_scripts.components.homework_link import homework_in
from site_scripts.components.progress import route
from site_scripts.engine.request import Answer, Request
from site_scripts.exercises.catalogue import chapters, course

DEFAULTS = {"current": ""}
LINKED_AS = "course/{current}"


def answer(request: Request) -> Answer:
    request.choice("current", ["", *(each.id for each in course())])
    way = route(request, homework_in(request))
    return Answer({"route": way, "chapters": chapters()}, data=way.data)
