"""The built site in Chromium, on loopback, by the page's own clock."""

import tempfile
from itertools import product
from statistics import median

from playwright.sync_api import sync_playwright

from site_scripts.builder.toolchain import npm_packages
from tests.benchmarks.measuring import duration, report
from tests.browser import chromium
from tests.browser.hosting import SITE, SUB_PATH, Host

ROUNDS = 11
STOCK_PAGE = b"""<script>
window.started = new Promise(resolve => {
    new Worker("worker.js", {type: "module"}).onmessage = () => resolve(performance.now());
});
</script>"""
STOCK_WORKER = b"""import {loadPyodide} from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
WHEN_READY = """
window.whenReady = (states = ["ready"]) => new Promise(resolve => new MutationObserver(changes => {
    if (changes.some(({target}) => states.includes(target.dataset.state)))
        resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ["data-state"]}));
window.answered = whenReady(["static", "ready"]);
window.started ??= whenReady();"""
SUBMIT = """async fields => {
    const form = document.querySelector("[data-widget] form"), ready = whenReady();
    const [[name, value]] = Object.entries(fields);
    const field = () => form.querySelector(`:is(input, select)[name="${name}"]`);
    field().value = value;
    const start = performance.now();
    // As if pasted, since what is typed waits for a pause.
    field().dispatchEvent(new InputEvent("input", {bubbles: true, inputType: "insertFromPaste"}));
    await ready;
    if (field().value !== value) throw new Error(`The answer is not for ${name}=${value}`);
    await form.querySelector("img")?.decode();
    await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
    return (performance.now() - start) / 1000;
}"""


def stock_files(path, body, kind):
    added = {
        "/stock/": (STOCK_PAGE, "text/html"),
        "/stock/worker.js": (STOCK_WORKER, "text/javascript"),
    }
    return added.get(path, (body, kind))


def seconds_to_start(profile, address):
    """Until the answer shows, and until Python has given it."""
    page = profile.new_page()
    page.goto(address)
    moments = page.evaluate("Promise.all([Promise.race([answered, started]), started])")
    seconds = [moment / 1000 for moment in moments]
    if "/stock/" not in address:
        # As for a reader who stays a moment: what is saved for later pages is there.
        page.wait_for_selector('[data-offline="ready"]', state="attached", timeout=120_000)
    page.wait_for_timeout(1500)
    page.close()
    return seconds


def in_new_profile(playwright, work, *arguments):
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium.installed()
        ) as profile,
    ):
        profile.add_init_script(WHEN_READY)
        profile.pages[0].wait_for_timeout(1500)  # The browser's own start-up is not the page's.
        return work(profile, *arguments)


def starting():
    """Medians of rounds in which stock Pyodide and the site take turns, each in a new profile."""
    mounts = {SUB_PATH: SITE, "/stock/": npm_packages() / "pyodide"}
    with Host(mounts) as host, sync_playwright() as playwright:
        host.tamper = stock_files

        def two_visits(profile, address):
            return [seconds for _ in "12" for seconds in seconds_to_start(profile, address)]

        addresses = (f"{host.url}generator/?order=7", f"{host.origin}/stock/")
        rounds = [
            [in_new_profile(playwright, two_visits, address) for address in addresses]
            for _ in range(ROUNDS)
        ]
    ours, stock = (map(median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True))
    jobs = product(("first visit", "later page"), ("the answer shows", "Python confirms it"))
    for job, seconds, theirs in zip(jobs, ours, stock, strict=True):
        report(f"start-up, {', '.join(job)}", seconds, "stock Pyodide", theirs)


def drawing():
    """Medians, from a field's change to the next paint, once Python is ready."""
    jobs = {
        "order 25 drawn": ("generator/?order=3", {"order": "25"}, {"order": "3"}),
        "picture of order 1000": ("generator/?order=3", {"order": "1000"}, {"order": "3"}),
        "sheet of 12 puzzles, order 3": ("worksheets/#order=4", {"order": "3"}, {"order": "4"}),
        "sheet of 12 puzzles, order 6, fractions, level 3": (
            "worksheets/#order=3&numbers=fraction&level=3",
            {"order": "6"},
            {"order": "3"},
        ),
        "sheet of 12 puzzles, find x, level 3, with the working": (
            "worksheets/#task=find-x&level=3&steps=on",
            {"order": "4"},
            {"order": "3"},
        ),
        "sheet of 12 puzzles, order 6, fractions to place, level 3": (
            "worksheets/#task=place&numbers=fraction&level=3",
            {"order": "6"},
            {"order": "3"},
        ),
    }

    def measure(profile):
        page = profile.new_page()
        for job, (address, fields, other) in jobs.items():
            page.goto("about:blank")  # Between two addresses that differ after "#", nothing loads.
            page.goto(host.url + address)
            page.evaluate("started")
            page.wait_for_selector('[data-offline="ready"]', state="attached", timeout=120_000)
            times = [page.evaluate(SUBMIT, each) for _ in range(ROUNDS) for each in (fields, other)]
            print(f"{job}: {duration(median(times[::2]))}; the first time, {duration(times[0])}")

    with Host() as host, sync_playwright() as playwright:
        in_new_profile(playwright, measure)
