"""An exercise's text in one language, read from a Markdown file.

The file is a `# Title`, the statement, then sections whose headings are keywords, never shown:

| Heading | Holds |
|---|---|
| `## given` | Optional: code to read, which the student may also call |
| `## question`, `## answer` | Optional: something to explain, and a model answer |
| `## starter` | The code that the editor starts with |
| `## hint` | One hint; repeat it for more |
| `## solution` | The explained solution; its first Python block is the reference |
| `## mistake NAME` | Plain text for a mistake that the exercise's checks name |
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from site_scripts.locales.typography import typeset

# Fenced code is matched too, so that a comment in it is not taken for a heading.
_FENCE_OR_HEADING = re.compile(
    r"^```.*?^```|^## (given|question|answer|starter|hint|solution|mistake [\w-]+) *$", re.M | re.S
)
_PYTHON = re.compile(r"^```python\n(.*?)^```", re.M | re.S)


@dataclass(frozen=True)
class Lesson:
    """`starter` is Python, `title` and `mistakes` are plain text, and the rest is Markdown.

    `heading` is the title as written, which may end with `{ #id }` to keep an earlier anchor.
    It writes a sign that Markdown would obey by its number, such as `&#42;` for `*`.
    """

    language: str
    heading: str
    statement: str
    given: str
    question: str
    answer: str
    starter: str
    hints: tuple[str, ...]
    solution: str
    mistakes: Mapping[str, str]

    @property
    def title(self) -> str:
        words = re.sub(r" \{ #[\w-]+ \}$", "", self.heading)
        return re.sub(r"&#(\d{1,3});", lambda reference: chr(int(reference[1])), words)

    @property
    def reference(self) -> str:
        """The solution's code."""
        return first_code(self.solution)


def first_code(markdown: str) -> str:
    """The first Python block, or nothing."""
    block = _PYTHON.search(markdown)
    return block[1] if block else ""


def read_lesson(text: str, language: str) -> Lesson:
    headings = [match for match in _FENCE_OR_HEADING.finditer(text) if match[1]]
    ends = [*(heading.start() for heading in headings), len(text)]
    sections = [
        (heading[1], text[heading.end() : end].strip())
        for heading, end in zip(headings, ends[1:], strict=True)
    ]
    named = dict(sections)
    title, _, statement = text[: ends[0]].strip().partition("\n")
    return Lesson(
        language=language,
        heading=typeset(title.removeprefix("# "), language),
        statement=statement.strip(),
        given=named.get("given", ""),
        question=named.get("question", ""),
        answer=named.get("answer", ""),
        starter=first_code(named.get("starter", "")),
        hints=tuple(body for heading, body in sections if heading == "hint"),
        solution=named.get("solution", ""),
        mistakes={
            heading.removeprefix("mistake "): " ".join(body.split())
            for heading, body in sections
            if heading.startswith("mistake ")
        },
    )
