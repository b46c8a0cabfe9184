"""One pupil's feedback, for the `sheet` macro and as one word of a link, `#feedback=WORD`.

The word is packed by `engine.packing`. In format 1, its text is a `FeedbackSheet` as JSON.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from site_scripts.components.figures import checked
from site_scripts.components.report import UNSOUND, Review, review_grade
from site_scripts.engine.packing import UnreadableLink, pack_text, unpack_text
from site_scripts.locales import Locale

FORMAT = 1
MARKS = ("passed", "failed", "missing", "waiting")
_LONGEST_TEXT = 1_000_000
_MOST_WORKS = 200


@dataclass(frozen=True)
class MarkedWork:
    """One exercise. For a failure, `grade` is a `grading.Grade` and `sums` are the exercise's."""

    title: str
    mark: str
    code: str = ""
    explanation: str = ""
    comment: str = ""
    grade: dict[str, Any] | None = None
    sums: Sequence[str] = ()

    def review(self, say: Locale) -> Review | None:
        return review_grade(self.grade, say, self.sums) if self.grade else None


@dataclass(frozen=True)
class FeedbackSheet:
    """`unmarked` counts the pupil's files that were left out. Their names could be classmates'."""

    pupil: str
    title: str
    comment: str
    works: Sequence[MarkedWork]
    unmarked: int = 0

    @property
    def passed(self) -> int:
        return sum(work.mark == "passed" for work in self.works)


def plain_failure(message: str) -> dict[str, Any]:
    """A grade that has only a sentence."""
    nothing = dict.fromkeys(("input", "expected", "got", "crash"))
    return {"passed": False, "message": message, **nothing}


def feedback_word(sheet: FeedbackSheet) -> str:
    """Nothing, if it is more than a link can hold."""
    text = json.dumps(asdict(sheet), ensure_ascii=False, separators=(",", ":"))
    word = pack_text(FORMAT, text)
    return word if max(len(text.encode(errors="replace")), 2 * len(word)) <= _LONGEST_TEXT else ""


def read_feedback(word: str, say: Locale) -> FeedbackSheet:
    """The sheet in a word, which anyone may have written. Else it raises `UnreadableLink`."""
    text = unpack_text(word, [FORMAT], _LONGEST_TEXT)[1]
    try:
        fields = json.loads(text)
        works = [MarkedWork(**each) for each in checked(fields["works"], list)[:_MOST_WORKS]]
        sheet = FeedbackSheet(**fields | {"works": works})
        checked(sheet.unmarked, int)
        texts = [sheet.pupil, sheet.title, sheet.comment]
        for work in works:
            texts += [work.title, work.code, work.explanation, work.comment]
            work.review(say)
        if {type(each) for each in texts} != {str} or any(w.mark not in MARKS for w in works):
            raise TypeError("Not a text, or not a mark")
    except UNSOUND as error:
        raise UnreadableLink("damaged") from error
    return sheet
