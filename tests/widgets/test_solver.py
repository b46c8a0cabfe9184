import html
import json
import re
from fractions import Fraction
from itertools import chain

import pytest

from magiclib import MagicError, generate, parse, verify
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.locales import LANGUAGES
from site_scripts.widgets.solver import EXAMPLES, searching

THREE_CLUES = "? ? 5 / ? 8 ? / ? ? 9"
CENTRE = "? ? ? / ? 5 ? / ? ? ?"


def ask(language="en", changed=(), **fields):
    return draw("solver", fields, place=Place(language=language), changed=changed)[0]


def square(page):
    return parse(" ".join(value or "?" for value in re.findall('data-value="(.*?)"', page)))


def frames(page):
    return json.loads(re.search("data-frames>(.*?)</template>", page)[1])


def field(page, name):
    return html.unescape(re.search(f'<input[^>]* name="{name}"[^>]* value="(.*?)"', page)[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_three_clues_give_the_only_solution(language):
    page = ask(language, grid=THREE_CLUES)
    assert square(page) == [[7, 12, 5], [6, 8, 10], [11, 4, 9]]
    assert 'data-only="yes"' in page


def test_a_step_shows_its_arithmetic_and_lights_its_lines():
    first = frames(ask(grid=THREE_CLUES))[0]
    assert "? + 5 = 8 + 9" in first["caption"]
    assert first["caption"].endswith("Row 1, column 2: 8 + 9 − 5 = 12")
    assert first["writes"] == {"0,1": "12"}
    assert first["marks"] == {"0,0": "line", "0,2": "used", "1,1": "used", "2,2": "used"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_constant_is_blamed_on_the_centre(language):
    page = ask(language, grid=THREE_CLUES, constant="18")
    assert 'data-verdict="impossible"' in page
    assert "3 × 8 = 24" in frames(page)[-1]["caption"]
    assert frames(page)[-1]["marks"]["1,1"] == "culprit"


def test_a_slip_in_a_full_grid_is_hinted_at_before_it_is_named():
    grid = "2 7 6 / 9 5 1 / 4 3 9"
    hinted = ask(grid=grid, hints="2")
    assert "Row 3: 4 + 3 + 9 = 16" in hinted
    assert "Change just one cell" in hinted
    assert "should be 8" not in hinted
    assert "the 9 where they cross should be 8" in ask(grid=grid)
    assert frames(ask(grid=grid))[-1]["marks"]["2,2"] == "culprit"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("values", ["-4..4", "-4 to 4", "−4 à 4", "4 TO -4"])
def test_a_range_may_be_written_in_words(values, language):
    assert sorted(chain(*square(ask(language, grid="? " * 9, values=values)))) == [*range(-4, 5)]


@pytest.mark.parametrize(("language", "centre"), [("en", 500), ("fr", Fraction(1, 2))])
def test_a_comma_in_the_constant_is_read_as_the_language_writes_it(language, centre):
    assert square(ask(language, grid="? " * 9, constant="1,500"))[1][1] == centre


def test_clear_starts_a_new_problem():
    page = ask(changed=["size"], size="0", constant="5", **EXAMPLES["negatives"])
    assert square(page) == [[None] * 5] * 5
    assert field(page, "constant") == field(page, "values") == ""


def test_a_solution_is_not_called_the_only_one_before_the_search_ends(monkeypatch):
    def one_then_out_of_time(*_, **__):
        yield generate(4)
        raise MagicError("time-limit", "")

    monkeypatch.setattr("magiclib.homework.stated.solutions", one_then_out_of_time)
    monkeypatch.setattr(searching, "_latest", [])
    page, reply = draw("solver", {"grid": "16 " + "? " * 15})
    assert 'data-only="unsettled"' in page
    assert reply.data == {"searchOn": True}


def test_stated_numbers_are_placed_one_step_at_a_time():
    page = ask(**EXAMPLES["negatives"])
    assert square(page) == parse(
        "5 12 -11 -4 3 / 11 -7 -5 2 4 / -8 -6 1 8 10 / -2 0 7 9 -9 / -1 6 13 -10 -3"
    )
    assert max(len(frame.get("writes", ())) for frame in frames(page)) == 1


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"grid": CENTRE}, "from 1 to 9 is used once. Without this rule, the sums were not enough"),
        ({"grid": CENTRE, "rule": "any", "values": "x"}, "Here, any numbers are allowed.</p>"),
        ({"grid": "? ? ? / ? 50 ? / ? ? ?"}, "are allowed. With the numbers already in the grid"),
        (
            {"grid": "1 ? ? / ? ? ? / ? ? ?"},
            "are allowed. No solution uses each number from 1 to 9",
        ),
    ],
)
def test_an_open_grid_says_which_rule_filled_it(fields, words):
    page = ask(**fields)
    report = verify(square(page))
    assert words in page
    assert 'data-only="no"' in page
    assert report.verdict in ("magic", "normal")
    assert not report.repeated


