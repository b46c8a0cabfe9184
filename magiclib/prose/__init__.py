"""Sentences as data, so that the library, the command and the site all say the same thing.

A `Note` names a sentence and holds its facts. A `Voice` puts it into words. The English sentences
are beside this file, as `TOPIC.toml`, and the site reads them too; it has the other languages.

A sentence has `{named}` fields, and `{named:cap}` starts one with a capital. It may be a table of
`one` and `other`, chosen by the field `count`.
"""

import pkgutil
import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any

from magiclib.algebra import Expression, Notation, Value
from magiclib.algebra.notation import SUPERSCRIPTS, lowered
from magiclib.lines import Line

_ASCII = {" × ": " * ", "×": "x", "−": "-", "÷": "/", "≠": "!=", "…": "...", "“": '"', "”": '"'}
# The fields that count or place things, and so are never written as powers.
_COUNTS = {"count", "row", "column", "rows", "columns", "number", "order", "line", "limit", "times"}


class Note:
    """A sentence to be said: its key, as `TOPIC.NAME`, and its facts.

    A fact is a value, a `Line`, a text, another note, or a list of these. `row` and `column`
    count from 0. `str` gives the sentence in English.

    >>> print(Note("lines.cell", row=0, column=2))
    row 1, column 3
    """

    __slots__ = ("facts", "key")

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.key = key
        self.facts = facts

    def told(self, say: "Voice") -> str:
        return say(self.key, **counted_from_one(self.facts))

    def __str__(self) -> str:
        return self.told(Voice())

    def __repr__(self) -> str:
        return f"<Note {self.key}: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Note) and (self.key, self.facts) == (other.key, other.facts)

    def __hash__(self) -> int:
        return hash(self.key)


class Formula(Note):
    """A line of mathematics: `function(*arguments, write)`, where `write` spells a value."""

    __slots__ = ()

    def __init__(self, function: Callable[..., str], /, *arguments: Any) -> None:
        super().__init__("", function=function, arguments=arguments)

    def told(self, say: "Voice") -> str:
        return say.signs(self.facts["function"](*self.facts["arguments"], say.cell))


class Either(Note):
    """Choices, as in "1, 2 or 3"."""

    __slots__ = ()

    def __init__(self, choices: Sequence[Any]) -> None:
        super().__init__("lines.or", choices=choices)

    def told(self, say: "Voice") -> str:
        return say.listing(self.facts["choices"], self.key)


@dataclass(frozen=True)
class Voice:
    """Says things in English, and in ASCII unless it is `typeset`.

    >>> say = Voice(notation=Notation(fractions=True))
    >>> say.listing([1, Fraction(-3, 2), 2])
    '1, -3/2 and 2'
    """

    notation: Notation = field(default_factory=Notation, kw_only=True)
    typeset: bool = field(default=False, kw_only=True)

    def __call__(self, key: str, /, **fields: object) -> str:
        sentence = self.entry(key)
        if not isinstance(sentence, str):
            sentence = sentence["one" if self.is_singular(fields["count"]) else "other"]
        texts = {
            name: _Text(fact if name in _COUNTS and _is_small(fact) else self.field(fact))
            for name, fact in fields.items()
        }
        return self.signs(sentence.format_map(texts))

    def entry(self, key: str) -> Any:
        """The sentence, or the table of sentences, that has this key."""
        topic, *path = key.split(".")
        entry: Any = _english(topic)
        for name in path:
            entry = entry[name]
        return entry

    def signs(self, text: str) -> str:
        """A text with the signs of mathematics that this voice has."""
        if not self.typeset and not text.isascii():
            for sign, plain in _ASCII.items():
                text = text.replace(sign, plain)
            text = re.sub(f"[{SUPERSCRIPTS}]+", lambda run: f"^{lowered(run[0])}", text)
        return text

    def cell(self, value: Value) -> str:
        """A value as it stands in a cell or a calculation."""
        return self.notation.typeset(value) if self.typeset else self.notation.plain(value)

    def number(self, value: Value) -> str:
        """A value as it stands in a sentence."""
        return self.cell(value)

    def listing(self, items: Sequence[Any], key: str = "lines.and") -> str:
        """Items in a sentence, as in "1, 2 and 3"."""
        texts = [self.field(item) for item in items]
        if len(texts) < 2:
            return "".join(texts)
        return self(key, others=self.comma(items).join(texts[:-1]), last=texts[-1])

    def comma(self, items: Sequence[Any]) -> str:
        """What stands between these items in a list."""
        return ", "

    def is_singular(self, count: Any) -> bool:
        return bool(count == 1)

    def field(self, fact: object) -> str:
        """A fact in words."""
        if isinstance(fact, int | Fraction | Expression):
            return self.number(fact)
        if isinstance(fact, Line):
            name = f"diagonal-{fact.number}" if fact.kind == "diagonal" else fact.kind
            return self(f"lines.{name}", number=fact.number + 1)
        if isinstance(fact, Note):
            return fact.told(self)
        return self.listing(fact) if isinstance(fact, list | tuple) else str(fact)


class _Text(str):
    __slots__ = ()

    def __format__(self, how: str) -> str:
        return capitalised(self) if how == "cap" else str(self)


def _is_small(fact: object) -> bool:
    return type(fact) is int and 0 <= fact < 10_000


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted_from_one(facts: Mapping[str, Any]) -> dict[str, Any]:
    """Facts from the library as fields of a sentence, where rows and columns start at 1."""
    return {
        name: value + 1 if name in ("row", "column") else value for name, value in facts.items()
    }


@cache
def _english(topic: str) -> dict[str, Any]:
    return tomllib.loads((pkgutil.get_data(__name__, f"{topic}.toml") or b"").decode())
