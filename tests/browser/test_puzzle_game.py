from playwright.sync_api import expect

from tests.browser.gestures import stored_earlier
from tests.browser.reading import cell, clipboard, settle, values, widget

LO_SHU = "puzzles/?grid=8+1+?+/+?+5+?+/+?+?+?&constant=15"
QUARTERS = "puzzles/?grid=3/4+-1+?+/+?+0+?+/+?+?+?&constant=0&numbers=fraction"
# Readers hold these. They must open in every later release, so never edit them.
SAVED_IN_VERSION_1 = (
    "grid=2%2F3+%3F+%3F+%2F+%3F+%3F+%3F+%2F+1%2F3+3%2F4+%3F&constant=5%2F4"
    "&order=3&numbers=fraction&level=1&moves=r2c1_1%2F4*r1c2_-1%2C5"
)
SHARED_IN_VERSION_1 = (
    "puzzles/?grid=%3F+%3F+5+%2F+%3F+8+%3F+%2F+%3F+%3F+9&constant=&order=3&numbers=whole&level=3"
)
SAVED_WITH_A_TASK = (
    "grid=x%2B2+%3F+x+%2F+%3F+8+10+%2F+11+4+2x-1&constant=24&values=&task=find-x&order=3"
    "&numbers=whole&level=1&largest=&multiple=&holes=&denominator=&age=14&sums="
    "&moves=r0c0_5*r1c2_12&hints=2"
)
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() {
        // The theme reads it too, before our script runs.
        if (new Error().stack.includes("assets/javascripts")) return sessionStorage;
        throw new DOMException("Denied", "SecurityError");
    }
})"""


def test_a_game_by_keyboard_survives_a_reload_and_is_shared_without_its_moves(page, site):
    page.goto(site + LO_SHU)
    root = settle(widget(page, "puzzles"))
    cell(root, 0, 2).locator("input").focus()
    for key in ("6", "ArrowDown", "9"):
        page.keyboard.press(key)
    expect(root.locator("[data-line=c2]")).to_have_text("15")
    root.get_by_role("button", name="Check").click()
    expect(cell(root, 1, 2)).to_have_attribute("data-mark", "wrong")

    page.reload()
    assert values(settle(root))[1] == ["", "5", "9"]
    cell(root, 1, 2).locator("input").press("Control+z")
    expect(cell(root, 1, 2).locator("input")).to_have_value("")
    root.get_by_role("button", name="Copy a link").click()
    link = clipboard(page)

    page.goto(site + "puzzles/")
    assert values(settle(root))[0] == ["8", "1", "6"]
    page.goto(link)
    assert values(settle(root))[0] == ["8", "1", ""]
    for _ in range(6):
        root.get_by_role("button", name="Hint").click()
        settle(root)
    expect(root.locator("[data-verdict=normal]")).to_contain_text("Solved!")
    root.get_by_role("button", name="Another one").click()
    expect(root.locator("[data-cell] > input").first).to_be_focused()


def test_a_saved_game_and_a_link_of_version_1_still_open(page, site):
    stored_earlier(page, site, "puzzle:1", SAVED_IN_VERSION_1)
    page.goto(site + "fr/puzzles/")
    root = settle(widget(page, "puzzles"))
    assert values(root) == [["2/3", "-3/2", ""], ["1/4", "", ""], ["1/3", "3/4", ""]]
    root.get_by_role("button", name="Annuler").click()
    expect(cell(root, 0, 1).locator("input")).to_have_value("")

    page.goto(site + SHARED_IN_VERSION_1)
    assert values(settle(root)) == [["", "", "5"], ["", "8", ""], ["", "", "9"]]
    expect(root.locator(".puzzle-rules")).to_contain_text("same")


def test_a_phone_without_storage_types_signs_and_keeps_its_game(browser, site):
    phone = {"has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 740}}
    with browser.new_context(service_workers="block", **phone) as context:
        context.add_init_script(DENY_STORAGE)
        page = context.new_page()
        page.goto(f"{site}fr/{QUARTERS}")
        root = settle(widget(page, "puzzles"))
        expect(root.locator("[data-key]")).to_have_text([*"1234567890−/⌫"])
        for column, keys in ((0, "−3/2"), (2, ["3", "/", "9", "", "4"])):
            cell(root, 1, column).tap()
            for key in keys:
                root.locator(f'[data-key="{key}"]').tap()
        assert values(settle(root))[1] == ["-3/2", "0", "3/4"]
        page.reload()
        assert values(settle(root))[1] == ["-3/2", "0", "3/4"]


def test_a_digit_replaces_a_struck_out_number_from_the_keypad_and_the_keyboard(phone, site):
    phone.goto(site + LO_SHU)
    root = settle(widget(phone, "puzzles"))
    field = cell(root, 0, 2).locator("input")
    field.fill("9")
    for digits, press in (
        ("12", lambda key: root.locator(f'[data-key="{key}"]').tap()),
        ("34", lambda key: field.press(key)),
    ):
        root.get_by_role("button", name="Check").tap()
        expect(cell(root, 0, 2)).to_have_attribute("data-mark", "wrong")
        for key in digits:
            press(key)
        assert values(settle(root))[0][2] == digits


def test_a_saved_game_with_a_task_opens_and_its_win_leads_to_the_next_level(page, site):
    stored_earlier(page, site, "puzzle:1", SAVED_WITH_A_TASK)
    page.goto(site + "puzzles/")
    root = settle(widget(page, "puzzles"))
    expect(root.get_by_label("x =")).to_have_value("5")
    expect(root.locator("[data-line]")).to_have_count(0)
    cell(root, 1, 0).locator("input").fill("6")
    expect(root.locator("[data-verdict]")).to_contain_text("You took 2 hints.")
    root.get_by_role("button", name="Try level 2").click()
    expect(root.get_by_label("x =")).to_be_focused()
    expect(root.get_by_label("x =")).to_have_value("")
    assert "level=2" in page.url


def test_on_a_phone_a_key_leaves_a_hint_alone_and_a_class_brings_its_puzzle_into_view(phone, site):
    phone.goto(site + LO_SHU)
    root = settle(widget(phone, "puzzles"))
    cell(root, 0, 2).tap()
    root.get_by_role("button", name="Hint").tap()
    settle(root).locator('[data-key="3"]').tap()
    assert values(settle(root))[:2] == [["8", "1", "6"], ["3", "5", ""]]
    root.get_by_role("button", name="Copy a link").scroll_into_view_if_needed()
    root.get_by_role("button", name="Year 3").tap()
    expect(cell(settle(root), 0, 0)).to_be_in_viewport()