def test_each_hint_reveals_one_step_and_no_verdict():
    for count in (1, 2, 3):
        page = ask(grid=THREE_CLUES, hints=str(count))
        assert sum(row.count(None) for row in square(page)) == 6 - count
        assert "data-verdict" not in page


def test_hints_reveal_what_a_search_found_one_cell_at_a_time():
    assert sum(row.count(None) for row in square(ask(grid="7 " + "? " * 35, hints="3"))) == 33


@pytest.mark.parametrize(("grid", "several"), [(CENTRE, True), (THREE_CLUES, False)])
def test_hints_say_their_rule_and_whether_they_follow_one_solution_of_several(grid, several):
    page = ask(grid=grid, hints="1")
    assert re.search("Here, (any numbers are allowed|each number from 1 to 9 is used once)", page)
    assert ("several solutions" in page) == several


def test_another_problem_starts_its_hints_again():
    page = ask(changed=["grid"], grid=CENTRE, hints="5")
    assert (square(page), field(page, "hints")) == (parse(CENTRE), "0")


def test_typing_in_a_cell_solves_nothing_and_keeps_fractions():
    cells = {f"cell-{r}-{c}": "" for r in range(3) for c in range(3)} | {"cell-1-1": "3/4"}
    page = ask(changed=["cell-1-1"], **cells)
    assert square(page) == parse("? ? ? / ? 3/4 ? / ? ? ?")
    assert "\n  ? 3/4   ?\n" in page


@pytest.mark.parametrize(("centre", "constant"), [("3/4", "9/4"), ("0.75", "2,25")])
def test_the_answer_is_written_as_the_clues_were(centre, constant):
    page = ask("fr", grid=f"? ? ? / ? {centre} ? / ? ? ?")
    assert f"Toutes les sommes valent {constant}." in re.sub("<.*?>", "", page)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_replaces_the_whole_problem(name):
    page = ask(changed=["example"], example=name, constant="1", values="x", edit="on")
    assert field(page, "constant") == EXAMPLES[name].get("constant", "")
    assert ('data-verdict="impossible"' in page) == (name == "impossible")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "fields",
    [
        {"grid": CENTRE, "values": "11..19"},
        {"grid": "5 ? ? / ? 5 ? / ? ? ?", "rule": "normal"},
        {"grid": "9 8 ? / ? ? ? / ? ? ?", "rule": "normal"},
        {"grid": "1 2 3 / 4 5 6 / ? ? ?"},
    ],
)
def test_what_makes_a_grid_impossible_is_marked_on_it(fields, language):
    page = ask(language, **fields)
    assert 'data-verdict="impossible"' in page
    assert '"culprit"' in page


def test_a_search_that_runs_out_of_time_is_unsettled_and_goes_on(monkeypatch):
    monkeypatch.setitem(searching.TIME_LIMITS, "typing", 1e-9)
    fields = {"grid": "7 " + "? " * 35, "values": "2..37"}
    page, reply = draw("solver", fields, changed=["values"])
    assert 'data-verdict="incomplete"' in page
    assert reply.data == {"searchOn": True}
    page, reply = draw("solver", {**fields, "search": "long"}, changed=["search"])
    assert verify(square(page)).constant == 117
    assert reply.data == {"searchOn": False}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("fields", "blamed"),
    [
        ({"values": "1..8"}, "values"),
        ({"values": "1 1 2 3 4 5 6 7 8"}, "values"),
        ({"values": "<b>"}, "values"),
        ({"constant": "x"}, "constant"),
        ({"rule": "odd"}, "rule"),
        ({"hints": "-1"}, "hints"),
        ({"grid": "7 " + "? " * 168, "rule": "normal"}, "values"),
        ({"operation": "power"}, "operation"),
        ({"operation": "product", "having": "bimagic"}, "having"),
        ({"grid": "x^2 ? ? / ? 3 ? / ? ? 2", "constant": "9"}, "grid"),
        ({"grid": "? " * 26**2}, "grid"),
        ({"grid": f"1/{10**90 + 1} 1/{10**90 + 3} ? / ? 1 ? / ? ? ?"}, "grid"),
    ],
)
def test_bad_input_is_blamed_on_its_field(fields, blamed, language):
    with pytest.raises(BadInput) as refusal:
        ask(language, **fields)
    assert refusal.value.field == blamed


