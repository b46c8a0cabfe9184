"""A regular expression that carries its own examples, which the tests run."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeAlias

Replacement: TypeAlias = str | Callable[[re.Match[str]], str]


class Regex:
    r"""A pattern, compiled at its first use, so that a plain grid pays for few.

    An example has « and » around each match, and so one without them must not match. A `whole`
    pattern is meant for `fullmatch`, and its examples are tried in that way.

    >>> digits = Regex(r"\d+", "row «12», column «3»", "none")
    >>> digits.marked("2 by 20")
    '«2» by «20»'
    >>> Regex(r"\d+", "«12»", "row 12", whole=True).marked("2 by 20")
    '2 by 20'
    """

    def __init__(self, source: str, example: str, *more: str, whole: bool = False) -> None:
        self.source = source
        self.examples = (example, *more)
        self.whole = whole

    def marked(self, text: str) -> str:
        """A text with its matches marked, as in an example."""
        if self.whole:
            return f"«{text}»" if self.fullmatch(text) else text
        return self.sub(r"«\g<0>»", text)

    @cached_property
    def fullmatch(self) -> Callable[..., re.Match[str] | None]:
        """The compiled pattern's own method, with no call in between: it runs on every cell."""
        return self._compiled.fullmatch

    def match(self, text: str) -> re.Match[str] | None:
        return self._compiled.match(text)

    def search(self, text: str) -> re.Match[str] | None:
        return self._compiled.search(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._compiled.finditer(text)

    def sub(self, replacement: Replacement, text: str) -> str:
        return self._compiled.sub(replacement, text)

    def split(self, text: str, maxsplit: int) -> list[str]:
        return self._compiled.split(text, maxsplit)

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.source)


Triggers: TypeAlias = tuple[str, ...]
Rewrite: TypeAlias = tuple[Triggers, Regex, Replacement]
"""A replacement that is tried only on a text that holds one of its triggers."""
