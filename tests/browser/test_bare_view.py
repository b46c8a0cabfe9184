"""A tool or an exercise alone: by `embed` in its address, or on the full screen."""

import re

import pytest
from playwright.sync_api import expect

from magiclib import generate
from tests.browser.auditing import serious_violations, sideways_scroll
from tests.browser.gestures import SAVE_DATA
from tests.browser.hosting import SITE, built_pages
from tests.browser.reading import as_text, clipboard, settle, values, widget

CHROME = ".md-header, .md-tabs, .md-sidebar, .md-footer, .language-offer, [data-toast]"
PROJECTORS = ((1024, 768), (1280, 720), (1920, 1080))
IS_FULL = "() => document.fullscreenElement !== null"
# The square's share of the screen, by the side that limits it, and what is out of sight.
FIT = """root => {
    const shown = query => [...root.querySelectorAll(query)].filter(part => part.checkVisibility());
    const isCut = part => {
        const {top, right, bottom, left} = part.getBoundingClientRect();
        return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    };
    const squares = shown('[data-board=""] .board-plane');
    if (squares.length !== 1) return {share: null, cut: []};
    const {width, height} = squares[0].getBoundingClientRect();
    const needed = [...squares, ...shown(".player-caption, .player-controls, .puzzle-rules")];
    return {
        share: Math.max(height / innerHeight, width / (innerWidth * 2 / 3)),
        cut: needed.filter(isCut).map(part => part.className),
    };
}"""


def showable():
    """Each widget that can be shown alone, with a page that has it and its id there."""
    found = {}
    for path in built_pages():
        html = (SITE / path / "index.html").read_text(encoding="utf-8")
        if not path.startswith("fr/") and "data-shown-whole" not in html:
            for key, name in re.findall(
                r'data-showable><[^>]* id="(.*?)" data-widget="(.*?)"', html
            ):
                found.setdefault(name, (path, key))
    assert {"generator", "method", "exhibit", "worksheets", "workbench"} <= {*found}
    return found.values()


def seen(page, query):
    return page.locator(query).filter(visible=True)


@pytest.mark.parametrize(("path", "key"), showable())
def test_every_tool_shows_alone_and_fills_a_projector(page, site, path, key):
    page.add_init_script(SAVE_DATA)
    page.goto(f"{site}{path}?embed={key}")
    expect(seen(page, f"[data-widget], h1, {CHROME}")).to_have_id(key)
    for width, height in PROJECTORS:
        page.set_viewport_size({"width": width, "height": height})
        fit = page.locator(f"#{key}").evaluate(FIT)
        assert fit["cut"] == []
        assert fit["share"] is None or fit["share"] > 0.9
    page.set_viewport_size({"width": 360, "height": 600})
    assert sideways_scroll(page) == 0


@pytest.mark.parametrize("ending", ["?embed", "?embed=1", "?order=5&embed", "#embed", "#a=1&embed"])
def test_the_page_s_frame_is_not_painted_even_before_the_scripts_come(page, site, ending):
    page.route("**/*.js", lambda route: route.abort())
    page.goto(f"{site}fr/generator/{ending}")
    expect(seen(page, f"h1, {CHROME}")).to_have_count(0)


@pytest.mark.parametrize("ending", ["?embed=0", "?embedded", "#title=embed"])
def test_other_addresses_give_the_whole_page(page, site, ending):
    page.goto(f"{site}constant/{ending}")
    expect(page.locator(".md-header")).to_be_visible()


def test_embed_outlasts_the_tool_s_rewriting_but_stays_out_of_its_links(page, site):
    page.goto(f"{site}made-to-order/#make=random&embed")
    root = settle(widget(page, "made-to-order"))
    root.get_by_role("button", name="3", exact=True).click()
    expect(root.locator("[data-cell]")).to_have_count(9)
    square = values(root)
    page.reload()
    assert values(settle(root)) == square
    assert serious_violations(page) == []

    button = root.get_by_role("button", name="Copy the link")
    button.click()
    expect(button).to_have_attribute("data-acknowledged", "Copied")
    expect(root.locator("[data-announcer]")).to_have_text("Copied")
    expect(seen(page, CHROME)).to_have_count(0)
    link = clipboard(page)
    assert link == page.url.replace("?embed", "") != page.url
    page.evaluate("navigator.clipboard.writeText('')")
    root.get_by_role("button", name="Export").click()
    settle(widget(page, "export")).get_by_role("button", name="Copy the link").click()
    assert clipboard(page) == link


