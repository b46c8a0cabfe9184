"""A worksheet on a projector."""

from playwright.sync_api import expect

from tests.browser.auditing import serious_violations
from tests.browser.reading import settle, values, widget

IS_FULL = "() => document.fullscreenElement !== null"


def on_show(page):
    texts = page.locator("[data-slide]:visible [data-cell]").all_inner_texts()
    return [text.strip() for text in texts]


def on_sheet(root, page_number, number):
    sheet = root.locator(".sheet").nth(page_number)
    return [value for row in values(sheet.locator(".sheet-grid").nth(number)) for value in row]


def test_keys_and_buttons_reveal_each_step_of_each_puzzle_of_each_version(page, site):
    page.set_viewport_size({"width": 1024, "height": 768})
    page.goto(f"{site}worksheets/#count=2&versions=2")
    root = settle(widget(page, "worksheets"))
    address = page.url
    root.get_by_role("button", name="Project").dblclick()
    slide = page.locator("[data-slide]:visible")
    expect(slide.get_by_role("heading")).to_have_text("Puzzle 1 of 2")
    page.wait_for_function(IS_FULL)
    assert on_show(page) == on_sheet(root, 0, 0)
    expect(slide.locator("[data-caption]")).to_have_text("")
    assert slide.locator(".tiles").bounding_box()["width"] > 600

    holes = on_show(page).count("")
    for key, left in (("PageDown", 1), ("ArrowRight", 2), ("PageUp", 1), ("ArrowLeft", 0)):
        page.keyboard.press(key)
        assert on_show(page).count("") == holes - left
    slide.get_by_role("button", name="Skip to the end").click()
    assert on_show(page) == on_sheet(root, 2, 0)
    expect(page.locator("[data-spoken]")).to_contain_text("Sum:")
    assert serious_violations(page) == []
    # A presenter's "blank screen" key is Material's "next page".
    page.keyboard.press(".")
    page.keyboard.press("PageDown")
    assert on_show(page) == on_sheet(root, 0, 1)

    page.get_by_role("combobox", name="Version").select_option(label="Version 2")
    expect(page.locator("dialog[open]:not([aria-busy])")).to_be_visible()
    assert on_show(page) == on_sheet(root, 1, 1)
    slide.get_by_role("button", name="Previous puzzle").click()
    assert on_show(page) == on_sheet(root, 1, 0)
    page.get_by_role("combobox", name="Version").select_option(label="Version 1")
    expect(page.locator("dialog[open]:not([aria-busy])")).to_be_visible()
    slide.get_by_role("button", name="Next step").click()

    page.keyboard.press("Escape")
    expect(slide).to_have_count(0)
    page.wait_for_function(f"() => !({IS_FULL})()")
    assert page.url == address
    root.get_by_role("button", name="Project").click()
    expect(slide).to_be_visible()
    assert on_show(page) == on_sheet(root, 0, 0)
    page.get_by_role("button", name="Close").click()
    root.get_by_role("button", name="Editable copy").click()
    expect(page.get_by_role("dialog", name="Editable copy")).to_be_visible()


def test_on_a_phone_undo_shares_its_row(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    for language in ("", "fr/"):
        page.goto(f"{site}{language}worksheets/")
        draw, undo = page.locator("[name=draw], [data-undo]").all()
        assert draw.bounding_box()["y"] == undo.bounding_box()["y"]
