"""French is offered once, to a browser that prefers it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import follow_faults, serious_violations, sideways_scroll
from tests.browser.gestures import SAVE_DATA
from tests.browser.hosting import SITE, SUB_PATH, Host
from tests.browser.reading import widget

DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
# Where the title, the header's controls and the page's content start.
PLACES = """() => [...document.querySelectorAll(
    ".md-header__button, .md-header__topic, .language-link, .md-search, article, h1, .widget"
)].map(each => each.getBoundingClientRect()).map(({x, y}) => [x, y].map(Math.round))"""


@pytest.fixture
def visitor(new_context):
    """Opens a tab in a new browser that ranks these languages."""
    faults = []

    def visitor(*languages, **options):
        page = new_context(service_workers="block", reduced_motion="reduce", **options).new_page()
        page.add_init_script(SAVE_DATA)
        ranked = json.dumps(languages or ["fr-FR", "fr", "en"])
        page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {ranked}}})")
        page.on("pageerror", lambda error: faults.append(error.stack))
        return page

    yield visitor
    assert not faults


def offer(page):
    return page.locator(".language-offer")


@pytest.mark.parametrize(
    ("languages", "is_offered"),
    {
        "fr": True,
        "fr-CA en-CA": True,
        "ar FR en": True,
        "en-GB fr": False,
        "de en fr": False,
        "de": False,
        "fry": False,
    }.items(),
)
def test_french_must_rank_before_english(visitor, site, languages, is_offered):
    page = visitor(*languages.split())
    page.goto(site)
    expect(offer(page)).to_have_count(int(is_offered))
    assert page.url == site


def test_it_waits_for_an_english_page_that_has_a_french_twin_and_comes_once(visitor, site):
    page = visitor()
    for path in ("library/", "develop/testing/", "fr/library/", "fr/history/"):
        page.goto(site + path)
        expect(offer(page)).to_have_count(0)
    page.goto(f"{site}exercises/is_magic/")
    expect(offer(page)).to_have_attribute("lang", "fr")
    expect(offer(page)).to_contain_text("Ce site existe aussi en français.")
    page.reload()
    expect(offer(page)).to_have_count(0)
    page.goto(site)
    expect(offer(page)).to_have_count(0)


def test_it_is_never_made_on_a_french_page(visitor, site):
    page = visitor("en")
    page.goto(f"{site}fr/")
    expect(offer(page)).to_have_count(0)


def test_accepting_keeps_the_tool_and_the_heading(visitor, site):
    page = visitor()
    page.goto(f"{site}methods/siamese/?order=7#why-it-works")
    expect(offer(page)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Lire en français").click()
    expect(page).to_have_url(f"{site}fr/methods/siamese/?order=7#pourquoi-ca-marche")
    expect(widget(page, "method").locator("input[name=order]")).to_have_value("7")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Siamese method")
    expect(offer(page)).to_have_count(0)


def test_a_reader_who_switched_to_english_is_not_asked(visitor, site):
    page = visitor()
    page.goto(f"{site}fr/history/")
    page.get_by_role("link", name="English").click()
    page.wait_for_url(f"{site}history/")
    expect(offer(page)).to_have_count(0)


@pytest.mark.parametrize("width", [320, 360, 960, 1280])
def test_it_covers_nothing_moves_nothing_and_is_dismissed_by_keyboard(visitor, site, width):
    page = visitor(viewport={"width": width, "height": 640})
    faults = follow_faults(page, site)
    page.goto(site)
    box, header = offer(page).bounding_box(), page.locator(".md-header").bounding_box()
    assert box["y"] >= 0
    assert box["y"] + box["height"] <= header["height"]
    assert sideways_scroll(page) == 0
    for control in page.locator(".md-header :is(a, .md-header__button):visible").all():
        control.click(trial=True)
    assert serious_violations(page, ["main"]) == []

    with_offer = page.evaluate(PLACES)
    page.get_by_role("button", name="Non merci").press("Enter")
    expect(offer(page)).to_have_count(0)
    expect(page.get_by_role("link", name="Français")).to_be_focused()
    assert page.evaluate(PLACES) == with_offer
    assert (page.url, faults) == (site, [])


def test_it_is_not_printed(visitor, site):
    page = visitor()
    page.goto(site)
    expect(offer(page)).to_be_visible()
    page.emulate_media(media="print")
    expect(offer(page)).to_be_hidden()


def test_a_browser_that_could_not_remember_it_keeps_the_switch_alone(visitor, site):
    page = visitor()
    page.add_init_script(DENY_STORAGE)
    page.goto(f"{site}generator/?order=4")
    expect(offer(page)).to_have_count(0)
    page.get_by_role("link", name="Français").click()
    expect(page).to_have_url(f"{site}fr/generator/?order=4")


def test_it_works_from_the_folder(visitor, folder):
    page = visitor()
    page.goto(f"{folder}generator/index.html?order=4")
    page.get_by_role("link", name="Lire en français").click()
    expect(page).to_have_url(f"{folder}fr/generator/index.html?order=4")
    page.goto(f"{folder}index.html")
    expect(offer(page)).to_have_count(0)


def test_two_sites_of_one_host_each_make_their_own(visitor):
    page = visitor()
    with Host({SUB_PATH: SITE, "/other/": SITE}) as host:
        for path in host.mounts:
            page.goto(host.origin + path)
            expect(offer(page)).to_be_visible()
