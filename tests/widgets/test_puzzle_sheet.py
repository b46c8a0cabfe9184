import re
from fractions import Fraction

import pytest

from magiclib import verify
from magiclib.puzzles.problem import Problem
from magiclib.puzzles.recipe import Recipe
from site_scripts.components.board import make_board
from site_scripts.components.puzzle_sheet.choices import read_recipe
from site_scripts.components.puzzle_sheet.presets import KIND_DEFAULTS, with_preset
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.engine.rendering import environment
from site_scripts.engine.request import BadInput, Place, Request
from site_scripts.locales import Locale

QUARTERS = [[Fraction(n, 4) for n in row] for row in ((3, -4, 1), (-2, 0, 2), (-1, 4, -3))]


def render(file, call, language="en", **values):
    request = Request(KIND_DEFAULTS, Place(language=language))
    source = f'{{% import "components/{file}/macros.html" as m with context %}}{{{{ m.{call} }}}}'
    template = environment().from_string(source)
    return template.render(values, request=request, say=request.say, id="w")


def cell_texts(html):
    return [re.sub("<.*?>", "", cell) for cell in re.findall("<td data-cell.*?</td>", html)]


def wording(numbers, language="en", **more):
    return Wording(Recipe(3, numbers=numbers, **more), Locale(language))


def stating(constant):
    return Problem("complete", 1, (), constant)


def recipe_after(changed, *, linked=False, **fields):
    """On a page whose example has the preset of age 8."""
    built = {**KIND_DEFAULTS, "age": "8", "largest": "100", "holes": "5", "state": "drawn"}
    request = Request(built | fields, changed=changed, linked=linked)
    return read_recipe(with_preset(request, KIND_DEFAULTS, "state"))


def test_a_fraction_puzzle_stacks_its_fractions():
    say = wording("fraction", "fr").locale(stating(0))
    html = render("board", "board(b)", b=make_board(QUARTERS, say, verify(QUARTERS)))
    assert cell_texts(html)[:4] == ["3/4", "−1", "1/4", "−1/2"]
    assert '−<span class="fraction">1<i>/</i>2</span>' in html


def test_a_decimal_puzzle_has_french_commas():
    say = wording("decimal", "fr").locale(stating(0))
    html = render("board", "board(b)", b=make_board(QUARTERS, say))
    assert cell_texts(html)[:4] == ["0,75", "−1", "0,25", "−0,5"]


def test_the_rules_state_a_fractional_constant_as_a_fraction():
    assert wording("fraction").instruction(stating(Fraction(15, 4))).endswith("add up to 15/4.")
    assert wording("fraction", denominator=8).instruction(stating(3)).endswith("add up to 24/8.")


def test_a_normal_puzzle_states_its_numbers():
    assert "from 1 to 9 is used once" in wording("normal").instruction()


def test_a_preset_sets_every_choice_but_those_made_after_it():
    assert recipe_after(["age"], age="7", order="5") == Recipe(3, largest_sum=20, holes=4)
    later = recipe_after(["order", "age", "holes"], age="7", order="5", holes="2")
    assert later == Recipe(3, largest_sum=20, holes=2)
    assert recipe_after(["order"], order="4") == Recipe(4, largest_sum=100, holes=5)


def test_a_link_takes_what_it_leaves_out_from_its_own_preset_or_from_none():
    assert recipe_after(["order"], order="6", linked=True) == Recipe(6)
    asked = recipe_after(["task", "age"], task="check", age="7", linked=True)
    assert asked == Recipe(3, task="check", largest_sum=20)
    assert recipe_after(["age", "state"], age="11", linked=True) == Recipe(3)


def test_a_pages_own_options_outweigh_its_preset():
    found = recipe_after([], age="7", largest="", holes="2", state="")
    assert found == Recipe(3, largest_sum=20, holes=2)


def test_a_choice_that_a_task_has_no_use_for_is_idle():
    found = recipe_after(["task"], task="find-x", numbers="decimal", multiple="x", denominator="8")
    assert found == Recipe(3, task="find-x")


@pytest.mark.parametrize(
    ("fields", "blamed", "advice"),
    [
        ({"order": "7"}, "order", "6"),
        ({"numbers": "odd"}, "numbers", "odd"),
        ({"level": ""}, "level", "3"),
        ({"age": "40"}, "age", "40"),
        ({"largest": "twenty"}, "largest", "twenty"),
        ({"largest": "10 001"}, "largest", "10,000"),
        ({"numbers": "fraction", "denominator": "7"}, "denominator", "7"),
        ({"largest": "2"}, "largest", "at least 3. Raise it"),
        ({"largest": "20", "multiple": "10"}, "largest", "at least 30.*smaller multiples"),
        ({"largest": "20", "order": "4", "numbers": "normal"}, "largest", "sum 34. Raise"),
        ({"largest": "20", "order": "4", "task": "place"}, "largest", "at least 30.*another task"),
        ({"holes": "6", "level": "2"}, "holes", "from 1 to 5 empty cells. Change"),
        ({"task": "products", "order": "5"}, "order", "up to 4 × 4. Choose a smaller"),
    ],
)
def test_a_choice_that_cannot_be_met_says_which_to_relax(fields, blamed, advice):
    with pytest.raises(BadInput) as refusal:
        recipe_after(["state"], **fields)
    assert refusal.value.field == blamed
    assert re.search(advice, " ".join(str(refusal.value).split()))
