"""The pupils of a class, each with their answers, and the files that gave none."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import PurePosixPath

from site_scripts.exercises.catalogue import Exercise, course
from site_scripts.widgets.marking.records import MAX_FILES, Json, digest
from site_scripts.widgets.marking.scripts import answered, named_by, original_stem, stem

_LONGEST_NAME = 100
_PAGE = "exercises/"

_answered = lru_cache(maxsize=MAX_FILES)(answered)


@dataclass(frozen=True)
class Submission:
    """An answer to one exercise. It is `chief` unless its file is chiefly about another."""

    path: str
    code: str
    explanation: str = ""
    predictions: str = ""
    chief: bool = True


@dataclass
class Pupil:
    """`label` is the name, and whatever tells it from a namesake's. `files` has records' keys."""

    key: str
    name: str
    number: str = ""
    label: str = ""
    time: str = ""
    files: dict[str, Json] = field(default_factory=dict)
    answers: dict[str, Submission] = field(default_factory=dict)


@dataclass(frozen=True)
class Omission:
    """A file that is not marked, or not wholly. Its `reason` is a key of `marking.reasons`."""

    path: str
    reason: str
    facts: Mapping[str, str] = field(default_factory=dict)


class Roster:
    """Deals out the documents of `records`, given by their keys in the order in which they came.

    Attributes:
        exercises: The homework's or, without one, those of the course that some file answers.
    """

    def __init__(
        self, documents: Mapping[str, Json], homework: Sequence[Exercise] | None, language: str
    ) -> None:
        self._homework, self._language = homework, language
        self._wanted = tuple(course() if homework is None else homework)
        self._pupils: dict[str, Pupil] = {}
        self._seen: dict[str, tuple[str, Pupil]] = {}
        self._signatures = defaultdict(set)
        self.omissions: list[Omission] = []
        for each in documents.values():
            self._signatures[each.get("folder", "")].add(_signature(each))
        for key, each in documents.items():
            self._take(key, each)
        self.pupils = _labelled([*self._pupils.values()])
        done = {name for pupil in self.pupils for name in pupil.answers}
        self.exercises = [each for each in self._wanted if homework is not None or each.id in done]

    def _omit(self, path: str, reason: str, **facts: str) -> None:
        self.omissions.append(Omission(path, reason, facts))

    def _take(self, key: str, document: Json) -> None:
        path, answers = document["path"], self._answers(document)
        content = self._content(document)
        if content in self._seen:
            first, pupil = self._seen[content]
            pupil.files[key] = document
            return self._omit(path, "repeated", other=first)
        if reason := document.get("refused") or self._lack(document, answers):
            self._omit(path, reason)
        # Moodle vouches for a pupil, even one who sent nothing that can be marked.
        if not (answers or "work" in document or "number" in document):
            return None
        pupil = self._owner(document, content, answers)
        pupil.files[key] = document
        pupil.time = max(pupil.time, document.get("handIn", {}).get("time", ""))
        if "refused" not in document:
            self._seen[content] = path, pupil
        for exercise, answer in answers.items():
            self._enter(pupil, exercise, answer)
        return None

    def _answers(self, document: Json) -> dict[Exercise, Submission]:
        path, work = document["path"], document.get("work", {})
        if "code" in document:
            found = _answered(path, document["code"], self._wanted)
            return {e: Submission(path, document["code"], chief=e is found[-1]) for e in found}
        parts = ("code", "explanation", "predictions")
        texts = {e: [work.get(_PAGE + e.id, {}).get(p, "") for p in parts] for e in self._wanted}
        return {e: Submission(path, *each) for e, each in texts.items() if "".join(each).strip()}

    def _lack(self, document: Json, answers: Mapping[Exercise, Submission]) -> str:
        """Why some of a sound file is not marked, if the teacher should know."""
        linked = self._homework is not None
        known = {_PAGE + each.id for each in (*course(), *self._wanted)} | {"playground"}
        unknown = [page for page in document.get("work", {}) if page not in known]
        own = [page for page in unknown if page.startswith(f"{_PAGE}own-")]
        # An export has the whole year's work, and so the exercises of earlier homework too.
        if unknown and (not linked or "handIn" in document):
            return "unknown-exercise" if not own else "other-link" if linked else "needs-link"
        if answers:
            return ""
        if "code" in document:
            return "other-function" if linked else "no-function"
        return "other-work" if linked else "no-work"

    def _content(self, document: Json) -> str:
        """What two documents share if one repeats the other. Two pupils may send the same code."""
        path = document["path"]
        if "number" in document or ("folder" in document and "handIn" not in document):
            sender = [document["folder"], document.get("number")]
        elif "handIn" in document:
            sender = []
        else:
            sender = [stem(path) if named_by(path, self._wanted) else original_stem(path)]
        return digest(sender, [document.get(part) for part in ("code", "work", "handIn")])

    def _owner(self, document: Json, content: str, answers: Mapping[Exercise, Submission]) -> Pupil:
        """Only a folder makes one pupil of two files that could be from namesakes."""
        folder, signature = document.get("folder", ""), _signature(document)
        signed = self._signatures[folder] - {""}
        if "number" in document:
            pupil = Pupil(digest(folder, document["number"]), folder, document["number"])
        elif folder and not (signature and len(signed) > 1):
            pupil = Pupil(digest(folder), signed.pop() if len(signed) == 1 else folder)
        else:
            pupil = Pupil(content, signature or stem(document["path"]))
            if "code" in document:
                pupil = next((p for p in self._pupils.values() if _adds(p, pupil, answers)), pupil)
        return self._pupils.setdefault(pupil.key, pupil)

    def _enter(self, pupil: Pupil, exercise: Exercise, answer: Submission) -> None:
        """Of two answers, that of a file about this exercise is marked, and else the later."""
        earlier = pupil.answers.setdefault(exercise.id, answer)
        if earlier is answer:
            return
        dropped, kept = sorted((earlier, answer), key=lambda a: (bool(a.code.strip()), a.chief))
        pupil.answers[exercise.id] = replace(
            kept,
            explanation=kept.explanation or dropped.explanation,
            predictions=kept.predictions or dropped.predictions,
        )
        # A file that bears another exercise's name only keeps a copy, in order to run alone.
        is_copy = not dropped.chief and named_by(dropped.path, course())
        if not is_copy and dropped.code.strip() not in ("", kept.code.strip()):
            title = exercise.lesson(self._language).title
            self._omit(
                dropped.path, "second-answer", exercise=title, other=PurePosixPath(kept.path).name
            )


def _signature(document: Json) -> str:
    return " ".join(document.get("handIn", {}).get("pupil", "").split())


def _adds(pupil: Pupil, newcomer: Pupil, answers: Mapping[Exercise, Submission]) -> bool:
    """Whether a `.py` file of the same name goes on with this pupil's work."""
    return (
        pupil.name == newcomer.name
        and all("code" in each and "folder" not in each for each in pupil.files.values())
        and not any(each.id in pupil.answers for each in answers)
    )


def _labelled(pupils: list[Pupil]) -> list[Pupil]:
    """In alphabetical order, with namesakes told apart."""
    names = [_plain(pupil.name) for pupil in pupils]
    namesakes, ranks = Counter(map(str.casefold, names)), Counter[str]()
    for pupil, name in zip(pupils, names, strict=True):
        ranks[name.casefold()] += 1
        mark = pupil.number or f"#{ranks[name.casefold()]}"
        pupil.label = name if namesakes[name.casefold()] == 1 else f"{name} ({mark})"
    return sorted(pupils, key=_alphabetical)


def _plain(name: str) -> str:
    seen = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in name)
    return " ".join(unicodedata.normalize("NFC", "".join(seen)).split())[:_LONGEST_NAME] or "?"


def _alphabetical(pupil: Pupil) -> str:
    """Accents aside, and with `work (2)` before `work (10)`."""
    letters = unicodedata.normalize("NFKD", pupil.label.casefold())
    plain = "".join(sign for sign in letters if not unicodedata.combining(sign))
    return re.sub(r"\d+", lambda number: number[0].zfill(12), plain)
