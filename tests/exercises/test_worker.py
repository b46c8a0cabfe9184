import json
import subprocess
import sys
import time

import pytest

from magiclib import generate, steps
from site_scripts.engine.bridge import call
from site_scripts.exercises.catalogue import course, find
from site_scripts.exercises.worker import answer

SIAMESE = find("create_magic_square").lesson("en").reference


def ask(action, source, **fields):
    pieces = []
    request = json.dumps({"action": action, "source": source, "language": "en", **fields})
    reply = call("site_scripts.exercises.worker:answer", request, pieces.append)
    return json.loads(reply), [json.loads(piece) for piece in pieces]


def text(pieces):
    return "".join(piece.get("text", "") for piece in pieces)


def watch(source, order, exercise="create_magic_square"):
    return ask("watch", source, exercise=exercise, order=order)[0]


def test_output_is_streamed_before_a_real_sleep_even_without_a_newline(monkeypatch):
    events = []
    monkeypatch.setattr(time, "sleep", events.append)
    source = "import time\nprint(__name__, end='')\ntime.sleep(2)\nprint(1, 2, sep='-')"
    answer({"action": "run", "source": source, "language": "en"}, events.append)
    assert events == [{"text": "__main__"}, 2, {"text": "1-2\n"}]


def test_a_resumed_run_neither_prints_nor_waits_again_before_its_last_answer(monkeypatch):
    events = []
    monkeypatch.setattr(time, "sleep", events.append)
    source = "import time\nfor turn in (1, 2, 3):\n    time.sleep(turn)\n    input('? ')"
    fields = {"action": "run", "source": source, "language": "en", "answers": ["a", "b"]}
    answer({**fields, "resumes": True}, events.append)
    assert events == [{"text": "b\n"}, 3, {"text": "? "}]


def test_a_run_asks_for_one_more_answer_even_inside_a_try():
    source = "try:\n    print(int(input('a? ')) + int(input('b? ')))\nexcept:\n    print('bad')"
    reply, pieces = ask("run", source, answers=["2"])
    assert (reply["status"], text(pieces)) == ("input", "a? 2\nb? ")
    reply, pieces = ask("run", source, answers=["2", "3"])
    assert (reply["status"], text(pieces)) == ("done", "a? 2\nb? 3\n5\n")


def test_a_seed_repeats_a_run():
    source = "import random\nprint(random.random())"
    assert ask("run", source, seed=7) == ask("run", source, seed=7) != ask("run", source)


@pytest.mark.parametrize(
    "chance",
    [
        "magiclib.random_square(4).tolist()",
        "magiclib.make_puzzle(3)",
        "random.Random().random()",
        "random.seed() or random.random()",
        "random.SystemRandom().random()",
        "time.time_ns()",
    ],
)
def test_what_came_by_chance_before_a_question_is_the_same_after_it(chance):
    source = f"import magiclib, random, time\nx = {chance}\nprint(x)\ninput()\nprint(x)"
    before = text(ask("run", source, seed=7)[1])
    assert text(ask("run", source, seed=7, answers=[""], resumes=True)[1]) == f"\n{before}"
    assert text(ask("run", source, seed=8)[1]) != before


@pytest.mark.parametrize("decorator", ["cache", "lru_cache", "lru_cache(maxsize=None)"])
def test_a_cached_function_may_go_as_deep_as_on_a_computer(decorator):
    fib = "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)"
    source = f"from functools import *\n@{decorator}\n{fib}\nprint(fib(200))\nfib(900)"
    reply, pieces = ask("run", source)
    assert reply["status"] == "done"
    assert text(pieces).startswith("280571172992510140037611932413038677189525\n")


def test_a_square_comes_out_as_a_grid_when_printed_or_last():
    source = "from magiclib import *\nprint('Lo Shu', generate(3))\nSquare([[0.5]])"
    assert ask("run", source)[1] == [
        {"text": "Lo Shu\n"},
        {"square": "8 1 6\n3 5 7\n4 9 2"},
        {"square": "0.5"},
    ]


def test_another_last_expression_is_shown_in_the_playground_only():
    assert text(ask("run", "6 * 7")[1]) == "42\n"
    assert ask("run", "rows_are_magic([[1]])", exercise="is_magic") == (
        {"status": "done", "message": "Finished.", "crash": None},
        [],
    )


def test_a_flood_is_capped():
    reply, pieces = ask("run", "while True: print('x' * 1000)")
    assert reply["status"] == "flood"
    assert len(text(pieces)) <= 2_000_000


def test_a_refusal_of_the_library_is_explained_in_the_readers_language():
    reply, _ = ask("run", "import magiclib\nmagiclib.generate(2)", language="fr")
    assert reply["message"].startswith("Un carré magique de taille 2")


def test_doctests_run():
    source = "def f():\n    '''\n    >>> f()\n    1\n    '''\nimport doctest\ndoctest.testmod()"
    assert "failed=1, attempted=1" in text(ask("run", source)[1])


