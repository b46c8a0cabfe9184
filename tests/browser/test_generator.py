import re

import pytest
from playwright.sync_api import expect

from magiclib import generate, properties
from tests.browser.reading import as_text, cell, clipboard, settle, values, widget


def shown(root):
    return root.locator('[data-board=""] [data-cell]').all_text_contents()


@pytest.mark.parametrize(("language", "copy"), [("", "Copy"), ("fr/", "Copier")])
def test_orders_5_8_and_10_are_generated_animated_verified_and_copied(page, site, language, copy):
    page.goto(f"{site}{language}generator/")
    root = settle(widget(page, "generator"), "static")
    for order, constant in ((8, "260"), (5, "65"), (10, "505")):
        root.get_by_role("button", name=str(order), exact=True).click()
        assert values(settle(root)) == as_text(generate(order))
        expect(root.locator(".figure")).to_have_text(constant)
        badges = 3 + ("associative" in properties(generate(order)))  # Rows, columns, diagonals.
        expect(root.locator("[data-verdict=normal] .badge.good")).to_have_count(badges)

        root.locator("[data-action=first]").click()
        assert set(shown(root)) == {""}
        root.locator("[data-action=forward]").click()
        assert "1" in shown(root)
        root.locator("[data-action=last]").click()
        assert shown(root) == [str(value) for row in generate(order) for value in row]

        root.get_by_role("button", name=copy).click()
        assert clipboard(page).rstrip("\n") == str(generate(order))
        assert page.url.endswith(f"generator/?order={order}")


@pytest.mark.parametrize("mark", "?#")
def test_a_link_reproduces_the_square(page, site, mark):
    page.goto(f"{site}generator/{mark}order=7&method=lozenge")
    root = settle(widget(page, "generator"))
    assert values(root) == as_text(generate(7, "lozenge"))
    expect(root.get_by_label("Method", exact=True)).to_have_value("lozenge")


def test_the_example_plays_without_python(page, site):
    page.route("**/python-*", lambda route: route.abort())
    page.emulate_media(reduced_motion="no-preference")
    page.goto(f"{site}generator/")
    root = widget(page, "generator")
    expect(root.locator("[data-caption]")).to_contain_text("is taken")
    settle(root, "static")


def test_nothing_moves_by_itself_under_reduced_motion(page, site):
    page.goto(f"{site}generator/?order=5")
    root = settle(widget(page, "generator"))
    expect(root.locator("[data-action=play]")).to_have_accessible_name("Play")
    assert "" not in shown(root)


def test_a_wrap_shows_a_ghost_and_a_blocked_move_shows_the_obstacle(page, site):
    page.goto(f"{site}generator/")
    root = widget(page, "generator")
    root.locator("[data-scrubber]").fill("2")
    expect(root.locator(".ghost")).to_have_count(1)
    expect(root.locator("[data-announcer]")).to_contain_text("opposite side")
    root.locator("[data-scrubber]").fill("6")
    expect(cell(root, 0, 2)).to_have_attribute("data-flash", "blocked")
    expect(root.locator("[data-rule].current")).to_contain_text("taken")


def test_pointing_or_focusing_lights_the_lines_through_a_cell(page, site):
    page.goto(f"{site}generator/")
    root = widget(page, "generator")
    cell(root, 2, 2).hover()
    expect(root.locator("[data-cell].lit")).to_have_count(17)
    expect(root.locator(".sum.lit")).to_have_text(["65"] * 4)
    page.mouse.move(0, 0)
    cell(root, 0, 0).focus()
    page.keyboard.press("ArrowRight")
    expect(cell(root, 0, 1)).to_be_focused()
    expect(root.locator("[data-readout]")).to_have_text("Row 1: 65 · Column 2: 65")


def test_large_orders_are_a_table_then_a_picture(page, site):
    page.goto(f"{site}generator/?order=50")
    root = settle(widget(page, "generator"))
    assert values(root) == as_text(generate(50))
    root.get_by_label("Size", exact=True).fill("1000")
    expect(settle(root).locator(".picture")).to_have_js_property("naturalWidth", 1000)
    expect(root.locator(".figure")).to_have_text("500,000,500")


