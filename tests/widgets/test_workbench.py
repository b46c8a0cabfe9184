"""The workbench draws what the student's worker replies, and believes none of it."""

import json
import re

import pytest

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.exercises.catalogue import course, find
from site_scripts.exercises.worker import answer
from site_scripts.locales import LANGUAGES

SIAMESE = find("create_magic_square").lesson("en").reference


def reply_to(action, exercise, source, language="en", **fields):
    request = {"action": action, "exercise": exercise, "source": source, "language": language}
    return json.loads(json.dumps(answer(request | fields, print)))


def drawn(action, exercise, reply, language="en"):
    fields = {"action": action, "exercise": exercise, "reply": json.dumps(reply)}
    return draw("workbench", fields, place=Place(language=language))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("exercise", course(), ids=lambda exercise: exercise.id)
def test_every_starters_failure_is_drawn_and_announced(exercise, language):
    reply = reply_to("grade", exercise.id, exercise.lesson(language).starter, language)
    html, shown = drawn("grade", exercise.id, reply, language)
    assert 'class="verdict" data-outcome="wrong"' in html
    assert shown.announce.endswith(reply["message"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_whole_programs_and_the_playground_take_answers_beforehand(language):
    for name, takes in {
        "": True,
        "bottom_row_program": True,
        "real_time_filling": True,
        "is_magic": False,
        "create_magic_square": False,
    }.items():
        html, _ = draw("workbench", {"exercise": name}, place=Place(language=language))
        assert ('data-do="answers"' in html, "data-typed" in html) == (takes, takes), name


def test_a_wrong_square_has_its_misplaced_cells_marked():
    reply = reply_to("grade", "create_magic_square", "def create_magic_square(n): return [[7]]")
    html, _ = drawn("grade", "create_magic_square", reply)
    assert re.findall(r'data-value="(\d+)"[^>]*data-mark="wrong"', html) == ["7"]


def test_a_ragged_grid_is_drawn_ragged():
    html, _ = draw("examples", {"exercise": "has_right_shape"})
    rows = re.findall("<tr>(.*?)</tr>", html.split("<tbody>")[-1], re.S)
    assert [row.count("data-cell=") for row in rows] == [3, 2, 3]


def test_only_the_sums_that_an_exercise_is_about_are_shown():
    html, _ = draw("examples", {"exercise": "ascending_diagonal_is_magic"})
    assert re.findall(r'data-line="(\w+)" data-sum="(ok|off)"', html) == [
        ("d1", "ok"),
        ("d1", "off"),
    ]


def test_a_replay_that_stops_short_departs_after_its_last_write():
    reply = reply_to("watch", "create_magic_square", SIAMESE.replace("n * n + 1", "n * n"), order=3)
    html, shown = drawn("watch", "create_magic_square", reply)
    cues = shown.data["cues"]
    assert (len(cues["frames"]), cues["departure"]) == (8, 9)
    assert "number = 8" in cues["frames"][-1]["variables"]
    assert '"marks":{"2,1":"expected"}' in html


def test_a_replay_is_right_only_if_the_square_is_returned():
    for source, outcome in ((SIAMESE, "right"), (SIAMESE.replace("return ", ""), "wrong")):
        reply = reply_to("watch", "create_magic_square", source, order=3)
        html, _ = drawn("watch", "create_magic_square", reply)
        assert f'class="verdict" data-outcome="{outcome}"' in html


@pytest.mark.parametrize(("language", "word"), [("en", "nothing"), ("fr", "rien")])
def test_an_empty_printout_is_called_nothing(language, word):
    reply = reply_to("grade", "display", "def display(square): pass", language)
    assert f"<em>{word}</em>" in drawn("grade", "display", reply, language)[0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_last_line_of_an_unfinished_function_is_indented(language):
    html, _ = draw("workbench", {"exercise": "is_magic"}, place=Place(language=language))
    assert re.search(r"\n    # .*\n    </textarea>", html)


def test_a_students_text_stays_text():
    source = "def is_magic(square):\n    print('<b>')\n    return [['<b>']]"
    html, _ = drawn("grade", "is_magic", reply_to("grade", "is_magic", source))
    assert "&lt;b&gt;" in html
    assert "<b>" not in html


@pytest.mark.parametrize(
    ("action", "damage"),
    [
        ("grade", {"passed": "yes"}),
        ("grade", {"message": None}),
        ("grade", {"input": {"grid": [[1] * 51]}}),
        ("grade", {"input": {"grid": []}}),
        ("grade", {"crash": {"frames": [{"line": "1"}]}}),
        ("watch", {"order": 10**6}),
        ("watch", {"changes": [{"line": 1, "writes": [[9, 9, 1]], "trail": [], "variables": {}}]}),
        ("watch", {"changes": [{"line": 1, "writes": [], "trail": [], "variables": {}}]}),
        ("watch", {"departure": {"step": 99}}),
    ],
)
def test_a_damaged_reply_is_refused_with_a_sentence(action, damage):
    reply = reply_to(action, "create_magic_square", SIAMESE.replace("n // 2", "0"), order=3)
    with pytest.raises(BadInput, match="could not be read"):
        drawn(action, "create_magic_square", reply | damage)
