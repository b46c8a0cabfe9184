import re
from itertools import product

import pytest

from magiclib import export, generate, properties, symmetries
from magiclib.transformations import SYMMETRY_NAMES
from site_scripts.components.famous import famous_squares
from site_scripts.components.lighting import NAMES, light
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.locales import Locale
from site_scripts.widgets import transformer, verifier

ENGLISH = Locale("en")
DURER, KHAJURAHO = (famous_squares()[key].rows for key in ("durer", "khajuraho"))


def standings(html):
    return dict(re.findall(r'data-property="([^"]+)" data-standing="([^"]+)"', html))


def moved(start, moves):
    return draw("transformer", {"grid": transformer.STARTS[start], "moves": moves})


def numbers(board):
    return [[int(tile.value) for tile in row] for row in board.tiles]


@pytest.mark.parametrize(("name", "language"), list(product(NAMES, ("en", "fr"))))
def test_each_property_has_a_lit_example_and_a_lit_counterexample(name, language):
    html, answer = draw("property-card", {"name": name}, place=Place(language=language))
    example, counterexample = answer.context["example"], answer.context["counterexample"]
    assert name in properties(numbers(example.board))
    assert name not in properties(numbers(counterexample.board))
    assert set(example.marks.values()) == {"fair"}
    assert set(counterexample.marks.values()) == {"unfair"}
    assert re.findall(r'data-holds="(\w+)"', html) == ["true", "false"]


def test_a_film_adds_up_each_pair_and_joins_it_through_the_centre():
    *pairs, last = light(DURER, "associative", ENGLISH).film.frames
    assert len(pairs) == 8
    assert pairs[1]["caption"] == "Pair 2: 3 + 14 = 17."
    assert pairs[1]["marks"] == {"0,1": "fair", "3,2": "fair"}
    assert pairs[1]["lines"] == {"stroke": "M1 0L2 3"}
    assert last["caption"].endswith("All 8 sums are right.")


def test_one_wrong_number_fails_only_its_own_lines():
    lit = light([[4, 9, 2], [-3, 5, 7], [8, 1, 6]], "magic", ENGLISH)
    assert lit.film.frames[-1]["caption"] == (
        "Row 2: (−3) + 5 + 7 = 9, instead of 15. In all, 2 sums out of 8 are wrong."
    )


def test_one_wrong_number_fails_only_its_own_pair():
    lit = light([[61, 3, 2, 13], *DURER[1:]], "associative", ENGLISH)
    assert lit.film.frames[-1]["caption"] == (
        "Pair 1: 61 + 1 = 62, instead of 17. In all, 1 sum out of 8 is wrong."
    )


@pytest.mark.parametrize("grid", [[[1]], [[1, 2], [3, 4]], [[5] * 3] * 3, [[0] * 6] * 6, DURER])
def test_any_property_can_be_lit_on_any_grid_and_agrees_with_the_library(grid):
    for name in NAMES:
        lit = light(grid, name, ENGLISH)
        assert lit.holds == (name in properties(grid))
        assert lit.holds == lit.summary.startswith(("All", "That is all")), (name, lit.summary)


@pytest.mark.parametrize("order", range(3, 11))
def test_opposite_cells_add_up_only_in_associative_squares(order):
    html, answer = draw("opposites", {"order": str(order)})
    cells = [number for row in numbers(answer.context["lit"].board) for number in row]
    paired = {a + b for a, b in zip(cells, reversed(cells), strict=True)} == {order**2 + 1}
    assert paired == (order % 4 != 2)
    assert ('data-outcome="right"' in html) == paired


@pytest.mark.parametrize("start", transformer.STARTS)
def test_turns_mirrors_and_the_complement_keep_every_property(start):
    for moves in ("t", "m", "c", "tmc"):
        assert set(standings(moved(start, moves)[0]).values()) == {"kept"}


@pytest.mark.parametrize(
    ("moves", "top_row"),
    [
        ("t", [4, 9, 5, 16]),
        ("m", [13, 2, 3, 16]),
        ("c", [1, 14, 15, 4]),
        ("r", [13, 16, 3, 2]),
        ("d", [4, 15, 14, 1]),
        ("tr", [16, 4, 9, 5]),
    ],
)
def test_each_move_does_what_its_button_says(moves, top_row):
    assert numbers(moved("durer", moves)[1].context["table"])[0] == top_row


def test_a_shift_breaks_durers_square_and_never_khajurahos():
    for moves in "rd":
        assert moved("durer", moves)[1].announce == "1 move. Lost: magic and associative."
    for right, down in product(range(4), repeat=2):
        assert "lost" not in standings(moved("khajuraho", "r" * right + "d" * down)[0]).values()


def test_another_square_starts_afresh():
    fields = {"grid": transformer.STARTS["khajuraho"], "moves": "tr"}
    _, answer = draw("transformer", fields, changed=["grid"])
    assert numbers(answer.context["table"]) == [list(row) for row in KHAJURAHO]


@pytest.mark.parametrize(
    "fields", [{"moves": "x"}, {"moves": "t" * 101}, {"grid": "1 2 3"}, {"grid": "1 ?\n3 4"}]
)
def test_a_bad_link_to_the_transformer_blames_its_field(fields):
    with pytest.raises(BadInput) as refusal:
        draw("transformer", fields)
    assert refusal.value.field in fields


@pytest.mark.parametrize("key", famous_squares())
def test_the_verifier_lists_and_recognises_each_gallery_square_in_any_orientation(key):
    rows = famous_squares()[key].rows
    for image in symmetries(rows):
        html, answer = draw("verifier", {"grid": export(image, "text")})
        assert {name for name, has in standings(html).items() if has == "has"} == properties(rows)
        # A gallery square may itself be an image of an earlier one.
        seen = answer.context["sighting"]
        assert f'data-famous="{seen.key}"' in html
        original = famous_squares()[seen.key].rows
        assert symmetries(original)[SYMMETRY_NAMES.index(seen.symmetry)] == image


def test_the_verifier_lights_where_a_property_fails():
    fields = {"grid": verifier.EXAMPLES["durer"], "show": "pandiagonal"}
    html, answer = draw("verifier", fields, changed=["show"])
    assert standings(html)["pandiagonal"] == "lacks"
    assert html.count('data-mark="unfair"') == 4
    assert answer.announce.endswith("In all, 4 sums out of 8 are wrong.")
    assert 'data-group="III"' in html


def test_a_grid_with_a_hole_has_no_properties_to_light():
    html, _ = draw("verifier", {"grid": "4 9 2\n3 ? 7\n8 1 6", "show": "magic"})
    assert standings(html) == {}
    assert "data-player" not in html


def test_a_large_grid_lists_its_properties_on_request():
    fields = {"grid": export(generate(verifier.LARGEST_CLASSIFIED + 1), "csv")}
    assert standings(draw("verifier", fields)[0]) == {}
    assert standings(draw("verifier", fields | {"classify": "on"})[0])["associative"] == "has"


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("magic", "En tout, 3 sommes sur 8 sont fausses."),
        ("normal", "En tout, 2 nombres sur 9 manquent ou sont répétés."),
        ("distinct", "En tout, 1 nombre est répété."),
    ],
)
def test_a_summary_names_what_it_counts(name, summary):
    assert light([[9, 1, 6], [3, 5, 7], [4, 9, 2]], name, Locale("fr")).summary == summary
