"""What a walk says of each number is what its arrows show, in films, exhibits and practice."""

import pytest

from magiclib import METHODS, steps
from site_scripts.components.construction import construct
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from site_scripts.locales import LANGUAGES, Locale
from site_scripts.widgets.exhibit import EXHIBITS

# How many rows down each walk's caption says that a blocked number goes.
METHOD_DETOURS = {"siamese": 1, "siamese-down": -1, "knight": 1}
EXHIBIT_DETOURS = {
    ("moschopoulos", "recipe"): 2,
    ("la-loubere", "recipe"): 1,
    ("bottom-row", "copied"): -1,
    ("bottom-row", "mended"): -1,
}
RETURN = {"en": "comes back on the opposite side.", "fr": "revient par le côté opposé."}


def cell(key):
    return tuple(map(int, key.split(",")))


def check_detours(frames, room, order, rows_down, language):
    blocked = [frame for frame in frames if frame.get("rule") == "blocked"]
    assert len(blocked) == order - 1
    for frame in blocked:
        [(start, end)] = [arrow[:2] for arrow in frame["arrows"] if arrow[2] == "move"]
        (row, column), [landing] = cell(start), frame["writes"]
        assert cell(end) == (row + rows_down, column)
        assert -room[0] <= row + rows_down < order + room[2]
        leaves = end != landing
        assert frame["caption"].endswith(RETURN[language]) == leaves
        assert ((end, landing, "return") in frame["arrows"]) == leaves
        assert (frame["marks"].get(end) == "ghost") == leaves


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("method", METHOD_DETOURS)
def test_a_detour_goes_where_its_caption_says_even_across_an_edge(method, language):
    for order in filter(METHODS[method].supports, range(3, 12)):
        built = construct(order, method, Locale(language), duration=1000)
        check_detours(built.film.frames, built.room, order, METHOD_DETOURS[method], language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("exhibit", "name"), EXHIBIT_DETOURS)
def test_so_does_an_exhibits(exhibit, name, language):
    tour = EXHIBITS[exhibit][name](Locale(language))
    check_detours(tour.frames, tour.room, 5, EXHIBIT_DETOURS[exhibit, name], language)


def test_no_other_method_takes_a_detour_of_that_name():
    walks = {name for name in METHODS if "blocked" in Locale("en").keys(f"methods.{name}.rules")}
    assert walks == set(METHOD_DETOURS)


def correction(method, value, language="en"):
    """What is said after a tap on a wrong cell, when `value` is to be placed at order 5."""
    wrong = "{},{}".format(*list(steps(5, method))[(value + 1) % 25].writes[0])
    fields = {"method": method, "placed": str(value - 1), "pick": wrong}
    return draw("practice", fields, changed=["pick"], place=Place(language=language))[1].announce


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("method", "value", "rules"),
    [
        ("siamese", 1, "start"),
        ("siamese", 2, "move wrap"),
        ("siamese", 3, "move"),
        ("siamese", 6, "move blocked"),
        ("siamese", 16, "move wrap blocked"),
        ("siamese-down", 16, "move wrap blocked"),
        ("knight", 11, "move blocked wrap"),
    ],
)
def test_a_correction_gives_every_rule_that_leads_to_the_cell(method, value, rules, language):
    say = Locale(language)
    told = " ".join(say(f"methods.{method}.rules.{rule}") for rule in rules.split())
    opening = {"en": "Not there.", "fr": "Ce n’est pas cette case."}[language]
    closing = {"en": "That takes you to", "fr": "On arrive"}[language]
    assert correction(method, value, language).startswith(f"{opening} {told} {closing}")
