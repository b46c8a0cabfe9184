import io
import re
import sys
from fractions import Fraction

import pytest

from magiclib import parse, verify
from magiclib.cli import main, solving

THREE_CLUES = "? ? 5 / ? 8 ? / ? ? 9"
CENTRE = "? ? ? / ? 5 ? / ? ? ?"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(text, *options, command="solve"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8"))
        return main([command, *options]), *capsys.readouterr()

    return run


def test_the_square_alone_goes_to_standard_output_and_can_be_verified(run):
    status, square, steps = run(THREE_CLUES)
    assert (status, square) == (0, " 7 12  5\n 6  8 10\n11  4  9\n")
    assert "   Row 1, column 2: 8 + 9 - 5 = 12" in steps
    assert steps.endswith("Solved.\nEvery line adds up to 24.\nIt is the only solution.\n")
    assert run(square, command="verify")[0] == 0


def test_a_conflict_is_explained_in_ascii_and_exits_with_1(run):
    status, square, steps = run(THREE_CLUES, "--constant", "18")
    assert (status, square) == (1, "")
    assert "the magic sum is three times the centre" in steps
    assert "That makes 3 * 8 = 24, but it should make 18." in steps
    assert steps.isascii()


@pytest.mark.parametrize("options", [["--values", "-11..13"], ["--values=-11..13", "-"]])
def test_a_range_may_start_with_a_minus(run, options):
    clues = "5 ? -11 -4 3 / ? -7 -5 2 ? / -8 -6 1 ? 10 / -2 ? ? 9 ? / ? 6 ? ? ?"
    solution = "5 12 -11 -4 3 / 11 -7 -5 2 4 / -8 -6 1 8 10 / -2 0 7 9 -9 / -1 6 13 -10 -3"
    status, square, steps = run(clues, *options)
    assert (status, parse(square)) == (0, parse(solution))
    assert "search" not in steps


@pytest.mark.parametrize(
    ("options", "constant"),
    [
        (["--constant", "-3/2"], Fraction(-3, 2)),
        (["--constant", "-.3"], Fraction(-3, 10)),
        (["--values", "-9,-8,-7,-6,-5,-4,-3,-2,-1"], -15),
    ],
)
def test_a_constant_or_a_list_may_start_with_a_minus(run, options, constant):
    status, square, _ = run("? ? ? / ? ? ? / ? ? ?", *options)
    assert (status, verify(parse(square)).constant) == (0, constant)


def test_an_open_grid_gets_one_to_n_squared_and_is_not_called_unique(run):
    _, square, steps = run("0 0 0 / 0 5 0 / 0 0 0", "--zero-is-hole")
    assert verify(parse(square)).verdict == "normal"
    assert "each number from 1 to 9 is used once" in steps
    assert "There are other solutions" in steps


@pytest.mark.parametrize(("rule", "status"), [("any", 0), ("normal", 1)])
def test_the_rule_can_be_chosen(run, rule, status):
    assert run("1 ? ? / ? ? ? / ? ? ?", "--rule", rule)[0] == status


def test_running_out_of_time_is_not_called_impossible(run, monkeypatch):
    monkeypatch.setattr(solving, "TIME_LIMIT", 1e-9)
    status, square, steps = run("7 " + "? " * 63, "--values", "1..64")
    assert (status, square) == (1, "")
    assert "No answer yet" in steps


def test_a_terminal_sees_that_a_search_goes_on(run, monkeypatch):
    monkeypatch.setattr("magiclib.solving.clock._SECONDS_BETWEEN_REPORTS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Ctrl-C stops" in run("7 " + "? " * 24)[2]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (CENTRE, ["--values", "11..19"], "not one of the values"),
        (CENTRE, ["--values", "1..8"], "too few"),
        (CENTRE, ["--values", "1,1,2,3,4,5,6,7,8"], "1 is repeated"),
        (CENTRE, ["--constant", "x"], "'x' is not a number"),
        ("? " * 26**2, [], "25"),
        (f"1/{10**90 + 1} 1/{10**90 + 3} ? / ? 1 ? / ? ? ?", [], "more than 100 digits"),
    ],
    ids=["outside", "few", "repeated", "constant", "large", "huge"],
)
def test_bad_input_exits_with_2(run, text, options, message):
    status, square, error = run(text, *options)
    assert (status, square) == (2, "")
    assert message in error


@pytest.mark.parametrize(
    ("text", "options", "shown"),
    [
        ("3/8 ? ? / 5/12 1/3 ? / ? ? ?", ["--constant", "1"], "24/24 - (9/24 + 10/24) = 5/24"),
        ("? ? 5/4 / ? 2 ? / ? ? 9/4", [], " 7/4    3  5/4\n 3/2    2  5/2\n11/4    1  9/4\n"),
        ("? ? 1¼ / ? 2 ? / ? ? 2¼", [], "11/4"),
        ("? ? 1.25 / ? 2 ? / ? ? 9/4", [], "11/4"),
        ("1 ? 2 / ? ? ? / ? ? ?", ["--constant", "9/2"], "adds up to 9/2."),
        (
            "? ? 5/4 / ? 1/2 ? / ? ? ?",
            ["--constant", "5/2"],
            "3 * 1/2 = 3/2, but it should make 5/2",
        ),
        (CENTRE, ["--values", "1,3/2,2,5/2,3,7/2,4,9/2,5"], "Impossible"),
        ("1/2 ? ? / ? ? ? / ? ? ?", ["--values", "1..9"], "1/2 at row 1, column 1 is not one"),
        (CENTRE, ["--values", "1/2,1/2,2,3,4,5,6,7,8"], "1/2 is repeated"),
        ("? 1/2 ? / ? ? ? / ? ? ?", ["--values", "1/2..17/2"], "adds up to 27/2"),
    ],
)
def test_a_question_in_fractions_is_answered_without_a_decimal(run, text, options, shown):
    _, square, steps = run(text, *options)
    assert shown in steps + square
    assert not re.search(r"\d\.\d", steps + square)


def test_a_question_in_decimals_is_answered_in_decimals(run):
    _, square, steps = run("? ? 1.25 / ? 2 ? / ? ? 2.25")
    assert square == "1.75    3 1.25\n 1.5    2  2.5\n2.75    1 2.25\n"
    assert "2 + 2.25 - 1.25 = 3" in steps


@pytest.mark.parametrize(("half", "total"), [("1/2", "3/2"), ("0.5", "1.5"), ("0,5", "1.5")])
def test_verify_spells_its_sums_as_the_grid_does(run, half, total):
    assert f"add up to {total}." in run(f"{half} 1 / 1 {half}", command="verify")[1]


def test_repeated_zeros_that_fail_suggest_their_switch(run):
    assert "add --zero-is-hole" in run("0 0 5 / 0 8 0 / 0 0 9")[2]


def test_a_closed_standard_output_is_one_line(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", None)
        assert run(THREE_CLUES) == (2, "", "magiclib: Standard output is closed.\n")


def test_a_closed_standard_error_leaves_the_square_alone(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.stderr", None)
        assert run(THREE_CLUES) == (0, " 7 12  5\n 6  8 10\n11  4  9\n", "")
