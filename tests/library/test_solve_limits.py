"""What `solve` and `solutions` refuse, and how they keep time."""

from decimal import Decimal
from fractions import Fraction
from itertools import count
from random import Random

import pytest

from magiclib import MagicError, solutions, solve
from magiclib.solving import clock

EMPTY = [[None] * 3] * 3


def with_last_row(*row):
    return [[None] * 3, [None] * 3, list(row)]


@pytest.mark.parametrize("function", [solve, solutions])
@pytest.mark.parametrize(
    ("grid", "options", "code", "details"),
    [
        ([[None] * 13] * 13, {}, "order-too-large", {"limit": 12}),
        ("8 1 6", {}, "not-a-grid", {}),
        (with_last_row(1, 0, None), {}, "clue-not-in-values", {"value": 0, "row": 2, "column": 1}),
        (with_last_row(4, None, 4), {}, "repeated-clue", {"value": 4, "row": 2, "column": 2}),
        (EMPTY, {"values": [*range(8), 7.0]}, "repeated-value", {"value": 7}),
        (EMPTY, {"values": range(8)}, "too-few-values", {"expected": 9, "count": 8}),
        (EMPTY, {"values": []}, "too-few-values", {"expected": 9, "count": 0}),
        (EMPTY, {"values": range(626)}, "too-many-values", {"limit": 625}),
        (EMPTY, {"values": range(10**50)}, "too-many-values", {"limit": 625}),
        (EMPTY, {"values": count()}, "too-many-values", {"limit": 625}),
        (EMPTY, {"values": "123456789"}, "values-not-numbers", {"text": "123456789"}),
        (EMPTY, {"values": 9}, "values-not-numbers", {"text": "9"}),
        (EMPTY, {"values": [*range(8), None]}, "not-a-number", {"text": "None"}),
        (EMPTY, {"values": [*range(8), Fraction(1, 10**100)]}, "number-too-long", {"limit": 100}),
        (EMPTY, {"values": [*range(20), 7]}, "repeated-value", {"value": 7}),
        (EMPTY, {"constant": "15"}, "not-a-number", {"text": "15"}),
        (EMPTY, {"having": "bordered"}, "property-not-sought", {"text": "bordered"}),
        (EMPTY, {"having": ["bimagic"]}, "property-not-sought", {"text": "['bimagic']"}),
        (EMPTY, {"progress": 1}, "progress-not-callable", {}),
    ],
)
def test_a_bad_argument_is_refused_at_the_call(function, grid, options, code, details):
    with pytest.raises(MagicError) as caught:
        function(grid, **options)
    assert (caught.value.code, caught.value.details) == (code, details)


@pytest.mark.parametrize(
    "limit",
    [0, -1, float("nan"), Decimal("sNaN"), "5", True, [1], pytest.param(-(10**400), id="-")],
)
def test_a_time_limit_must_be_a_number_above_zero(limit):
    with pytest.raises(MagicError) as caught:
        solutions(EMPTY, time_limit=limit)
    assert caught.value.code == "bad-time-limit"


@pytest.mark.parametrize(
    "limit", [60, 60.5, Fraction(200, 3), Decimal(60), float("inf"), pytest.param(10**400, id="+")]
)
def test_any_kind_of_number_is_a_time_limit(limit):
    assert len(list(solutions(EMPTY, time_limit=limit))) == 8


@pytest.fixture
def seconds(monkeypatch):
    """The times that a pretended clock has shown. It gains 1/64 s each time that it is read."""
    shown = []

    def monotonic():
        shown.append(len(shown) / 64)
        return shown[-1]

    monkeypatch.setattr(clock, "monotonic", monotonic)
    return shown


def hopeless_search(**options):
    """Values so far apart that no line can be made, in a grid too large to prove it."""
    random = Random(0)
    values = [12 * random.getrandbits(200) + index % 12 for index in range(144)]
    return solve([[None] * 12] * 12, values=values, **options)


def test_running_out_of_time_is_an_error_and_not_a_verdict(seconds):
    with pytest.raises(MagicError) as caught:
        hopeless_search(time_limit=1.5)
    assert (caught.value.code, caught.value.details) == ("time-limit", {"seconds": Fraction(3, 2)})
    assert seconds[-2] <= 1.5 < seconds[-1]


def test_the_time_limit_covers_a_whole_iteration(seconds):
    squares = []
    with pytest.raises(MagicError, match="time limit"):
        squares.extend(solutions([[None] * 6] * 6, time_limit=3))
    assert squares


def test_progress_grows_several_times_a_second(seconds):
    calls = []
    with pytest.raises(MagicError):
        hopeless_search(time_limit=2, progress=lambda *call: calls.append(call))
    done, totals = zip(*calls, strict=True)
    assert 10 <= len(calls) <= 20
    assert list(done) == sorted(set(done))
    assert set(totals) == {None}


def test_an_exception_from_progress_stops_the_search(seconds):
    def stop(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        hopeless_search(progress=stop)
