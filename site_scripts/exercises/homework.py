"""A homework: some exercises under a title. All of it is in one word of a link, `#homework=WORD`.

The word is packed by `engine.packing`. In format 1, its text is a JSON object: `title`, `hints` and
`solutions` (whether they show), and `exercises`, each the id of one of the course's or else a
teacher's own, as `linked` describes it.
"""

import json
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from magiclib import MagicError
from magiclib.errors import excerpt
from site_scripts.engine.packing import UnreadableLink, pack_text, unpack_text
from site_scripts.exercises.catalogue import Exercise, course, find
from site_scripts.exercises.linked import LinkedExercise, expect, read_linked

FORMAT = 1
# Ten exercises, each with a grid for its result on every trap, take about half of this.
LONGEST_TEXT = 600_000
# A word alone, or in a link. A mail program may have wrapped that link in one of its own.
_WORD = re.compile(r"(?:^|homework(?:=|%3D))(\d+\.[\w-]*)", re.ASCII | re.IGNORECASE)
_UNSOUND = (ValueError, TypeError, LookupError, SyntaxError, RecursionError, MemoryError)


@dataclass(frozen=True)
class Homework:
    title: str = ""
    exercises: tuple[Exercise, ...] = ()
    hints: bool = True
    solutions: bool = False

    @cached_property
    def word(self) -> str:
        exercises = [
            each.carried if isinstance(each, LinkedExercise) else each.id for each in self.exercises
        ]
        fields = {"title": self.title, "hints": self.hints, "solutions": self.solutions}
        compact = (",", ":")
        text = json.dumps(fields | {"exercises": exercises}, ensure_ascii=False, separators=compact)
        word = pack_text(FORMAT, text)
        if max(len(text.encode(errors="replace")), 2 * len(word)) > LONGEST_TEXT:
            raise _refusal("too-long")
        return word

    def with_exercises(self, *others: Exercise) -> "Homework":
        """The same homework with these too, each in the place of any that has its id."""
        exercises = {each.id: each for each in (*self.exercises, *others)}
        return Homework(self.title, tuple(exercises.values()), self.hints, self.solutions)


@lru_cache(maxsize=4)
def read_homework(text: str) -> Homework:
    """The homework in a word, or in a whole link, even one that a mail has cut into lines.

    >>> homework = Homework("For Monday", (find("rows_are_magic"),))
    >>> read_homework(f"<https://example.org/homework/#homework={homework.word}>") == homework
    True
    """
    found = _WORD.search("".join(text.split()))
    if not found:
        raise MagicError("no-homework", "This is not the link of a homework.")
    # Words that followed the link are now part of it. They are ignored, being past its checksum,
    # unless they leave a single character over, which is not Base64.
    word = found[1][:-1] if len(found[1].partition(".")[2]) % 4 == 1 else found[1]
    try:
        fields = json.loads(unpack_text(word, [FORMAT], LONGEST_TEXT)[1])
        hints, solutions = (expect(fields[key], bool) for key in ("hints", "solutions"))
        empty = Homework(expect(fields["title"], str), (), hints, solutions)
        return empty.with_exercises(*map(_exercise, expect(fields["exercises"], list)))
    except UnreadableLink as error:
        raise _refusal(error.reason) from error
    except MagicError:
        raise
    except _UNSOUND as error:
        raise _refusal("damaged") from error


def find_in(homework: str, name: str) -> Exercise:
    """An exercise of this homework, if one is given, or else of the course."""
    exercises = read_homework(homework).exercises if homework else ()
    return next((each for each in exercises if each.id == name), None) or find(name)


def _exercise(entry: Any) -> Exercise:
    known = {each.id: each for each in course()}
    if not isinstance(entry, str):
        if (exercise := read_linked(entry)).id in known:
            raise ValueError("It would share its saved work with one of the course's")
        return exercise
    if entry not in known:
        text = excerpt(entry)
        raise MagicError("homework-elsewhere", f"This site has no exercise {text!r}.", text=text)
    return known[entry]


def _refusal(reason: str) -> MagicError:
    return {
        "damaged": MagicError("damaged-homework", "This link was cut short or changed."),
        "too-long": MagicError("homework-too-long", "This is more than a link can hold."),
        "newer": MagicError("newer-homework", "This link comes from a newer edition."),
    }[reason]
