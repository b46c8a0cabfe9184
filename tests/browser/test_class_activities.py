"""The teachers' page: its links, which are found in the built site, and its old anchors."""

import re
from html import unescape
from urllib.parse import parse_qsl, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import SITE
from tests.browser.reading import settle

LANGUAGES = ("", "fr/")
# Each released anchor, with the page that now has its section, and that section's heading.
OLD_ANCHORS = {
    "": {
        "using-the-site-in-class": ("teachers/", "Using the site in class"),
        "visit-it-once": ("hosting/", "Visit it once"),
        "carry-it-in-a-folder": ("hosting/", "Carry it in a folder"),
        "devices": ("hosting/", "Check your devices"),
        "run-the-programming-course": ("teachers/", "Run the programming course"),
        "add-an-exercise": ("new-exercise/", "Add an exercise"),
        "publish-your-own-copy": ("hosting/", "Publish your own copy"),
    },
    "fr/": {
        "utiliser-le-site-en-classe": ("teachers/", "Utiliser le site en classe"),
        "le-visiter-une-fois": ("hosting/", "Le visiter une fois"),
        "lemporter-dans-un-dossier": ("hosting/", "L’emporter dans un dossier"),
        "devices": ("hosting/", "Vérifier vos appareils"),
        "faire-suivre-le-cours-de-programmation": ("teachers/", "Faire suivre le cours"),
        "ajouter-un-exercice": ("new-exercise/", "Ajouter un exercice"),
        "publier-votre-propre-copie": ("hosting/", "Publier votre propre copie"),
    },
}


def article(language):
    html = (SITE / language / "teachers/index.html").read_text(encoding="utf-8")
    return re.search(r"(?s)<article.*</article>", html)[0]


def tool_links(html):
    """Those that set a tool, from the top of the page's language."""
    links = map(unescape, re.findall(r'href="([^"]*=[^"]*)"', html))
    return [urljoin("/teachers/", link).removeprefix("/") for link in links]


def test_both_languages_have_the_same_activities_with_a_sheet_and_a_game_for_each_age():
    assert tool_links(article("")) == tool_links(article("fr/"))
    cards = dict(re.findall(r'(?s)<h3 id="age-(\d+)"(.*?)</div>', article("")))
    assert list(map(int, cards)) == list(range(7, 15))
    for age, card in cards.items():
        starts = {link.split("&")[0] for link in tool_links(card)}
        assert {f"worksheets/?age={age}", f"puzzles/?age={age}"} <= starts


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_activity_opens_its_tool_ready(page, site, language):
    # In one profile, since Python starts several times as fast from its snapshot.
    for link in tool_links(article(language)):
        page.goto("about:blank")
        check_activity(page, site + language + link)


def check_activity(page, link):
    page.goto(link)
    root = page.locator("article [data-address]").first
    fields = dict(parse_qsl(urlsplit(link).query))
    assert set(fields) <= set(root.get_attribute("data-address").split())
    expect(root).to_have_attribute("data-state", re.compile("ready|error"))
    assert "".join(root.locator("[data-error]").all_text_contents()) == "", link
    expect(settle(root).locator("[data-cell]").first).to_be_visible()
    expect(root.locator('[data-outcome="warning"]:visible')).to_have_count(0)
    held = root.evaluate("root => Object.fromEntries(new FormData(root.querySelector('form')))")
    # A tool may write a grid in its own way.
    asked = {name: value for name, value in fields.items() if name != "grid"}
    assert {name: held.get(name) for name in asked} == asked, link


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("edition", ["site", "folder"])
def test_an_old_anchor_opens_its_section(new_context, request, edition, language):
    top = request.getfixturevalue(edition) + language
    page = new_context(service_workers="block").new_page()
    for anchor, (path, heading) in OLD_ANCHORS[language].items():
        page.goto("about:blank")
        page.goto(f"{top}teachers/index.html#{anchor}", wait_until="commit")
        expect(page).to_have_url(re.compile(re.escape(top + path)))
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
        page.go_back()
        assert page.url == "about:blank"


@pytest.mark.parametrize("language", LANGUAGES)
def test_without_javascript_an_old_anchor_is_at_most_a_link_away(new_context, site, language):
    page = new_context(java_script_enabled=False).new_page()
    for anchor, (path, heading) in OLD_ANCHORS[language].items():
        page.goto(f"{site}{language}teachers/#{anchor}")
        expect(page.locator(":target")).to_be_in_viewport()
        if path != "teachers/":
            page.locator(":target").click()
        assert page.url.startswith(site + language + path)
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
