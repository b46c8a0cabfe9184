"""The home page's first screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import SAVE_DATA
from tests.browser.reading import widget

WAYS = {
    "": ["Make a square", "Play a puzzle", "Help with homework"],
    "fr/": ["Créer un carré", "Jouer", "Aide aux devoirs"],
}
TOOLS = ("generator", "puzzles", "solver")
# What the browser's own bars leave of two phones, a tablet and a laptop.
SCREENS = [(360, 640), (390, 664), (768, 950), (1280, 720)]
FINGER = 44


@pytest.mark.parametrize("language", WAYS)
@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_ways_in_and_the_whole_square_are_on_the_first_screen(
    page, site, language, width, height
):
    page.add_init_script(SAVE_DATA)
    page.set_viewport_size({"width": width, "height": height})
    page.goto(site + language)
    square = widget(page, "showcase").locator("table")
    expect(square).to_be_in_viewport(ratio=0.99)
    room = square.bounding_box()["width"] * square.bounding_box()["height"]
    for name, tool in zip(WAYS[language], TOOLS, strict=True):
        way = page.locator("article").get_by_role("link", name=name)
        expect(way).to_be_in_viewport(ratio=0.99)
        expect(way).to_have_js_property("href", f"{site}{language}{tool}/")
        assert way.evaluate("way => way.scrollWidth <= way.clientWidth")
        box = way.bounding_box()
        assert min(box["width"], box["height"]) >= FINGER
        room -= box["width"] * box["height"]
    assert room > 0, "The square must stay larger than the three links together"


@pytest.mark.parametrize(
    ("language", "anchors"),
    {
        "": "magic-squares three-words where-to-start curious studying teaching",
        "fr/": "carres-magiques trois-mots-a-connaitre par-ou-commencer par-curiosite "
        "pour-etudier pour-enseigner",
    }.items(),
)
def test_the_released_anchors_remain(page, site, language, anchors):
    page.goto(site + language)
    headings = page.locator("article :is(h1, h2, h3)")
    assert set(anchors.split()) <= set(headings.evaluate_all("all => all.map(each => each.id)"))
