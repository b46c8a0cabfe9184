"""What a reader gets before Python is there, and what a page costs without it."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from magiclib import generate
from tests.browser.hosting import SITE, compressed
from tests.browser.reading import as_text, settle, values, widget
from tests.browser.test_every_widget import PAGES

# The names and values of a form's buttons and options, and its fields as the browser has them.
FORM = """root => ({
    offers: [...root.querySelectorAll("form :is(button[name], select option)")]
        .filter(each => !each.matches(":disabled, [data-aside]"))
        .map(each => [each.name ?? each.closest("select").name, each.value])
        .filter(([name]) => name),
    fields: {
        ...JSON.parse(root.dataset.built).options,
        ...Object.fromEntries([...root.querySelectorAll("[type=checkbox]")].map(b => [b.name, ""])),
        ...Object.fromEntries(new FormData(root.querySelector("form"))),
    },
})"""


def shows(root, order):
    expect(root.locator("[data-cell]")).to_have_count(order * order)
    return values(root) == as_text(generate(order))


def pages_with_answers():
    """One page for each widget that has any."""
    found = {
        name: path
        for path, html in PAGES.items()
        for name in re.findall(r'data-widget="([\w-]+)"[^>]* data-ahead', html)
    }
    return sorted({*found.values()})


@pytest.mark.parametrize("path", pages_with_answers())
def test_every_first_press_has_its_answer(slow, site, path):
    slow.goto(f"{site}fr/{path}")
    for root in slow.locator("[data-ahead]").all():
        form, entries = root.evaluate(FORM), json.loads(root.get_attribute("data-ahead"))
        for name, value in form["offers"]:
            fields = {**form["fields"], name: value}
            assert any(
                entry["pressed"] == name
                and all(fields.get(field) == read for field, read in entry["reads"].items())
                and (SITE / "assets/answers" / f"{entry['file']}.json").exists()
                for entry in entries
            ), (name, value)


def test_presses_are_answered_at_once_and_python_confirms_without_moving_the_film(slow, site):
    slow.goto(f"{site}generator/?order=23")
    root = widget(slow, "generator")
    assert shows(root, 23)
    root.get_by_label("Size", exact=True).fill("31")  # That one waits, but holds up no other.
    for order in (8, 7):
        root.get_by_role("button", name=str(order), exact=True).click()
        assert shows(root, order)
    expect(settle(root, "static").locator("[data-status]")).to_be_hidden()
    assert slow.url.endswith("?order=7")
    root.locator("[data-scrubber]").fill("9")
    tile = root.locator("[data-cell]").first.element_handle()
    slow.evaluate("letPythonGo()")
    expect(settle(root).locator("[data-scrubber]")).to_have_value("9")
    assert tile.evaluate("tile => tile.isConnected")


def test_examples_follow_one_another_and_each_new_puzzle_is_new(slow, site):
    slow.goto(f"{site}verifier/")
    root = widget(slow, "verifier")
    for name, verdict in (("A near miss", "not-magic"), ("Dürer", "normal"), ("Nine 5s", "magic")):
        root.get_by_role("button", name=name).click()
        expect(root.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)

    slow.goto(f"{site}puzzles/")
    root = widget(slow, "puzzles")
    seen = [values(root)]
    for _ in range(3):
        root.get_by_role("button", name="New puzzle").click()
        seen.append(values(settle(root, "static")))
    assert len({*map(str, seen)}) == 4
    slow.evaluate("letPythonGo()")
    assert values(settle(root)) == seen[-1]


@pytest.mark.parametrize(
    "damage",
    [lambda body: None, lambda body: body[:99], lambda body: body.replace(b'"49', b'"94')],
    ids=["missing", "truncated", "wrong"],
)
def test_python_has_the_last_word(page, site, damage):
    def tamper(route):
        body = damage(route.fetch().body())
        route.fulfill(status=200 if body else 404, body=body or b"")

    page.route("**/answers/*", tamper)
    page.goto(f"{site}generator/?order=7")
    assert shows(settle(widget(page, "generator")), 7)


def test_a_page_to_read_starts_python_only_at_a_press(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}methods/siamese/", wait_until="networkidle")
    root = widget(page, "method")
    root.locator("[data-action=first]").click()
    assert not [address for address in asked if "/python-" in address]
    root.get_by_role("button", name="7", exact=True).click()
    assert shows(settle(root), 7)


@pytest.mark.parametrize("path", ["fr/history/", "fr/gallery/"])
def test_a_first_page_that_is_only_read_costs_under_a_megabyte(new_context, host, path):
    sent = []
    host.tamper = lambda path, body, kind: (sent.append(body or b""), (body, kind))[1]
    page = new_context().new_page()
    page.goto(host.url + path, wait_until="networkidle")
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", "ask")
    assert sum(len(compressed(body)) for body in sent) < 1_000_000


def test_the_offline_copies_have_no_such_answers():
    assert "answers/" not in (SITE / "sw.js").read_text(encoding="utf-8")
    with ZipFile(SITE / "magic-squares-offline.zip") as folder:
        assert not [name for name in folder.namelist() if "/answers/" in name]
        assert b"data-ahead" not in folder.read("magic-squares/generator/index.html")
