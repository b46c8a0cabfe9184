"""A widget's form, read as browser/widget/fields.ts and gestures.ts read it."""

from html.parser import HTMLParser
from typing import NamedTuple


class Press(NamedTuple):
    """A button, an option or a switch. A `random` one gives another answer each time."""

    name: str
    value: str
    random: bool = False


class Form(HTMLParser):
    """The `fields` that a form sends, and the `presses` that it offers.

    >>> form = Form('<input name="n" value="5"><button name="n" value="7">7</button>'
    ...             '<input type="checkbox" name="path">')
    >>> form.fields, [press[:2] for press in form.presses]
    ({'n': '5', 'path': ''}, [('n', '7'), ('path', 'on')])
    """

    def __init__(self, html: str) -> None:
        super().__init__()
        self.fields: dict[str, str] = {}
        self.presses: list[Press] = []
        self._select = self._textarea = ""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        has = {key: text or "" for key, text in attrs}
        kind, checked = has.get("type", tag), "checked" in has
        name, value = has.get("name", ""), has.get("value", "on" if kind == "checkbox" else "")
        offered = None
        if tag == "select":
            self._select = name
        elif tag == "textarea":
            self._textarea, self.fields[name] = name, ""
        elif tag == "option":
            name, offered = self._select, value
            if "selected" in has or name not in self.fields:
                self.fields[name] = value
        elif tag == "button":
            offered = value
        elif kind == "checkbox":
            self.fields[name], offered = (value, "") if checked else ("", value)
        elif kind == "radio":
            offered = value
            self.fields |= {name: value} if checked else {}
        elif tag == "input":
            self.fields[name] = value
        self.fields.pop("", None)
        if name and offered is not None and not {"disabled", "data-local", "data-aside"} & {*has}:
            self.presses.append(Press(name, offered, "data-random" in has))

    def handle_data(self, data: str) -> None:
        if self._textarea:
            self.fields[self._textarea] = data.removeprefix("\n")

    def handle_endtag(self, tag: str) -> None:
        self._textarea = ""
        if tag == "select":  # A later option may be a text field's suggestion.
            self._select = ""
