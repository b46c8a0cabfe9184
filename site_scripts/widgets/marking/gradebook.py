"""The table of pupils by exercises, with the marks that the workers have given so far."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from site_scripts.components.figures import checked
from site_scripts.components.report import UNSOUND, read_reply, review, review_grade
from site_scripts.components.report.feedback import FeedbackSheet, MarkedWork, plain_failure
from site_scripts.exercises.catalogue import Exercise
from site_scripts.exercises.homework import Homework
from site_scripts.exercises.sandbox import MAX_SOURCE
from site_scripts.locales import Locale
from site_scripts.widgets.marking.records import Json, Records, comment_key, digest, documents
from site_scripts.widgets.marking.roster import Pupil, Roster, Submission

_GRADE = ("passed", "message", "input", "expected", "got", "crash", "output")
_MARKED_ELSEWHERE = ("repeated", "second-answer")


@dataclass(frozen=True)
class Result:
    """A worker's reply, once checked. `ended` says why there was none, or none to believe."""

    passed: bool
    grade: Json
    mistake: str = ""
    outline: str = ""
    ended: str = ""


@dataclass(frozen=True)
class MarkCell:
    pupil: Pupil
    exercise: Exercise
    title: str
    answer: Submission | None
    grade_key: str
    result: Result | None
    comment: str

    @property
    def key(self) -> str:
        return f"{self.pupil.key}-{self.exercise.id}"

    @property
    def comment_key(self) -> str:
        return comment_key(self.pupil.key, self.exercise.id)

    @property
    def code(self) -> str:
        return self.answer.code if self.answer else ""

    @property
    def mark(self) -> str:
        """`passed`, `failed`, `missing` or, until its worker has replied, `waiting`."""
        if not self.code.strip():
            return "missing"
        return "waiting" if not self.result else "passed" if self.result.passed else "failed"

    def marked_work(self, say: Locale) -> MarkedWork:
        explanation = self.answer.explanation if self.answer else ""
        work = MarkedWork(self.title, self.mark, self.code[:MAX_SOURCE], explanation, self.comment)
        if not self.result or self.result.passed:
            return work
        try:
            review_grade(self.result.grade, say)
        except UNSOUND:
            return replace(work, grade=plain_failure(say("marking.ended.garbled")))
        return replace(work, grade=self.result.grade, sums=list(self.exercise.sums))


@dataclass(frozen=True)
class PupilRow:
    pupil: Pupil
    cells: list[MarkCell]
    comment: str

    @property
    def key(self) -> str:
        return self.pupil.key

    @property
    def comment_key(self) -> str:
        return comment_key(self.pupil.key)

    @property
    def passed(self) -> int:
        return sum(cell.mark == "passed" for cell in self.cells)


class Gradebook:
    """`edition` names the grader, whose marks do not outlive it."""

    def __init__(
        self, records: Records, homework: Homework | None, say: Locale, edition: str = ""
    ) -> None:
        self._records, self._say, self._edition = records, say, edition
        self.title = homework.title if homework else ""
        roster = Roster(documents(records), homework.exercises if homework else None, say.language)
        self.omissions = roster.omissions
        self.titles = {each: each.lesson(say.language).title for each in roster.exercises}
        self._tests = {each: digest(getattr(each, "carried", each.id)) for each in self.titles}
        self.rows = [self._row(pupil) for pupil in roster.pupils]

    def _row(self, pupil: Pupil) -> PupilRow:
        cells = [self._cell(pupil, exercise) for exercise in self.titles]
        return PupilRow(pupil, cells, self._records.get(comment_key(pupil.key), ""))

    def _cell(self, pupil: Pupil, exercise: Exercise) -> MarkCell:
        answer, language = pupil.answers.get(exercise.id), self._say.language
        # With the pupil in it, what one worker forges is never taken for a classmate's mark.
        asked = (self._edition, language, pupil.key, self._tests[exercise], answer and answer.code)
        key = f"grade:{digest(*asked)}"
        result = _result(self._records[key], language) if key in self._records else None
        comment = self._records.get(comment_key(pupil.key, exercise.id), "")
        return MarkCell(pupil, exercise, self.titles[exercise], answer, key, result, comment)

    def cells(self) -> Iterator[MarkCell]:
        return (cell for row in self.rows for cell in row.cells)

    def column(self, exercise: Exercise) -> list[MarkCell]:
        return [cell for cell in self.cells() if cell.exercise is exercise]

    def to_do(self) -> list[Json]:
        """What is still to be marked, for `markers.ts`."""
        return [
            {"pupil": c.pupil.key, "key": c.grade_key, "exercise": c.exercise.id, "source": c.code}
            for c in self.cells()
            if c.mark == "waiting"
        ]

    def sheet(self, row: PupilRow) -> FeedbackSheet:
        """One pupil's feedback, which is drawn from that pupil's row alone."""
        works = [cell.marked_work(self._say) for cell in row.cells]
        sent = {file["path"] for file in row.pupil.files.values()}
        left_out = {each.path for each in self.omissions if each.reason not in _MARKED_ELSEWHERE}
        unmarked = len(sent & left_out) if any(work.mark == "missing" for work in works) else 0
        return FeedbackSheet(row.pupil.label, self.title, row.comment, works, unmarked)


@lru_cache(maxsize=4096)
def _result(text: str, language: str) -> Result:
    say = Locale(language)
    try:
        reply = read_reply(text)
        if "ended" in reply:
            ended = checked(reply["ended"], str)
            message = say(f"marking.ended.{ended}", seconds=checked(reply.get("seconds", 0), int))
            return Result(False, plain_failure(message), ended=ended)
        review(reply)
        if crash := reply["crash"]:
            checked(crash["explanation"], str)
        mistake, outline = (checked(reply[key] or "", str) for key in ("mistake", "outline"))
        return Result(
            checked(reply["passed"], bool), {k: reply[k] for k in _GRADE}, mistake, outline
        )
    except UNSOUND:
        return Result(False, plain_failure(say("marking.ended.garbled")), ended="garbled")
