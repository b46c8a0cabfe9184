import random
from itertools import chain

import pytest

from magiclib import MagicError, explain, generate, is_magic, verify
from magiclib.counting import all_squares
from magiclib.homework import stated
from magiclib.text import parse
from magiclib.transformations import symmetries


def grid(text):
    return parse(text.replace(" / ", "\n"))


def replayed(clues, steps):
    rows = [list(row) for row in clues]
    for row, column, value in chain.from_iterable(step.writes for step in steps):
        assert rows[row][column] is None
        rows[row][column] = value
    return rows


CENTRE = grid("? ? ? / ? 5 ? / ? ? ?")


def test_a_grid_that_the_sums_finish_needs_no_stated_numbers():
    found = explain(grid("? ? 5 / ? 8 ? / ? ? 9"))
    assert (found.status, found._effort.rule, found.only, found.constant) == (
        "solved",
        "any",
        True,
        24,
    )


def test_stated_values_give_the_constant_and_then_steps():
    clues = grid("5 ? -11 -4 3 / ? -7 -5 2 ? / -8 -6 1 ? 10 / -2 ? ? 9 ? / ? 6 ? ? ?")
    square = grid("5 12 -11 -4 3 / 11 -7 -5 2 4 / -8 -6 1 8 10 / -2 0 7 9 -9 / -1 6 13 -10 -3")
    found = explain(clues, values=range(-11, 14))
    assert (found._effort.rule, found.only, found.rows) == ("values", True, square)
    assert (found.steps[0].rule, found.constant) == ("constant-from-values", 5)
    assert [len(step.writes) for step in found.steps[1:]] == [1] * 11
    assert replayed(clues, found.steps) == square


def test_an_open_grid_is_tried_with_one_to_n_squared():
    found = explain(CENTRE)
    assert (found._effort.rule, found.only, verify(found.rows).verdict) == (
        "normal",
        False,
        "normal",
    )
    assert replayed(CENTRE, found.steps) == found.rows


@pytest.mark.parametrize(
    ("clues", "options", "why_not"),
    [
        (grid("100 ? ? / ? ? ? / ? ? ?"), {}, "clues"),
        (grid("? ? ? / ? 2.5 ? / ? ? ?"), {}, "clues"),
        (grid("1 ? ? / ? ? ? / ? ? ?"), {}, "none"),
        (grid("? ? ? / ? 4 ? / ? ? ?"), {}, "none"),
        ([[None] * 4] * 4, {"constant": 50}, "none"),
        ([[1] + [None] * 24] + [[None] * 25] * 24, {}, "too-large"),
        (CENTRE, {"rule": "any"}, None),
    ],
)
def test_failing_that_one_completion_has_distinct_numbers(clues, options, why_not):
    found = explain(clues, **options)
    assert (found.status, found._effort.rule, found.only) == ("solved", "any", False)
    assert found._effort.why_not_normal == why_not
    assert is_magic(found.rows)
    assert not verify(found.rows).repeated
    assert found.constant == sum(found.rows[0]) == options.get("constant", found.constant)
    assert replayed(clues, found.steps) == found.rows


@pytest.mark.parametrize("order", [9, 13, 25])
def test_a_large_completion_keeps_to_whole_numbers(order):
    empty = [[None] * order] * order
    assert verify(explain(empty, rule="any").rows).verdict == "normal"
    found = explain(empty, rule="any", constant=1000)
    assert is_magic(found.rows)
    assert all(isinstance(number, int) for number in chain(*found.rows))


def test_a_completion_repeats_numbers_when_it_must():
    found = explain([[None] * 2] * 2)
    assert is_magic(found.rows)
    assert "Some numbers repeat." in str(found)


def test_the_normal_rule_agrees_with_a_filter_over_all_squares_of_order_four():
    squares = [[*chain(*image)] for square in all_squares(4) for image in symmetries(square)]
    rng, outcomes = random.Random(4), set()
    for _ in range(150):
        cells = rng.choice(squares).copy()
        if rng.random() < 0.5:
            i, j = rng.sample(range(16), 2)
            cells[i], cells[j] = cells[j], cells[i]
        shown = rng.sample(range(16), rng.randint(3, 7))
        matching = squares
        for at in shown:
            matching = [square for square in matching if square[at] == cells[at]]
        clues = [cells[at] if at in shown else None for at in range(16)]
        rows = [clues[at : at + 4] for at in range(0, 16, 4)]
        found = explain(rows, rule="normal")
        outcomes.add((found._effort.obstacle, found.only))
        assert found.status == ("solved" if matching else "impossible")
        assert replayed(rows, found.steps) == found.rows
        if matching:
            assert [*chain(*found.rows)] in matching
            assert found.only == (len(matching) == 1)
    assert outcomes >= {(None, True), (None, False), ("unavailable", None), ("exhausted", None)}


@pytest.mark.parametrize(
    ("found_first", "rule", "expected"),
    [
        (0, "normal", ("timed-out", "normal", None, None)),
        (1, "normal", ("solved", "normal", None, None)),
        (0, "automatic", ("solved", "any", False, "time-limit")),
    ],
)
def test_running_out_of_time_settles_nothing(monkeypatch, found_first, rule, expected):
    def slow_search(*_, **__):
        yield from [generate(4)][:found_first]
        raise MagicError("time-limit", "Too slow.")

    monkeypatch.setattr(stated, "solutions", slow_search)
    found = explain([[16] + [None] * 3] + [[None] * 4] * 3, rule=rule)
    assert (
        found.status,
        found._effort.rule,
        found.only,
        found._effort.why_not_normal,
    ) == expected


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"values": range(10, 19)}, "clue-not-in-values"),
        ({"values": [5] * 9}, "repeated-value"),
        ({"values": [4, 5, 6]}, "too-few-values"),
        ({"rule": "best"}, "unknown-rule"),
        ({"rule": "any", "time_limit": -1}, "bad-time-limit"),
    ],
)
def test_bad_input_is_refused(options, code):
    with pytest.raises(MagicError) as caught:
        explain(CENTRE, **options)
    assert caught.value.code == code
