"""Exercises as a list or a strip of numbers. This folder's script adds how far each has come."""

from dataclasses import dataclass
from itertools import chain

from site_scripts.components.homework_link import exercise_link, link_with, spoilers_shown
from site_scripts.engine.request import Request
from site_scripts.exercises.catalogue import Exercise, chapters
from site_scripts.exercises.homework import Homework


@dataclass(frozen=True)
class Stage:
    number: int
    exercise: Exercise
    link: str


@dataclass(frozen=True)
class Route:
    """The exercises that have a page here. In a homework, `home` is the link to its own page.

    Attributes:
        data: For `followProgress`.
    """

    stages: list[Stage]
    homework: Homework | None
    home: str
    data: dict[str, object]


def route(request: Request, homework: Homework | None) -> Route:
    """That of a homework or, without one, of the whole course."""
    say = request.say
    exercises = homework.exercises if homework else chain(*chapters().values())
    links = [(each, link) for each in exercises if (link := exercise_link(request, each, homework))]
    stages = [Stage(number, *pair) for number, pair in enumerate(links, start=1)]
    total = len(stages)
    data: dict[str, object] = {
        "tallies": [say("progress.tally", count=count, total=total) for count in range(total + 1)],
        "states": {state: say(f"progress.{state}") for state in ("started", "passed")},
        "allowed": spoilers_shown(homework) if homework else None,
    }
    home = link_with(request, "homework", homework) if homework else ""
    return Route(stages, homework, home, data)
