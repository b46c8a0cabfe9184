"""A page for each folder of the course, and its place in the navigation."""

from typing import Any

from site_scripts.builder.lessons import lesson_markdown
from site_scripts.exercises.catalogue import Exercise, chapters, course
from site_scripts.locales import Locale
from site_scripts.theme.material import UNSEARCHED

INDEX = "exercises/index.md"


def paths() -> dict[str, Exercise]:
    """Each exercise, by the path that its page would have in a language's folder."""
    return {_path(exercise): exercise for exercise in course()}


def page(exercise: Exercise, language: str) -> str:
    """An exercise's page, in Markdown."""
    lesson = exercise.lesson(language)
    top = f"---\nlanguage: {lesson.language}\nfor_pupils: true\n---\n\n# {lesson.heading}\n\n"
    strip = f"::widget course current={exercise.id} bare\n\n"
    return top + strip + lesson_markdown(exercise, language, heading="##", unsearched=UNSEARCHED)


def with_exercises(navigation: list[Any], language: str) -> list[Any]:
    """The navigation with a section for each chapter after the course's index, if it has that."""
    say = Locale(language)
    sections = {
        say(f"grading.chapters.{chapter}"): [_path(exercise) for exercise in exercises]
        for chapter, exercises in chapters().items()
    }
    entries = []
    for entry in navigation:
        ((title, target),) = entry.items() if isinstance(entry, dict) else [("", entry)]
        if not isinstance(target, list):
            entries.append(entry)
        elif target not in sections.values():  # The other language's build left its own there.
            entries.append({title: with_exercises(target, language)})
        if target == INDEX:
            entries += [{name: pages} for name, pages in sections.items()]
    return entries


def _path(exercise: Exercise) -> str:
    return f"exercises/{exercise.id}.md"
