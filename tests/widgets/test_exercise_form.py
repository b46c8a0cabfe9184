"""A teacher's own exercise, from the form to a pupil's mark."""

import subprocess
import sys
from base64 import b64decode
from html import unescape
from io import BytesIO
from zipfile import ZipFile

import pytest
from markdown import markdown

from site_scripts.engine.packing import unpack_text
from site_scripts.engine.request import BadInput
from site_scripts.exercises import grade, squares
from site_scripts.exercises.catalogue import find, include
from tests.exercises.authoring import ID, drawn, graded, outcome, published, tried
from tests.exercises.teacher import COURSE, copy_project

ROW_SUM = {"starter": "", "solution": "def row_sum(square, i):\n    return sum(square[i])"}
DOUBLE = {"starter": "", "solution": "def double(n):\n    return 2 * n"}
CORNERS = "def sum_of_corners(s):\n    return s[0][0] + s[0][-1] + s[-1][0] + s[-1][-1]"


def calls(**fields):
    return drawn("exercise-form", fields, ["run"])[1].data["job"]["fields"]["calls"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_example_is_ready_as_it_stands(language):
    result = drawn("exercise-form", tried(language), language=language)[1].context["outcome"]
    assert result.exercise.carried["results"] == ["20", "10"]
    assert result.warnings == ()


def test_the_link_has_the_results_and_nothing_of_the_solution():
    solution = CORNERS.replace("    return", "    secret_name = 1  # A secret remark\n    return")
    homework = published(solution=solution)
    text = unpack_text(homework.word, [1], 10_000)[1]
    assert '"results":["20","10"]' in text
    assert "secret" not in text
    assert "s[0][0]" not in text
    assert graded(homework, CORNERS)["passed"]


def test_the_trap_grids_catch_code_that_only_fits_the_examples():
    fitted = "def sum_of_corners(square):\n    return 20 if len(square) == 3 else 10"
    assert graded(published(), fitted)["passed"]
    failure = graded(published(squares="on"), fitted)
    assert (failure["input"], failure["expected"]) == ({"grid": [[1]]}, {"text": "4"})
    assert graded(published(squares="on"), CORNERS)["passed"]


def test_a_pupil_fails_first_on_an_example_that_they_can_see():
    failure = graded(published(squares="on"), "def sum_of_corners(square):\n    return 0")
    assert failure["input"] == {"grid": [[8, 1, 6], [3, 5, 7], [4, 9, 2]]}


def test_trap_grids_outside_the_statement_are_left_out_and_counted():
    fields = {"starter": "", "solution": "def third(s):\n    return s[2][2]", "inputs": ""}
    small = sum(len(grid) < 3 for grid in squares())
    (warning,) = outcome(**fields, squares="on").warnings
    assert f"fails on {small} trap grids" in warning
    assert graded(published(**fields, squares="on"), fields["solution"])["passed"]


@pytest.mark.parametrize(
    "inputs",
    [
        "[[1, 2], [3, 4]], 1",
        "([[1, 2], [3, 4]], 1)",
        "  [[1,2],\r\n   [3,4]], 1,  # The last row\r\n\r\n",
        "row_sum([[1, 2], [3, 4]], 1)",
        "assert row_sum([[1, 2], [3, 4]], 1) == 7",
        "print(row_sum([[1, 2], [3, 4]], 1))",
    ],
)
def test_inputs_are_read_as_teachers_type_them(inputs):
    assert calls(**ROW_SUM, inputs=inputs) == ["([[1, 2], [3, 4]], 1)"]


def test_brackets_make_one_argument_for_a_function_of_one():
    assert calls(**DOUBLE, inputs="(3, 4)\n-5,\n'é'") == ["((3, 4),)", "(-5,)", "('é',)"]


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"inputs": "5\n8 1 6 / 3 5 7"}, "inputs", "line 2: 8 1 6 / 3 5 7"),
        ({"inputs": "generate(3)"}, "inputs", "Line 1 is not a value"),
        ({"inputs": "1e999"}, "inputs", "Line 1 is not a value"),
        ({"inputs": "x = 3"}, "inputs", "Line 1 is not a value"),
        ({"inputs": "1\n" * 201}, "inputs", "limit is 200"),
        ({"inputs": " \n"}, "inputs", "at least one input"),
        (DOUBLE | {"inputs": "3, 4, 5"}, "inputs", "takes 1 argument"),
        (ROW_SUM | {"inputs": "[[1]]"}, "inputs", "takes 2 arguments"),
        (ROW_SUM | {"inputs": "[[1]], 0", "ragged": "on"}, "inputs", "Untick"),
        ({"solution": "def sum_of_corners(s)\n    return 1"}, "solution", "line 1"),
        ({"solution": "print(3)"}, "solution", "with def"),
        ({"solution": "\0"}, "solution", "cannot read"),
        ({"solution": DOUBLE["solution"]}, "solution", "called sum_of_corners"),
        ({"statement": "a" * 4001}, "statement", "too long"),
        ({"title": "a" * 61}, "title", "60"),
    ],
)
def test_a_refusal_names_its_field_and_its_cause(fields, field, words):
    with pytest.raises(BadInput, match=words) as refusal:
        calls(**fields)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", "divided by zero"),
        ("while True: pass", "stopped after"),
        ("s.pop()\n    return 1", "changes the list"),
        ("pass", "neither returns nor prints"),
        ("return range(3)", "<range>, which a link cannot carry"),
        ("return float('nan')", "cannot carry"),
        ("a = []\n    a.append(a)\n    return a", "cannot carry"),
    ],
)
def test_a_solution_that_cannot_serve_gives_no_link(body, words):
    result = outcome(solution=f"def sum_of_corners(s):\n    {body}")
    assert result.exercise is None
    assert words in result.message


