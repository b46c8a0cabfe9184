"""Remainders rule out only what is impossible, and do so without a search."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import chain, product
from random import Random

import pytest

from magiclib import generate, random_square, solve
from magiclib.solving import sifting, targets
from magiclib.solving.residues import parity_reason
from magiclib.solving.scattering import cannot_scatter
from site_scripts.locales import Locale
from tests.library.test_solve import empty, keeping, rows_of
from tests.library.test_solve_choices import PRIMES, assert_answers, found, of_order_three

WITH_THE_EVEN_PRIME = [*PRIMES[:48], 239]
WITH_TWO_ODD_NUMBERS = [*range(2, 47, 2), 1, 7]


def lines(order):
    rows = rows_of(range(order**2))
    diagonals = [[row[at] for at, row in enumerate(side)] for side in (rows, rows[::-1])]
    return [*rows, *zip(*rows, strict=True), *diagonals]


def lopsided(random, count, rare):
    """Distinct numbers that leave one remainder by 2 or by 3, but for a few."""
    modulus = random.choice([2, 3])
    usual, pool = random.randrange(modulus), range(-9, modulus * count)
    values = random.sample([n for n in pool if n % modulus == usual], count - rare)
    return values + random.sample([n for n in pool if n % modulus != usual], rare)


def lopsided_square(random, order):
    """A magic square of multiples of 2 or 3, with a few added where each line gets as many."""
    modulus = random.choice([2, 3])
    cells = [modulus**4 * n for n in chain(*random_square(order, seed=random.getrandbits(32)))]
    for extra in random.sample([1, 2, 5], random.randint(1, 2)):
        while True:
            columns = random.sample(range(order), order)
            places = {row * order + column for row, column in enumerate(columns)}
            if all(len(places.intersection(line)) == 1 for line in lines(order)):
                break
        cells = [cell + extra * (at in places) for at, cell in enumerate(cells)]
    return rows_of(cells)


@cache
def scatterings(order, modulus, holes):
    """The remainders of the lines, and the stock, for every way to fill these holes."""
    made, every_line = set(), lines(order)
    for kinds in product(*(range(modulus if hole else 1) for hole in holes)):
        totals = tuple(sum(kinds[at] for at in line) % modulus for line in every_line)
        made.add((totals, tuple(kinds.count(kind) for kind in range(1, modulus))))
    return made


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(targets, "Search", lambda *_: pytest.fail("A search was started."))


@pytest.mark.parametrize(
    ("order", "modulus", "count"), [(3, 2, 9), (3, 3, 7), (4, 2, 11), (5, 3, 7)]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_scattering_is_refuted_just_when_trying_all_finds_none(order, modulus, count, seed):
    random = Random(seed)
    places = random.sample(range(order**2), count)
    holes = tuple(at in places for at in range(order**2))
    possible = scatterings(order, modulus, holes)
    listed = sorted(possible)
    for _ in range(60):
        (lacks, stock), (_, other_stock) = random.sample(listed, 2)
        assert not cannot_scatter(holes, lacks, stock)
        assert cannot_scatter(holes, lacks, other_stock) == ((lacks, other_stock) not in possible)


@pytest.mark.parametrize("order", range(4, 10))
def test_the_values_of_a_magic_square_are_never_refuted(order):
    random = Random(order)
    for _ in range(12):
        scale, shift = random.choice([1, -1, 6, Fraction(1, 6)]), random.randint(-5, 5)
        square = [[n * scale + shift for n in row] for row in lopsided_square(random, order)]
        grid = keeping(square, random.sample(range(order**2), random.choice([0, 1, order, 12])))
        assert parity_reason(grid, chain(*square)) is None


def test_every_argument_agrees_with_the_formula_of_order_three_and_is_told_in_both_languages():
    random, told = Random(3), Counter()
    for _ in range(1200):
        scale = random.choice([1, 1, 1, 2, Fraction(1, 2)])
        values = [n * scale + 1 for n in lopsided(random, 9, random.randint(0, 3))]
        random.shuffle(values)
        grid = keeping(rows_of(values), random.sample(range(9), random.choice([0, 0, 2, 3, 5])))
        reason = parity_reason(grid, values)
        if reason and told[reason.key] < 8:
            told[reason.key] += 1
            clues = [(at, clue) for at, clue in enumerate(chain(*grid)) if clue is not None]
            squares = of_order_three(values)
            assert not any(all(cells[at] == clue for at, clue in clues) for cells in squares)
            assert str(reason) != reason.told(Locale("fr"))
    names = "total full-line lone one-a-row two-a-row none-left few-left no-company rescaled"
    assert set(told) == {f"parity.{name}" for name in [*names.split(), "tried.by-2", "tried.by-3"]}


@pytest.mark.parametrize("having", [None, "pandiagonal", "associative"])
def test_sifting_by_remainders_loses_no_square_and_adds_none(having, monkeypatch):
    random = Random(having)
    for _ in range(12):
        modulus, step = random.choice([2, 3]), random.choice([0, 1, 2])
        square = [[modulus * n + step * (n > 8) for n in row] for row in generate(4, having=having)]
        values = {*chain(*square), *random.sample(range(16 * modulus), random.randint(0, 4))}
        grid = keeping(square, random.sample(range(16), 3))
        with monkeypatch.context() as patch:
            patch.setattr(sifting, "MODULI", ())
            expected = found(grid, values=values, having=having)
        with monkeypatch.context() as patch:
            patch.setattr(sifting, "FEW_HOLES", 0)
            patch.setattr(sifting, "is_lopsided", lambda *_: True)
            assert found(grid, values=values, having=having) == expected
        assert tuple(chain(*square)) in expected


def test_the_one_even_prime_is_named(no_search):
    assert solve(empty(7), values=WITH_THE_EVEN_PRIME) is None
    assert str(parity_reason(empty(7), WITH_THE_EVEN_PRIME)) == (
        "All the numbers are odd, except 2. A row of 7 numbers that are all odd has an odd total. "
        "But the row that holds 2 has an even total. So the rows cannot all have the same total."
    )


def test_two_odd_numbers_cannot_keep_each_other_company(no_search):
    assert solve(empty(5), values=WITH_TWO_ODD_NUMBERS) is None
    reason = str(parity_reason(empty(5), WITH_TWO_ODD_NUMBERS))
    assert reason.startswith("Every line must add up to 112, which is even.")
    assert "all even, except 1 and 7" in reason


def test_numbers_that_are_all_odd_are_halved_first_and_their_constant_worked_out():
    reason = str(parity_reason(empty(5), [2 * value + 1 for value in WITH_TWO_ODD_NUMBERS]))
    assert "take away 1 and divide by 2: for example, 93 becomes 46" in reason
    assert "They add up to 560, so every line must add up to 560 / 5 = 112" in reason


@pytest.mark.parametrize("order", range(5, 13))
def test_what_has_a_reason_is_answered_without_a_search(order, no_search):
    random, refuted = Random(order), 0
    while refuted < 6:
        values = lopsided(random, order**2, random.randint(1, order))
        random.shuffle(values)
        grid = keeping(rows_of(values), random.sample(range(order**2), random.choice([0, 3])))
        if sum(values) % order == 0 and parity_reason(grid, values):
            assert solve(grid, values=values) is None
            refuted += 1


@pytest.mark.parametrize(("order", "count"), [(5, 26), (6, 38), (7, 50)])
def test_too_few_primes_to_leave_out_the_two_and_balance_need_no_search(order, count, no_search):
    assert solve(empty(order), values=PRIMES[:count]) is None


@pytest.mark.parametrize(("order", "count"), [(5, 27), (6, 39), (7, 51)])
def test_with_one_more_prime_there_is_a_square(order, count):
    assert_answers(solve(empty(order), values=PRIMES[:count]), empty(order), PRIMES[:count])


@pytest.mark.parametrize(
    ("grid", "values"),
    [
        (empty(3), None),
        (empty(3), range(10)),
        (empty(3), [1] * 8 + [2]),
        (keeping(rows_of([99] * 9), {0}), [*range(8), 9]),
        ([[None]], [2]),
    ],
)
def test_no_reason_is_given_for_a_solvable_grid_or_values_that_do_not_match_it(grid, values):
    assert parity_reason(grid, values) is None
