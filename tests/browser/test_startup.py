"""Whatever goes wrong with Python ends in a working widget, or in a message with a retry."""

import json
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from magiclib import generate
from tests.browser.reading import as_text, settle, values, widget
from tests.browser.student import output, press, write

NOT_DRAWN_AHEAD = "order=7&method=siamese"
# Records, for each worker, whether it was handed a snapshot.
SPY = """
const post = Worker.prototype.postMessage;
window.restored = [];
Worker.prototype.postMessage = function (message, transfer) {
    if (message.kind === "start") restored.push(Boolean(message.snapshot));
    return post.call(this, message, transfer);
};"""
SNAPSHOT = """
const name = (await caches.keys()).find(name => name.endsWith("snapshot"));
const cache = name && await caches.open(name);
const [key] = cache ? await cache.keys() : [];"""
WASM_GC_SPY = f"""
const spy = {json.dumps(Path(__file__).with_name("wasm_gc_spy.js").read_text(encoding="utf-8"))};
window.Worker = class extends Worker {{
    constructor(url, options) {{
        super(String(url).replace(/^data:.*?,/, head => head + encodeURIComponent(spy)), options);
    }}
}};"""
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) {SAFARI}"
# Neither module is among those that Python starts with, and `json` is.
LATE_MODULES = "import statistics, json.tool\nprint(statistics.median([1, 5, 7]))"


@pytest.fixture
def newcomer(new_context):
    page = new_context(service_workers="block", reduced_motion="reduce").new_page()
    page.add_init_script(SPY)
    return page


def shows_order_7(page):
    return values(settle(widget(page, "generator"))) == as_text(generate(7))


def wait_for_snapshot(page, ending=""):
    page.evaluate(
        f"""async () => {{
            for (let tries = 0; tries < 300; tries++) {{
                {SNAPSHOT}
                if (key?.url.endsWith("{ending}")) return;
                await new Promise(resolve => setTimeout(resolve, 100));
            }}
            throw new Error("No snapshot was saved");
        }}"""
    )


@pytest.mark.parametrize(
    "damage", [lambda body: None, lambda body: body[:-999]], ids=["missing", "truncated"]
)
def test_a_broken_runtime_file_gives_a_message_and_a_retry_that_works(newcomer, host, damage):
    host.tamper = lambda path, body, kind: (damage(body) if path.endswith(".wasm") else body, kind)
    newcomer.goto(f"{host.url}fr/generator/?{NOT_DRAWN_AHEAD}")
    root = settle(widget(newcomer, "generator"), "error")
    expect(root.locator("[data-status]")).to_contain_text("Python n’a pas pu se charger")
    host.tamper = lambda path, body, kind: (body, kind)
    root.get_by_role("button", name="Réessayer").click()
    assert shows_order_7(newcomer)


def test_wrong_mime_types_do_not_matter(newcomer, host):
    host.tamper = lambda path, body, kind: (body, "text/html" if "/python-" in path else kind)
    newcomer.goto(f"{host.url}generator/?order=7")
    assert shows_order_7(newcomer)


def test_input_given_while_python_loads_shows_progress_and_is_answered(newcomer, host):
    released = threading.Event()

    def hold_wasm(path, body, kind):
        if path.endswith(".wasm"):
            released.wait(60)
        return body, kind

    host.tamper = hold_wasm
    newcomer.goto(f"{host.url}generator/")
    root = widget(newcomer, "generator")
    root.get_by_label("Size", exact=True).fill("27")
    expect(settle(root, "busy").locator("progress[value]")).to_be_visible()
    released.set()
    assert values(settle(root)) == as_text(generate(27))


def test_a_later_page_restores_the_snapshot_unless_it_is_corrupt(newcomer, site):
    newcomer.goto(f"{site}generator/?order=7")
    assert shows_order_7(newcomer)
    wait_for_snapshot(newcomer)
    newcomer.reload()
    assert shows_order_7(newcomer)
    assert newcomer.evaluate("restored") == [True]

    newcomer.evaluate(
        f"""async () => {{
            {SNAPSHOT}
            const saved = await cache.match(key);
            const bytes = new Uint8Array(await saved.arrayBuffer());
            bytes.fill(7, 5e6, 6e6);
            await cache.put(key, new Response(bytes, {{headers: saved.headers}}));
        }}"""
    )
    newcomer.reload()
    assert shows_order_7(newcomer)
    assert newcomer.evaluate("restored") == [False]


