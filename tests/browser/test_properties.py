from playwright.sync_api import expect

from tests.browser.reading import settle, values, widget


def lit(root, mark):
    cells = root.locator(f'[data-cell][data-flash="{mark}"]')
    return cells.evaluate_all("cells => cells.map(cell => cell.dataset.value)")


def test_a_shift_loses_properties_and_the_other_language_keeps_the_moves(page, site):
    page.goto(f"{site}properties/")
    root = widget(page, "transformer")
    root.get_by_role("button", name="Turn").press("Enter")
    expect(root.locator("[data-announcer]")).to_contain_text("has kept all its properties")
    page.keyboard.press("Enter")
    expect(root.locator("[data-announcer]")).to_contain_text("2 moves")
    root.get_by_role("button", name="Shift right").click()
    root.get_by_role("button", name="Associative (lost)").click()
    expect(root.locator("[data-holds]")).to_have_attribute("data-holds", "false")

    page.get_by_role("link", name="Français").click()
    expect(settle(root).locator(".feedback")).to_contain_text("magique et associatif")
    assert values(root)[0] == ["4", "1", "14", "15"]
    assert lit(root, "unfair") == ["4", "3"]

    opposites = widget(page, "opposites")
    expect(opposites.locator("[data-holds]")).to_have_attribute("data-holds", "false")
    opposites.get_by_role("button", name="5", exact=True).click()
    expect(opposites.locator(".feedback")).to_contain_text("ont toujours pour somme 26")


def test_an_example_and_its_counterexample_play_apart(page, site):
    page.goto(f"{site}properties/")
    example, counterexample = page.locator('.lighting[data-property="associative"]').all()[:2]
    counterexample.get_by_role("slider").fill("2")
    assert lit(counterexample, "unfair") == ["12", "15"]
    example.get_by_role("slider").fill("1")
    assert lit(example, "fair") == ["16", "1"]
    expect(example.locator(".line.stroke")).to_have_count(1)
    assert lit(counterexample, "unfair") == ["12", "15"]


def test_the_verifier_recognises_a_square_and_lights_it_in_view_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{site}verifier/?grid=13 2 3 16 / 8 11 10 5 / 12 7 6 9 / 1 14 15 4")
    root = settle(widget(page, "verifier"))
    expect(root.locator('[data-famous="durer"]')).to_contain_text("mirrored left to right")
    pandiagonal = root.get_by_role("button", name="Pandiagonal")
    pandiagonal.evaluate("button => button.scrollIntoView()")
    pandiagonal.click()
    root.get_by_role("slider").wait_for()
    expect(root.locator("table.tiles")).to_be_in_viewport(ratio=1)
    root.get_by_role("slider").fill("2")
    assert lit(root, "unfair") == ["2", "10", "9", "1"]
    pandiagonal.click()
    expect(root.locator("[data-flash], [data-mark], [data-player]")).to_have_count(0)
