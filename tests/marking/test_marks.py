"""The marks, what the class has in common, and the CSV."""

import csv
import json
import re
from io import StringIO
from pathlib import Path

import pytest

from site_scripts.exercises.catalogue import course, find
from site_scripts.exercises.earlier import standalone
from site_scripts.exercises.homework import Homework, read_homework
from site_scripts.exercises.linked import read_linked
from site_scripts.locales import Locale
from site_scripts.widgets.marking.likeness import is_compared, outline
from site_scripts.widgets.marking.overview import commonest_mistakes, same_code
from tests.exercises.authoring import published
from tests.marking.classroom import (
    RETURN_IN_LOOP,
    WRONG_ROWS,
    book_of,
    export,
    hand_in,
    homework,
    marked,
    page,
    records_of,
    solution,
)

# Teachers' browsers hold such classes. Never edit it.
VERSION_1 = Path(__file__).with_name("class-version-1.json")
ROWS, COLUMNS = "rows_are_magic", "columns_are_magic"
OWN_WAY = """def columns_are_magic(square):
    size = len(square)
    return all(total(square, j) == size * (size**2 + 1) // 2 for j in range(size))

def total(grid, j):
    return sum(row[j] for row in grid)
"""
DISGUISED = '''def colonne(carre, k):
    """La somme."""
    return sum(l[k] for l in carre)  # une colonne

def colonnes_magiques(carre: list) -> bool:
    n = len(carre)

    return all(colonne(carre, c) == n*(n**2+1)//2 for c in range(n))

print(colonnes_magiques([[1]]))
'''


def marks(html):
    return re.findall(r'data-exercise="(\w+)" data-mark="(\w+)"', html)


def groups(find_them, files):
    found = find_them(book_of(marked(records_of(files))), Locale("en"))
    return [(group.text, [cell.pupil.name for cell in group.cells]) for group in found]


def test_every_answer_is_marked_again_whatever_its_file_claims():
    files = {
        "Ana.json": export(rows_are_magic=solution(ROWS, "fr"), display=""),
        "Bob.json": export(rows_are_magic=WRONG_ROWS, is_magic=solution("is_magic")),
    }
    records = records_of(files)
    assert marks(page(records)[0]) == [("is_magic", "missing")]
    assert marks(page(marked(records))[0]) == [
        *((ROWS, "passed"), ("is_magic", "missing")),
        *((ROWS, "failed"), ("is_magic", "passed")),
    ]


def test_a_mark_serves_one_pupil_one_language_and_one_edition():
    records = marked(records_of({"Ana.py": WRONG_ROWS}))
    assert page(records)[1].data["toDo"] == []
    assert len(page(records, "fr")[1].data["toDo"]) == 1
    assert len(page(records, edition="next")[1].data["toDo"]) == 1
    both = records | records_of({"Ana.py": WRONG_ROWS, "Bob.py": WRONG_ROWS})
    assert [cell.mark for cell in book_of(both).cells()] == ["failed", "waiting"]


def test_a_class_of_version_1_still_opens_with_its_comments():
    records = json.loads(VERSION_1.read_bytes())
    book = book_of(records, read_homework(records["homework"]))
    assert [(row.pupil.label, row.cells[0].comment, row.comment) for row in book.rows] == [
        ("Ana", "Bien, Ana", ""),
        ("Léo", "Bien, Léo", ""),
        ("Zoé Martin", "Bien, Zoé Martin", "À revoir"),
    ]
    assert book.rows[1].cells[0].answer.explanation == "Ligne à ligne."
    assert ([*book.titles.values()], len(book.omissions)) == (["The rows", "Print it neatly"], 1)


@pytest.mark.parametrize(
    "forged",
    [
        None,
        [],
        {"passed": "yes"},
        {"message": ["<b>"]},
        {"crash": {"frames": [], "error": "", "explanation": {}}},
        {"got": {"grid": [[{}]]}},
        {"ended": "nothing.such"},
        {"outline": ["x"]},
    ],
    ids=str,
)
def test_an_unsound_reply_fails_its_own_cell(forged):
    records = marked(records_of({"Ana.py": WRONG_ROWS}))
    (cell,) = book_of(records).cells()
    true = json.loads(records[cell.grade_key])
    records[cell.grade_key] = json.dumps(true | forged if isinstance(forged, dict) else forged)
    html, _ = page(records, open=cell.key, wanted="print")
    assert marks(html) == [(ROWS, "failed")]
    assert "The result could not be read" in html.partition("<dialog")[2]


def test_names_code_and_comments_stay_text():
    evil = "<img src=x>{0}"
    files = {"a.json": hand_in(evil, rows_are_magic=f"raise Exception('{evil}')"), f"{evil}.x": "x"}
    given = homework(ROWS, title=evil)
    records = marked(records_of(files), given)
    (row,) = book_of(records, given).rows
    records |= dict.fromkeys((row.comment_key, row.cells[0].comment_key), f"</textarea>{evil}")
    for key in (row.key, row.cells[0].key):
        html, _ = page(records, homework=given.word, open=key, wanted="print")
        assert "<img" not in html
        assert html.count("&lt;img src=x&gt;{0}") > 8


