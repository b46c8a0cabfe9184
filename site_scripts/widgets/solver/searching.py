"""Searches in stages, so that typing never waits for a long one."""

from dataclasses import dataclass
from time import monotonic

from magiclib import explain
from magiclib.homework import Explanation
from magiclib.homework.explanation import conclusion_of
from site_scripts.engine.request import Request
from site_scripts.widgets.solver.question import Question

# In seconds. A search that is dropped within 0.4 s costs the page no restart of Python.
TIME_LIMITS = {"typing": 0.25, "first": 2, "long": 20, "longest": 120}


@dataclass(frozen=True)
class Searched:
    """The answer to a question, and the time that it was allowed."""

    question: Question
    found: Explanation
    seconds: float

    @property
    def settled(self) -> bool:
        """Whether more time would change nothing."""
        return conclusion_of(self.found).is_final


# Kept so that the next hint does not search again.
_latest: list[Searched] = []


def search(question: Question, stage: str, request: Request) -> Searched:
    """The answer within a stage's time limit, with its progress as a share of that time."""
    seconds = TIME_LIMITS[stage]
    for known in _latest:
        if known.question == question and (known.settled or known.seconds >= seconds):
            return known
    start = monotonic()
    found = explain(
        **question,
        time_limit=seconds,
        progress=lambda *_: request.progress(int(1000 * (monotonic() - start) / seconds), 1000),
    )
    _latest[:] = [Searched(question, found, seconds)]
    return _latest[0]
