"""A homework's link."""

import hashlib
import json
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from magiclib import MagicError
from site_scripts.engine.packing import pack_text, unpack_text
from site_scripts.exercises.catalogue import find
from site_scripts.exercises.homework import LONGEST_TEXT, Homework, read_homework
from site_scripts.exercises.linked import TRAP_COUNTS, TRAPS
from tests.exercises.authoring import ID, graded, published

# Teachers have handed such links out. Never edit this one: a new format gets a new file beside it.
VERSION_1 = (Path(__file__).parent / "data/homework-version-1.txt").read_text().strip()
WORD = VERSION_1.partition("=")[2]
FIELDS = json.loads(unpack_text(WORD, [1], LONGEST_TEXT)[1])


def refusal(text):
    with pytest.raises(MagicError) as error:
        read_homework(text)
    return error.value.code


def test_a_link_of_version_1_opens_and_marks():
    homework = read_homework(VERSION_1)
    assert (homework.title, homework.hints) == ("Pour lundi : les coins", True)
    assert [each.id for each in homework.exercises] == ["rows_are_magic", ID]
    assert not homework.solutions
    right = "def sum_of_corners(s):\n    return s[0][0] + s[0][-1] + s[-1][0] + s[-1][-1]"
    assert graded(homework, right)["passed"]
    assert graded(homework, right + " + (len(s) == 25)")["input"]["grid"][0][0] == 327


def test_the_trap_grids_that_links_name_never_change():
    digests = {
        name: hashlib.sha256(json.dumps(grids()).encode()).hexdigest()[:16]
        for name, grids in TRAPS.items()
    }
    assert digests == {"squares": "55fc3c4320b677dd", "ragged": "f8ddcc5ecd2d55ac"}
    assert {name: len(grids()) for name, grids in TRAPS.items()} == TRAP_COUNTS


@pytest.mark.parametrize(
    "text",
    [
        WORD,
        f"  https://example.org/fr/homework/?embed#homework={WORD}&exercise={ID}\n",
        f"Here it is: <file:///D:/site/homework/index.html#homework={WORD}>.",
        f"https://mail.example.org/?url={quote(VERSION_1, safe='')}&data=05",
        *(f"Le lien : {VERSION_1} {'Merci'[:length]}." for length in range(1, 5)),
        f"{VERSION_1[:76]}\r\n{VERSION_1[76:]}",
    ],
)
def test_a_link_is_read_as_it_is_pasted(text):
    assert read_homework(text).word == read_homework(WORD).word


def test_a_link_cut_anywhere_is_refused():
    assert {refusal(WORD[:length]) for length in range(2, len(WORD))} == {"damaged-homework"}


def test_each_other_refusal_names_its_cause():
    assert refusal("https://example.org/worksheets/#sheets=2.eJw") == "no-homework"
    assert refusal("2" + WORD[1:]) == "newer-homework"
    assert refusal(pack_text(1, " " * (LONGEST_TEXT + 1))) == "homework-too-long"
    elsewhere = json.dumps(FIELDS | {"exercises": ["lignes_magiques"]})
    assert refusal(pack_text(1, elsewhere)) == "homework-elsewhere"


@pytest.mark.parametrize(
    "change",
    [
        {"id": "rows_are_magic"},
        {"id": "own-0123456789ab:code"},
        {"function": "f(); g"},
        {"calls": ["__import__('os')"]},
        {"calls": ["5"]},
        {"results": ["open('x')"]},
        {"results": []},
        {"traps": ["squares", "squares"]},
        {"traps": [["squares"]]},
        {"prints": True},
        {"title": None},
    ],
)
def test_a_link_that_the_site_did_not_write_is_refused(change):
    text = json.dumps(FIELDS | {"exercises": [FIELDS["exercises"][1] | change]})
    assert refusal(pack_text(1, text)) == "damaged-homework"


def test_results_that_do_not_match_the_inputs_are_a_refusal_and_no_crash():
    own = FIELDS["exercises"][1] | {"results": ["20", "10", "4"]}
    word = pack_text(1, json.dumps(FIELDS | {"exercises": [own]}))
    assert refusal(word) == "damaged-homework"


def test_an_edited_exercise_takes_the_place_of_its_earlier_self():
    edited = published(title="Edited").exercises
    homework = read_homework(WORD).with_exercises(find("is_magic"), *edited)
    titles = [each.lesson("en").title for each in read_homework(homework.word).exercises]
    assert titles == ["The rows", "Edited", "The whole checker"]


def test_a_homework_too_long_to_be_read_is_not_written():
    noise = Random(0).randbytes(LONGEST_TEXT // 2).hex()
    with pytest.raises(MagicError, match="more than a link can hold"):
        _ = Homework(noise).word