@pytest.mark.parametrize(
    ("name", "order"),
    [("create_magic_square", 25), ("bottom_row_program", 25), ("real_time_filling", 5)],
)
def test_watching_a_walk_gives_each_write_with_its_line(name, order):
    exercise = find(name)
    source = exercise.lesson("en").reference
    line = [each.strip() for each in source.splitlines()].index("square[i][j] = number") + 1
    replay = watch(source, order, name)
    assert [(change["line"], change["writes"]) for change in replay["changes"]] == [
        (line, [list(step.writes[0])]) for step in steps(order, exercise.method)
    ]
    assert replay["departure"] is None


@pytest.mark.parametrize(("name", "order"), [("create_doubly_even", 8), ("create_singly_even", 10)])
def test_replaying_an_even_order_ends_on_its_square(name, order):
    replay = watch(find(name).lesson("en").reference, order, name)
    grid = [[None] * order for _ in range(order)]
    for change in replay["changes"]:
        for row, column, value in change["writes"]:
            grid[row][column] = value
    assert (grid, replay["departure"]) == (generate(order).tolist(), None)


def test_a_change_comes_with_the_branch_that_led_to_it_and_the_variables():
    free, blocked = watch(SIAMESE, 3)["changes"][2:4]
    assert (free["trail"], blocked["trail"]) == ([6, 7, 8], [6, 7, 10])
    assert blocked["variables"] == {"n": 3, "i": 2, "j": 0, "number": 4, "above": 0, "right": 1}


def test_the_first_wrong_step_is_marked():
    replay = watch(SIAMESE.replace("i = (i + 1) % n", "i, j = (above + 1) % n, right"), 3)
    assert replay["departure"] == {
        "step": 3,
        "cell": [1, 1],
        "expected_cell": [2, 0],
        "expected_value": 4,
    }


def test_shared_rows_show_as_a_whole_column_written_at_once():
    replay = watch(SIAMESE.replace("[[0] * n for _ in range(n)]", "[[0] * n] * n"), 3)
    assert replay["changes"][0]["writes"] == [[0, 1, 1], [1, 1, 1], [2, 1, 1]]
    assert replay["departure"]["step"] == 0


def test_what_came_before_an_endless_loop_is_replayed():
    replay = watch(SIAMESE.replace("i = (i + 1) % n", "while True: pass"), 3)
    assert (len(replay["changes"]), replay["crash"]["kind"]) == (3, "endless")
    assert (replay["departure"]["step"], replay["departure"]["expected_value"]) == (3, 4)


def test_a_grid_that_is_copied_at_each_step_is_followed():
    copying = SIAMESE.replace(
        "square[i][j] =", "square = [row[:] for row in square]; square[i][j] ="
    )
    assert len(watch(copying + "create_magic_square(5)", 5)["changes"]) == 25


def test_a_square_built_within_the_return_is_one_step():
    replay = watch("def create_magic_square(n):\n    return [[1]]", 1)
    assert replay["changes"] == [
        {"line": 2, "writes": [[0, 0, 1]], "trail": [], "variables": {"n": 1}}
    ]


@pytest.mark.parametrize(
    ("exercise", "order", "code"),
    [
        ("create_magic_square", 4, "order-not-in-exercise"),
        ("create_magic_square", 27, "order-too-large"),
        ("create_magic_square", 2.5, "order-not-whole"),
        ("is_magic", 3, "nothing-to-watch"),
        ("nowhere", 3, "unknown-exercise"),
    ],
)
def test_what_cannot_be_watched_is_refused(exercise, order, code):
    assert watch(SIAMESE, order, exercise)["refused"] == code


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("exercise", course(), ids=lambda exercise: exercise.id)
def test_a_download_runs_alone_and_prints_the_same(exercise, language, tmp_path):
    source = exercise.lesson(language).reference.replace("sleep(0.5)", "sleep(0)")
    if not exercise.is_program:
        source += f"print({exercise.name_in(language)}(*{exercise.examples[:1]}))"
    fields = {"exercise": exercise.id, "language": language}
    file, _ = ask("download", source, **fields)
    (tmp_path / file["filename"]).write_text(file["text"], encoding="utf-8")
    command = [sys.executable, "-I", "-X", "utf8", tmp_path / file["filename"]]
    alone = subprocess.run(command, input="3\n", capture_output=True, encoding="utf-8", check=True)
    here = text(ask("run", source, answers=["3"], **fields)[1])
    assert alone.stdout == here.replace(": 3\n", ": ", 1)


def test_a_download_adds_only_what_is_used_and_not_written():
    source = "def rows_are_magic(s): pass\nrows_are_magic(has_right_shape)"
    file, _ = ask("download", source, exercise="is_magic")
    assert file["text"].count("def ") == 2
    assert file["text"].endswith(source)
