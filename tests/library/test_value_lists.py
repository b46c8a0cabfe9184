from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from magiclib import MagicError
from magiclib.text.value_lists import commas_separate, parse_constant, parse_values

DIGITS, EVENS = [*range(1, 10)], [*range(2, 19, 2)]
HALVES = [Fraction(n, 2) for n in range(1, 6)]
DOUBLES = [2**n for n in range(9)]


def cases(*groups):
    return [(text, outcome) for outcome, *texts in groups for text in texts]


@pytest.mark.parametrize(
    ("text", "values"),
    cases(
        ([1, 2, 3], "1,2,3", "1, 2, 3,", "3...1", "1-2-3", "1 - 2 - 3", "1, 2 et 3.", "[1 2 3]"),
        ([1, 2, 3, 4, 5, 6], "1,2,3\n4,5,6", "1,2,3, 4,5, and 6", "1 2 3; 4 5 6"),
        ([-1, 0, 1], " −1 … 1 ", "-1-1", "(-1), 0, (+1)", "-1 0 1", "1 TO -1", "de −1 à +1"),
        ([-10, -9], "-10--9", "-10 -9", "-10 - -9", "-10,-9"),
        ([0.5, 1.5], "0,5..1,5", "0.5,1.5", "0,5 et 1,5", "0,5, 1,5", "0,5 à 1,5", "½ to 1½"),
        ([-0.5, 1.5, Fraction(1, 3)], "-0,5 ; 1,5 ; 1/3", "-1/2, 1 1/2, 1 / 3"),
        (DIGITS, "1-9", "1–9", "1 - 9", "From 1 to 9", "de 1 à 9", "1 a 9", "1à9", "1 through 9"),
        (DIGITS, "1..9", "1, ..., 9", "1,2,…,9", "1 2 3 ... 9", "1 - 2 - 3 - … - 9", "1 . . . 9"),
        (DIGITS, "the numbers 1 to 9.", "les nombres entiers de 1 jusqu’à 9", "{1..9}"),
        (DIGITS, r"$\{1, 2, \ldots, 9\}$", "1, 2, ..., 8 and 9"),
        ([1, 2, 3, 4, 6, 7, 8, 9], "1-4, 6-9", "1..4,6..9", "1-4,6-9", "1 to 4 and 6 to 9"),
        ([1, 3, 4, 5, 9], "1, 3-5, 9"),
        (EVENS, "2, 4, …, 18", "2,4,6,8,10,12,14,16, and 18", "2,4..18", "2,4, ..., 18"),
        (EVENS, "{2; 4; 6; ...; 18}", "2, ..., 16, 18", "2, 4, 6... 18.", "2, 4, .., 18"),
        (EVENS, "the even numbers from 1 to 19", "les nombres pairs de 2 à 18"),
        ([1, 3, 5], "odd numbers 1-5", "nombres impairs : 1, 3, 5"),
        (EVENS[::-1], "18, 16, ..., 2"),
        (HALVES, "0,5; 1; ...; 2,5", "1/2, 1, 1 1/2, …, 2 1/2", "0,5 1 … 2,5", "0,5 - 1 - … - 2,5"),
        (DOUBLES, "1, 2, 4, …, 256", "2^0, 2^1, ..., 2^8", "2⁰ à 2⁸", "1, 2, 2², …, 2**8"),
        ([1, -3, 9, -27, 81], "1, -3, 9, ..., 81"),
        ([4, 2, 1, 0.5, 0.25], "4, 2, 1, ..., 1/4"),
        ([1, 4, 9, 16], "1², 2², …, 4²"),
        ([12, 18, Fraction(1, 100)], "2^2 × 3, 2×3², 10⁻²"),
        ([1000, 1200, 98500], "1 000 ; 1 200 ; 98 500", "1\u202f000 1\u202f200 98\u202f500"),
        ([100, 200, 300, 400], "100,200,300,400", "100 200; 300 400", "100 200 ... 400"),
        ([*range(1, 626)], "1..625"),
    ),
)
def test_a_list_is_read_as_it_is_written_on_a_sheet(text, values):
    assert parse_values(text) == values


@pytest.mark.parametrize(
    ("text", "code"),
    cases(
        ("unreadable-values", "", "...", "1..", "1..2..3", "1..2.5", "1 x", "1 to", "0,1 à 0,9"),
        ("unreadable-values", "between 1 and 9", "1, 2a, 3", "1O, 11", "1, ?, 3", "the primes"),
        ("unreadable-values", "1,000,000; 2,000,000", "even numbers 1 to 1"),
        ("dots-without-an-end", "2, 4, 6, ...", "2, 4, 6…", "…, 16, 18"),
        (
            "unclear-dots",
            "1, 4, 9, ..., 81",
            "2, 3, 5, 7, ..., 23",
            "5, 5, ..., 9",
            "0, 1, 3, …, 9",
        ),
        (
            "unclear-dots",
            "1, 3, ..., 8, 9",
            "1, 2, …, 5, …, 9",
            "1, 2, 3, ..., 3",
            "1, -1, 1, …, 1",
        ),
        ("steps-miss-the-end", "2, 4, ..., 17", "2, 4, ..., -2", "1, 3, ..., 2.5"),
        ("ratio-misses-the-end", "1, 2, 4, ..., 100", "1, 2, 4, ..., 0", "0, ..., 1, 2, 4"),
        (
            "values-past-limit",
            "0..625",
            "1..1e50",
            "1..10^99",
            "2, 4, ..., 10^99",
            "1-400, 501-900",
        ),
        ("values-past-limit", "1 " * 1000, "1," * 10**6, "1-" * 2000),
        ("number-too-long", "9" * 101),
    ),
    ids=lambda text: text[:30],
)
def test_an_unusable_list_is_refused_by_its_cause(text, code):
    with pytest.raises(MagicError) as caught:
        parse_values(text)
    assert caught.value.code == code


@given(
    st.fractions(-20, 20, max_denominator=4),
    st.fractions(-9, 9, max_denominator=4).filter(bool),
    st.integers(5, 40),
    st.sampled_from([", ", ",", " ; ", " ", " - "]),
    st.sampled_from(["...", "…"]),
    st.integers(2, 3),
)
def test_dots_stand_for_the_numbers_left_out(first, step, count, comma, dots, shown):
    values = [first + step * index for index in range(count)]
    assert parse_values(comma.join(map(str, [*values[:shown], dots, values[-1]]))) == values


@given(
    st.lists(st.integers(-2000, 2000), min_size=3), st.sampled_from([", ", ",", "; ", " ", "\n"])
)
def test_a_plain_list_keeps_every_number(values, comma):
    assert parse_values(comma.join(map(str, values))) == values


@given(st.text("0123 ,;.-/^²…{}à", max_size=14))
def test_any_text_is_read_or_refused(text):
    try:
        assert 0 < len(parse_values(text)) <= 625
    except MagicError:
        commas_separate(text)


@pytest.mark.parametrize("text", ["x", "-", "1O", "l5", "abc", "15 cm", "NaN", "...", "*"])
def test_a_slip_is_no_constant(text):
    with pytest.raises(MagicError, match="not a number"):
        parse_constant(text)
