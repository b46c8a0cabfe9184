"""The embed code, and its frame in a page of another origin."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from magiclib import generate
from site_scripts.exercises.catalogue import find
from site_scripts.exercises.homework import Homework
from tests.browser.hosting import Host
from tests.browser.reading import as_text, clipboard, settle, values, widget
from tests.browser.student import solution

# A frame with no origin of its own could not read Python's files without this.
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*"}
DENIED = """for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"])
    Object.defineProperty(window, name, {get() { throw new DOMException("Denied"); }});"""


@pytest.fixture
def blog(tmp_path):
    """Puts some HTML in a page of another origin, and returns its frame."""
    with Host({"/": tmp_path}) as other:

        def publish(page, html):
            text = f"<!doctype html><meta charset=utf-8>{html}"
            (tmp_path / "index.html").write_text(text, encoding="utf-8")
            page.goto(other.url)
            return page.frame_locator("iframe")

        yield publish


def embed_code(page, number=0):
    page.evaluate("navigator.clipboard.writeText('')")
    page.locator("[data-show=code]").nth(number).click()
    expect(page.locator("[data-toast]:not(dialog *)")).not_to_be_empty()
    return clipboard(page)


def source(code):
    return unescape(re.search(r'src="(.*?)"', code)[1])


def test_the_code_shows_the_tool_as_it_stands_in_another_site(page, site, blog, new_context):
    page.goto(f"{site}fr/worksheets/")
    root = widget(page, "worksheets")
    title = '"><b>Zoé & Léa'
    root.locator("[name=title]").fill(title)
    root.locator("[name=draw]").click()
    code = embed_code(page)
    assert re.fullmatch(
        r'<iframe src="[^"<>]*" title="Fiches à imprimer" width="100%" height="600" '
        r'style="border: 0" allow="fullscreen; clipboard-write"></iframe>',
        code,
    )
    visitor = new_context().new_page()
    frame = blog(visitor, code)
    shown = settle(widget(frame, "worksheets"))
    assert values(shown) == values(settle(root))
    expect(shown.locator(".sheet-title").first).to_have_text(title)

    with visitor.context.expect_page() as opened:
        shown.locator(".sheet-opener").first.click()
    expect(opened.value).to_have_url(re.compile(r"/fr/solver/\?grid="))
    expect(opened.value.locator(".md-header")).to_be_visible()
    frame.get_by_role("button", name="Plein écran", exact=True).click()
    visitor.wait_for_function("document.fullscreenElement")
    frame.get_by_role("button", name="Quitter le plein écran").click()
    expect(frame.locator(".md-header")).to_be_hidden()
    expect(shown).to_be_visible()


def test_the_code_names_one_tool_among_several_and_carries_no_pupil_s_answer(page, site):
    page.goto(f"{site}methods/siamese/?order=7")
    settle(widget(page, "method"))
    assert source(embed_code(page)) == f"{site}methods/siamese/?embed=method-1#order=7"
    page.reload()
    assert source(embed_code(page, 2)) == f"{site}methods/siamese/?embed=practice-1"
    page.goto(f"{site}exercises/is_magic/?pupil=Zoe#code=secret")
    assert source(embed_code(page)) == f"{site}exercises/is_magic/?embed"
    page.goto(f"{site}playground/#code=shown")
    expect(page.locator("[data-link-note]")).not_to_be_empty()
    assert source(embed_code(page)) == f"{site}playground/?embed#code=shown"


@pytest.mark.parametrize("sandbox", ["allow-scripts allow-same-origin", "allow-scripts"])
def test_a_tool_works_in_a_sandbox_with_no_storage(new_context, host, blog, sandbox):
    host.headers = ANY_ORIGIN
    page, faults = new_context(reduced_motion="reduce").new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.add_init_script(DENIED)
    address = f"{host.url}generator/?order=4&embed"
    frame = blog(page, f'<iframe src="{address}" sandbox="{sandbox}" width="800" height="600">')
    root = settle(widget(frame, "generator"))
    root.get_by_role("button", name="3", exact=True).click()
    expect(root.locator("[data-cell]")).to_have_count(9)
    assert values(root) == as_text(generate(3))

    root.get_by_role("button", name="Copy").click()
    expect(root.locator("[data-copy]")).to_have_attribute("data-acknowledged", "Copied")
    root.get_by_role("button", name="Export").click()
    settle(widget(frame, "export"))
    frame.get_by_role("button", name="Close").click()
    root.get_by_role("link", name="Siamese").click()
    expect(root.locator("[data-notice]")).to_contain_text("may not open a tab")
    assert faults == []


def test_an_exercise_is_graded_in_a_sandbox_with_no_storage(new_context, host, blog):
    host.headers = ANY_ORIGIN
    page = new_context().new_page()
    address = f"{host.url}exercises/rows_are_magic/#embed"
    frame = blog(page, f'<iframe src="{address}" sandbox="allow-scripts" width="800" height="600">')
    frame.locator(".cm-content").fill(solution("rows_are_magic"))
    expect(frame.locator("[data-unsaved]")).to_be_visible()
    frame.locator("[data-do=grade]").click()
    expect(frame.locator("[data-report]")).to_contain_text("Passed")


def test_a_homework_stays_in_its_frame_where_the_pupil_s_work_is(page, site, blog, new_context):
    word = Homework("For Monday", (find("rows_are_magic"), find("is_magic"))).word
    page.goto(f"{site}exercises/is_magic/#homework={word}&code=secret&embed")
    expect(page.locator(".cm-content")).to_have_text("secret")
    assert page.url == f"{site}exercises/is_magic/?embed#homework={word}"
    page.locator("[data-do=share]").click()
    assert clipboard(page) == f"{site}exercises/is_magic/#homework={word}&code=secret"
    page.goto(clipboard(page))
    code = embed_code(page)
    assert source(code) == f"{site}exercises/is_magic/?embed#homework={word}"

    frame = blog(new_context().new_page(), code)
    frame.locator(".cm-content").fill("# Mine")
    frame.get_by_role("link", name="For Monday").click()
    expect(frame.locator("[data-hand-in]")).to_be_visible()
    expect(frame.locator(".md-header")).to_be_hidden()
    frame.locator('.course-entry[data-exercise="is_magic"]').click()
    expect(frame.locator(".cm-content")).to_have_text("# Mine")
    expect(frame.locator(".md-header")).to_be_hidden()