def test_bad_input_gets_a_sentence_beside_the_field_and_stays(page, site):
    page.goto(f"{site}fr/generator/")
    root = widget(page, "generator")
    field = root.get_by_label("Taille", exact=True)
    causes = {"2": "commun", "3,5": "entier", "-4": "lignes", "1001": "1000", "<b>x": "<b>x"}
    for typed, cause in causes.items():
        field.fill(typed)
        settle(root, "error")
        expect(field).to_have_accessible_description(re.compile(cause))
        expect(field).to_have_value(typed)
    field.fill("6")
    expect(settle(root).locator("[aria-invalid]")).to_have_count(0)


def test_a_method_that_does_not_fit_names_those_that_do(page, site):
    page.goto(f"{site}generator/?order=6&method=siamese")
    root = settle(widget(page, "generator"), "error")
    expect(root.get_by_label("Method", exact=True)).to_have_accessible_description(
        re.compile("Strachey, LUX")
    )


def test_a_slow_answer_never_overwrites_a_newer_one(page, site):
    page.goto(f"{site}generator/?order=3")
    root = settle(widget(page, "generator"))
    field = root.get_by_label("Size", exact=True)
    field.fill("999")
    field.press("Enter")
    root.get_by_role("button", name="4", exact=True).click()
    assert values(settle(root)) == as_text(generate(4))
    expect(root.locator(".picture")).to_have_count(0)


def test_switching_language_keeps_the_page_and_its_state(page, site):
    page.goto(f"{site}generator/?order=9&method=terraces")
    settle(widget(page, "generator"))
    page.get_by_role("link", name="Français").click()
    expect(page).to_have_url(f"{site}fr/generator/?order=9&method=terraces")
    assert values(settle(widget(page, "generator"))) == as_text(generate(9, "terraces"))


def test_a_wanted_property_and_the_path_go_into_the_address_and_the_export(page, site):
    page.goto(f"{site}generator/?order=9")
    root = settle(widget(page, "generator"))
    root.get_by_label("Property", exact=True).select_option("pandiagonal")
    expect(settle(root).locator(".badge.good").last).to_have_text("Pandiagonal")
    root.get_by_label("Join 1, 2, 3…").check()
    expect(root.locator(".board-path")).to_have_count(1)
    expect(page).to_have_url(f"{site}generator/?order=9&having=pandiagonal&path=on")

    page.goto(f"{site}generator/?order=51&having=pandiagonal")
    settle(widget(page, "generator")).get_by_role("button", name="Export").click()
    settle(widget(page, "export")).get_by_role("button", name="Copy", exact=True).click()
    assert clipboard(page).rstrip("\n") == str(generate(51, having="pandiagonal"))


def test_the_square_is_on_the_first_screen_of_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site}fr/generator/")
    expect(cell(widget(page, "generator"), 4, 4)).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_square_its_side_boards_and_the_player_fit_one_screen(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site}fr/methods/latin/")
    header = page.locator(".md-header").bounding_box()
    assert page.locator(".tool-square").bounding_box()["height"] <= 740 - header["height"]


def test_digits_fly_from_the_side_boards_and_leave_nothing_behind(page, site):
    page.goto(f"{site}methods/latin/")
    root = widget(page, "method")
    root.locator("[data-scrubber]").fill("11")
    page.emulate_media(reduced_motion="no-preference")
    flying = root.evaluate(
        """root => {
            root.querySelector("[data-action=forward]").click();
            return [...root.querySelectorAll(".flyer")].map(flyer => flyer.textContent);
        }"""
    )
    assert flying == ["2", "3"]
    expect(root.locator(".flyer")).to_have_count(0)
    expect(cell(root, 0, 1)).to_have_text("14")


def test_lines_outlast_their_frame_and_go_when_the_film_is_rewound(page, site):
    page.goto(f"{site}methods/doubly-even/")
    root = widget(page, "method")
    root.locator("[data-scrubber]").fill("7")
    expect(root.locator(".line.band")).to_have_count(1)
    root.locator("[data-scrubber]").fill("4")
    expect(root.locator(".line")).to_have_count(0)
