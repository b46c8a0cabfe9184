"""Setting a homework, writing an exercise for it, and doing it."""

import json
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect

from site_scripts.exercises.catalogue import find
from site_scripts.exercises.homework import Homework, read_homework
from tests.browser.gestures import stored_earlier
from tests.browser.reading import clipboard, settle, widget
from tests.browser.student import downloaded, expect_code, press, report

# Teachers and pupils keep such files. Never edit one: a new format gets a new file beside it.
DATA = Path(__file__).parent / "data"
EXERCISE, HAND_IN = DATA / "exercise-version-1.json", DATA / "hand-in-version-1.json"
HOMEWORK = (DATA.parents[1] / "exercises/data/homework-version-1.txt").read_text().strip()


def solution_box(page):
    return page.locator(".cm-content").last


def run_solution(page):
    page.locator('[name="run"]').click()
    return page.locator("[data-outcome-of-run] .verdict")


def test_presses_before_python_give_the_link_of_all_that_was_ticked(slow, site):
    slow.goto(site + "fr/set-homework/")
    slow.get_by_label("Titre").fill("Lundi")
    slow.locator('[name="pick-is_magic"]').check()
    slow.get_by_label("Les indices").uncheck()
    slow.get_by_role("button", name="Copier le lien").click()
    slow.evaluate("letPythonGo()")
    expect(slow.locator("[data-toast]").first).not_to_be_empty()
    assert clipboard(slow).startswith(site + "fr/homework/#homework=")
    assert read_homework(clipboard(slow)) == Homework("Lundi", (find("is_magic"),), False)


def test_an_exercise_s_page_shows_the_homework_alone_and_keeps_it(page, site):
    homework = Homework("Monday", (find("has_right_shape"), find("is_magic")), hints=False)
    page.goto(f"{site}homework/")
    page.get_by_label("Paste the link").fill(f"file:///D:/homework/#homework={homework.word}")
    page.get_by_role("link", name="Start").click()
    expect(page.locator(".course-strip [data-exercise]")).to_have_count(2)
    expect(page.locator("details.clue:visible, details.answer:visible")).to_have_count(0)
    expect(page.get_by_role("link", name="Playground")).to_have_count(0)

    page.evaluate("location.hash = 'predict'")
    page.wait_for_url("**/#homework=*")
    page.locator("a[data-language]").click()
    expect(page.get_by_role("link", name="Monday")).to_be_visible()

    allowing = Homework("", homework.exercises, hints=True, solutions=True)
    page.goto(f"{site}fr/exercises/has_right_shape/#homework={allowing.word}")
    expect(page.locator("details.clue:visible, details.answer:visible")).to_have_count(3)


def test_a_hand_in_has_that_homework_alone_and_imports_again(page, site):
    stored_earlier(page, site, "work:1:playground:code", "private = 1")
    page.goto(site + HOMEWORK)
    button, said = page.locator("[data-hand-in]"), page.locator(".hand-in [data-said]")
    button.click()
    expect(said).to_contain_text("Write your name")
    page.locator("[data-pupil]").fill(" Zoé  Martin ")
    button.click()
    expect(said).to_contain_text("no work on these exercises")

    page.locator("[type=file]").set_input_files(HAND_IN)
    expect(page.locator("[data-tally]")).to_have_text("1 of 2 exercises passed")
    with page.expect_download() as download:
        page.locator("[data-pupil]").press("Enter")
    assert download.value.suggested_filename.startswith("Zoé Martin - Pour lundi")
    written = json.loads(download.value.path().read_bytes())
    assert written | {"time": ""} == json.loads(HAND_IN.read_bytes()) | {"time": ""}
    expect(said).to_contain_text("1 exercise of 2")
    assert "Martin" not in page.url + page.evaluate(
        "JSON.stringify([localStorage, sessionStorage])"
    )


