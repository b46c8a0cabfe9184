"""Whose each file is, which exercises it answers, and why one is left out."""

import struct
import tracemalloc
import unicodedata
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from site_scripts.exercises.catalogue import course, find
from site_scripts.exercises.earlier import standalone
from site_scripts.locales import LANGUAGES
from tests.marking.classroom import (
    WRONG_ROWS,
    book_of,
    export,
    hand_in,
    homework,
    records_of,
    solution,
    take_in,
    zipped,
)

ROWS, COLUMNS = "rows_are_magic", "columns_are_magic"
RIGHT, OTHER = solution(ROWS), solution(COLUMNS)
ACCENTED = "def lignes_magiques(carré):\n    # Zoé\n    return True\n"


def dealt(*choices, given=None):
    """Each pupil's exercises, and the reason for each file that is left out."""
    book = book_of(records_of(*choices), given)
    pupils = {row.pupil.label: sorted(row.pupil.answers) for row in book.rows}
    return pupils, [(each.path.rpartition("/")[2], each.reason) for each in book.omissions]


@pytest.mark.parametrize("wrap", ["", "NSI-Devoir 3-42/"])
@pytest.mark.parametrize("tail", ["file_/", "file/", "file_"])
def test_moodle_names_each_pupil_and_keeps_namesakes_apart(wrap, tail):
    files = {
        f"{wrap}Zoé Martin_11_assignsubmission_{tail}a.py": RIGHT,
        f"{wrap}Zoé Martin_11_assignsubmission_{tail}b.zip": zipped({"src/b.py": OTHER}),
        f"{wrap}Zoé Martin_12_assignsubmission_{tail}a.py": RIGHT,
        f"{wrap}Jean_Luc D'Arc_13_assignsubmission_{tail}x.json": hand_in("JL", **{ROWS: RIGHT}),
        f"{wrap}Émile_14_assignsubmission_{tail}copie.pdf": "%PDF",
        f"{wrap}Émile_14_assignsubmission_onlinetext_/onlinetext.html": "<p>def</p>",
        f"__MACOSX/{wrap}Zoé Martin_11_assignsubmission_{tail}._a.py": "\0",
        f"{wrap}.DS_Store": "\0",
    }
    pupils, omitted = dealt({"class.zip": zipped(files)})
    assert [*pupils.items()] == [
        ("Émile", []),
        ("Jean_Luc D'Arc", [ROWS]),
        ("Zoé Martin (11)", [COLUMNS, ROWS]),
        ("Zoé Martin (12)", [ROWS]),
    ]
    assert sorted(reason for _, reason in omitted) == ["foreign", "online-text"]


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ({"Ana/a.py": RIGHT, "Bob/src/a.py": RIGHT}, ["Ana", "Bob"]),
        ({"all/Ana/a.py": RIGHT, "all/Bob/a.py": RIGHT, "notes.txt": "x"}, ["Ana", "Bob"]),
        ({"Ana/a.py": RIGHT, "Bob.py": RIGHT}, ["Ana", "Bob"]),
        ({"Ana.py": RIGHT, "Bob.py": OTHER}, ["Ana", "Bob"]),
        ({"all/Ana.py": RIGHT, "all/Bob.py": RIGHT}, ["Ana", "Bob"]),
        ({"all/Ana.json": export(is_magic="1"), "all/Bob.json": export()}, ["Ana", "Bob"]),
        ({"Ana.zip": zipped({"a.py": RIGHT}), "Bob.ZIP": zipped({"a.py": RIGHT})}, ["Ana", "Bob"]),
        ({"Ana\\a.py": RIGHT, "Bob\\a.PY": RIGHT}, ["Ana", "Bob"]),
        ({"2A/a.json": hand_in("Ana"), "2A/b.json": hand_in("Bob"), "2B/c.json": hand_in("Cy")},
         ["Ana", "Bob", "Cy"]),
        ({"Ana/a.py": RIGHT, "Ana/b.py": OTHER}, ["Ana"]),
        ({"rows_are_magic.py": RIGHT, "colonnes_magiques.py": OTHER}, ["the zip"]),
    ],
)  # fmt: skip
def test_a_file_is_its_folder_s_pupil_s_or_else_bears_the_name(paths, names):
    assert [*dealt({"the zip.zip": zipped(paths)})[0]] == names


