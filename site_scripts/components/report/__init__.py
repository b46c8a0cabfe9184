"""What a student's worker replied, made ready for this folder's macros.

Their code ran in that worker, so nothing in a reply is believed until it is `checked`. A reply that
is not sound raises one of `UNSOUND`.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from site_scripts.components.figures import Figure, checked, figure
from site_scripts.exercises.crashes import MAX_FRAMES, TracebackLine
from site_scripts.locales import Locale

UNSOUND = (ValueError, TypeError, LookupError, RecursionError)
_LONGEST_REPLY = 4_000_000


@dataclass(frozen=True)
class Review:
    """`outcome` is "right", "wrong" or empty. `places` and `error` are the traceback."""

    message: str
    outcome: str = ""
    title: str = ""
    passed: bool = False
    figures: Mapping[str, Figure] = field(default_factory=dict)
    places: Sequence[TracebackLine] = ()
    error: str = ""
    output: str = ""


def read_reply(text: str) -> dict[str, Any]:
    if len(text) > _LONGEST_REPLY:
        raise ValueError("Too long a reply")
    return checked(json.loads(text), dict)


def review(reply: Any) -> Review:
    """What every kind of reply has: a message and, if the code ended early, a traceback."""
    report = Review(checked(reply["message"], str), output=checked(reply.get("output", ""), str))
    if "refused" in reply:
        return replace(report, outcome="wrong")
    if crash := reply["crash"]:
        places = [_place(each) for each in checked(crash["frames"], list)[:MAX_FRAMES]]
        return replace(report, places=places, error=checked(crash["error"], str))
    return report


def review_grade(reply: Any, say: Locale, sums: Sequence[str] = ()) -> Review:
    """The review of a `grading.Grade`. `sums` are those of its exercise."""
    report = review(reply)
    if "refused" in reply:
        return report
    if checked(reply["passed"], bool):
        return replace(report, outcome="right", title=say("review.passed"), passed=True)
    expected = figure(reply["expected"], say)
    figures = {
        "input": figure(reply["input"], say, sums=sums),
        "expected": expected,
        "got": figure(reply["got"], say, unlike=expected),
    }
    drawn = {role: each for role, each in figures.items() if each}
    return replace(report, outcome="wrong", title=say("review.failed"), figures=drawn)


def _place(frame: Any) -> TracebackLine:
    line, times = (checked(frame[name], int) for name in ("line", "times"))
    return TracebackLine(line, checked(frame["function"], str), checked(frame["code"], str), times)
