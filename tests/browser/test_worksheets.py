import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from magiclib.puzzles.recipe import TASKS, Recipe
from site_scripts.components.puzzle_sheet.presets import PRESETS
from site_scripts.widgets.worksheets.pagination import paginate
from site_scripts.widgets.worksheets.plan import Plan
from tests.browser.reading import clipboard, printed_pages, settle, visible_text, widget
from tests.widgets.test_worksheets_widget import FORMAT_1, ITS_GRIDS

TITLE = '<b>5B</b> & "co" #1 {{ 50% }}'
OVERFLOWING = """[...document.querySelectorAll(".sheet, .sheet-grids, .sheet-puzzle, .ruled td")]
    .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
    .map(box => box.outerHTML.slice(0, 200))"""


def sheets(page, state="ready"):
    return settle(widget(page, "worksheets"), state)


def grids(root):
    return root.locator("table").evaluate_all(
        """tables => tables.map(table => [...table.querySelectorAll("[data-cell]")]
            .map(cell => cell.dataset.value || "?").join(" "))"""
    )


def follow(page, **fields):
    """Paste a link over the page's own address, which loads nothing."""
    page.evaluate(
        """hash => new Promise(changed => {
            addEventListener("hashchange", () => changed(), {once: true});
            location.hash = hash;
        })""",
        urlencode(fields),
    )


