"""The marking page with real workers and storage. Its logic is tested in tests/marking/."""

import json
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import serious_violations, sideways_scroll
from tests.browser.reading import class_marks, clipboard, printed_pages, settle, widget
from tests.marking.classroom import (
    WRONG_ROWS,
    as_bytes,
    export,
    hand_in,
    homework,
    solution,
    zipped,
)

ROWS, COLUMNS = "rows_are_magic", "columns_are_magic"
TESTS = Path(__file__).parents[1]
DATABASES = "indexedDB.databases().then(all => all.map(each => each.name))"
# Each worker that is asked for a mark, with the sources that it gets.
SPY = """{
    const {postMessage} = Worker.prototype;
    const given = top.given ??= new Map();
    Worker.prototype.postMessage = function (message, ...rest) {
        if (message.target?.endsWith(":mark"))
            given.set(this, [...given.get(this) ?? [], JSON.parse(message.json).source]);
        postMessage.call(this, message, ...rest);
    };
}"""
KEEP = """([name, records]) => new Promise(resolve => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("records");
        for (const key in records) store.put(records[key], key);
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


@pytest.fixture
def teacher(page, site):
    yield page
    page.goto(site + "licences.txt")
    page.evaluate(f"{DATABASES}.then(all => all.map(name => indexedDB.deleteDatabase(name)))")


def choose(page, files):
    chosen = [{"name": k, "mimeType": "", "buffer": as_bytes(v)} for k, v in files.items()]
    page.locator("[data-widget] [type=file]").set_input_files(chosen)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_class_is_marked_commented_handed_back_and_erased(teacher, slow, site):
    page, requests = teacher, []
    page.on("request", lambda sent: sent.url.startswith("data:") or requests.append(sent.url))
    page.goto(f"{site}marking/#homework={homework(ROWS, COLUMNS).word}")
    page.evaluate("localStorage.setItem('own work', 'kept')")
    before = page.evaluate("({...localStorage})")
    moodle = {"Zoé Martin_7_assignsubmission_file_/a.py": WRONG_ROWS, "notes.pdf": "%PDF"}
    latin = f"# coding: cp1252\n# é\n{solution(COLUMNS, 'fr')}".encode("cp1252")
    choose(page, {"class.zip": zipped(moodle), "cut.json": export()[:-3]})
    choose(page, {"Anatole.py": latin})
    page.evaluate("letPythonGo()")
    assert class_marks(page, 4) == {"Anatole": "missing passed", "Zoé Martin": "failed missing"}
    expect(page.locator("[data-omissions] p")).to_have_count(2)

    page.locator('[data-mark="missing"]').first.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("dialog[open]")).to_contain_text("should return False")
    assert serious_violations(page) == []
    page.get_by_label("Your comment", exact=True).press_sequentially("Add up, please")
    page.reload()
    page.evaluate("letPythonGo()")
    page.set_viewport_size({"width": 360, "height": 740})
    class_marks(page, 4)
    assert (serious_violations(page), sideways_scroll(page)) == ([], 0)
    with page.expect_download() as download:
        press(page, "Download the CSV")
    assert '"Zoé Martin","Failed","Missing",0,2,"Add up, please"' in Path(
        download.value.path()
    ).read_text(encoding="utf-8")
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    press(page, "Print the feedback")
    page.wait_for_function("window.printed")
    assert printed_pages(page, "A4") == 2

    page.locator("[data-pupil]").last.click()
    page.get_by_label("Your comment on the whole work").fill("See me")
    press(page, "Copy the feedback link")
    expect(page.locator("dialog[open]")).to_contain_text("Copied")
    link = clipboard(page)
    press(page, "Close")
    press(page, "Erase the class")
    press(page, "Erase from this device")
    expect(page.locator("[data-pupil]")).to_have_count(0)
    page.goto(link)
    page.evaluate("letPythonGo()")
    sheet = settle(widget(page, "feedback"))
    for text in ("Zoé Martin", "See me", "Add up, please", "should return False"):
        expect(sheet).to_contain_text(text)
    expect(sheet).not_to_contain_text("Anatole")
    assert page.evaluate(DATABASES) == []
    assert page.evaluate("({...localStorage})") == before
    assert not [key for key in page.evaluate("Object.keys(sessionStorage)") if "visit" in key]
    assert not [url for url in requests if urlsplit(url).query]


def test_an_endless_or_fatal_answer_costs_only_its_cell_and_no_worker_has_two_pupils(teacher, site):
    page = teacher
    page.add_init_script(SPY)
    page.goto(f"{site}marking/")
    answers = {
        "Ana": "def rows_are_magic(square):\n    return sum(range(10**12))",
        "Bob": "import os\nos.abort()",
        "Cy": solution(ROWS),
    }
    files = {
        f"{name}.json": hand_in(
            name, rows_are_magic=f"#{name}\n{code}", display=f"#{name}\n{solution('display')}"
        )
        for name, code in answers.items()
    }
    choose(page, files)
    page.wait_for_function("given.size")
    page.locator('[data-do="stop"]').click()
    expect(settle(widget(page, "marking"))).to_contain_text("Stopped.")
    press(page, "Go on")
    assert class_marks(page, 6) == {
        "Ana": "failed passed",
        "Bob": "failed passed",
        "Cy": "passed passed",
    }
    for sources in page.evaluate("[...given.values()]"):
        assert len({source.split()[0] for source in sources}) == 1
    page.locator('[data-mark="failed"]').first.click()
    expect(page.locator("dialog[open]")).to_contain_text("stopped after 10 seconds")
    press(page, "Next pupil")
    expect(page.locator("dialog[open]")).to_contain_text("Python crashed")


def test_a_class_kept_in_version_1_opens_and_follows_another_link(teacher, site):
    page = teacher
    records = json.loads((TESTS / "marking/class-version-1.json").read_bytes())
    page.goto(site + "licences.txt")
    page.evaluate(KEEP, [f"magic-squares:{urlsplit(site).path}:class:1", records])
    page.goto(f"{site}marking/")
    page.locator("[data-pupil]").last.click()
    expect(page.get_by_label("Your comment on the whole work")).to_have_value("À revoir")
    page.get_by_text("Remove from the class").click()
    press(page, "Remove these files")
    page.get_by_label("The homework").fill(f"{site}homework/#homework={homework(COLUMNS).word}")
    expect(page.locator(f'[data-exercise="{COLUMNS}"]')).to_have_count(1)
    assert class_marks(page, 1) == {"Léo": "missing"}

    choose(page, {"many.zip": zipped({f"{n}.py": "#" for n in range(2001)})})
    expect(page.locator("[data-said]")).to_contain_text("too many files")


def test_from_the_folder_with_storage_denied_a_dropped_export_is_marked(new_context, folder):
    page = new_context(offline=True).new_page()
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('Denied'); }")
    page.goto(f"{folder}fr/marking/index.html")
    page.wait_for_load_state()
    page.locator("h1").evaluate(
        """(target, text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "Zoé.json"));
            target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        (TESTS / "browser/data/work-version-1.json").read_text(encoding="utf-8"),
    )
    assert class_marks(page, 2) == {"Zoé": "passed failed"}
    expect(page.locator("[data-unsaved]")).to_be_visible()
