import re
import zlib
from base64 import urlsafe_b64encode
from itertools import product

import pytest

from magiclib.puzzles.recipe import LEVELS, NUMBERS, ORDERS, TASKS, Recipe
from site_scripts.engine.packing import UnreadableLink
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.widgets.worksheets.pagination import paginate
from site_scripts.widgets.worksheets.plan import MAX_PUZZLES, Plan
from site_scripts.widgets.worksheets.sheet_link import unpack

# Teachers keep links for years: this one must always give these sheets.
FORMAT_1 = {
    "numbers": "fraction",
    "count": "2",
    "versions": "2",
    "sheets": "1.eJwzVkgrSkwuyczPUzDkMjLXt9DR0THWN9LRsQQzdcz1Tawt9U10TIHYUN9YB0iYgcR1uIx1DM31DY10"
    "oKrApKGRtRGMDZYxBJoGADTBFAg",
}
ITS_GRIDS = [
    "? ? 3/2 ? 9/8 ? ? ? 7/4",
    "5/4 1/3 ? 1/6 ? ? ? ? ?",
    "17/12 ? ? ? ? 7/4 ? ? 7/12",
    "? ? 7/2 ? ? ? 1 ? 3",
    "1/2 11/8 3/2 17/8 9/8 1/8 3/4 7/8 7/4",
    "5/4 1/3 2/3 1/6 3/4 4/3 5/6 7/6 1/4",
    "17/12 11/12 2/3 1/4 1 7/4 4/3 13/12 7/12",
    "3/2 7/4 7/2 17/4 9/4 1/4 1 11/4 3",
]


def sheets(language="en", changed=(), **fields):
    return draw("worksheets", fields, place=Place(language=language), changed=changed)


def grids(html):
    tables = re.findall("<table.*?</table>", html, re.DOTALL)
    return [" ".join(v or "?" for v in re.findall('data-value="(.*?)"', t)) for t in tables]


def word_for(text):
    return "1." + urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_link_of_format_1_keeps_its_sheets(language):
    assert grids(sheets(language, list(FORMAT_1), **FORMAT_1)[0]) == ITS_GRIDS


@pytest.mark.parametrize(("order", "numbers"), list(product(ORDERS, NUMBERS)))
def test_every_kind_comes_back_from_its_link(order, numbers):
    for level in LEVELS:
        fields = {"order": str(order), "numbers": numbers, "level": str(level), "count": "3"}
        html, answer = sheets(**fields)
        assert sheets(changed=["sheets"], sheets=answer.context["word"], **fields)[0] == html
        assert html.count("<strong>") == (
            6 if level == 1 or (numbers, level) == ("normal", 3) else 3
        )


def test_the_largest_class_set_repeats_nothing_even_among_the_fewest_puzzles():
    found = grids(sheets(numbers="normal", count="24", versions="35", key="")[0])
    versions = {frozenset(found[at : at + 24]) for at in range(0, len(found), 24)}
    assert [len(version) for version in versions] == [24] * 35


def test_more_versions_keep_the_first_ones_and_the_button_draws_others():
    more = grids(sheets(changed=["versions"], **FORMAT_1 | {"versions": "3", "key": ""})[0])
    assert (more[:4], len(more)) == (ITS_GRIDS[:4], 6)
    shown = sheets(**FORMAT_1)[1].context["shown"]
    others = grids(sheets(changed=["draw"], shown=shown, **FORMAT_1)[0])
    assert len(others) == 8
    assert others != ITS_GRIDS


def test_grids_are_sent_again_only_if_the_page_shows_others():
    drawn = sheets(**FORMAT_1)[1].context
    shown, fields = drawn["shown"], FORMAT_1 | {"sheets": drawn["word"]}
    assert grids(sheets(changed=["title"], shown=shown, title="5B", **fields)[0]) == []
    assert grids(sheets(changed=["key"], shown=shown, key="", **fields)[0]) == ITS_GRIDS[:4]
    assert len(grids(sheets(changed=["title"], shown=shown, title="5B")[0])) == 24


def test_french_decimals_have_commas_and_fractions_are_stacked():
    cells = re.findall(">([^<]+)</td>", sheets("fr", numbers="decimal")[0])
    assert all(re.fullmatch(r"\d+(,\d+)?", cell) for cell in cells)
    assert any("," in cell for cell in cells)
    assert '<span class="fraction">3<i>/</i>2</span>' in sheets("fr", **FORMAT_1)[0]


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("key", ["key", "worked"])
def test_each_puzzle_is_on_one_page_and_the_keys_come_last(task, key):
    for order, count in product(TASKS[task].orders, range(1, MAX_PUZZLES + 1)):
        pages = paginate(Plan(Recipe(order, task=task), "rising", 2), count, 2, key)
        placed = [(page.is_key, page.version, index) for page in pages for index in page.puzzles]
        assert placed == list(product((False, True), range(2), range(count)))
        assert all(len(page.puzzles) <= page.layout.room for page in pages)


def test_a_link_cut_anywhere_or_with_any_letter_changed_is_refused():
    word = FORMAT_1["sheets"]
    cut = [word[:length] for length in range(len(word))]
    changed = [word[:at] + "_" + word[at + 1 :] for at in range(len(word))]
    for broken in cut + changed:
        with pytest.raises(UnreadableLink, match="damaged"):
            unpack(broken)


@pytest.mark.parametrize(
    ("word", "message"),
    [
        pytest.param("", "cut short", id="empty"),
        pytest.param("1.é", "cut short", id="not Base64"),
        pytest.param(word_for("3 whole 1"), "cut short", id="no version"),
        pytest.param(word_for("9 whole 1\n15"), "cut short", id="no such order"),
        pytest.param(word_for("3 whole 1\n15,8,1"), "cut short", id="too few cells"),
        pytest.param(word_for("3 whole 1\n1/0,8,1,,,5,,,,"), "cut short", id="no number"),
        pytest.param(word_for("3 whole 1\n15,,,,,5,,,,"), "cut short", id="many solutions"),
        pytest.param(word_for("3 whole 1\n16,8,1,,,5,,,,"), "cut short", id="no solution"),
        pytest.param("3.abc", "newer edition", id="newer"),
        pytest.param("1." + "A" * 2_000_000, "holds more", id="long"),
        pytest.param(word_for("," * 20_000_000), "holds more", id="long once inflated"),
        pytest.param(
            word_for("3 whole 1" + "\n15,8,1,,,5,,,," * 36), "holds more", id="36 versions"
        ),
    ],
)
def test_an_unreadable_link_says_why(word, message):
    with pytest.raises(BadInput, match=message) as refusal:
        sheets(changed=["sheets"], count="1", sheets=word)
    assert refusal.value.field == "sheets"


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("count", "25", "24"),
        ("count", "", "24"),
        ("versions", "36", "35"),
        ("order", "7", "6"),
        ("level", "0", "3"),
        ("numbers", "roman", "roman"),
        ("title", "x" * 61, "60"),
        ("instruction", "x" * 241, "240"),
        ("progress", "steep", "steep"),
    ],
)
def test_a_refusal_stands_beside_its_field(field, text, message):
    with pytest.raises(BadInput, match=message) as refusal:
        sheets(**{field: text})
    assert refusal.value.field == field