def test_a_presenter_steps_through_the_film_that_an_anchor_leads_to(page, site):
    page.goto(f"{site}history/?embed#durer")
    root = seen(page, "[data-widget]")
    assert values(root)[3] == ["4", "15", "14", "1"]
    scrubber = seen(page, "[data-scrubber]")
    root.get_by_role("button", name="Back to the start").click()
    for key, position in (("PageDown", "1"), ("PageUp", "0")):
        page.keyboard.press(key)
        expect(scrubber).to_have_value(position)


def test_an_exercise_keeps_its_statement_editor_and_hints(page, site):
    page.goto(f"{site}exercises/is_magic/?embed")
    for part in ("h1", "article > p", ".cm-editor", "details.clue"):
        expect(page.locator(part).first).to_be_visible()
    expect(seen(page, f".course-strip, {CHROME}")).to_have_count(0)


def test_an_exercise_s_full_screen_opens_at_its_editor(page, site):
    page.goto(f"{site}exercises/has_right_shape/")
    page.get_by_role("button", name="Full screen", exact=True).click()
    page.wait_for_function(IS_FULL)
    expect(page.locator("[data-editor]")).to_be_in_viewport()


def test_an_embedded_page_saves_nothing_offline_and_spends_no_offer(new_context, host):
    page = new_context(locale="fr").new_page()
    page.goto(f"{host.url}generator/?order=3&embed")
    settle(widget(page, "generator"))
    page.goto(f"{host.url}constant/?order=3&embed")
    settle(widget(page, "calculator"))
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not [path for path in host.requested if path.endswith("sw.js")]
    page.goto(f"{host.url}generator/")
    expect(page.locator(".language-offer")).to_be_visible()


def test_from_a_folder_embed_works_and_the_code_says_why_it_cannot(new_context, folder):
    page = new_context().new_page()
    page.goto(f"{folder}generator/index.html#order=3&embed")
    assert values(settle(widget(page, "generator"))) == as_text(generate(3))
    assert page.url.startswith(f"{folder}generator/index.html?embed&order=3")
    expect(seen(page, CHROME)).to_have_count(0)
    page.goto(f"{folder}constant/index.html")
    page.get_by_role("button", name="Copy the embed code").first.click()
    expect(page.locator("[data-toast]")).to_contain_text("cannot show a file of your computer")


def test_the_full_screen_keeps_the_tool_s_state_and_its_dialogs_and_goes_back(page, site):
    page.goto(f"{site}properties/?moves=t")
    root = settle(widget(page, "transformer"))
    square, address = values(root), page.url
    page.evaluate("scrollTo(0, 40); window.isSamePage = true")
    enlarge = page.get_by_role("button", name="Full screen", exact=True).first
    enlarge.click()
    page.wait_for_function(IS_FULL)
    expect(seen(page, f"[data-widget], h1, {CHROME}")).to_have_count(1)
    assert root.evaluate(FIT)["share"] > 0.9
    page.keyboard.press(".")
    root.get_by_role("button", name="Export").click()
    settle(widget(page, "export"))
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Leave full screen").click()
    page.wait_for_function(f"() => !({IS_FULL})()")
    expect(enlarge).to_be_focused()
    assert (values(root), page.url) == (square, address)
    assert page.evaluate("[scrollY, isSamePage]") == [40, True]

    enlarge.click()
    page.wait_for_function(IS_FULL)
    page.evaluate("document.exitFullscreen()")
    expect(page.locator(".md-header")).to_be_visible()
    page.emulate_media(media="print")
    expect(seen(page, "[data-show]")).to_have_count(0)


@pytest.mark.parametrize("answer", ["undefined", "() => Promise.reject(new TypeError())"])
def test_without_the_whole_screen_the_window_does_and_escape_leaves(phone, site, answer):
    phone.add_init_script(f"{SAVE_DATA}; Element.prototype.requestFullscreen = {answer}")
    phone.goto(f"{site}fr/generator/")
    phone.get_by_role("button", name="Plein écran", exact=True).tap()
    expect(seen(phone, CHROME)).to_have_count(0)
    expect(phone.get_by_role("button", name="Quitter le plein écran")).to_be_in_viewport()
    phone.keyboard.press("Escape")
    expect(phone.locator(".md-header")).to_be_visible()
