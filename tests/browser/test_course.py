"""A student at the editor: Run, Check, Watch, Stop, and code that runs away."""

import subprocess
import sys

from playwright.sync_api import expect

from magiclib import generate
from tests.browser.auditing import serious_violations, sideways_scroll
from tests.browser.reading import as_text, cell, settle, values, widget
from tests.browser.student import (
    downloaded,
    editor,
    expect_code,
    output,
    press,
    report,
    solution,
    write,
)

HASTY = """def lignes_magiques(carre):
    n = len(carre)
    for ligne in carre:
        return sum(ligne) == n * (n * n + 1) // 2"""
ENDLESS = "import time\nwhile True:\n    print('encore')\n    time.sleep(0.1)"


def expect_accessible_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    assert serious_violations(page) == []
    assert sideways_scroll(page) == 0


def test_a_student_errs_reads_the_feedback_stops_a_loop_reloads_and_finishes(page, site):
    page.goto(f"{site}fr/exercises/rows_are_magic/")
    feedback = report(page, "grade", HASTY)
    expect(feedback).to_contain_text("Un return termine aussitôt la fonction")
    grid = feedback.locator('[data-figure="input"]')
    assert [sum(map(int, row)) for row in values(grid)] == [15, 16, 15]
    expect(grid.locator('[data-sum="off"]')).to_have_attribute("data-line", "r1")
    expect(feedback.locator('[data-figure="expected"] code')).to_have_text("False")
    expect(feedback.locator('[data-figure="got"] code')).to_have_text("True")
    expect_accessible_on_a_phone(page)

    hints = page.locator(".clue > summary").filter(visible=True)
    expect(hints).to_have_count(1)
    hints.click()
    expect(hints).to_have_text(["Indice 1 sur 3", "Indice 2 sur 3"])

    write(page, ENDLESS)
    press(page, "run")
    expect(output(page)).to_contain_text("encore\nencore\n")
    press(page, "stop")
    expect(settle(widget(page, "workbench"), "error")).to_contain_text("Exécution arrêtée")

    page.reload()
    expect_code(page, ENDLESS)
    expect(widget(page, "workbench")).to_have_attribute("data-state", "static")
    feedback = report(page, "grade", solution("rows_are_magic", "fr"))
    expect(feedback).to_contain_text("Réussi")
    feedback.get_by_role("link", name="Exercice suivant").click()
    expect(page.locator("h1")).to_have_text("Les colonnes")
    page.goto(f"{site}exercises/")
    expect(page.locator("[data-tally]")).to_contain_text("1 of")
    expect(page.locator('[data-exercise="rows_are_magic"]')).to_contain_text("Passed")


def test_the_keyboard_indents_runs_and_leaves_and_a_download_runs_alone(page, site):
    page.goto(f"{site}exercises/is_magic/")
    write(page, "if True:\nprint(rows_are_magic([[1]]))")
    page.keyboard.press("Tab")
    page.keyboard.press("Control+Enter")
    expect(output(page)).to_have_text("True\n")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run")).to_be_focused()

    file = downloaded(page, "download")
    assert file.suggested_filename == "is_magic.py"
    assert subprocess.check_output([sys.executable, "-I", file.path()], text=True) == "True\n"


def test_a_program_takes_answers_typed_beforehand_then_asks_and_passes_in_the_other_language(
    page, site
):
    page.goto(f"{site}exercises/bottom_row_program/")
    press(page, "answers")
    page.get_by_label("one answer on each line").fill("Ada")
    write(page, "print('Hello', input('Name? '))\n" + solution("bottom_row_program"))
    press(page, "run")
    expect(page.get_by_label("Your answer")).to_be_focused()
    page.keyboard.type("3\n")
    expect(output(page)).to_have_text(
        "Name? Ada Hello Ada Order of the square (odd): 3 4 9 2 3 5 7 8 1 6 This square is magic."
    )
    expect(report(page, "grade", solution("bottom_row_program", "fr"))).to_contain_text("Passed")
    c_program = page.get_by_text("#include <stdio.h>")
    expect(c_program).to_be_hidden()
    page.get_by_text("The solution, explained").click()
    expect(c_program).to_be_visible()


def test_a_function_exercise_that_calls_input_anyway_asks_when_run_and_explains_when_checked(
    page, site
):
    page.goto(f"{site}exercises/is_magic/")
    expect(page.locator('[data-do="answers"]')).to_have_count(0)
    write(page, "def is_magic(square):\n    return input('Is it? ')\nprint(is_magic([]) * 2)")
    press(page, "run")
    expect(page.get_by_label("Your answer")).to_be_focused()
    page.keyboard.type("no\n")
    expect(output(page)).to_have_text("Is it? no nono")
    expect(report(page, "grade")).to_contain_text("calls input()")


