"""Grade an answer: run the exercise's checks, and word the first failure."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from magiclib import MagicError
from magiclib.errors import excerpt
from site_scripts.exercises.attempt import Attempt, Wrong
from site_scripts.exercises.catalogue import Exercise, find
from site_scripts.exercises.crashes import Crash
from site_scripts.exercises.display import Shown, clip
from site_scripts.exercises.earlier import lend
from site_scripts.exercises.mistakes import visible_mistakes
from site_scripts.exercises.sandbox import MAX_SOURCE
from site_scripts.locales import LANGUAGES, Locale
from site_scripts.locales.typography import typeset


@dataclass(frozen=True)
class Grade:
    """The verdict on an answer. `dataclasses.asdict` makes it ready for JSON.

    Attributes:
        message: All that there is to say, as plain text.
        mistake: The name of the classic mistake that explains the failure, if one does.
        input: The smallest input that fails, as `{"grid": rows}` or `{"text": text}`.
        expected: What should have come back, in the same form.
        got: What came back.
        crash: If the code ended early: its own lines of the traceback, and why.
        output: What the code printed on that input or, if it passed, as it was loaded.
    """

    passed: bool
    message: str
    mistake: str | None = None
    input: Shown | None = None
    expected: Shown | None = None
    got: Shown | None = None
    crash: Crash | None = None
    output: str = field(default="", repr=False)


def grade(name: str, source: str, *, language: str = "en") -> Grade:
    r"""Judge Python source as an answer to an exercise, named by its id or its function.

    Args:
        language: That of the message, `"en"` or `"fr"`. Either language's names pass in both.

    Raises:
        MagicError: If there is no such exercise or language.

    >>> result = grade("lignes_magiques", "def lignes_magiques(carre):\n    print(True)")
    >>> result.passed, result.mistake, result.input
    (False, 'print-for-return', {'grid': [[1]]})
    """
    return judged(find(name), source, speaker(language))


def judged(exercise: Exercise, source: str, say: Locale) -> Grade:
    try:
        attempt = _check(exercise, source, say)
    except Wrong as wrong:
        return failure(exercise, say, wrong, diagnose(exercise, source, say, wrong))
    return Grade(True, say("grading.passed"), output=clip(attempt.output))


def failure(exercise: Exercise, say: Locale, wrong: Wrong, mistake: str | None) -> Grade:
    return Grade(
        passed=False,
        message=_message(exercise, say, wrong, mistake),
        mistake=mistake,
        input=wrong.input,
        expected=wrong.expected,
        got=wrong.got,
        crash=wrong.crash,
        output=clip(wrong.output),
    )


def speaker(language: str) -> Locale:
    if language not in LANGUAGES:
        text = excerpt(language)
        raise MagicError("unknown-language", f"The course is not in {text!r}.", text=text)
    return Locale(language)


def _check(exercise: Exercise, source: str, say: Locale) -> Attempt:
    with ExitStack() as stack:
        attempt = Attempt(exercise, source, say, stack)
        exercise.check(attempt)
    return attempt


def diagnose(exercise: Exercise, source: str, say: Locale, wrong: Wrong) -> str | None:
    """The name of the mistake behind a failure, if there is a likely one."""
    if wrong.mistake not in (None, "no-return") or len(source) > MAX_SOURCE:
        return wrong.mistake
    try:
        lent = set(lend(exercise, source, say.language))
        visible = visible_mistakes(source, lent, exercise.name.values())
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    if "caret-for-power" in visible and not _changes(exercise, source, say, wrong):
        visible.remove("caret-for-power")
    return visible[0] if visible else wrong.mistake or wrong.resembles


def _changes(exercise: Exercise, source: str, say: Locale, wrong: Wrong) -> bool:
    """Whether writing `**` for `^` gets past this failure, as `^` may have been meant."""
    try:
        _check(exercise, source.replace("^", "**"), say)
    except Wrong as other:
        return other.input != wrong.input and other.crash is None
    return True


def _message(exercise: Exercise, say: Locale, wrong: Wrong, mistake: str | None) -> str:
    sentences = [wrong.message]
    if crash := wrong.crash:
        if crash.frames:
            sentences.append(say("grading.at-line", line=str(crash.frames[-1].line)))
        sentences.append(crash.explanation)
    return " ".join(sentences + advice(exercise, say, mistake))


def advice(exercise: Exercise, say: Locale, mistake: str | None) -> list[str]:
    """What the lesson, or else the course, says about a mistake: one text or none."""
    lesson = exercise.lesson(say.language)
    if mistake and mistake in lesson.mistakes:
        return [typeset(lesson.mistakes[mistake], lesson.language)]
    return [say(f"grading.mistakes.{mistake}")] if mistake in say.keys("grading.mistakes") else []
