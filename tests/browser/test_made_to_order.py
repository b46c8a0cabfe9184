from playwright.sync_api import expect

from magiclib import verify
from tests.browser.reading import clipboard, printed_pages, settle, values, visible_text, widget


def square(page):
    return [list(map(int, row)) for row in values(settle(widget(page, "made-to-order")))]


def test_a_birthday_becomes_a_card_that_a_link_brings_back(page, site):
    page.goto(f"{site}made-to-order/")
    root = widget(page, "made-to-order")
    root.get_by_label("A date").fill("5th May 1987")
    made = square(page)
    assert (made[0], verify(made).verdict) == ([5, 5, 19, 87], "magic")
    expect(root.locator(".feedback")).to_contain_text("The number 5 appears more than once.")

    root.get_by_label("Words on the card").fill("<i>Mum</i>")
    root.get_by_role("button", name="The centre").press("Enter")
    lit = root.locator('[data-mark="pattern"]')
    expect(lit).to_have_text([str(made[row][column]) for row in (1, 2) for column in (1, 2)])
    expect(root.get_by_role("button", name="The centre")).to_be_focused()

    root.get_by_role("button", name="Copy the link").click()
    assert clipboard(page).startswith(f"{site}made-to-order/#")
    page.goto(clipboard(page).replace(site, f"{site}fr/"))
    assert square(page) == made
    page.emulate_media(media="print")
    assert visible_text(page).startswith("<i>Mum</i> 5 5 19 87")
    assert visible_text(page).endswith("dessins :")
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [1, 1]


def test_a_chosen_sum_and_a_random_square_by_keyboard(page, site):
    page.goto(f"{site}made-to-order/#top=soon")
    root = settle(widget(page, "made-to-order"), "error")
    root.get_by_role("radio", name="Birthday").press("ArrowRight")
    assert verify(square(page)).constant == 100
    root.get_by_label("Size", exact=True).fill("3")
    expect(root.get_by_label("Sum of each line")).to_have_accessible_description(
        "In a square of size 3, the sum is three times the centre number, "
        "so it is a multiple of 3. Try 99 or 102."
    )

    root.get_by_role("radio", name="Chosen sum").press("ArrowRight")
    root.get_by_label("Size", exact=True).fill("12")
    first = square(page)
    root.get_by_role("button", name="Another square").press("Enter")
    second = square(page)
    assert (len(second), verify(second).verdict) == (12, "normal")
    assert second != first
    page.reload()
    assert square(page) == second