def test_an_exercise_reopens_from_its_file_and_keeps_its_id(page, site):
    page.goto(site + "write-exercise/")
    page.locator("[type=file]").set_input_files(HAND_IN)
    expect(page.locator("[data-said]")).to_contain_text("not a file saved from this page")
    page.locator("[type=file]").set_input_files(EXERCISE)
    expect(solution_box(page)).to_contain_text("sum(carre[i])")
    assert json.loads(downloaded(page, "save").path().read_bytes()) == json.loads(
        EXERCISE.read_bytes()
    )

    solution_box(page).fill("def somme(carre, i):\n    return max(carre[i])")
    expect(run_solution(page)).to_contain_text("on 2 inputs")
    page.get_by_role("button", name="Copy its link").click()
    (exercise,) = read_homework(clipboard(page)).exercises
    assert (exercise.id, exercise.carried["results"]) == ("own-00112233aabb", ["2", "4"])
    with page.expect_download() as download:
        page.locator('[name="folder"]').click()
    assert "somme/checks.py" in ZipFile(download.value.path()).namelist()

    # The file is now the older of the two, and opening it loses nothing.
    page.locator("[type=file]").set_input_files(EXERCISE)
    expect(solution_box(page)).to_contain_text("sum(carre[i])")
    settle(widget(page, "exercise-form")).locator("[data-undo]").click()
    expect(solution_box(page)).to_contain_text("max(carre[i])")


def test_drafts_stay_in_the_browser_until_they_are_erased(page, site):
    stored_earlier(page, site, "own-exercise:1:own-00112233aabb", EXERCISE.read_text("utf-8"))
    page.goto(site + "write-exercise/")
    page.get_by_label("Title").fill("Mine")
    ids = [page.locator('[name="id"]').input_value()]
    press(page, "new")
    expect(solution_box(page)).to_have_text("")
    page.get_by_label("Title").fill("Another")
    ids.append(page.locator('[name="id"]').input_value())
    assert len({*ids, ""}) == 3

    page.goto(site + "licences.txt")
    page.goto(site + "write-exercise/#exercise=own-00112233aabb")
    expect(solution_box(page)).to_contain_text("sum(carre[i])")
    expect(page.locator("[data-shelf] option")).to_have_text(["Another", "Mine"])
    settle(widget(page, "exercise-form"))
    press(page, "erase")
    expect(solution_box(page)).to_have_text("")
    settle(widget(page, "exercise-form"))
    assert "carre" not in page.evaluate("JSON.stringify(localStorage)")


def test_an_endless_solution_can_be_stopped_and_mended(page, site):
    page.goto(site + "write-exercise/")
    solution_box(page).fill("def sum_of_corners(square):\n    return sum(range(10**12))")
    run_solution(page)
    root = widget(page, "exercise-form")
    expect(root.locator("[data-outcome-of-run]")).to_have_attribute("data-running", "")
    root.get_by_role("button", name="Stop").click()
    expect(root.locator("[data-status]")).to_contain_text("Stopped")
    solution_box(page).fill("def sum_of_corners(square):\n    return len(square)")
    expect(run_solution(page)).to_contain_text("Ready")


def test_an_own_exercise_is_done_from_the_folder(new_context, folder):
    page = new_context().new_page()
    page.goto(folder + HOMEWORK.replace("/#", "/index.html#"))
    page.get_by_role("link", name="The four corners").click()
    expect_code(page, "def sum_of_corners(square):\n    # Your code here\n    return 0\n")
    right = "def sum_of_corners(s): return s[0][0] + s[0][-1] + s[-1][0] + s[-1][-1]"
    report(page, "grade", right).get_by_role("link", name="Hand in the homework").click()
    expect(page.locator("[data-tally]")).to_have_text("1 of 2 exercises passed")

    page.get_by_role("link", name="The four corners").click()
    expect(report(page, "grade", right + " + 1")).to_contain_text("Not yet")
    page.get_by_role("link", name="Export your work").click()
    expect(page.locator("[data-tally]")).to_have_text("0 of 2 exercises passed")


def test_outside_a_homework_an_editor_leads_to_the_course_s_own_export(page, site):
    page.goto(site + "exercises/is_magic/")
    expect(page.get_by_role("link", name="Export your work")).to_have_attribute("href", "../#work")
