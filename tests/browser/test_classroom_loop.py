"""The whole loop, each person in a profile of their own: set, do, hand in, mark, hand back."""

import csv
import json
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import follow_faults
from tests.browser.reading import class_marks, clipboard, visible_text
from tests.browser.student import report, solution, write

ROWS = "rows_are_magic"
SOLUTION = (
    "def middle(square):\n    half_way = len(square) // 2\n    return square[half_way][half_way]"
)
RIGHT = "def middle(square):\n    return square[len(square) // 2][len(square) // 2]"
# Right on the teacher's own example, and on no larger trap grid.
WRONG = "def middle(square):\n    return square[1][1]"


@pytest.fixture
def person(new_context, site):
    """Opens a tab in a new profile. Whatever any of them asks of the server is kept in `asked`."""
    faults = []

    def arrive():
        context = new_context(
            service_workers="block",
            reduced_motion="reduce",
            permissions=["clipboard-read", "clipboard-write"],
        )
        page = context.new_page()
        faults.append(follow_faults(page, site))
        page.on(
            "request", lambda sent: sent.url.startswith("http") and arrive.asked.append(sent.url)
        )
        return page

    arrive.asked = []
    yield arrive
    assert not any(faults)


def set_homework(page, site):
    page.goto(site + "set-homework/")
    page.get_by_label("Title").fill("For Monday")
    page.get_by_label("The rows").check()
    page.locator("[data-widget]").get_by_role("link", name="Write an exercise").click()
    page.wait_for_url("**/write-exercise/*")
    page.get_by_role("button", name="New", exact=True).click()
    expect(page.locator(".cm-content").last).to_have_text("")
    page.get_by_label("Title").fill("The middle")
    page.get_by_label("Statement").fill("Write middle(square), for a square of odd order.")
    page.locator(".cm-content").last.fill(SOLUTION)
    page.get_by_label("Inputs to try").fill("[[8, 1, 6], [3, 5, 7], [4, 9, 2]]")
    page.get_by_label("trap grids").check()
    page.get_by_role("button", name="Run my solution").click()
    page.get_by_role("link", name="Put it in the homework").click()
    expect(page.get_by_label("The middle")).to_be_checked()
    page.get_by_role("button", name="Copy the link").click()
    return clipboard(page)


def hand_in(page, link, name, rows, middle, verdict):
    page.goto(link)
    page.get_by_role("link", name="Start").click()
    page.wait_for_url(f"**/{ROWS}/*")
    write(page, rows)
    page.get_by_role("link", name="The middle").click()
    expect(page.get_by_text("for a square of odd order")).to_be_visible()
    expect(report(page, "grade", middle).locator(".verdict-title")).to_have_text(verdict)
    page.get_by_role("link", name="For Monday").click()
    page.get_by_label("Your first name and surname").fill(name)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my homework").click()
    assert download.value.suggested_filename == f"{name} - For Monday.json"
    file = {"name": download.value.suggested_filename, "mimeType": "application/json"}
    file["buffer"] = download.value.path().read_bytes()
    page.context.close()
    return file


def with_edited_marks(file):
    content = json.loads(file["buffer"])
    for parts in content["work"].values():
        parts["passed"] = "yes"
    return file | {"buffer": json.dumps(content).encode()}


def test_a_teacher_sets_homework_and_marks_what_three_pupils_hand_in(person, site):
    teacher = person()
    link = set_homework(teacher, site)
    always = "def rows_are_magic(square):\n    return True"
    files = [
        hand_in(person(), link, "Zoé Martin", solution(ROWS), RIGHT, "Passed"),
        hand_in(person(), link, "Ali Benali", solution(ROWS, "fr"), WRONG, "Not yet"),
        with_edited_marks(hand_in(person(), link, "Max O'Neil", always, WRONG, "Not yet")),
    ]

    teacher.get_by_role("link", name="Mark this homework").click()
    teacher.wait_for_url("**/marking/*")
    teacher.locator("[data-widget] [type=file]").set_input_files(files)
    assert class_marks(teacher, 6) == {
        "Ali Benali": "passed failed",
        "Max O'Neil": "failed failed",
        "Zoé Martin": "passed passed",
    }
    teacher.locator('tr:has-text("Ali") [data-exercise^="own-"]').click()
    panel = teacher.locator("dialog[open]")
    expect(panel).to_contain_text("return square[1][1]")
    panel.locator("[data-comment]").fill('=Use len(square); see "The rows"')
    panel.locator('[data-do="close"]').click()

    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Download the CSV").click()
    lines = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [line[:4] for line in lines] == [
        ["Pupil", "The rows", "The middle", "Passed"],
        ["Ali Benali", "Passed", "Failed", "1"],
        ["Max O'Neil", "Failed", "Failed", "0"],
        ["Zoé Martin", "Passed", "Passed", "2"],
    ]
    assert '\'=Use len(square); see "The rows"' in lines[1]

    teacher.locator("[data-pupil]").first.click()
    panel.locator('[data-do="copy"]').click()
    expect(panel).to_contain_text("Copied")
    ali = person()
    ali.goto(clipboard(teacher))
    expect(ali.get_by_text("=Use len(square)")).to_be_visible()
    assert not any(name in visible_text(ali) for name in ("Zoé", "Max"))

    heard = unquote(" ".join(url.partition("#")[0] for url in person.asked))
    assert not any(word in heard for word in ("Benali", "middle", "Monday", "homework="))
