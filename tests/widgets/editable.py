"""A set of sheets with its editable copies, and what the screen shows of it."""

import re
from html import unescape
from typing import NamedTuple

from site_scripts.builder.forms import Form
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place

# Texts that one format or another would take for markup.
TITLES = (
    "<b>Tom & Léa</b> <!-- &amp; ]]> \"1\" 'a'",
    r"\input{x} 50% #1 $_^~{} \end{document}",
    "a--b---c <<d>> ,,e ``f'' !` ?` |g| [h] ^^M",
    "Œufs « à » 5 € : ça coûte ½ × 2² − π",
    "幻方 مربع سحري Ελλάδα Шар 🎲👩\u200d🏫",
    "W" * 60,
)


class Made(NamedTuple):
    copies: dict
    screen: str

    @property
    def grids(self):
        """Each grid on screen, as rows of texts with `^` before an exponent."""
        tables = re.findall(r'(?s)<table class="ruled".*?</table>', self.screen)
        return [[_cells(row) for row in table.split("<tr>")[1:]] for table in tables]

    @property
    def pages(self):
        return re.findall(r'data-sheet="(\w+)"', self.screen)


def _cells(row):
    return [unescape(re.sub("<.*?>", "", cell)) for cell in re.findall("<td.*?</td>", row)]


def made(language="en", **fields):
    """Draws the sheets, always the same ones, then presses the button in that form."""
    place = Place(language=language)
    screen, _ = draw("worksheets", fields, place=place)
    pressed = Form(screen).fields | {"editable": ""}
    return Made(draw("worksheets", pressed, changed=["editable"], place=place)[1].data, screen)


def unbanded(rows, order):
    """The grids in a table's rows of ruled cells, where several stand side by side."""
    return [[row[at : at + order] for row in rows] for at in range(0, len(rows[0]), order)]
