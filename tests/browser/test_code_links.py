"""Code in a link."""

from urllib.parse import parse_qs, urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import SAVE_DATA
from tests.browser.reading import clipboard
from tests.browser.student import expect_code, output, press, write

CODE = 'print("é + <b>&code=#100%</b> 🙂")\nif True:\n    pass'
LINK = "#" + urlencode({"code": CODE})
ROWS = "exercises/rows_are_magic/"


@pytest.fixture
def page(page):
    page.add_init_script(SAVE_DATA)
    return page


def test_a_copied_link_gives_another_reader_the_code_and_runs_nothing(page, site):
    page.goto(site + ROWS)
    write(page, CODE)
    press(page, "share")
    link = clipboard(page)
    address, _, parameters = link.partition("#")
    assert (address, parse_qs(parameters)) == (site + ROWS, {"code": [CODE]})

    page.evaluate("localStorage.clear()")
    page.goto(site + "licences.txt")
    page.goto(link)
    expect_code(page, CODE)
    expect(page.locator("[data-link-note]")).to_contain_text("has not been run")
    expect(output(page)).to_be_hidden()
    write(page, "mine = 1")
    page.reload()
    expect_code(page, "mine = 1")
    expect(page.locator("[data-linked-code]")).to_be_hidden()


def test_a_link_asks_before_it_replaces_work_and_no_version_is_lost(page, site):
    page.goto(site + "playground/")
    write(page, "first = 1")
    press(page, "reset")
    write(page, "second = 2")
    page.goto(site + "playground/" + LINK)
    expect(page.locator("[data-linked-code] code")).to_have_text(CODE)
    press(page, "leave-link")
    expect_code(page, "second = 2")

    page.goto(site + "playground/" + LINK)
    press(page, "take-link")
    expect_code(page, CODE)
    press(page, "restore")
    expect_code(page, "second = 2")
    assert "first = 1" in page.evaluate("Object.values(localStorage).join()")


def test_code_past_the_limit_is_refused(page, site):
    page.goto(f"{site}fr/playground/#code={'a' * 100_001}")
    expect(page.locator("[data-link-note]")).to_contain_text("trop long")
    assert page.evaluate("Object.keys(localStorage).filter(key => key.includes(':work:'))") == []
