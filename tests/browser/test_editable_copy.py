import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import serious_violations
from tests.browser.reading import clipboard, settle, widget

NO_COPY_EVENT = "document.execCommand = () => false;"
NO_CLIPBOARD = "Object.defineProperty(navigator, 'clipboard', {value: undefined});"
PASTED_CELLS = """async () => {
    const [item] = await navigator.clipboard.read();
    const html = await (await item.getType("text/html")).text();
    const cells = new DOMParser().parseFromString(html, "text/html").querySelectorAll("td[style]");
    return [...cells].map(cell => cell.textContent.trim());
}"""


def shown(root):
    return root.locator("[data-cell]").all_text_contents()


def open_dialog(root, name="Editable copy"):
    root.get_by_role("button", name=name).click()
    dialog = root.get_by_role("dialog", name=name)
    expect(dialog).to_be_visible()
    return dialog


def downloaded(dialog, name):
    with dialog.page.expect_download() as download:
        dialog.get_by_role("button", name=name).click()
    return download.value.suggested_filename, download.value.path()


def latex_cells(file):
    rows = re.findall(r"(?m)^(.*&.*)\\\\ \\hline$", file.read_text(encoding="utf-8"))
    return [re.sub(r"\D", "", cell) for row in rows for cell in row.split("&")]


@pytest.mark.parametrize("lack", ["", NO_COPY_EVENT])
def test_one_press_copies_the_example_as_tables_and_as_text(page, site, lack):
    page.add_init_script(lack)
    page.goto(f"{site}worksheets/")
    root = widget(page, "worksheets")
    cells = shown(root)
    page.evaluate("navigator.clipboard.writeText('')")
    dialog = open_dialog(root)
    page.keyboard.press("Enter")
    expect(dialog).to_contain_text("Copied")
    assert sorted(page.evaluate(PASTED_CELLS)) == sorted(cells)
    assert clipboard(page).startswith("Magic squares\nName:")
    page.keyboard.press("Escape")
    expect(root.get_by_role("button", name="Editable copy")).to_be_focused()
    expect(root.locator("[data-undo]")).to_have_attribute("aria-disabled", "true")
    assert shown(root) == cells


def test_a_refused_copy_is_downloaded_instead(page, site):
    page.add_init_script(NO_COPY_EVENT + NO_CLIPBOARD)
    page.goto(f"{site}fr/worksheets/#age=7&title=../Léa %26 <b>Tom")
    dialog = open_dialog(settle(widget(page, "worksheets")), "Copie modifiable")
    name, file = downloaded(dialog, "Copier les fiches")
    expect(dialog.get_by_text("ont donc été téléchargées")).to_be_visible()
    assert serious_violations(page) == []
    assert name == "lea-b-tom.docx"
    with ZipFile(file) as document:
        assert "../Léa &amp; &lt;b&gt;Tom" in document.read("word/document.xml").decode()


def test_it_waits_for_the_sheets_that_were_asked_for_before_it(slow, site):
    slow.goto(f"{site}worksheets/")
    root = widget(slow, "worksheets")
    root.get_by_label("Title").fill("Friday")
    root.get_by_role("button", name="New puzzles").click()
    root.get_by_role("button", name="Editable copy").click()
    slow.evaluate("letPythonGo()")
    name, file = downloaded(root.get_by_role("dialog"), ".tex")
    assert (name, latex_cells(file)) == ("friday.tex", shown(root))


def test_each_opening_has_the_latest_sheets_even_from_a_folder(browser, folder):
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(f"{folder}worksheets/index.html")
        root = widget(page, "worksheets")
        for _ in range(2):
            root.get_by_role("button", name="New puzzles").click()
            dialog = open_dialog(root)
            assert latex_cells(downloaded(dialog, ".tex")[1]) == shown(root)
            assert downloaded(dialog, ".docx")[0] == "magic-squares.docx"
            dialog.get_by_role("button", name="Close").click()
            expect(dialog).to_be_hidden()


def test_the_dialog_goes_if_the_sheets_change_under_it(page, site):
    page.goto(f"{site}worksheets/")
    root = widget(page, "worksheets")
    dialog = open_dialog(root)
    page.evaluate("location.hash = 'age=13'")
    expect(dialog).to_have_count(0)
    open_dialog(root)
