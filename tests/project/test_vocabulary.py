"""One word for one thing, and a pupil's words in a pupil's tools."""

import re
from pathlib import Path

import pytest

from site_scripts.locales import LANGUAGES, read_topic, topics

ROOT = Path(__file__).parents[2]
PUPILS_PAGES = ("generator", "verifier", "solver", "made-to-order", "puzzles", "worksheets")
# The Learn pages and the course define "order" and "constant", and `report` is what the library
# prints. Any other sentence, those of a new widget included, is held to a pupil's words.
LEARNED = (
    *("calculator", "constant-table", "cylinder", "eight-images", "exhibit", "famous", "gallery"),
    *("opposites", "order-three", "order-four", "order-five", "proof", "three-parameters"),
    *("grading", "workbench", "report", "controls.order-term"),
    *("errors.too-many-to-list", "errors.too-many-to-count", "errors.order-not-in-exercise"),
)

NOWHERE = {
    "en": re.compile(r"\b(ascending|descending) (diagonal|one)", re.I),
    "fr": re.compile(r"\b(ascendantes?|alignements?)\b", re.I),
}
NOT_FOR_PUPILS = {
    "en": re.compile(r"\b(orders?|constants?)\b", re.I),
    "fr": re.compile(r"\b(ordres?|constantes?)\b", re.I),
}
# Where "order" is not the size: one thing after another, and the name of a page.
OTHER_SENSE = re.compile(
    r"\b(in (the |which |any )?order|order of the blocks|made to order"
    r"|dans (l'|quel )ordre|ordre des blocs)\b",
    re.I,
)
# What a reader does not see, or sees as code: fields, ids, addresses, directives and code spans.
UNREAD = re.compile(r"\{[^{}\n]*\}|\]\([^)]*\)|^ *::.*|`[^`\n]+`", re.M)


def sentences(table, prefix):
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from sentences(entry, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", entry


def every_sentence(language):
    found = (sentences(read_topic(language, topic), topic) for topic in topics(language))
    return {key: text for topic in found for key, text in topic}


def pages(paths):
    return {str(path.relative_to(ROOT)): path.read_text(encoding="utf-8") for path in paths}


def uses(words, texts):
    """Each text in which a reader would meet one of these words, with the first."""
    read = {name: " ".join(UNREAD.sub("", text).split()) for name, text in texts.items()}
    found = {name: words.search(OTHER_SENSE.sub("", text)) for name, text in read.items()}
    return {name: match[0] for name, match in found.items() if match}


def test_only_what_a_reader_meets_is_searched():
    texts = {
        "term": "A square of order {order}.",
        "field": "A square of size {order}, with its [sum](constant.md) and `constant=`.",
        "sequence": "Write the numbers in\norder.",
    }
    assert uses(NOT_FOR_PUPILS["en"], texts) == {"term": "order"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_rows_columns_and_diagonals_have_one_name_everywhere(language):
    docs = ROOT.glob(f"docs/{language}/**/*.md")
    course = ROOT.glob(f"site_scripts/exercises/course/*/{language}.md")
    assert not uses(NOWHERE[language], every_sentence(language) | pages([*docs, *course]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tools_say_size_and_sum(language):
    said = every_sentence(language)
    for_pupils = {
        key: text
        for key, text in said.items()
        if not key.startswith(LEARNED) and ".manual." not in key
    }
    assert not uses(NOT_FOR_PUPILS[language], for_pupils)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PUPILS_PAGES)
def test_the_pupils_pages_say_size_and_sum(name, language):
    assert not uses(NOT_FOR_PUPILS[language], pages([ROOT / "docs" / language / f"{name}.md"]))
