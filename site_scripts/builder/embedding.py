"""A widget's built example, in the frame that the page's script brings to life."""

import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from magiclib import MagicError
from site_scripts.builder import manual
from site_scripts.builder.ahead import Shelf
from site_scripts.builder.mistakes import Mistake, unknown
from site_scripts.builder.places import PACKAGE
from site_scripts.engine.rendering import draw, folder_of, widget_module
from site_scripts.engine.request import BadInput, Place, Request
from site_scripts.locales import Locale


@cache
def templates() -> Environment:
    loader = PackageLoader("site_scripts.builder")
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined)


@dataclass(frozen=True)
class Embedding:
    """One widget of a page.

    Attributes:
        bare: Whether it goes without a card.
        prefix: What starts the names of its parameters in the page's address.
    """

    name: str
    id: str
    options: Mapping[str, str] = field(default_factory=dict)
    bare: bool = False
    prefix: str = ""

    @property
    def fields(self) -> dict[str, str]:
        return {**widget_module(self.name).DEFAULTS, **self.options}

    @property
    def linked_as(self) -> str:
        """The name under which other widgets link to this one, if they do."""
        name: str = getattr(widget_module(self.name), "LINKED_AS", "")
        return name.format_map(self.fields).rstrip("/")

    @property
    def section(self) -> str:
        """On this project's site, the heading to which links lead, if not the page's top."""
        return str(getattr(widget_module(self.name), "LINKED_AT", ""))

    def searched(self, language: str) -> str:
        """The words by which the site's search should find it, if it has any."""
        widget = widget_module(self.name)
        if not hasattr(widget, "searched"):
            return ""
        request = Request(self.fields, Place(language=language))
        with self._blaming_options():
            return " ".join(widget.searched(request))

    @contextmanager
    def _blaming_options(self) -> Iterator[None]:
        try:
            yield
        except (BadInput, MagicError, ValueError) as error:
            raise Mistake(f"the widget {self.name} refuses its options: {error}") from error

    def html(self, place: Place, shelf: Shelf | None = None) -> Markup:
        """With a `shelf`, the answers one press away are drawn too."""
        place = replace(place, id=self.id, prefix=self.prefix)
        with self._blaming_options():
            body, answer = draw(self.name, self.options, place=place)
        folder = folder_of(self.name)
        frame = templates().get_template("widget.html")
        html = frame.render(
            vars(self),
            body=Markup(body),
            built={"options": self.options, "data": answer.data},
            ahead=shelf and shelf.stock(self.name, self.options, body, place),
            is_tool=getattr(widget_module(self.name), "IS_TOOL", False),
            is_showable=not self.bare and getattr(widget_module(self.name), "IS_SHOWABLE", True),
            address=getattr(widget_module(self.name), "ADDRESS", ()),
            behaviour=(PACKAGE / "widgets" / folder / "behaviour.ts").exists() and folder,
            say=Locale(place.language),
        )
        return Markup(html)


def read_embeddings(directives: Iterable[str]) -> Iterator[Embedding]:
    """A page's widgets, from what follows each `::widget`. Its first tool needs no prefix.

    >>> [(each.id, each.prefix) for each in read_embeddings(["solver", "solver bare"])]
    [('solver-1', ''), ('solver-2', 'solver-2.')]
    """
    seen: Counter[str] = Counter()
    address_taken = False
    for directive in directives:
        name, options, bare = _read(directive)
        seen[name] += 1
        key, has_address = f"{name}-{seen[name]}", hasattr(widget_module(name), "ADDRESS")
        yield Embedding(
            name, key, options, bare, f"{key}." if has_address and address_taken else ""
        )
        address_taken |= has_address


def _read(directive: str) -> tuple[str, dict[str, str], bool]:
    try:
        name, *words = shlex.split(directive) or [""]
    except ValueError as error:
        raise Mistake(f"'::widget {directive}' lacks a closing quotation mark") from error
    if name not in manual.offered_widgets():
        raise unknown("widget", name, manual.offered_widgets())
    options = {}
    for option, equals, value in (word.partition("=") for word in words if word != "bare"):
        if option not in widget_module(name).DEFAULTS:
            known = [each.name for each in manual.options(name)]
            raise unknown(f"option of the widget {name}", option, [*known, "bare"])
        if not equals:
            raise Mistake(f"the option {option} of the widget {name} needs a value: {option}=…")
        choices = manual.choices(name, option)
        if value and choices and value not in choices:
            raise unknown(f"value for the option {option} of the widget {name}", value, choices)
        options[option] = value
    return name, options, "bare" in words