def test_a_snapshot_that_fails_to_restore_gives_way_to_a_plain_start(page, site):
    page.goto(f"{site}generator/?order=7")
    assert shows_order_7(page)
    wait_for_snapshot(page)
    page.add_init_script(
        SPY.replace(
            "return post", "new Uint8Array(message.snapshot ?? 0).fill(0, 0, 64); return post"
        )
    )
    page.reload()
    assert shows_order_7(page)
    assert page.evaluate("restored") == [True, False]


def test_python_and_the_theme_work_where_storage_is_denied(newcomer, site):
    faults = []
    newcomer.on("pageerror", lambda error: faults.append(error))
    newcomer.add_init_script(
        """for (const name of ["caches", "localStorage", "sessionStorage", "indexedDB"])
            Object.defineProperty(window, name, {
                get() { throw new DOMException("", "SecurityError"); }
            });"""
    )
    newcomer.goto(f"{site}generator/?order=7")
    assert shows_order_7(newcomer)
    assert faults == []


def python_worker(page):
    return next(worker for worker in reversed(page.workers) if worker.url.startswith("data:"))


def test_a_worker_that_crashes_in_a_call_is_replaced(page, site):
    page.goto(f"{site}generator/?order=3")
    root = settle(widget(page, "generator"))
    python_worker(page).evaluate("() => { onmessage = () => { throw new Error('crash'); }; }")
    root.get_by_role("button", name="7", exact=True).click()
    assert shows_order_7(page)


def test_a_worker_that_dies_without_a_word_is_replaced(newcomer, site):
    newcomer.clock.install()
    newcomer.goto(f"{site}generator/?order=3")
    root = settle(widget(newcomer, "generator"))
    python_worker(newcomer).evaluate("() => { onmessage = () => close(); }")
    root.get_by_role("button", name="7", exact=True).click()
    expect(root.get_by_role("button", name="Stop")).to_be_visible()
    newcomer.clock.fast_forward(21_000)
    assert shows_order_7(newcomer)


def test_a_worker_that_keeps_dying_gives_a_message_and_a_retry(page, site):
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        window.dying = true;
        Worker.prototype.postMessage = function (message) {
            const fatal = dying && message.kind === "call";
            return post.call(this, fatal ? {...message, target: "os:_exit"} : message);
        };"""
    )
    page.goto(f"{site}generator/?{NOT_DRAWN_AHEAD}")
    root = settle(widget(page, "generator"), "error")
    expect(root.locator("[data-status]")).to_contain_text("Python stopped")
    page.evaluate("dying = false")
    root.get_by_role("button", name="Try again").click()
    assert shows_order_7(page)


def test_wasm_gc_is_off_on_an_ipad_and_an_iphone_and_a_snapshot_restores_there(new_context, site):
    profile = new_context(service_workers="block", reduced_motion="reduce")

    def visit(user_agent, touch_points):
        """Whether each worker was restored, and how many wasm-gc modules the last one compiled."""
        device = {"userAgent": {"value": user_agent}, "maxTouchPoints": {"value": touch_points}}
        with profile.new_page() as page:
            page.add_init_script(f"Object.defineProperties(navigator, {json.dumps(device)});")
            page.add_init_script(SPY + WASM_GC_SPY)
            page.goto(f"{site}generator/?order=7")
            assert shows_order_7(page)
            wait_for_snapshot(page, ending="-no-gc" if touch_points else "")
            return page.evaluate("restored"), python_worker(page).evaluate("withWasmGc.length")

    assert visit(MAC, 0) == ([False], 2)
    # An iPad, which must not take the snapshot that was made with wasm-gc.
    assert visit(MAC, 5) == ([False], 0)
    assert visit(IPHONE, 5) == ([True], 0)


def test_the_rest_of_the_standard_library_comes_with_the_editor_and_can_be_retried(newcomer, host):
    newcomer.goto(f"{host.url}generator/?order=7")
    assert shows_order_7(newcomer)
    wait_for_snapshot(newcomer)
    assert not [path for path in host.requested if "python-rest" in path]

    host.tamper = lambda path, body, kind: (None if "python-rest" in path else body, kind)
    newcomer.goto(f"{host.url}playground/")
    write(newcomer, LATE_MODULES)
    press(newcomer, "run")
    root = settle(widget(newcomer, "workbench"), "error")
    expect(root.locator("[data-status]")).to_contain_text("Python could not load")
    host.tamper = lambda path, body, kind: (body, kind)
    root.get_by_role("button", name="Try again").click()
    expect(output(newcomer)).to_have_text("5")


def test_a_student_imports_from_the_rest_of_the_standard_library_in_a_folder(newcomer, folder):
    newcomer.goto(f"{folder}playground/index.html")
    write(newcomer, LATE_MODULES)
    press(newcomer, "run")
    expect(output(newcomer)).to_have_text("5")
