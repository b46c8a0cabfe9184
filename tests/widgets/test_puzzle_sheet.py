import re
from fractions import Fraction

import pytest

from magiclib import verify
from site_scripts.components.board import make_board
from site_scripts.components.puzzle_sheet import KIND_DEFAULTS, Kind, read_kind
from site_scripts.engine.rendering import environment
from site_scripts.engine.request import BadInput, Place, Request
from site_scripts.locales import LANGUAGES, Locale

QUARTERS = [[Fraction(n, 4) for n in row] for row in ((3, -4, 1), (-2, 0, 2), (-1, 4, -3))]


def render(file, call, language="en", **values):
    request = Request(KIND_DEFAULTS, Place(language=language))
    source = f'{{% import "components/{file}/macros.html" as m with context %}}{{{{ m.{call} }}}}'
    template = environment().from_string(source)
    return template.render(values, request=request, say=request.say, id="w")


def cell_texts(html):
    return [re.sub("<.*?>", "", cell) for cell in re.findall("<td data-cell.*?</td>", html)]


def test_a_fraction_puzzle_stacks_its_fractions():
    say = Kind(3, "fraction", 1).locale(Locale("fr"))
    html = render("board", "board(b)", b=make_board(QUARTERS, say, verify(QUARTERS)))
    assert cell_texts(html)[:4] == ["3/4", "−1", "1/4", "−1/2"]
    assert '−<span class="fraction">1<i>/</i>2</span>' in html


def test_a_decimal_puzzle_has_french_commas():
    say = Kind(3, "decimal", 1).locale(Locale("fr"))
    html = render("board", "board(b)", b=make_board(QUARTERS, say))
    assert cell_texts(html)[:4] == ["0,75", "−1", "0,25", "−0,5"]


def test_the_rules_state_a_fractional_constant_as_a_fraction():
    kind = Kind(3, "fraction", 1)
    rules = kind.rules(Locale("en"), Fraction(15, 4))
    html = make_board(QUARTERS, kind.locale(Locale("en"))).typeset(rules)
    assert html.endswith('add up to <span class="fraction">15<i>/</i>4</span>.')


def test_a_normal_puzzle_states_its_numbers():
    assert Kind(4, "normal", 2).rules(Locale("en")).endswith("from 1 to 16 once.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_controls_offer_every_kind(language):
    html = render("puzzle_sheet", "kind_controls(kind)", language, kind=Kind(3, "whole", 1))
    assert html.count("<button") == 4 + 5 + 3
    assert html.count('aria-pressed="true"') == 3


@pytest.mark.parametrize(("name", "text"), [("order", "7"), ("numbers", "odd"), ("level", "")])
def test_a_kind_that_does_not_exist_is_blamed_on_its_field(name, text):
    with pytest.raises(BadInput) as refusal:
        read_kind(Request({**KIND_DEFAULTS, name: text}))
    assert refusal.value.field == name
