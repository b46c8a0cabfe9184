"""The verifier's letters, products, mistakes and files of many squares."""

import html
import re

import pytest

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.locales import LANGUAGES
from site_scripts.widgets.verifier import EXAMPLES
from site_scripts.widgets.verifier.survey import CARDS_A_PAGE

LO_SHU, NEAR_MISS, BROKEN = "4 9 2\n3 5 7\n8 1 6", "2 7 6\n6 5 1\n4 3 8", "1 2 3\n4 5\n6 7 8"
FILE = f"Ann\n{LO_SHU}\n\nBob\n{NEAR_MISS}\n\n{BROKEN}\n\n{EXAMPLES['letters']}"


def ask(*changed, language="en", **fields):
    place = Place(language=language, pages={"solver": ["../solver/"]})
    return draw("verifier", fields, place=place, changed=changed or list(fields))[0]


def words(page):
    return " ".join(html.unescape(re.sub("(?s)<.*?>", "", page)).split())


def verdicts(page):
    return re.findall(r'data-verdict="(.*?)"', page)


def value_of(name, page):
    return html.unescape(re.search(f'id="widget-{name}" name="\\w+" value="([^"]*)"', page)[1])


def test_a_square_of_letters_is_shown_to_be_magic_line_by_line():
    page = ask(grid="2(x+1) ; 2x-4 ; 2x+2\n2x ; 2x ; 2x\n2x-2 ; 2x+4 ; 2x-2")
    assert verdicts(page) == ["magic"]
    assert page.count("data-written=") == 8
    assert "Row 1 2(x + 1) + (2x − 4) + (2x + 2) = 6x" in words(page)
    assert "whatever the value of x" in words(page)


@pytest.mark.parametrize(("language", "title"), [("en", "only when"), ("fr", "seulement pour")])
def test_a_square_that_is_magic_for_one_value_says_which(language, title):
    page = ask(grid="2x 1 x+2\n3 x+1 2x-1\nx 9 x-2", language=language)
    assert verdicts(page) == ["not-magic"]
    assert f"{title} x = 4" in words(page)
    assert "../solver/?" in page
    assert 'id="widget-mistake"' not in page


def test_products_are_offered_when_they_agree():
    page = ask(grid=EXAMPLES["products"])
    assert (verdicts(page), value_of("to-product", page)) == (["not-magic"], "product")
    page = ask(grid=EXAMPLES["products"], operation="product")
    assert verdicts(page) == ["magic"]
    assert "Row 1 2 × 36 × 3 = 216" in words(page)
    assert "widget-to-" not in page + ask(grid=NEAR_MISS)


def test_powers_are_answered_as_powers_in_products_alone():
    grid = "2^3 8 / 8 8"
    assert "multiplies to 2^6" in words(ask(grid=grid, operation="product"))
    assert "adds up to 16" in words(ask(grid=grid))


@pytest.mark.parametrize(("language", "constant"), [("en", "1.5"), ("fr", "1,500")])
def test_a_stated_constant_judges_the_lines(language, constant):
    assert verdicts(ask(grid="0.75 0.75 / 0.75 0.75", constant=constant, language=language)) == [
        "magic"
    ]
    assert "Every line adds up to 15, not to 18." in words(ask(constant="18"))


@pytest.mark.parametrize("name", ["constant", "operation", "mistake"])
def test_a_bad_option_is_blamed(name):
    with pytest.raises(BadInput) as refusal:
        ask(**{name: "nonsense"})
    assert refusal.value.field == name


def test_an_example_brings_its_own_options():
    assert verdicts(ask("example", example="products")) == ["magic"]
    assert verdicts(ask("example", example="durer", operation="product", constant="5")) == [
        "normal"
    ]


def test_a_guess_of_the_reader_is_shown():
    page = ask(grid="8 3 4 15\n1 5 9 15\n6 7 2 15\n15 15 15 15", language="fr")
    assert verdicts(page) == ["normal"]
    assert "comme des totaux" in words(page)


def test_the_mistake_is_offered_then_hinted_then_shown_then_corrected():
    page = ask(grid=NEAR_MISS)
    assert "data-mistake=" not in page
    page = ask(grid=NEAR_MISS, mistake=value_of("mistake", page))
    assert "row 2 and column 1" in words(page)
    assert "should be" not in page
    assert "mistaken" not in page
    page = ask(grid=NEAR_MISS, mistake=value_of("mistake", page))
    assert "the 6 where they cross should be 9" in words(page)
    assert re.findall('data-cell="(...)"[^>]*"mistaken" data-name="(.)"', page) == [("1,0", "9")]
    assert verdicts(ask(grid=value_of("mend", page))) == ["normal"]


def test_another_grid_does_not_give_its_mistake_away():
    assert "data-mistake=" not in ask("grid", grid=NEAR_MISS, mistake="answer")


def test_a_grid_past_repair_says_so():
    grid = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16"
    assert "No simple correction" in ask(grid=grid, mistake="hint")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_file_lists_its_verdicts_and_opens_each(language):
    expected = ["normal", "not-magic", "broken", "magic"]
    page = ask(grid=FILE, language=language)
    assert verdicts(page) == expected
    assert re.search(r"Bob.*(line|ligne) 11 ", words(page))
    for number, verdict in enumerate(expected, 1):
        assert verdicts(ask("square", grid=FILE, square=str(number), language=language)) == [
            verdict
        ]


def test_a_long_file_is_listed_by_page_and_by_verdict():
    text = f"{LO_SHU}\n\n" * 50 + f"{NEAR_MISS}\n\n{LO_SHU}\n\n{NEAR_MISS}"
    assert len(verdicts(ask(grid=text))) == CARDS_A_PAGE
    assert len(verdicts(ask(grid=text, page="3"))) == 53 - 2 * CARDS_A_PAGE
    assert verdicts(ask("among", grid=text, page="3", among="not-magic")) == ["not-magic"] * 2
    assert value_of("square-forward", ask(grid=text, among="not-magic", square="51")) == "53"
    with pytest.raises(BadInput, match="53"):
        ask(grid=text, square="54")


def test_a_file_pasted_in_a_cell_reaches_the_text_box():
    cells = {f"cell-{r}-{c}": "" for r in range(3) for c in range(3)}
    page = ask("paste", paste=FILE, **cells, **{"paste-at": "0,0"})
    assert len(verdicts(page)) == 4
    assert FILE in html.unescape(page)


@pytest.mark.parametrize("text", ["16 3 2 13\n5 10 11 8", f"{LO_SHU}\n1 2", BROKEN])
def test_a_square_that_is_being_typed_is_no_file(text):
    with pytest.raises(BadInput):
        ask(grid=text)