@pytest.mark.parametrize("values", ["de 1 à 9", "1 a 9", "From 1 to 9", "1-9"])
def test_a_range_is_read_as_it_is_said(values):
    assert verify(square(ask("fr", grid=CENTRE, values=values))).verdict == "normal"


def test_an_unreadable_range_is_quoted_as_it_was_typed():
    with pytest.raises(BadInput, match="0,1 à 0,9"):
        ask("fr", grid=CENTRE, values="0,1 à 0,9")


def test_homework_in_tenths_stays_in_tenths():
    cells = {f"cell-{r}-{c}": "" for r in range(3) for c in range(3)}
    cells |= {"cell-0-0": "2/10", "cell-0-1": "7/10", "cell-0-2": "6/10", "cell-1-1": "5/10"}
    typed = re.search("<textarea.*?>(.*?)<", ask(changed=["cell-1-1"], **cells), re.S)[1]
    assert typed.split()[:3] == ["2/10", "7/10", "6/10"]
    assert "2/10 + 7/10 + 6/10 = 15/10" in ask(grid=typed)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("rule", "verdict"), [("any", "magic"), ("normal", "impossible")])
def test_a_linked_rule_becomes_numbers_to_use_that_any_language_reads(language, rule, verdict):
    grid = "1 ? ? / ? ? ? / ? ? ?"
    page = ask(language, grid=grid, rule=rule, values="11..19")
    assert field(page, "rule") == ""
    for shown in (
        page,
        *(ask(other, grid=grid, values=field(page, "values")) for other in LANGUAGES),
    ):
        assert f'data-verdict="{verdict}"' in shown


@pytest.mark.parametrize("values", ["whole numbers", "Entiers  relatifs", "integers"])
def test_whole_numbers_are_asked_for_in_words(values):
    assert "not a whole number" in ask(grid="? " * 9, constant="10", values=values)


def test_an_empty_grid_takes_the_size_of_a_list_unless_a_constant_calls_for_a_choice():
    fields = {"changed": ["values"], "grid": "? " * 9, "values": "2, 4, ..., 32"}
    assert verify(square(ask(**fields))).constant == 68
    assert len(square(ask(**fields, constant="30"))) == 3


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_reasons_to_the_end(name):
    page = ask(**EXAMPLES[name])
    assert not re.search("search|be tried|freely", " ".join(f["caption"] for f in frames(page)))
    assert "Some numbers repeat" not in page


def test_finding_x_writes_over_the_clues_that_the_film_starts_from():
    page = ask(**EXAMPLES["find-x"])
    before = json.loads(re.search("data-before>(.*?)</template>", page)[1])
    assert before == {"0,0": "2x", "0,2": "x + 3", "2,2": "x − 1"}
    assert frames(page)[1]["writes"] == {"0,0": "10", "0,2": "8", "2,2": "4"}


@pytest.mark.parametrize(
    ("grid", "offer"),
    [
        ("2 36 3 / 9 6 4 / 12 1 18", "operation"),
        ("2^3 ? ? / ? 2^4 ? / 2^7 ? ?", "operation"),
        ("a ? b / ? c ? / ? ? ?", "letters"),
        (THREE_CLUES, None),
    ],
)
def test_an_option_is_offered_when_the_problem_calls_for_it(grid, offer):
    assert re.findall('id="widget-offer-(.*?)"', ask(grid=grid)) == [offer] * bool(offer)


def test_the_readers_guesses_are_shown_from_the_first_hint():
    page = ask(grid="7;;;18\n;6;;18\n;10;;18\n18;18;18;18", hints="1")
    assert "The last row and column were taken as totals." in page


def test_fractions_are_stacked_in_the_steps():
    steps = ask(**EXAMPLES["fractions"]).partition('<ol class="rules">')[2]
    assert '<span class="fraction">15<i>/</i>12</span>' in steps


@pytest.mark.parametrize(
    ("terms", "total"),
    [({"constant": "9/2"}, "9/2"), ({"constant": "2^6", "operation": "product"}, "2^6")],
)
def test_the_constant_alone_can_set_how_the_answer_is_written(terms, total):
    assert f" {total}." in re.sub("<.*?>", "", ask(grid="? " * 9, **terms))


@pytest.mark.parametrize(
    ("grid", "operation", "label", "step"),
    [
        ("8 1 6 / ? 5 ? / ? ? ?", "", "Somme", "La somme magique"),
        ("2 36 3 / ? 6 ? / ? ? ?", "product", "Produit", "Le produit magique"),
    ],
)
def test_the_constant_is_named_after_the_operation(grid, operation, label, step):
    page = ask("fr", grid=grid, operation=operation)
    assert f'-constant">{label}</label>' in page
    assert step in page
