"""What a widget is asked, and what it answers."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from urllib.parse import urlencode

from magiclib import MagicError
from magiclib.errors import excerpt
from magiclib.exact import Exact
from magiclib.orders import buildable_order
from magiclib.text import parse_cell
from site_scripts.engine.commas import settled
from site_scripts.locales import Locale

# GitHub Pages refuses addresses of about 8,000 characters, but never sees what follows "#".
LONGEST_QUERY = 1800
LONGEST_TITLE = 60
SWITCH = ("on", "off")


class BadInput(Exception):
    """A sentence for the reader about one field. The page keeps what was typed."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def overlaid(fields: Mapping[str, str], others: Mapping[str, str]) -> Mapping[str, str]:
    """`others` over `fields`. It reads neither, so the build sees what an answer depends on."""
    return ChainMap(others, fields)  # type: ignore[arg-type]  # Nothing writes to it.


class Target(NamedTuple):
    """A page to link to.

    Attributes:
        url: The way there, such as `../generator/`.
        prefix: What starts the names of its widget's parameters, unless that is its first tool.
        anchor: The part of the page to open, if not its top.
    """

    url: str
    prefix: str = ""
    anchor: str = ""

    def given(self, parameters: Mapping[str, object]) -> str:
        query = urlencode({self.prefix + name: value for name, value in parameters.items()})
        if len(query) > LONGEST_QUERY:
            return f"{self.url}#{query}"
        return self.url + (query and f"?{query}") + (self.anchor and f"#{self.anchor}")


@dataclass(frozen=True)
class Place:
    """Where a widget stands.

    Attributes:
        id: The prefix of its elements' ids.
        prefix: What starts the names of its parameters in the page's address.
        language: The page's language.
        pages: The parts of each `Target` that the site has, by its widget's `LINKED_AS`.
        index: What ends a page's address: `index.html` in a folder, nothing on a server.
    """

    id: str = "widget"
    prefix: str = ""
    language: str = "en"
    pages: Mapping[str, Sequence[str]] = field(default_factory=dict)
    index: str = ""


@dataclass(frozen=True)
class Request:
    """The reader's input.

    Attributes:
        fields: The widget's defaults, overlaid by the page's options, then by the form.
        changed: The fields and buttons used since the last answer, the latest last.
        progress: Takes `(done, total)` during a long job; `total` may be `None`.
        linked: Whether the changed fields come from the page's address.
        typed_in: The language of the page on which they were typed, if it was another.
        unambiguous: Filled as they are read, with the fields that another language would
            misread, written so that none can. The address gets these.
    """

    fields: Mapping[str, str]
    place: Place = field(default_factory=Place)
    changed: Sequence[str] = ()
    progress: Callable[[int, int | None], None] = lambda done, total: None
    linked: bool = False
    typed_in: str = ""
    unambiguous: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "")

    def with_fields(self, fields: Mapping[str, str]) -> "Request":
        """The same request, with these fields over its own."""
        return replace(self, fields=overlaid(self.fields, fields))

    @property
    def say(self) -> Locale:
        return Locale(self.place.language)

    @property
    def decimal_commas(self) -> bool:
        """Whether the language in which the fields were typed writes decimals with a comma."""
        return Locale(self.typed_in or self.place.language).mark("decimal") == ","

    def link(self, name: str, anchor: str = "", /, **parameters: object) -> str:
        """The address of the page that has a widget, or nothing if this site has no such page.

        >>> request = Request({}, Place(pages={"solver": ["../solver/"]}))
        >>> request.link("solver", constant=15), request.link("gallery", "durer")
        ('../solver/?constant=15', '')
        """
        if name not in self.place.pages:
            return ""
        target = Target(*self.place.pages[name])
        url = target.url + (self.place.index if target.url.endswith("/") else "")
        return Target(url, target.prefix, anchor or target.anchor).given(parameters)

    def own_link(self, **parameters: object) -> str:
        """The address, from its own page, that gives this very widget these fields."""
        place = self.place
        return Target("", place.prefix, place.id if place.prefix else "").given(parameters)

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Blame the field `name` for whatever the library refuses in this block."""
        try:
            yield
        except MagicError as error:
            raise BadInput(name, self.say.error(error)) from error

    def without_doubt(self, name: str, *, decimal: bool) -> str:
        """The field, where a comma that may mark thousands does so, unless commas are `decimal`."""
        text = settled(self[name], decimal=decimal)
        if text != self[name]:
            self.unambiguous[name] = text
        return text

    def number(self, name: str) -> Exact | None:
        """A field meant for a whole number, where `1,000` is a thousand in any language."""
        with self.reading(name):
            return parse_cell(settled(self[name], decimal=False))

    def order(self, limit: int, name: str = "order") -> int:
        """The field as an order up to `limit` at which squares exist."""
        text = self[name].strip()
        if not text:
            raise BadInput(name, self.say("controls.order-missing"))
        try:
            number = self.number(name)
        except BadInput:
            number = None
        with self.reading(name):
            return buildable_order(number if isinstance(number, int) else text, limit)

    def whole(self, name: str, low: int, high: int) -> int:
        """The field as a whole number from `low` to `high`."""
        number = self.number(name)
        if not isinstance(number, int) or not low <= number <= high:
            raise BadInput(name, self.say("controls.out-of-range", low=low, high=high))
        return number

    def title(self) -> str:
        """The field `title`, to be printed."""
        if len(self["title"]) > LONGEST_TITLE:
            raise BadInput("title", self.say("controls.title-too-long", limit=LONGEST_TITLE))
        return self["title"].strip()

    def is_on(self, name: str) -> bool:
        """The field as a switch. A form leaves one that is off empty, but a link may spell it."""
        return self[name] not in ("", "0", "false", "off")

    def choice(self, name: str, allowed: Sequence[str]) -> str:
        """The field as one of a few words. Only a link can hold another."""
        if self[name] not in allowed:
            raise BadInput(name, self.say("controls.unknown-choice", text=excerpt(self[name])))
        return self[name]


@dataclass(frozen=True)
class Answer:
    """A widget's answer.

    Attributes:
        context: The variables of its template, besides `request`, `say` and `id`.
        announce: What a screen reader says when it arrives.
        data: JSON for the widget's script, if it has one.
    """

    context: Mapping[str, Any] = field(default_factory=dict)
    announce: str = ""
    data: object = None
