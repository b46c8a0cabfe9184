"""Every sentence that a widget shows, in each language.

A key starts with its topic. A widget's name is its own topic: `NAME.title` is `title` in
`widgets/NAME/LANGUAGE.toml`. The topics that widgets share are here, as `LANGUAGE/TOPIC.toml`, or
as a folder whose files are read as one. What the library says too has its English in
`magiclib.prose`, which also describes a sentence's fields.
"""

import json
import pkgutil
import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from magiclib import MagicError, prose
from magiclib.algebra import Value
from magiclib.prose import Voice, counted_from_one
from site_scripts.locales.typography import typeset

LANGUAGES = ("en", "fr")
# Its marks serve a reader of any language who types decimal commas.
_WITH_COMMAS = "fr"
FOLDER = Path(__file__).parent
_WIDGETS = FOLDER.parent / "widgets"


@dataclass(frozen=True)
class Locale(Voice):
    """Says things in one language, with values in the reader's `notation`.

    >>> say = Locale("fr")
    >>> say("errors.ragged-grid", row=2, count=1, expected=3)
    'La ligne 2 a 1 case au lieu de 3.'
    >>> say.number(Fraction(-3, 2)), say.listing([1, 2, 3])
    ('−1,5', '1, 2 et 3')
    """

    language: str
    decimal_comma: bool = field(default=False, kw_only=True)
    """Whether the reader writes decimals with a comma, whatever the language does."""
    typeset: bool = field(default=True, kw_only=True)

    def entry(self, key: str) -> Any:
        return _entry(self.language, key)

    def keys(self, table: str) -> list[str]:
        """The keys directly under a table, in the file's order."""
        return list(self.entry(table))

    def number(self, value: Value) -> str:
        """A number for a reader: a true minus, the language's decimal mark, long ones grouped."""
        text = self.cell(value)
        if len(digits := text.lstrip("−")) > 4 and digits.isdecimal():
            return text.replace(digits, f"{Decimal(digits):,}".replace(",", self.mark("thousands")))
        return text

    def cell(self, value: Value) -> str:
        """A value for a cell: never grouped, so that it reads back as it is shown."""
        if (
            type(value) is int
            and value >= 0
            and not (self.notation.bases or self.notation.wholes_too)
        ):
            return str(value)
        return self.notation.typeset(value).replace(".", self.mark("decimal"))

    def typable(self, value: Value) -> str:
        """A value for a text box or the clipboard, as one word with a keyboard's signs."""
        return self.neutral(value).replace(".", self.mark("decimal"))

    def neutral(self, value: Value) -> str:
        """A value for a link or a program, which every language reads alike."""
        return self.notation.compact(value)

    def comma(self, items: Sequence[Any]) -> str:
        # Between numbers with decimal commas, a comma would not separate.
        clash = any(isinstance(item, Fraction) for item in items)
        return self.mark("between-decimals") if clash else ", "

    def is_singular(self, count: Any) -> bool:
        return bool(abs(count) < 2 if self.language == "fr" else count == 1)

    def error(self, error: MagicError) -> str:
        """The sentence for a refusal: `errors.CODE`, with its details as fields."""
        details = counted_from_one(error.details)
        if "method" in details:
            details["method"] = self(f"methods.{details['method']}.name")
        if "methods" in details:
            details["methods"] = [self(f"methods.{name}.name") for name in details["methods"]]
        return self(f"errors.{error.code}", **details)

    def mark(self, name: str) -> str:
        """One of the marks of numbers in `format.toml`."""
        return str(_entry(_WITH_COMMAS if self.decimal_comma else self.language, f"format.{name}"))


@cache
def _entry(language: str, key: str) -> Any:
    topic, *path = key.split(".")
    entry: Any = read_topic(language, topic)
    for name in path:
        entry = entry[name]
    if isinstance(entry, str):
        return typeset(entry, language)
    return {name: _entry(language, f"{key}.{name}") for name in entry}


@cache
def read_topic(language: str, topic: str) -> dict[str, Any]:
    """The sentences of one topic, as written."""
    # The browser gets each topic as one JSON file, since listing a folder of its zip is slow.
    if sys.platform == "emscripten":
        return dict(json.loads(pkgutil.get_data(__name__, f"{language}/{topic}.json") or b""))
    sentences: dict[str, Any] = {}
    for part in topics(language)[topic]:
        sentences |= tomllib.loads(part.read_text(encoding="utf-8"))
    return sentences


@cache
def topics(language: str) -> dict[str, list[Path]]:
    """The files of each topic."""
    library = Path(prose.__file__).parent.glob("*.toml") if language == "en" else ()
    shared = {
        path.stem: sorted(path.glob("*.toml")) or [path]
        for path in [*library, *(FOLDER / language).glob("[!.]*")]
    }
    own = {
        path.parent.name.replace("_", "-"): [path] for path in _WIDGETS.glob(f"*/{language}.toml")
    }
    return dict(sorted((shared | own).items()))
