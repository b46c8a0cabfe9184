"""Searches for a property beyond order 4, against plain filtering and squares from elsewhere."""

from itertools import chain
from random import Random

import pytest

from magiclib import properties, solutions, solve
from magiclib.solving import tuning
from tests.benchmarks.property_grids import PFEFFERMANN, cut, random_having
from tests.library.test_solve import empty, keeping, rows_of
from tests.library.test_solve_choices import PRIMES, assert_answers, found

SOUGHT = ("pandiagonal", "associative", "bimagic")


@pytest.mark.parametrize("ways_worth_a_wait", [1, tuning.WAYS_WORTH_A_WAIT])
@pytest.mark.parametrize(
    ("having", "order", "clues"),
    [
        ("pandiagonal", 5, 7),
        ("pandiagonal", 7, 29),
        ("pandiagonal", 8, 43),
        ("associative", 5, 7),
        ("associative", 7, 29),
        ("associative", 8, 43),
        ("bimagic", 8, 43),
    ],
)
def test_the_squares_are_the_magic_ones_that_have_the_property(
    having, order, clues, ways_worth_a_wait, monkeypatch
):
    random = Random(order)
    for spoilt in (False, False, True):
        square = random_having(order, having, random)
        grid = cut(square, clues, random, spoilt=spoilt)
        expected = [cells for cells in found(grid) if having in properties(rows_of(cells))]
        assert spoilt or tuple(chain(*square)) in expected
        with monkeypatch.context() as patch:
            patch.setattr(tuning, "WAYS_WORTH_A_WAIT", ways_worth_a_wait)
            assert found(grid, having=having) == expected


@pytest.mark.parametrize(
    ("having", "order"),
    [("bimagic", 8), *((having, order) for having in SOUGHT[:2] for order in (5, 7, 8))],
)
def test_a_half_full_grid_gives_squares_with_the_property_and_its_own_among_them(having, order):
    random = Random(having)
    for _ in range(3):
        square = random_having(order, having, random)
        grid = cut(square, order**2 // 2, random)
        squares = list(solutions(grid, having=having))
        assert square in [each.tolist() for each in squares]
        for each in squares:
            assert_answers(each, grid, having=having)


@pytest.mark.parametrize(("order", "clues"), [(7, 19), (8, 29), (11, 76)])
def test_a_sparser_pandiagonal_grid_is_completed(order, clues):
    random = Random(order)
    grid = cut(random_having(order, "pandiagonal", random), clues, random)
    assert_answers(solve(grid, having="pandiagonal"), grid, having="pandiagonal")


@pytest.mark.parametrize(("order", "count"), [(4, 40), (5, 60), (6, 49)])
def test_a_pandiagonal_square_is_found_among_more_values(order, count):
    values = PRIMES[:count] if order == 4 else range(count)
    square = solve(empty(order), values=values, having="pandiagonal")
    assert_answers(square, empty(order), values, having="pandiagonal")


@pytest.mark.parametrize("colour", [0, 1])
def test_every_other_cell_settles_pfeffermanns_square(colour):
    grid = keeping(PFEFFERMANN, {at for at in range(64) if sum(divmod(at, 8)) % 2 == colour})
    assert found(grid, having="bimagic") == [tuple(chain(*PFEFFERMANN))]


def test_a_bimagic_square_of_other_evenly_spaced_values_is_found():
    square = [[n / 2 - 10 for n in row] for row in PFEFFERMANN]
    grid = keeping(square, range(0, 64, 2))
    assert solve(grid, values=chain(*square), having="bimagic").tolist() == square


def test_order_five_has_the_known_number_of_pandiagonal_squares():
    squares = found(empty(5), having="pandiagonal")
    assert len(set(squares)) == len(squares) == 3600 * 8
    assert all("pandiagonal" in properties(rows_of(cells)) for cells in squares[::97])


def test_the_listed_squares_of_order_five_are_those_that_a_search_finds(monkeypatch):
    random = Random(5)
    grids = [
        cut(random_having(5, "pandiagonal", random), clues, random, spoilt=spoilt)
        for clues in (3, 4, 6, 9, 24)
        for spoilt in (False, True)
    ]
    expected = [found(grid, having="pandiagonal") for grid in grids]
    monkeypatch.setattr("magiclib.solving.listed", lambda *_: None)
    assert [found(grid, having="pandiagonal") for grid in grids] == expected


@pytest.mark.parametrize(
    ("having", "orders"),
    [("pandiagonal", (2, 3, 6, 10)), ("associative", (2, 6, 10)), ("bimagic", range(2, 8))],
)
def test_orders_that_have_no_such_square_are_answered(having, orders):
    assert [solve(empty(order), having=having) for order in orders] == [None] * len(orders)


@pytest.mark.parametrize(
    ("having", "orders"),
    [
        ("pandiagonal", (1, 4, 5, 7, 8, 9, 11, 12)),
        ("associative", (1, 3, 4, 5, 7, 8, 9, 11, 12)),
        ("bimagic", (1, 8, 9)),
    ],
)
def test_an_empty_grid_is_filled_at_the_other_orders(having, orders):
    for order in orders:
        assert_answers(solve(empty(order), having=having), empty(order), having=having)


def test_a_constructed_square_is_not_given_again_by_the_search():
    squares = found(empty(4), having="associative")
    assert len(set(squares)) == len(squares) == 384
