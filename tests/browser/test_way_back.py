"""Nothing that the reader made goes without a way back."""

from playwright.sync_api import expect

from tests.browser.gestures import paste, stored_earlier
from tests.browser.reading import as_text, cell, settle, values, widget
from tests.browser.test_worksheets import grids

LO_SHU = as_text([[4, 9, 2], [3, 5, 7], [8, 1, 6]])
# Readers hold this. It must open in every later release, so never edit it.
UNFINISHED_IN_VERSION_1 = (
    "grid=8+1+%3F+%2F+%3F+5+%3F+%2F+%3F+%3F+%3F&constant=15&order=3&numbers=whole&level=1"
    "&moves=r1c3_6\n"
    "grid=%3F+%3F+5+%2F+%3F+8+%3F+%2F+%3F+%3F+9&constant=&order=3&numbers=whole&level=3"
    "&moves=r1c1_7"
)


def press(root, name):
    root.get_by_role("button", name=name, exact=True).click()
    return settle(root)


def test_versions_come_back_after_a_smaller_number(page, site):
    page.goto(f"{site}worksheets/")
    root = widget(page, "worksheets")
    root.get_by_label("Puzzles (").fill("1")
    versions = root.get_by_label("Versions")
    versions.fill("12")
    made = grids(settle(root))
    versions.press("End")
    versions.press("Backspace")
    assert len(grids(settle(root))) == 2
    versions.press("5")
    now = grids(settle(root))
    assert now[:12] + now[15:27] == made
    assert grids(press(root, "New puzzles")) != now
    assert grids(press(root, "Undo")) == now


def test_a_worksheet_link_cut_anywhere_says_so_or_shows_the_same_puzzles(page, site):
    page.goto(f"{site}worksheets/")
    root = press(widget(page, "worksheets"), "New puzzles")
    link, puzzles = page.url, grids(root)[:2]
    cuts = [at for at, sign in enumerate(link) if sign == "&"]
    for cut in (*cuts, len(link) - 9):
        page.goto(site + "licences.txt")
        page.goto(link[:cut])
        expect(root).not_to_have_attribute("data-state", "static")
        expect(root).not_to_have_attribute("data-state", "busy")
        assert "cut short" in root.inner_text() or grids(root)[:2] == puzzles, link[:cut]


def test_a_game_outlives_a_chip_and_a_friends_link(page, site):
    page.goto(f"{site}puzzles/?grid=8+1+?+/+?+5+?+/+?+?+?&constant=15")
    root = settle(widget(page, "puzzles"))
    cell(root, 0, 2).locator("input").fill("6")
    mine = values(settle(root))
    root.get_by_text("More options").click()
    root.locator('[data-choice][aria-pressed="true"]').first.click()
    assert values(settle(root)) == mine
    assert len(values(press(root, "4 × 4"))) == 4
    root.locator("[data-unfinished]").click()
    assert values(settle(root)) == mine

    page.goto(f"{site}puzzles/?grid=?+?+5+/+?+8+?+/+?+?+9")
    assert values(settle(root)) != mine
    page.goto(f"{site}puzzles/")
    assert values(settle(root)) == mine


def test_unfinished_games_of_version_1_still_open(page, site):
    stored_earlier(page, site, "unfinished-puzzles:1", UNFINISHED_IN_VERSION_1)
    page.goto(site + "fr/puzzles/")
    root = widget(page, "puzzles")
    for top_row in (["8", "1", "6"], ["7", "", "5"]):
        root.locator("[data-unfinished]").click()
        assert values(settle(root))[0] == top_row


def test_a_grid_outlives_a_misfit_paste_a_smaller_size_and_an_example(page, site):
    page.goto(f"{site}verifier/?grid=4 9 2 / 3 5 7 / 8 1 6")
    root = settle(widget(page, "verifier"))
    paste(cell(root, 0, 0).locator("input"), "16\t3\t2\t13")
    expect(settle(root, "error")).to_contain_text("(1 × 4) goes past the edge")
    assert values(press(root, "Undo")) == LO_SHU
    assert len(values(press(root, "Remove a row and a column"))) == 2
    assert values(press(root, "Add a row and a column")) == LO_SHU
    press(press(root, "Nine 5s"), "Clear")
    assert values(press(press(root, "Undo"), "Undo")) == LO_SHU


def test_the_other_language_keeps_the_step_the_game_and_the_sliders(page, site):
    page.goto(f"{site}methods/siamese/")
    method, practice = widget(page, "method"), widget(page, "practice")
    method.locator("[data-scrubber]").fill("7")
    page.locator("[name=roll]").fill("1.5")
    cell(practice, 0, len(values(practice)) // 2).click()
    settle(practice)
    page.get_by_role("link", name="Français").click()
    expect(settle(practice).locator(".prompt")).to_contain_text("2")
    expect(method.locator("[data-scrubber]")).to_have_value("7")
    expect(page.locator("[name=roll]")).to_have_value("1.5")

    page.goto(f"{site}fr/counting/")
    sliders = widget(page, "three-parameters")
    sliders.get_by_label("c = 5").press("ArrowRight")
    square = values(settle(sliders))
    page.get_by_role("link", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert values(settle(sliders)) == square


def test_a_number_means_the_same_in_the_other_language(page, site):
    page.goto(f"{site}solver/?grid=? ? ? / ? 500 ? / ? ? ?")
    root = settle(widget(page, "solver"))
    root.locator("[name=constant]").fill("1,500")
    square = values(settle(root))
    page.get_by_role("link", name="Français").click()
    expect(page.locator("h1")).to_have_text("Solveur")
    expect(settle(root).locator("[name=constant]")).to_have_value("1500")
    assert values(root) == square
