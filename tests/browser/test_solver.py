from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from magiclib import parse
from tests.browser.gestures import drop_file, paste
from tests.browser.reading import as_text, cell, settle, values, widget


def open_solver(page, site, language="", **parameters):
    page.goto(f"{site}{language}solver/?{urlencode(parameters)}")
    return widget(page, "solver")


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()
    return settle(root)


@pytest.mark.parametrize("language", ["", "fr/"])
def test_a_link_is_solved_and_a_wrong_constant_is_shown_on_the_grid(page, site, language):
    root = settle(open_solver(page, site, language, grid="? ? 5 / ? 8 ? / ? ? 9"))
    assert values(root) == as_text([[7, 12, 5], [6, 8, 10], [11, 4, 9]])
    root.locator("li[data-rule='1']").click()
    expect(cell(root, 0, 1)).to_have_attribute("data-flash", "new")
    expect(cell(root, 0, 0)).to_be_empty()

    root.locator("[name=constant]").fill("18")
    expect(root.locator("[data-verdict=impossible]")).to_contain_text("3 × 8 = 24")
    expect(cell(root, 1, 1)).to_have_attribute("data-flash", "culprit")


def test_a_grid_is_typed_hinted_at_and_solved(page, site):
    root = press(open_solver(page, site), "Clear")
    for column, text in enumerate(("2", "7", "6")):
        cell(root, 0, column).locator("input").fill(text)
    press(root, "Hint")
    expect(root.locator("[data-caption]")).to_contain_text("2 + 7 + 6 = 15")
    assert values(press(root, "Hint"))[1] == ["", "5", ""]
    assert values(press(root, "Solve")) == as_text(parse("2 7 6 / 9 5 1 / 4 3 8"))
    cell(root, 2, 1).click()
    expect(cell(root, 2, 1).locator("input")).to_be_focused()


def test_a_dropped_file_with_zeros_and_a_pasted_block_are_solved(page, site):
    root = press(open_solver(page, site), "Clear")
    paste(cell(root, 0, 1).locator("input"), "\t5\n8\t\n\t9")
    expect(cell(root, 2, 2).locator("input")).to_have_value("9")
    root.locator("[name=constant]").press("Enter")
    assert values(settle(root))[0] == ["7", "12", "5"]

    drop_file(root, "8,1,0\n0,5,0\n0,0,0")
    expect(root.locator("[data-verdict=impossible]")).to_be_visible()
    root.locator("[name=zero]").check()
    expect(root.locator("[data-only=yes]")).to_be_visible()
    assert values(root) == as_text(parse("8 1 6 / 3 5 7 / 4 9 2"))


def test_a_long_search_shows_progress_and_stops_without_a_verdict(page, site):
    seventh_powers = " ".join(str(number**7) for number in range(1, 65))
    root = open_solver(page, site, grid="? " * 64, values=seventh_powers)
    expect(root.locator("[data-verdict=incomplete]")).to_be_visible()
    root.get_by_role("button", name="Search for 2 minutes").click()
    expect(root.locator("progress[value]")).to_be_visible()
    press(root, "Stop")
    expect(root.locator("[data-verdict=incomplete]")).to_be_visible()
    expect(press(root, "Three clues").locator("[data-only=yes]")).to_be_visible()


def test_a_change_of_language_does_not_solve_a_grid_that_is_being_typed(page, site):
    root = press(open_solver(page, site), "Clear")
    cell(root, 1, 1).locator("input").fill("5")
    expect(cell(settle(root), 1, 1)).to_have_attribute("data-value", "5")
    page.get_by_role("link", name="Français").click()
    expect(page.locator("h1")).to_have_text("Solveur")
    assert values(settle(root)) == [["", "", ""], ["", "5", ""], ["", "", ""]]


def test_letters_are_typed_in_cells_and_enter_solves(page, site):
    root = press(open_solver(page, site), "Clear")
    root.locator("[name=constant]").fill("24")
    for (row, column), text in {(0, 0): "x + 2", (0, 2): "x", (1, 1): "8", (2, 2): "2x-1"}.items():
        cell(root, row, column).locator("input").fill(text)
    page.keyboard.press("Enter")
    expect(root.locator("[data-verdict]")).to_contain_text("x = 5")
    expect(root.get_by_role("button", name="Solve")).to_be_focused()
    assert values(root)[0] == ["7", "12", "5"]
    root.locator("li[data-rule='1']").click()
    expect(cell(root, 0, 0)).to_have_text("x + 2")


def test_a_link_with_a_rule_keeps_its_meaning_through_a_reload(page, site):
    root = settle(open_solver(page, site, grid="1 ? ? / ? ? ? / ? ? ?", rule="normal"))
    page.reload()
    expect(settle(root).locator("[name=values]")).to_have_value("1 to n²")
    expect(root.locator("[data-verdict=impossible]")).to_be_visible()


def test_products_are_offered_and_the_options_stay_open(page, site):
    root = settle(open_solver(page, site, grid="2^3 ? ? / ? 2^4 ? / 2^7 ? ?"))
    assert values(press(root, "Multiply instead of adding"))[0] == ["8", "256", "2"]
    assert "operation=product" in page.url
    expect(press(root, "sum").get_by_role("button", name="product", exact=True)).to_be_visible()


def test_the_cells_of_an_equation_are_named_during_its_step(page, site):
    root = settle(open_solver(page, site, grid="32 ? ? 26 / 10 ? 22 16 / ? 12 ? ? / ? ? ? ?"))
    root.locator("li[data-rule='2']").click()
    expect(cell(root, 1, 1)).to_have_attribute("data-label", "a")
    root.locator("li[data-rule='3']").click()
    expect(root.locator("[data-label]")).to_have_count(0)
