"""Searches for a property, for a constant, and among more values than cells."""

from fractions import Fraction
from functools import cache
from itertools import chain, combinations, permutations
from random import Random

import pytest

from magiclib import generate, properties, solutions, solve
from magiclib.solving import restarts, search, tables, tuning
from tests.library.test_solve import empty, every_square, has_one_total, keeping, rows_of

PRIMES = [n for n in range(2, 542) if all(n % factor for factor in range(2, n))]


def found(grid, **options):
    return sorted(tuple(chain(*square)) for square in solutions(grid, **options))


def agrees(cells, grid):
    return all(clue in (None, cell) for clue, cell in zip(chain(*grid), cells, strict=True))


def assert_answers(square, grid, values=None, constant=None, having=None):
    cells = list(chain(*square))
    assert {"magic", "distinct", having or "magic"} <= properties(square)
    assert set(cells) <= set(values or range(1, len(cells) + 1))
    assert constant in (None, sum(square[0]))
    assert agrees(cells, grid)


def of_order_three(values):
    """By Lucas's formula, from the top row's corners and the centre."""
    for a, c, e in permutations(values, 3):
        b, d = 3 * e - a - c, e + c - a
        cells = (a, b, c, d, e, 2 * e - d, 2 * e - c, 2 * e - b, 2 * e - a)
        if len(set(cells) & set(values)) == 9:
            yield cells


def of_order_four(values, top):
    """By trying every second row and every cell below its first, which leaves no more choice."""
    constant, rest = sum(top), set(values) - set(top)
    a, b, c, d = top
    for e, f, g, i in permutations(rest, 4):
        h, m = constant - e - f - g, constant - a - e - i
        j, p = constant - d - g - m, constant - a - d - m
        k = constant - a - f - p
        last = (m, constant - b - f - j, constant - c - g - k, p)
        cells = (*top, e, f, g, h, i, j, k, constant - i - j - k, *last)
        if len(rest.intersection(cells)) == 12 and has_one_total(rows_of(cells)):
            yield cells


@cache
def normal_of_order_four(having):
    squares = every_square(4)
    halves = (cells for cells in squares if 17 in (cells[0] + cells[15], cells[0] + cells[10]))
    return [cells for cells in halves if having in properties(rows_of(cells))]


@pytest.fixture(params=["as tuned", "loose lines", "scouts and new strips"])
def tactics(request, monkeypatch):
    """With small limits, small grids are searched as large ones are."""
    if request.param == "loose lines":
        monkeypatch.setattr(tuning, "SETS_WORTH_A_TABLE", 1)
        monkeypatch.setattr(tuning, "SETS_IN_A_HANDFUL", 2)
    elif request.param == "scouts and new strips":
        monkeypatch.setattr(tuning, "SETS_WORTH_A_TABLE", 20)
        monkeypatch.setattr(tables, "_MAX_PARCELS", 40)
        monkeypatch.setattr(search.Search, "_repays", lambda *_: True)
        monkeypatch.setattr(tuning, "FIRST_TURN_WORK", 300)
        monkeypatch.setattr(restarts, "_MAX_REMEMBERED", 10)


@pytest.mark.parametrize("having", ["pandiagonal", "associative"])
def test_order_four_gives_the_squares_that_have_the_property(tactics, having):
    squares, random = normal_of_order_four(having), Random(having)
    assert len(squares) == 384
    for clues in (1, 2, 2, 3, 3, 4, 6, 16):
        for source in (squares, every_square(4)):
            grid = keeping(rows_of(random.choice(source)), random.sample(range(16), clues))
            assert found(grid, having=having) == [cells for cells in squares if agrees(cells, grid)]


@pytest.mark.parametrize("seed", range(12))
def test_order_three_among_more_values_agrees_with_the_formula(seed):
    random = Random(seed)
    values = [Fraction(n, 1 + seed % 3) for n in random.sample(range(-9, 16), 12 + seed)]
    squares = sorted(of_order_three(values))
    assert found(empty(3), values=values) == squares
    for at in range(9):
        cells = random.choice(squares) if squares else random.sample(values, 9)
        grid = keeping(rows_of(cells), {at})
        assert found(grid, values=values) == [each for each in squares if agrees(each, grid)]
        expected = [each for each in squares if sum(each[:3]) == sum(cells[:3])]
        assert found(empty(3), values=values, constant=sum(cells[:3])) == expected


@pytest.mark.parametrize("having", [None, "pandiagonal", "associative"])
def test_order_four_among_more_values_agrees_with_trying_all(tactics, having):
    values = range(1, 20)
    top = tuple(n + 2 * (n > 8) for n in generate(4, having=having)[0])
    squares = sorted(of_order_four(values, top))
    squares = [cells for cells in squares if not having or having in properties(rows_of(cells))]
    assert squares
    assert found([top, *empty(4)[1:]], values=values, having=having) == squares


@pytest.mark.parametrize("having", [None, "pandiagonal", "associative"])
@pytest.mark.parametrize("gap", [2, 10**30])
def test_with_no_constant_each_square_of_each_constant_comes_once(having, gap):
    square = [[n + gap * (n > 8) for n in row] for row in generate(4, having=having)]
    values = sorted({*chain(*square), 9, 10, 0})
    grid = keeping(square, {0, 6, 9, 13})
    constants = {square[0][0] + sum(three) for three in combinations(values, 3)}
    each = (found(grid, values=values, having=having, constant=total) for total in constants)
    assert found(grid, values=values, having=having) == sorted(chain(*each)) != []


def test_a_constant_keeps_the_default_values():
    assert len(found(empty(3), constant=15)) == 8
    assert solve(empty(3), constant=18) is solve(empty(3), constant=15.5) is None
    assert solve(empty(8), constant=261, having="bimagic") is None