def test_a_mac_s_names_keep_their_accents():
    name = unicodedata.normalize("NFD", "Zoé").encode()
    archive = zipped({"Zoe12/a.py": RIGHT, "Bob/a.py": RIGHT}).replace(b"Zoe12", name)
    assert [*dealt({"a.zip": archive})[0]] == ["Bob", "Zoé"]


def test_exports_with_the_browser_s_names_are_as_many_pupils_in_order():
    names = [f"magic-squares-work ({n})" for n in range(1, 25)]
    files = {f"{name}.json": export(rows_are_magic=f"# {name}") for name in names}
    assert dealt(files) == ({name: [ROWS] for name in names}, [])
    assert [*dealt(files)[0]] == names


def test_namesakes_are_never_merged_and_a_repeated_file_is_counted_once():
    first, second = (hand_in("Zoé", time, rows_are_magic=RIGHT) for time in "12")
    loose = {"Ana.py": RIGHT, "Ana (1).py": RIGHT, "Bob.py": RIGHT}
    pupils, omitted = dealt({"a.json": first, "b.json": second}, {"c.json": first} | loose)
    assert [*pupils] == ["Ana", "Bob", "Zoé (#1)", "Zoé (#2)"]
    assert omitted == [("c.json", "repeated"), ("Ana (1).py", "repeated")]


def test_a_second_file_of_one_name_adds_to_its_pupil_unless_it_answers_the_same():
    pupils, _ = dealt({"Ana.py": RIGHT}, {"Ana.py": OTHER}, {"Ana.py": WRONG_ROWS})
    assert pupils == {"Ana (#1)": [COLUMNS, ROWS], "Ana (#2)": [ROWS]}


