"""A reader's code reaches no host, and cannot upset the page by what it posts."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host
from tests.browser.reading import settle, widget
from tests.browser.student import editor, output, press, report, write
from tests.browser.ways_out import OPEN_POLICY, WAYS, framing, heard, program, serve_with_policy


@pytest.fixture
def tab(new_context):
    """Unlike `page`, it may ask another host: what counts here is the host's own log."""
    return new_context(service_workers="block", reduced_motion="reduce").new_page()


def tries_every_way(page, host):
    editor(page).fill(program(host))
    press(page, "run")
    expect(output(page)).to_have_text("tried")


def test_without_the_policy_every_way_reaches_the_host(tab, host):
    serve_with_policy(host, OPEN_POLICY)
    tab.goto(f"{host.url}playground/")
    tries_every_way(tab, host)
    assert heard(host) == WAYS


def test_the_policy_alone_keeps_every_way_from_the_site_s_host_and_another(tab, host):
    serve_with_policy(host)
    tab.goto(f"{host.url}playground/")
    with Host() as other:
        tries_every_way(tab, host)
        tries_every_way(tab, other)
    assert heard(host) == heard(other) == set()


def test_no_way_leads_out_of_the_folder(tab, host, folder):
    tab.goto(f"{folder}playground/index.html")
    tries_every_way(tab, host)
    assert heard(host) == set()


@pytest.mark.parametrize("sandbox", [None, "allow-scripts allow-forms"])
def test_no_way_leads_out_of_a_page_that_another_site_frames(tab, host, tmp_path, sandbox):
    # As GitHub Pages does. A sandboxed page has no origin, and could fetch no runtime otherwise.
    host.headers = {"Access-Control-Allow-Origin": "*"}
    with Host() as blog:
        tab.goto(framing(blog, tmp_path, f"{host.url}playground/", sandbox))
        tries_every_way(tab.frame_locator("iframe"), host)
    assert heard(host) == set()


def test_no_code_runs_in_a_worker_that_the_policy_has_not_reached(tab, host):
    serve_with_policy(host, b"")
    tab.goto(f"{host.url}playground/")
    write(tab, program(host))
    press(tab, "run")
    root = settle(widget(tab, "workbench"), "error")
    expect(root.locator("[data-status]")).to_contain_text("Python could not load")
    assert heard(host) == set()


def test_stop_ends_the_worker_and_takes_its_frame_away(page, site):
    page.goto(f"{site}playground/")
    write(page, "print('begun', flush=True)\nsum(range(10**15))")
    press(page, "run")
    expect(output(page)).to_have_text("begun")
    with page.workers[-1].expect_event("close"):
        press(page, "stop")
    report(page, "run", "print(1)")
    # The spare's.
    expect(page.locator("iframe")).to_have_count(1)


def test_a_run_whose_frame_is_taken_away_says_so(page, site):
    page.goto(f"{site}playground/")
    write(page, "print('begun', flush=True)\nsum(range(10**15))")
    press(page, "run")
    expect(output(page)).to_have_text("begun")
    page.locator("iframe").evaluate("frame => frame.remove()")
    expect(widget(page, "workbench").locator("[data-status]")).to_contain_text("Python crashed")


FORGERIES = [
    "postMessage(null)",
    "postMessage({kind: 'news', json: '{'})",
    "postMessage({kind: 'result', json: '{'})",
    "postMessage({kind: 'failed', message: {toString: 1}})",
    "postMessage({kind: 'started', snapshot: new ArrayBuffer(8)})",
    "postMessage({kind: 'needs-rest'})",
    "const {port1} = new MessageChannel(); postMessage({kind: 'news', json: port1}, [port1])",
]


def test_a_forged_message_ends_its_worker_and_the_page_neither_throws_nor_fetches(page, site):
    page.goto(f"{site}playground/")
    report(page, "run", "print(1)")
    asked = []
    page.on("request", lambda sent: sent.url.startswith("data:") or asked.append(sent.url))
    for forgery in FORGERIES:
        write(page, f"import js\njs.eval({forgery!r})")
        press(page, "run")
        root = settle(widget(page, "workbench"), "error")
        expect(root.locator("[data-status]")).to_contain_text("Python crashed")
        expect(page.locator("iframe")).to_have_count(1)
    report(page, "run", "print(2)")
    expect(output(page)).to_have_text("2")
    assert asked == []
