import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from magiclib import MagicError, generate, verify
from site_scripts.exercises import grade
from site_scripts.exercises.catalogue import course, find
from site_scripts.exercises.earlier import available, trusted
from site_scripts.exercises.examples import examples, predictions
from site_scripts.exercises.grids import FLAWS, flaws, ragged, squares
from site_scripts.exercises.lesson import read_lesson
from site_scripts.locales import LANGUAGES, Locale

ROOT = Path(__file__).parents[2]
LESSONS = pytest.mark.parametrize(
    ("exercise", "language"),
    [
        pytest.param(exercise, language, id=f"{exercise.id}-{language}")
        for exercise in course()
        for language in exercise.languages
    ],
)


def solution(name, language):
    exercise = find(name)
    functions = trusted(exercise, exercise.lesson(language).reference, language)
    return functions[exercise.name[language]]


@LESSONS
@pytest.mark.parametrize("reader", LANGUAGES)
def test_the_solution_passes_and_the_starter_fails_in_either_language(exercise, language, reader):
    lesson = exercise.lesson(language)
    assert grade(exercise.id, lesson.reference, language=reader).passed
    starter = grade(exercise.id, lesson.starter, language=reader)
    assert not starter.passed
    assert starter.crash is None


def named_mistakes(exercise):
    """Those of its lookalikes, and those that its checks put on a failure."""
    names = []
    for node in ast.walk(ast.parse((exercise.folder / "checks.py").read_bytes())):
        match node:
            case ast.Tuple([ast.Constant(str()) as name, ast.Call() | ast.Lambda() | ast.Name()]):
                names.append(name)
            case ast.keyword("mistake", name) | ast.Assign(
                [ast.Attribute(attr="mistake" | "resembles")], name
            ):
                names.append(name)
    parts = (part for name in names for part in ast.walk(name))
    return {part.value for part in parts if isinstance(part, ast.Constant)}


def test_the_mistakes_that_checks_name_are_found():
    assert {"last-only", "fixed-constant"} <= named_mistakes(find("rows_are_magic"))
    assert {"forgets-rows", "shape-first"} <= named_mistakes(find("is_magic"))
    assert {"uneven-width", "rows-for-columns"} <= named_mistakes(find("display"))


@LESSONS
def test_a_lesson_is_complete(exercise, language):
    lesson = exercise.lesson(language)
    assert all([lesson.title, lesson.statement, lesson.hints, lesson.solution])
    assert len(examples(exercise, language)) == len(exercise.examples)
    known = {*lesson.mistakes, *Locale(language).keys("grading.mistakes")}
    assert named_mistakes(exercise) <= known


def test_predictions_come_with_their_answers():
    results = [each.result["text"] for each in predictions(find("has_right_shape"), "fr")]
    assert results == ["True", "False", "False", "True", "True"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("name", "orders"),
    [
        ("create_magic_square", range(1, 26, 2)),
        ("create_doubly_even", range(4, 26, 4)),
        ("create_singly_even", range(6, 26, 4)),
    ],
)
def test_a_construction_agrees_with_the_library(name, orders, language):
    for order in orders:
        assert solution(name, language)(order) == generate(order, find(name).method).tolist()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["is_magic", "check_square"])
def test_a_checker_agrees_with_the_library(name, language):
    checker = solution(name, language)
    assert all(checker(grid) == (verify(grid).verdict == "normal") for grid in squares())
    assert not any(map(checker, ragged()))


def test_each_flaw_occurs_alone_in_some_grid():
    assert {(kind,) for kind in FLAWS} <= {tuple(flaws(grid)) for grid in squares() + ragged()}


def test_the_counterexample_in_the_exam_solution_fools_the_starter():
    exercise, grid = find("check_square"), [[4, 2, 9], [8, 6, 1], [3, 7, 5]]
    assert trusted(exercise, exercise.lesson("en").starter, "en")["check_square"](grid)
    assert [line.total for line in verify(grid).lines] == [15] * 7 + [18]


def test_only_earlier_functions_are_available():
    assert "lignes_magiques" in available(find("est_magique"), "fr")
    assert "affiche" not in available(find("est_magique"), "fr")
    assert not grade("est_magique", "def est_magique(c): return is_magic(c)").passed


def test_unknown_names_are_refused():
    with pytest.raises(MagicError, match="No exercise"):
        grade("../locales", "")
    with pytest.raises(MagicError, match="not in 'de'"):
        grade("is_magic", "", language="de")


@pytest.fixture
def project(tmp_path):
    """A copy of the project, in which a teacher has copied an exercise and kept only French."""
    ignore = shutil.ignore_patterns("__pycache__", "node_modules")
    for package in ("magiclib", "site_scripts"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=ignore)
    folders = tmp_path / "site_scripts/exercises/course"
    shutil.copytree(folders / "rows_are_magic", folders / "a-nous")
    (folders / "a-nous/en.md").unlink()
    return tmp_path, folders / "a-nous"


def evaluate(root, expression):
    imports = "import json; from site_scripts.exercises import grade, catalogue"
    command = [sys.executable, "-c", f"{imports}; print(json.dumps({expression}))"]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


def test_a_teacher_adds_an_exercise_by_copying_a_folder(project):
    root, folder = project
    text = (folder / "fr.md").read_text(encoding="utf-8")
    (folder / "fr.md").write_text(text.replace("!= constante", "> constante"), encoding="utf-8")
    original = find("rows_are_magic").lesson("fr").reference
    theirs = original.replace("!=", ">")
    pairs = [("a-nous", theirs), ("a-nous", original), ("lignes_magiques", original)]
    pairs.append(("est_magique", find("is_magic").lesson("fr").reference))
    done = evaluate(root, f"[grade(*pair).passed for pair in {pairs!r}]")
    assert json.loads(done.stdout) == [True, False, True, True], done.stderr
    listed = json.loads(evaluate(root, "[each.id for each in catalogue.course()]").stdout)
    assert listed[listed.index("rows_are_magic") + 1] == "a-nous"


def test_a_teachers_slip_is_reported_with_its_folder(project):
    root, folder = project
    (folder / "exercise.toml").write_text("chapter = checking", encoding="utf-8")
    assert (
        "'a-nous', this is missing or wrong: exercise.toml"
        in evaluate(root, "catalogue.course()").stderr
    )


def test_a_reworded_title_keeps_its_anchor_out_of_sight():
    lesson = read_lesson("# New words { #old-words }\n\nThe statement.", "en")
    assert (lesson.title, lesson.heading) == ("New words", "New words { #old-words }")