def test_of_two_answers_the_later_is_marked_unless_it_is_a_copy_in_another_exercise_s_file():
    folder = "Ana_1_assignsubmission_file/"
    choices = [{"v1.py": WRONG_ROWS}, {"v2.py": RIGHT}, {"next.py": WRONG_ROWS + OTHER}]
    zips = [{"a.zip": zipped({folder + k: v for k, v in each.items()})} for each in choices]
    assert book_of(records_of(*zips)).rows[0].pupil.answers[ROWS].code == RIGHT
    assert dealt(*zips)[1] == [("v1.py", "second-answer"), ("next.py", "second-answer")]
    named = {f"{folder}{ROWS}.py": RIGHT, f"{folder}{COLUMNS}.py": OTHER + WRONG_ROWS}
    assert dealt({"a.zip": zipped(named)}) == ({"Ana": [COLUMNS, ROWS]}, [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("exercise", course(), ids=lambda each: each.id)
def test_a_downloaded_solution_answers_its_own_exercise_alone_under_any_name(exercise, language):
    code = standalone(exercise, exercise.lesson(language).reference, language)
    assert dealt({"Ana.py": code}) == ({"Ana": [exercise.id]}, [])


@pytest.mark.parametrize(
    ("name", "code", "exercises"),
    [
        ("Ana", RIGHT + solution(COLUMNS, "fr"), [COLUMNS, ROWS]),
        ("Ana", "def lignes_magiques(carre)\n  return (", [ROWS]),
        ("Ana", "  def rows_are_magic(square):\n    pass", [ROWS]),
        ("Ana", "rows_are_magic = lambda square: True", [ROWS]),
        ("Ana", f"# def is_magic(square):\n{RIGHT}    def display(): pass", [ROWS]),
        ("lignes_magiques (2)", "def ligne_magique(carre): pass", [ROWS]),
        ("Ana", "def placer(): 0\ndef afficher(): 0\ndef est_magique(): 0", ["bottom_row_program"]),
        ("Ana", "import time\n" + solution("bottom_row_program"), ["real_time_filling"]),
    ],
)
def test_a_script_answers_the_exercises_whose_functions_it_defines(name, code, exercises):
    assert dealt({f"{name}.py": code})[0] == {name: exercises}


def test_with_a_link_only_its_exercises_count_and_other_files_say_so():
    files = {"Ana.py": RIGHT + OTHER, "Bob.py": OTHER, "Cy.json": export(is_magic="1")}
    given = homework("display", ROWS)
    omitted = [("Bob.py", "other-function"), ("Cy.json", "other-work")]
    assert dealt(files, given=given) == ({"Ana": [ROWS], "Cy": []}, omitted)
    assert [*book_of(records_of(files), given).titles] == [find("display"), find(ROWS)]


def test_work_on_a_teacher_s_own_exercise_is_never_dropped_in_silence():
    files = {"a.json": hand_in("Ana", **{ROWS: RIGHT, "own-0123456789ab": "pass"})}
    assert dealt(files) == ({"Ana": [ROWS]}, [("a.json", "needs-link")])
    assert dealt(files, given=homework(ROWS))[1] == [("a.json", "other-link")]
    assert dealt({"Ana.py": "def double(n): pass"}) == ({}, [("Ana.py", "no-function")])


@pytest.mark.parametrize(
    "data",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.replace("\n", "\r\n").encode(),
        ACCENTED.replace("\n", "\r").encode(),
        f"# -*- coding: latin-1 -*-\n{ACCENTED}".encode("latin-1"),
    ],
)
def test_a_script_is_read_as_python_reads_it(data):
    assert take_in({"a.py": data})["documents"][0]["code"].strip().endswith(ACCENTED.strip())


def locked():
    archive = bytearray(zipped({"a.py": RIGHT}))
    archive[archive.rindex(b"PK\x01\x02") + 8] |= 1
    return bytes(archive)


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.py", ACCENTED.encode("latin-1"), "encoding"),
        ("a.py", ACCENTED.encode("utf-16"), "encoding"),
        ("a.py", RIGHT.encode("utf-16-le"), "encoding"),
        ("a.py", "# coding: hex\n", "encoding"),
        ("a.py", "", "empty"),
        ("a.py", "#" * 400_001, "large-file"),
        ("a.docx", zipped({"a.py": RIGHT}), "foreign"),
        ("a.zip", zipped({}), "empty"),
        ("a.zip", zipped({"a.py": RIGHT})[:-30], "damaged-zip"),
        ("a.zip", zipped({"a.py": RIGHT}, ZIP_STORED).replace(b"True", b"Tree"), "damaged-zip"),
        ("a.zip", locked(), "encrypted"),
        ("a.zip", zipped({"a.py": RIGHT}, ZIP_BZIP2), "compression"),
        ("a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": "x"})})}), "deep-zip"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_that_cannot_be_read_is_listed_and_the_rest_are_kept(name, data, reason):
    pupils, omitted = dealt({name: data, "Bob.py": RIGHT})
    assert (pupils, [each for _, each in omitted]) == ({"Bob": [ROWS]}, [reason])


def declaring(archive, size):
    """The same zip, whose last file claims this size."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", size) + archive[at + 4 :]


def test_past_a_limit_nothing_is_added():
    many = {f"{n}.py": "#" for n in range(1000)}
    assert len(take_in({"a.zip": zipped(many)}, held=1000)["documents"]) == 1000
    assert take_in({"a.zip": zipped(many)}, held=1001) == {"refused": "too-many"}
    nested = zipped({name: zipped(many) for name in ("a.zip", "b.zip")})
    assert take_in({"a.zip": nested}) == {"refused": "too-many"}
    half = declaring(zipped({"a.pdf": "x"}), 50_000_001)
    assert take_in({"a.zip": half, "b.zip": half}) == {"refused": "too-large"}


def test_a_zip_that_lies_about_its_size_is_not_unpacked():
    bomb = declaring(zipped({"a.py": bytes(50_000_000)}), 100)
    tracemalloc.start()
    try:
        assert dealt({"a.zip": bomb}) == ({}, [("a.py", "damaged-zip")])
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