def test_watch_lights_the_code_and_pauses_where_it_leaves_the_method(page, site):
    page.emulate_media(reduced_motion="no-preference")
    page.goto(f"{site}exercises/create_magic_square/")
    page.get_by_label("Order to watch").select_option("3")
    source = solution("create_magic_square").replace("i = (i + 1) % n", "j = (j + 1) % n")
    replay = report(page, "watch", source)
    expect(replay.locator(".verdict")).to_contain_text("Line 5 does not follow the method")
    expect(cell(replay, 1, 1)).to_have_attribute("data-flash", "wrong")
    expect(cell(replay, 2, 0)).to_have_attribute("data-flash", "expected")
    expect(replay.locator('[data-action="play"]')).to_have_attribute("data-icon", "play")
    expect(page.locator('[data-lit="wrong"]')).to_have_text("square[i][j] = number")
    expect(page.locator('[data-lit="trail"]').last).to_have_text("j = (j + 1) % n")
    expect(replay.locator("[data-variables]")).to_contain_text("number = 4")
    expect_accessible_on_a_phone(page)

    replay.locator('[data-action="back"]').click()
    expect(page.locator('[data-lit="current"]')).to_have_text("square[i][j] = number")
    expect(page.locator('[data-lit="trail"]').last).to_have_text("i, j = above, right")
    editor(page).press("x")
    expect(page.locator("[data-lit]")).to_have_count(0)


def test_watch_draws_a_write_of_0(page, site):
    page.goto(f"{site}exercises/create_magic_square/")
    source = solution("create_magic_square").replace("range(1, n * n + 1)", "range(n * n)")
    replay = report(page, "watch", source.replace("[0]", "[99]").replace("== 0", "== 99"))
    replay.get_by_role("button", name="Show me that step").click()
    expect(page.locator('[data-lit="wrong"]')).to_have_text("square[i][j] = number")
    expect(cell(replay, 0, 2)).to_have_text("0")
    expect(replay.locator(".verdict")).to_contain_text("it writes 0 in cell [0][2]")


def test_a_verdict_never_stands_for_other_code(page, site):
    page.goto(f"{site}exercises/rows_are_magic/")
    feedback = report(page, "grade", solution("rows_are_magic"))
    passed, changed = feedback.get_by_text("Passed"), feedback.get_by_text("has changed since")
    expect(changed).to_be_hidden()
    editor(page).press("x")
    expect(passed).to_be_hidden()
    expect(changed).to_be_visible()
    page.keyboard.press("Backspace")
    expect(passed).to_be_visible()
    press(page, "reset")
    expect(feedback).to_be_hidden()

    write(page, ENDLESS)
    press(page, "run")
    expect(output(page)).to_contain_text("encore")
    press(page, "restore")
    expect(output(page)).to_be_hidden()
    expect(page.locator('[data-do="stop"]')).to_be_disabled()
    expect(report(page, "grade")).to_contain_text("Passed")


def test_the_playground_keeps_a_random_square_across_a_question(page, site):
    page.goto(f"{site}playground/")
    source = """from functools import lru_cache
from magiclib import random_square
square = random_square(4)
print(square)
print(input("Top row? ").split() == [str(value) for value in square.tolist()[0]])
@lru_cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(200))"""
    write(page, source)
    press(page, "run")
    expect(cell(output(page), 3, 3)).to_be_visible()
    page.get_by_label("Your answer").fill(" ".join(values(output(page))[0]))
    page.keyboard.press("Enter")
    expect(output(page)).to_contain_text("True 280571172992510140037611932413038677189525")


def test_the_playground_draws_a_square_and_otherwise_prints_only_text(page, site):
    page.goto(f"{site}playground/")
    expect(page.locator(".cm-content")).to_contain_text("from magiclib import")
    report(page, "run")
    expect(output(page).locator("[data-verdict]")).to_have_attribute("data-verdict", "normal")
    assert values(output(page)) == as_text(generate(5, "lozenge"))

    source = r"""import js
print("wiped\033[2J\033[31m<b>bold</b>", js.origin)
for use in ("localStorage.length", "caches.keys()", "indexedDB.open('work')"):
    try:
        eval("js." + use)
    except Exception:
        print("denied")
raise ValueError("<i>oops</i>")"""
    feedback = report(page, "run", source)
    expect(output(page)).to_have_text("<b>bold</b> null denied denied denied")
    expect(feedback).to_contain_text("ValueError: <i>oops</i>")
    expect(page.locator('[data-lit="wrong"]')).to_contain_text("raise ValueError")


def test_each_runaway_ends_in_a_message_and_the_next_run_works(page, site):
    page.goto(f"{site}playground/")
    runaways = {
        "while True: pass": "5,000,000 lines",
        "while True: print('x' * 200)": "printed too much",
        "def f(): f()\nf()": "2000 calls inside one another",
        "import functools\n@functools.cache\ndef f(n): f(n + 1)\nf(0)": "calls inside one another",
        "rows = []\nwhile True: rows.append([0] * 10**6)": "too much memory",
        "import sys\nsys.exit()": "ended by calling exit()",
    }
    for source, message in runaways.items():
        expect(report(page, "run", source)).to_contain_text(message)
        expect_code(page, source)
        assert len(output(page).text_content()) <= 60_000

    write(page, "import os\nos.abort()")
    press(page, "run")
    expect(settle(widget(page, "workbench"), "error")).to_contain_text("Python crashed")
    report(page, "run", "6 * 7")
    expect(output(page)).to_have_text("42")
