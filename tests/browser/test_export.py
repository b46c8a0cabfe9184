import struct

from playwright.sync_api import expect

from magiclib import generate, parse
from tests.browser.reading import clipboard, settle, values, widget


def open_menu(page, name, format="text"):
    widget(page, name).get_by_role("button", name="Export").click()
    menu = settle(widget(page, "export"))
    menu.get_by_label("Format").select_option(format)
    return settle(menu)


def downloaded(page, menu):
    with page.expect_download() as download:
        menu.get_by_role("button", name="Download").click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_square_is_copied_downloaded_and_linked(page, site):
    page.goto(f"{site}generator/?order=4")
    settle(widget(page, "generator"))
    menu = open_menu(page, "generator", "latex")
    menu.get_by_role("button", name="Copy", exact=True).click()
    assert "16 &" in clipboard(page)
    menu.get_by_role("button", name="Copy the link").click()
    assert clipboard(page) == f"{site}generator/?order=4"

    menu.get_by_label("Format").select_option("csv")
    name, data = downloaded(page, settle(menu))
    assert (name, parse(data.decode())) == ("magic-square-4.csv", generate(4).tolist())

    menu.get_by_label("Format").select_option("png")
    name, data = downloaded(page, settle(menu))
    assert (name, data[1:4]) == ("magic-square-4.png", b"PNG")
    assert min(struct.unpack(">II", data[16:24])) >= 1200


def test_a_square_of_a_page_opens_in_the_verifier(page, site):
    page.goto(site)
    open_menu(page, "showcase").get_by_role("link", name="Open in the verifier").click()
    assert values(settle(widget(page, "verifier")))[0] == ["17", "24", "1", "8", "15"]


def test_an_illustration_has_no_menu_but_still_leads_to_the_verifier(page, site):
    page.goto(f"{site}questions/")
    expect(page.locator("article").locator("[data-copy], [data-share]")).to_have_count(0)
    shown = values(widget(page, "exhibit"))
    widget(page, "exhibit").get_by_role("link", name="Verify").click()
    assert values(settle(widget(page, "verifier"))) == shown


def test_a_picture_exports_every_number(page, site):
    page.goto(f"{site}generator/?order=102")
    settle(widget(page, "generator"))
    _, data = downloaded(page, open_menu(page, "generator", "json"))
    assert parse(data.decode()) == generate(102).tolist()


def test_the_menu_warns_that_a_spreadsheet_may_see_dates(page, site):
    page.goto(f"{site}verifier/?grid=1/6")
    settle(widget(page, "verifier"))
    expect(open_menu(page, "verifier", "tsv")).to_contain_text("for a date")
