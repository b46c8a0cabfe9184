"""A class of 30 pupils by 5 exercises, from the choice of Moodle's zip to the last mark."""

import json
from statistics import median

from playwright.sync_api import sync_playwright

from site_scripts.builder.places import PROJECT
from site_scripts.exercises.catalogue import find
from site_scripts.exercises.grading import grade
from tests.benchmarks.browsing import in_new_profile
from tests.benchmarks.measuring import best_times, report
from tests.browser.hosting import Host
from tests.marking.classroom import homework, zipped

PUPILS, ROUNDS = 30, 3
EXERCISES = (
    *("contains_1_to_n2", "rows_are_magic", "columns_are_magic"),
    *("is_magic", "create_magic_square"),
)
UNTIL_MARKED = """total => new Promise(resolve => {
    let start;
    addEventListener("change", () => { start = performance.now(); }, {capture: true});
    window.marked = new Promise(done => new MutationObserver(() => {
        const marks = [...document.querySelectorAll("[data-exercise][data-mark]")];
        if (marks.length < total) return;
        done([(performance.now() - start) / 1000, marks.map(each => each.dataset.mark)]);
    }).observe(document, {subtree: true, attributeFilter: ["data-mark"]}));
    resolve();
})"""


def answers():
    """By pupil and exercise. Two in three are the solution, and the others are the tests' own."""
    samples = json.loads((PROJECT / "tests/exercises/data/student_answers.json").read_bytes())
    found = {}
    for pupil in range(PUPILS):
        for rank, exercise in enumerate(map(find, EXERCISES)):
            own = [a["code"] for a in samples["answers"] if a["function"] == exercise.name["fr"]]
            is_sample = (pupil + rank) % 3 == 0
            code = own[pupil // 3 % len(own)] if is_sample else exercise.lesson("fr").reference
            found[pupil, exercise.id] = code
    return found


def a_class():
    """Each round is a first visit, in a new profile: the time includes every start of Python."""
    codes = answers()
    files = {
        f"Pupil {pupil}_{pupil}_assignsubmission_file_/{name}.py": code
        for (pupil, name), code in codes.items()
    }
    archive = {"name": "class.zip", "mimeType": "application/zip", "buffer": zipped(files)}

    def in_cpython():
        grades = (grade(name, code) for (_, name), code in codes.items())
        return ["passed" if each.passed else "failed" for each in grades]

    def in_the_page(profile):
        page = profile.new_page()
        page.goto(f"{host.url}marking/#homework={homework(*EXERCISES).word}")
        page.evaluate(UNTIL_MARKED, len(codes))
        page.set_input_files("[data-widget] [type=file]", archive)
        seconds, marks = page.evaluate("marked")
        assert marks == in_cpython()
        return seconds

    with Host() as host, sync_playwright() as playwright:
        ours = median(in_new_profile(playwright, in_the_page) for _ in range(ROUNDS))
    (theirs,) = best_times(in_cpython, runs=ROUNDS)
    job = f"marking {PUPILS} pupils × {len(EXERCISES)} exercises, median of {ROUNDS}"
    report(job, ours, "the grading alone, in one CPython", theirs)
