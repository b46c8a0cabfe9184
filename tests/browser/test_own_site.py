"""Widgets in someone else's site, which keeps its look and its storage."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from magiclib import generate
from tests.browser.auditing import follow_faults, sideways_scroll
from tests.browser.reading import as_text, printed_pages, settle, values, widget
from tests.browser.student import report, solution
from tests.builder.hosts import MATERIAL, write_site

# The host uses our widgets' class names and variables for things of its own.
THEIRS = """
<style>:root { --gap: 2em 1em } .badge, .tiles { letter-spacing: 9px }</style>
<div id="theirs" style="margin: var(--gap)"><span class="widget button field unseen"
data-icon="play" data-paper>Theirs</span></div>
"""
LOOK = """() => [...document.querySelectorAll("html, body, h1, #theirs, #theirs *")].map(part => {
    const style = getComputedStyle(part);
    const layout = /^(height|block-size|perspective-origin|transform-origin)$/;
    return [...style].filter(name => !layout.test(name) && !name.startsWith("--"))
        .map(name => `${name}: ${style.getPropertyValue(name)}`);
})"""


@pytest.fixture
def visit(new_context, host, tmp_path):
    """Builds a site, serves it, and returns a tab in which a fault fails the test."""
    page = new_context(reduced_motion="reduce").new_page()
    faults = follow_faults(page, host.url)

    def build(pages, **config):
        plugins = ["search", "magic-squares"]
        file = write_site(tmp_path, pages, site_url=host.url, plugins=plugins, **config)
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "-f", file], check=True)
        host.mounts = dict.fromkeys(host.mounts, tmp_path / "site")
        return page

    yield build
    assert faults == []


def test_several_tools_and_exercises_share_a_page_of_the_plain_theme(visit, host):
    lines = ["generator", "generator order=3", "worksheets count=2"]
    exercises = ["rows_are_magic", "is_magic"]
    text = "".join(f"\n::widget {line}\n" for line in lines)
    text += "".join(f"\n::exercise {name}\n" for name in exercises)
    page = visit({"index.md": f"# Home\n{THEIRS}", "tools.md": f"# Home\n{THEIRS}{text}"})
    page.goto(host.url)
    look = page.evaluate(LOOK)
    assert not [path for path in host.requested if "magic-squares" in path]
    page.evaluate("caches.open('theirs').then(() => localStorage.setItem('theirs', 'kept'))")

    page.goto(f"{host.url}tools/")
    assert page.evaluate(LOOK) == look
    expect(page.locator("[data-widget] .badge").first).to_have_css("letter-spacing", "normal")
    first, second = page.locator('[data-widget="generator"]').all()
    first.get_by_role("button", name="7", exact=True).click()
    second.get_by_role("button", name="4", exact=True).click()
    settle(second)
    page.reload()
    assert values(settle(first)) == as_text(generate(7))
    assert values(settle(second)) == as_text(generate(4))

    editors = page.locator('[data-widget="workbench"]').all()
    editors[0].locator(".cm-content").fill(solution(exercises[0]))
    page.locator('[data-do="grade"]').evaluate_all("all => all.forEach(button => button.click())")
    expect(editors[0].locator("[data-report]")).to_contain_text("Passed")
    expect(editors[1].locator("[data-report]")).to_contain_text("Not yet")

    # The page is its author's, so it has no bare view. A sheet is projected over it.
    expect(page.locator("[data-show]")).to_have_count(0)
    widget(page, "worksheets").get_by_role("button", name="Project").click()
    expect(page.locator("[data-slide] .tiles").first).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")

    assert printed_pages(page, "A4") > 2
    page.evaluate("() => { window.print = () => {}; }")
    widget(page, "worksheets").get_by_role("button", name="Print").click()
    assert printed_pages(page, "A4") == 2

    page.set_viewport_size({"width": 360, "height": 740})
    assert sideways_scroll(page) == 0
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.has('theirs')")
    assert page.evaluate("localStorage.theirs") == "kept"


def test_widgets_follow_material_s_instant_navigation_and_its_dark_colours(visit, host):
    theme = MATERIAL | {"features": ["navigation.instant"], "palette": {"scheme": "slate"}}
    pages = {
        "index.md": "[Go](a/sum.md)",
        "a/sum.md": "::widget calculator",
        "b.md": "::widget generator",
    }
    page = visit(pages, theme=theme)
    with page.expect_response("**/sitemap.xml"):
        page.goto(host.url, wait_until="networkidle")
    page.evaluate("window.neverReloaded = true")
    page.get_by_role("link", name="Go").click()
    widget(page, "calculator").get_by_label("Order").fill("6")
    settle(widget(page, "calculator")).get_by_role("link").click()

    root = settle(widget(page, "generator"))
    assert values(root) == as_text(generate(6))
    root.get_by_role("button", name="Export").click()
    expect(page.locator(".export-preview")).to_contain_text("35")
    expect(page.locator("dialog")).to_have_css("background-color", "rgb(29, 28, 43)")
    assert page.evaluate("neverReloaded")
    assert len([path for path in host.requested if path.endswith(".wasm")]) == 1


def test_code_runs_without_network_from_one_swapped_page_to_the_next(visit, host):
    pages = {"index.md": "[Go](b.md)\n\n::widget workbench", "b.md": "# B\n\n::widget workbench"}
    page = visit(pages, theme=MATERIAL | {"features": ["navigation.instant"]})
    with page.expect_response("**/sitemap.xml"):
        page.goto(host.url)
    report(page, "run", "print(1)")
    page.evaluate("window.neverReloaded = true")
    page.get_by_role("link", name="Go", exact=True).click()
    expect(page.locator("h1#b")).to_be_visible()
    expect(page.locator(".cm-content")).to_be_visible()
    source = f"from pyodide.http import open_url\nopen_url('{host.url}out')"
    expect(report(page, "run", source)).to_contain_text("NetworkError")
    assert not [path for path in host.requested if path.endswith("/out")]
    assert page.evaluate("neverReloaded")
