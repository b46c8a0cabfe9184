"""Letters, products, mistakes and files of many squares, as a reader meets them."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import serious_violations
from tests.browser.gestures import drop_file, paste
from tests.browser.reading import as_text, cell, clipboard, settle, values, widget

LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]
FILE = "Ann\n4 9 2\n3 5 7\n8 1 6\n\nBob\n2 7 6\n6 5 1\n4 3 8\n\n1 2 3\n4 5\n6 7 8\n"


@pytest.fixture
def root(page, site):
    page.goto(f"{site}verifier/")
    return widget(page, "verifier")


def press(root, name):
    root.get_by_role("button", name=name).click()
    return settle(root)


def verdicts(root):
    return settle(root).locator("[data-verdict]").evaluate_all("a => a.map(e => e.dataset.verdict)")


def test_a_formula_stays_as_typed_in_its_cell_its_copy_and_its_link(page, root):
    press(root, "Letters")
    cell(root, 0, 0).locator("input").click()
    page.keyboard.type("2(x + 1) - x + 1", delay=20)
    paste(cell(root, 1, 0).locator("input"), "x - 2")
    assert verdicts(root) == ["magic"]
    expect(root.locator('[data-written="r0"]')).to_contain_text("(2(x + 1) − x + 1) + (x − 4)")
    press(root, "Copy")
    assert clipboard(page).split()[:4] == ["2(x+1)-x+1", "x-4", "x+1", "x-2"]
    page.goto(page.url.replace("/verifier/", "/fr/verifier/"))
    expect(settle(root)).to_contain_text("quelle que soit la valeur de x")
    expect(cell(root, 0, 0).locator("input")).to_have_value("2(x+1)-x+1")


def test_products_are_offered_linked_and_undone(page, root):
    root.locator("textarea").fill("2 36 3\n9 6 4\n12 1 18")
    assert verdicts(press(root, "Check the products")) == ["magic"]
    assert "operation=product" in page.url
    root.get_by_label("Product, if it is given").fill("215")
    expect(settle(root)).to_contain_text("Every line multiplies to 216, not to 215.")
    assert verdicts(press(root, "Dürer")) == ["normal"]
    assert "operation" not in page.url
    expect(press(root, "Undo").get_by_label("Product, if it is given")).to_have_value("215")


def test_a_mistake_is_found_by_keyboard_and_its_correction_can_be_undone(page, root):
    press(root, "A near miss").get_by_role("button", name="Find the mistake").press("Enter")
    expect(settle(root).locator("[data-announcer]")).to_contain_text("Change just one cell")
    page.keyboard.press("Enter")
    expect(root.locator("[data-mistake]")).to_be_focused()
    expect(cell(root, 1, 0)).to_have_attribute("data-name", "9")
    assert verdicts(press(root, "Correct the square")) == ["normal"]
    assert values(press(root, "Undo"))[1] == ["6", "5", "1"]


def test_a_file_of_squares_is_listed_opened_and_never_lost(page, root):
    drop_file(root, FILE)
    expect(root).to_contain_text("3 squares")
    assert verdicts(root) == ["normal", "not-magic", "broken"]
    assert values(press(root, "Ann")) == as_text(LO_SHU)
    press(press(root, "Next square"), "Next square")
    page.reload()
    expect(settle(root)).to_contain_text("line 11")
    root.get_by_role("button", name="Edit this square on its own").click()
    expect(settle(root, "error").locator("textarea")).to_have_value("1 2 3\n4 5\n6 7 8")
    press(press(root, "Undo"), "The list")
    expect(root.locator('[data-verdict="broken"]')).to_be_focused()
    expect(root.locator("textarea")).to_have_value(FILE)
    assert verdicts(press(root, "1 not magic")) == ["not-magic"]


def test_the_number_of_a_square_can_be_typed_to_its_end(page, root):
    drop_file(root, "".join(f"{number} 0\n0 0\n\n" for number in range(1, 131)))
    root.get_by_label("Square", exact=True).click()
    for digit in "123":
        page.keyboard.type(digit)
        settle(root)
    assert values(root)[0] == ["123", "0"]
    expect(press(root, "The list")).to_contain_text("Page 6 of 6")


def test_a_file_from_a_french_spreadsheet_is_read(root):
    content = "Carré de l'été;;\r\n4;9;2\r\n3;5;7\r\n8;1;5,5\r\n".encode("cp1252")
    file = {"name": "grid.csv", "mimeType": "text/csv", "buffer": content}
    root.locator("[type=file]").set_input_files(file)
    expect(cell(root, 2, 2)).to_have_attribute("data-value", "11/2")


def test_long_formulas_fit_a_phone_and_can_be_typed_on_it(phone, site):
    grid = "2(x%2B1);2x^2-3x-2;x^2%2Bx%0A2x^2-x-2;x^2;x%2B2%0Ax(x-1);3x%2B2;2x^2-2x-3"
    phone.goto(f"{site}fr/verifier/?grid={grid}&mistake=answer")
    root = settle(widget(phone, "verifier"))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 320
    field = cell(root, 2, 2).locator("input")
    assert field.evaluate("field => [field.type, field.inputMode]") == ["text", ""]
    field.tap()
    phone.keyboard.type("2x^2-2x-2")
    assert verdicts(root) == ["magic"]


@pytest.mark.parametrize(
    "fields",
    [{"grid": FILE}, {"grid": FILE, "square": 3}, {"grid": "x x / x x+1", "mistake": "answer"}],
)
def test_lists_and_written_lines_are_accessible(page, site, fields):
    page.goto(f"{site}verifier/?{urlencode(fields)}")
    settle(widget(page, "verifier"))
    assert serious_violations(page) == []
