"""The pictures that the reader drives."""

import pytest
from playwright.sync_api import expect

from tests.browser.reading import cell, settle, values, widget


def test_a_wrong_cell_is_corrected_and_the_right_one_is_kept(page, site):
    page.goto(f"{site}methods/siamese/")
    root = widget(page, "practice")
    cell(root, 0, 2).click()
    expect(settle(root)).to_contain_text("Where does 2 go?")
    cell(root, 1, 3).click()
    expect(settle(root)).to_contain_text("Not there. Put the next number one cell up")
    expect(root).to_contain_text("opposite side. That takes you to row 5, column 4")
    cell(root, 4, 3).click()
    assert values(settle(root))[4] == ["", "", "", "2", ""]


def test_the_proof_pairs_the_bars_into_columns_of_one_height(page, site):
    page.goto(f"{site}constant/")
    root = widget(page, "proof")
    root.get_by_role("slider").fill("1")
    boxes = [bar.bounding_box() for bar in root.locator(".proof span").all()]
    assert len({round(box["y"]) for box in boxes[8:]}) == 1
    assert round(boxes[0]["x"]) == round(boxes[15]["x"])


@pytest.mark.parametrize("width", [360, 1280])
def test_nothing_covers_a_label_of_the_proof_at_order_5(page, site, width):
    page.set_viewport_size({"width": width, "height": 640})
    page.goto(f"{site}constant/")
    root = widget(page, "proof")
    root.get_by_role("button", name="5").click()
    labels = root.locator(".proof b")
    expect(labels).to_have_count(25)
    for stage in "012":
        root.get_by_role("slider").fill(stage)
        root.locator(".proof").evaluate("proof => proof.scrollIntoView({block: 'center'})")
        covered = labels.evaluate_all(
            """labels => labels.filter(label => {
                const {x, y, width, height} = label.getBoundingClientRect();
                const seen = depth => document.elementFromPoint(x + width / 2, y + depth);
                return seen(1.5) !== label || seen(height - 1.5) !== label;
            }).map(label => label.textContent)"""
        )
        assert covered == [], stage


def test_the_calculator_answers(page, site):
    page.goto(f"{site}fr/constant/")
    root = widget(page, "calculator")
    root.get_by_label("Ordre").fill("100")
    expect(settle(root).locator(".figure")).to_have_text("500\u202f050")
