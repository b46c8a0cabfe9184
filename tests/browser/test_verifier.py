import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import drop_file, paste
from tests.browser.reading import as_text, cell, settle, values, widget

LO_SHU = as_text([[4, 9, 2], [3, 5, 7], [8, 1, 6]])


@pytest.fixture
def root(page, site):
    page.goto(f"{site}verifier/")
    return widget(page, "verifier")


def verdict(root):
    return settle(root).locator("[data-verdict]")


def test_the_verdict_follows_typing_and_the_keys_are_kept(page, root):
    cell(root, 0, 0).locator("input").select_text()
    page.keyboard.type("-2,50", delay=120)
    expect(verdict(root)).to_have_attribute("data-verdict", "not-magic")
    expect(cell(root, 0, 0)).to_have_attribute("data-value", "-5/2")
    expect(cell(root, 0, 0).locator("input")).to_have_value("-2,50")
    expect(root.locator('[data-line="r0"] small')).to_have_text("−6,5")
    expect(root.locator("[data-announcer]")).to_contain_text("Row 1 adds up to 8,5")
    page.keyboard.press("ArrowDown")
    expect(cell(root, 1, 0).locator("input")).to_be_focused()
    page.reload()
    assert values(settle(root))[0] == ["-5/2", "9", "2"]


def test_the_examples_name_what_is_wrong(root):
    root.get_by_role("button", name="A near miss").click()
    for words in (
        "Row 2 adds up to 12: that is 3 too little",
        "Repeated: 6",
        "Missing from 1 to 9: 9",
    ):
        expect(verdict(root)).to_contain_text(words)
    root.get_by_role("button", name="Nine 5s").click()
    expect(verdict(root)).to_contain_text("Magic, but numbers repeat")


def test_a_bad_cell_is_named_and_hides_the_old_verdict(root):
    cell(root, 1, 2).locator("input").fill("1O")
    settle(root, "error")
    expect(cell(root, 1, 2).locator("input")).to_have_value("1O")
    expect(root.locator("[data-error]:not(:empty)")).to_contain_text("Row 2, column 3")
    expect(root.locator("[data-verdict]")).to_be_hidden()


def test_markup_in_a_link_is_only_text(page, site):
    text = "1 2\n3 </textarea><img/src=x>"
    page.goto(f"{site}verifier/?grid={text.replace(chr(10), '%0A')}")
    root = settle(widget(page, "verifier"), "error")
    expect(root.locator("textarea")).to_have_value(text)
    expect(root.locator("img")).to_have_count(0)


def test_integers_past_what_javascript_holds_stay_exact(root):
    rows = [[str(10**17 + int(value)) for value in row] for row in LO_SHU]
    root.locator("textarea").fill("\n".join(map(" ".join, rows)))
    expect(verdict(root)).to_have_attribute("data-verdict", "magic")
    assert values(root) == rows


def test_a_block_pasted_in_a_cell_is_a_whole_grid_or_a_piece(root):
    paste(cell(root, 1, 1).locator("input"), "70\t80\r\n")
    assert values(settle(root))[1] == ["3", "70", "80"]
    durer = "16\t3\t2\t13\r\n5\t10\t11\t8\r\n9\t6\t7\t12\r\n4\t15\t14\t1\r\n"
    paste(cell(root, 2, 1).locator("input"), durer)
    assert values(settle(root)) == [line.split() for line in durer.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_chosen_file_is_read(root, encoding):
    content = "Carré;;\r\n8;1;6\r\n3;5;7\r\n4;9;2\r\n".encode(encoding)
    file = {"name": "grid.csv", "mimeType": "text/csv", "buffer": content}
    root.locator("[type=file]").set_input_files(file)
    assert values(settle(root)) == LO_SHU[::-1]


def test_a_dropped_file_is_read(root):
    drop_file(root, "1 2\n3 4")
    assert values(settle(root)) == [["1", "2"], ["3", "4"]]


def test_repeated_zeros_can_be_read_as_holes(root):
    switch = root.get_by_label("0 marks an empty cell")
    expect(switch).to_be_hidden()
    root.locator("textarea").fill("6 0 8\n0 5 0\n2 9 0")
    switch.check()
    expect(verdict(root)).to_have_attribute("data-verdict", "incomplete")
    assert values(root)[1] == ["", "5", ""]


def test_a_long_grid_goes_after_the_hash_and_comes_back(page, root):
    rows = [[str(1000 + 24 * r + c) for c in range(24)] for r in range(24)]
    root.locator("textarea").fill("\n".join(map(" ".join, rows)))
    settle(root)
    expect(page).to_have_url(re.compile(r"verifier/#grid="))
    page.reload()
    assert values(settle(root)) == rows


def test_a_tap_replaces_a_number_and_enter_goes_through_every_cell(page, root):
    cell(root, 0, 0).locator("input").click()
    page.keyboard.type("2\n7\n6\n9\n5\n1\n4\n3\n8\n", delay=20)
    assert values(settle(root)) == as_text([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
    expect(cell(root, 0, 0).locator("input")).to_be_focused()