def test_a_broken_link_is_said_and_the_class_is_marked_without_it():
    html, _ = page(marked(records_of({"Ana.py": WRONG_ROWS})), homework=homework(ROWS).word[:-4])
    assert "cut short" in html
    assert marks(html) == [(ROWS, "failed")]


def test_a_class_left_from_an_earlier_homework_is_pointed_out():
    records = records_of({"Ana.json": export(rows_are_magic=WRONG_ROWS)})
    assert "left from an earlier" in page(records, homework=homework(COLUMNS).word)[0]
    assert "left from an earlier" not in page(records, homework=homework(ROWS).word)[0]


def test_the_commonest_mistake_comes_first():
    files = {"Ana.py": find(ROWS).lesson("fr").starter, "Bob.py": RETURN_IN_LOOP}
    files |= {"Cy.py": RETURN_IN_LOOP.replace("ligne in", "ligne  in"), "Di.py": solution(ROWS)}
    first, second = groups(commonest_mistakes, files)
    assert ("even inside a loop" in first[0], first[1]) == (True, ["Bob", "Cy"])
    assert second == ("The starter code was handed in unchanged.", ["Ana"])


def test_same_code_is_found_whatever_its_names_comments_and_neighbours():
    files = {"Ana.py": OWN_WAY, "Bob.py": WRONG_ROWS + DISGUISED}
    files |= {"Cy.py": OWN_WAY.replace("sum(", "max("), "Di.py": OWN_WAY.replace("[j]", "[0]")}
    files |= {"Ed.py": solution(COLUMNS).replace("total", "t") + "# Mine", "Flo.py": WRONG_ROWS}
    assert groups(same_code, files) == [
        ("The same as one another, apart from names and comments.", ["Ana", "Bob"]),
        ("The same as the site’s solution, apart from names and comments.", ["Ed"]),
    ]


def test_borrowed_functions_are_no_part_of_the_pupil_s_code():
    exercise = find("create_singly_even")
    french = standalone(exercise, solution(exercise.id, "fr"), "fr")
    assert outline(exercise, french) == outline(exercise, solution(exercise.id)) != ""


def test_short_exercises_and_starters_are_not_compared():
    left_out = {each.id for each in course() if not is_compared(each)}
    assert left_out == {"has_right_shape", "is_magic", "check_square"}
    assert {outline(each, each.lesson("fr").starter) for each in course()} == {""}
    assert groups(same_code, dict.fromkeys(("Ana.py", "Bob.py"), solution("is_magic"))) == []


def test_a_plain_formula_is_not_compared():
    corners = "def sum_of_corners(c):\n    return c[0][0] + c[0][-1] + c[-1][0] + c[-1][-1]"
    assert outline(published().exercises[0], corners) == ""


@pytest.mark.parametrize(
    ("language", "delimiter", "head", "words"),
    [
        ("en", ",", "Pupil", ["Passed", "Missing"]),
        ("fr", ";", "Élève", ["Réussi", "Non rendu"]),
    ],
)
def test_the_csv_is_in_the_page_s_language_and_holds_no_formula(language, delimiter, head, words):
    given = homework(ROWS, "display", title="../2de: A/B")
    files = {"a.json": hand_in("=1+1", rows_are_magic=solution(ROWS))}
    records = marked(records_of(files), given, language)
    (row,) = book_of(records, given).rows
    comments = ['Oui ; "mais",\nà revoir', " @SUM(A1)", "8/10"]
    records |= dict(zip([each.comment_key for each in (*row.cells, row)], comments, strict=True))
    file = page(records, language, homework=given.word, wanted="csv")[1].data["csv"]
    assert file["name"].endswith(" 2de A B.csv")
    header, line = csv.reader(StringIO(file["text"].removeprefix("\ufeff")), delimiter=delimiter)
    assert (file["text"][0], header[0], len(header)) == ("\ufeff", head, 8)
    assert line == ["'=1+1", *words, "1", "2", comments[0], "' @SUM(A1)", "'8/10"]


def test_a_teacher_s_own_exercise_is_marked_by_the_link_and_again_once_it_is_edited():
    def given(result):
        texts = {"id": "own-0123456789ab", "title": "Twice", "function": "twice", "statement": ""}
        cases = {"calls": ["(2,)"], "results": [result], "traps": [], "prints": False}
        return Homework("", (read_linked(texts | cases | {"starter": ""}),))

    code = "def twice(n):\n    return 2 * n"
    records = records_of({"a.json": hand_in("Ana", **{"own-0123456789ab": code}), "Bob.py": code})
    for result, mark in (("4", "passed"), ("5", "failed")):
        records = marked(records, given(result))
        assert [cell.mark for cell in book_of(records, given(result)).cells()] == [mark, mark]