def test_the_function_to_write_is_the_one_that_no_other_calls():
    solution = "def total(s):\n    return sum(map(row, s))\ndef row(r):\n    return sum(r)"
    carried = outcome(starter="# Add it all up", solution=solution).exercise.carried
    assert carried["function"] == "total"
    assert carried["starter"] == "# Add it all up\n\ndef total(s):\n    pass\n"


def test_the_teacher_is_warned_of_an_exercise_that_asks_nothing():
    assert "passes already" in outcome(starter=CORNERS).warnings[0]
    assert "same result" in outcome(solution="def sum_of_corners(s):\n    return 1").warnings[0]


def test_results_outlive_a_new_title_but_not_new_code():
    fields = tried()
    renamed = drawn("exercise-form", fields | {"title": "Coins"})[1].context["outcome"].exercise
    assert (renamed.id, renamed.lesson("fr").title) == (ID, "Coins")
    html, answer = drawn("exercise-form", fields | {"solution": CORNERS})
    assert answer.context["outcome"].exercise is None
    assert "#homework=" not in html


@pytest.mark.parametrize(
    ("teacher", "right", "wrong"),
    [
        ("return n / 10 * 3", "return n * 0.3", "return n * 0.31"),
        ("return n * 2 / 2", "return n", "return str(n)"),
        ("return n > 2", "return not n <= 2", "return int(n > 2)"),
        ("return {'n': [n]}", "return dict(n=[n])", "return {'n': (n,)}"),
        ("return {n, 0}", "return {0, n}", "return [0, n]"),
        ("return n if n > 2 else None", "if n > 2: return n", "return n"),
        ("print(n, n)", "print(n, n, '\\n')", "return f'{n} {n}'"),
    ],
)
def test_a_pupil_s_result_is_compared_as_the_teacher_would(teacher, right, wrong):
    homework = published(starter="", solution=f"def f(n):\n    {teacher}", inputs="1\n7")
    assert graded(homework, f"def f(n):\n    {right}")["passed"]
    assert not graded(homework, f"def f(n):\n    {wrong}")["passed"]


def test_a_failure_on_several_arguments_names_them_all():
    homework = published(**ROW_SUM, inputs="[[1, 2], [3, 4]], 1")
    crash = graded(homework, "def row_sum(square, i):\n    return square[i + 1]")
    assert crash["message"].startswith("With the arguments [[1, 2], [3, 4]], 1, your code stops")


def test_a_long_result_is_shown_as_far_as_its_difference():
    homework = published(starter="", solution="def f(n):\n    return [*range(n)]", inputs="12")
    failure = graded(homework, "def f(n):\n    return [*range(n - 1)]")
    assert failure["expected"]["text"].endswith("10, 11]")
    assert failure["got"]["text"].endswith("9, 10]")


def folder_of(fields, language="en"):
    folder = drawn("exercise-form", tried(language, **fields), ["folder"], language)[1].data[
        "folder"
    ]
    return ZipFile(BytesIO(b64decode(folder["zip"])))


STATEMENT = """# Is s[i][j] < 2*n*3?
- <script>alert(1)</script> & _x_
::widget solver
## starter
1. `$a$`"""


@pytest.mark.parametrize(
    ("fields", "name", "wrong"),
    [
        ({"squares": "on", "ragged": "on"}, "sum_of_corners", "def sum_of_corners(s): return 20"),
        (ROW_SUM | {"inputs": "[[1, 2], [3, 4]], 1"}, "row_sum", "def row_sum(s, i): return 3"),
        (
            {
                "starter": "",
                "solution": "def display(t):\n    print(t)",
                "inputs": "'l\"été'\nNone",
            },
            "display_2",
            "def display(t): print(1)",
        ),
    ],
)
def test_the_folder_is_an_exercise_of_the_course(fields, name, wrong, tmp_path):
    folder_of(fields | {"title": "<b>1 & 2</b> { #x }", "statement": STATEMENT}).extractall(
        tmp_path
    )
    include(tmp_path)
    try:
        lesson = find(name).lesson("en")
        assert grade(name, lesson.reference).passed
        assert not grade(name, wrong).passed
    finally:
        include()
    assert lesson.title == "<b>1 & 2</b> { #x }"
    html = markdown(lesson.statement).replace("<br />", "")
    assert html.count("<") == 2
    assert unescape(html) == f"<p>{STATEMENT}</p>"


@pytest.mark.parametrize("linter", ["ruff check", "ruff format --check"])
def test_the_folder_passes_the_linters_that_publishing_runs(linter, tmp_path):
    copy_project(tmp_path)
    folder_of({"squares": "on", "ragged": "on"}, "fr").extractall(tmp_path / COURSE)
    command = [sys.executable, "-m", *linter.split(), COURSE]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