def test_a_class_set_survives_a_title_a_reload_and_the_other_language(page, site):
    page.goto(f"{site}worksheets/")
    root = widget(page, "worksheets")
    root.get_by_text("More options").click()
    for name in ("Year 6", "4 × 4"):
        root.get_by_role("button", name=name, exact=True).click()
    root.get_by_label("Puzzles (").fill("2")
    root.get_by_label("Versions").fill("3")
    made = grids(sheets(page))
    assert len(set(made)) == 2 * 3 * 2
    expect(root).to_contain_text("Puzzles: pages 1 to 3. Answer key: pages 4 to 6.")

    root.get_by_label("Title").fill(TITLE)
    root.get_by_role("button", name="Copy the link").click()
    expect(root.locator(".sheet-title")).to_have_text([TITLE] * 6)
    assert grids(sheets(page)) == made
    assert clipboard(page) == page.url
    assert page.url.startswith(f"{site}worksheets/#order=4&")

    page.get_by_role("link", name="Levels", exact=True).last.click()
    page.wait_for_url("**sheets=2.*")
    page.reload()
    assert grids(sheets(page)) == made
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/**")
    assert grids(sheets(page)) == made
    expect(root.locator(".sheet-title").first).to_have_text(TITLE)
    expect(root.locator("td", has_text=",").first).to_be_attached()


@pytest.mark.parametrize("task", TASKS)
def test_the_fullest_pages_hold_their_longest_texts(page, site, task):
    page.goto(f"{site}fr/worksheets/#count=1")
    sheets(page)
    page.emulate_media(media="print")
    longest = {"title": "W" * 60, "instruction": "Calcule bien. " * 17, "progress": "rising"}
    for order in TASKS[task].orders:
        plan = Plan(Recipe(order, task=task), "rising", 3)
        # One count for each layout, of puzzles or of keys.
        fullest = {}
        for count in range(1, 25):
            fullest |= {(p.is_key, p.layout): count for p in paginate(plan, count, 1, "key")}
        for rank, count in enumerate(sorted(set(fullest.values()))):
            numbers = {"numbers": ("decimal", "fraction", "signed")[rank % 3], "largest": 1000}
            follow(page, task=task, order=order, count=count, **numbers, **longest)
            sheets(page)
            assert page.evaluate(OVERFLOWING) == [], (order, count)
    expected = len(paginate(plan, count, 1, "key"))
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [expected] * 2


def test_each_preset_prints_alone_on_one_page_and_its_key_even_from_dark_mode(page, site):
    page.emulate_media(color_scheme="dark")
    page.goto(f"{site}fr/worksheets/#count=1")
    sheets(page)
    page.emulate_media(media="print")
    for age in PRESETS:
        follow(page, age=age)
        sheets(page)
        assert page.evaluate(OVERFLOWING) == [], age
        assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [2, 2], age

    on_sheets = " ".join(" ".join(page.locator(".sheet").all_inner_texts()).split())
    assert visible_text(page) == on_sheets
    assert "Nom : Date :" in on_sheets
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("td").first).to_have_css("color", "rgb(33, 31, 51)")


def test_a_broken_link_says_so_and_shows_no_other_sheets(page, site):
    page.goto(f"{site}worksheets/#{urlencode(FORMAT_1)[:-9]}")
    root = sheets(page, "error")
    expect(root.locator("[data-error]", has_text="cut short")).to_be_in_viewport()
    expect(root.locator(".sheet").first).to_be_hidden()
    follow(page, order=5, sheets="1." + "A" * 500_000)
    expect(root.locator("[data-error]", has_text="holds more")).to_be_visible()
    expect(root.locator('[name=order][value="5"][aria-pressed=true]')).to_be_attached()
    root.get_by_role("button", name="New puzzles").click()
    assert [len(grid.split()) for grid in grids(sheets(page))] == [25] * 12


def test_an_old_link_opens_and_prints_from_the_downloaded_folder(new_context, folder):
    page = new_context(offline=True).new_page()
    page.add_init_script("print = () => { document.title = 'printed'; }")
    page.goto(f"{folder}worksheets/index.html#{urlencode(FORMAT_1)}")
    assert grids(sheets(page)) == ITS_GRIDS
    page.get_by_role("button", name="New puzzles").click()
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printed")
    made = grids(sheets(page))
    assert made != ITS_GRIDS
    page.get_by_role("link", name="Français").click()
    page.wait_for_url("**/fr/**")
    assert grids(sheets(page)) == made


def test_a_teacher_edits_the_instruction_replaces_a_puzzle_and_opens_another(page, site):
    page.goto(f"{site}fr/worksheets/")
    root = widget(page, "worksheets")
    root.get_by_role("button", name="CE1").click()
    before = grids(sheets(page))
    root.get_by_text("Plus d’options").click()
    instruction = root.get_by_label("Consigne")
    instruction.click()
    instruction.press("Control+End")
    instruction.press_sequentially(" Sans <b>calculette</b>.")
    expect(root.locator(".sheet-rules")).to_have_text(re.compile(r"^Complète .* <b>calculette</b>"))

    replace = root.get_by_role("button", name="Remplacer la grille 2")
    replace.click()
    after = grids(sheets(page))
    assert [at for at in range(12) if before[at] != after[at]] == [1, 7]
    expect(replace).to_be_focused()
    root.get_by_role("button", name="Annuler").click()
    assert grids(sheets(page)) == before

    root.get_by_role("link", name="Ouvrir la grille 3").first.click()
    assert grids(settle(widget(page, "solver")))[0] == before[8]
    page.go_back()
    assert grids(sheets(page)) == before
    expect(root.locator(".sheet-rules")).to_contain_text("calculette")

    root.get_by_role("button", name="4e").click()
    root.get_by_role("button", name="consigne habituelle").click()
    expect(root.locator(".sheet-rules")).to_contain_text("le même produit")
    expect(root.locator(".sheet-notice")).to_have_count(0)


def test_a_refusal_unfolds_the_option_to_relax(page, site):
    page.goto(f"{site}worksheets/?age=7&order=4")
    root = sheets(page)
    root.get_by_label("Task").select_option("place")
    expect(root.locator("[data-error]", has_text="at least 30")).to_be_in_viewport()
    root.get_by_role("button", name="100", exact=True).first.click()
    expect(sheets(page).locator(".sheet-note")).to_have_count(6)
