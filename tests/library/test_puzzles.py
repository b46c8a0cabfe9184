from fractions import Fraction
from itertools import chain, product

import pytest

from magiclib import MagicError, is_magic, make_puzzle
from magiclib.deduction import deduce
from magiclib.lines import lines_of
from magiclib.solving import solutions

KINDS = ("normal", "whole", "signed", "decimal", "fraction")
every_kind = pytest.mark.parametrize(
    ("order", "numbers", "level"), list(product((3, 4, 5, 6), KINDS, (1, 2, 3)))
)


def sheet(order, numbers, level=1, count=3, **limits):
    return [
        make_puzzle(order, level=level, numbers=numbers, seed=seed, **limits)
        for seed in range(count)
    ]


def lines(order):
    return [line.positions for line in lines_of(order)]


def has_full_rank(matrix):
    for column in range(len(matrix[0])):
        pivot = next((row for row in matrix if row[column]), None)
        if pivot is None:
            return False
        matrix = [
            [x * pivot[column] - y * row[column] for x, y in zip(row, pivot, strict=True)]
            for row in matrix
        ]
    return True


def sums_settle_it(puzzle):
    """Whether the lines' equations have full rank in the holes and, if hidden, the constant."""
    holes = [at for at, clue in enumerate(chain(*puzzle.clues)) if clue is None]
    hidden = [-1] * (puzzle.constant is None)
    matrix = [[int(at in line) for at in holes] + hidden for line in lines(len(puzzle.clues))]
    return has_full_rank(matrix)


@every_kind
def test_a_puzzle_has_exactly_one_solution_under_its_stated_rules(order, numbers, level):
    for puzzle in sheet(order, numbers, level):
        assert is_magic(puzzle.solution)
        assert puzzle.constant in (None, sum(puzzle.solution[0]))
        if numbers == "normal":
            assert puzzle.values == tuple(range(1, order * order + 1))
            assert list(solutions(puzzle.clues)) == [puzzle.solution]
        else:
            assert puzzle.values is None
            assert sums_settle_it(puzzle)
        rows = [list(row) for row in puzzle.clues]
        for row, column, value in chain.from_iterable(step.writes for step in puzzle.steps):
            assert rows[row][column] is None
            rows[row][column] = value
        assert rows == puzzle.solution.tolist()


@every_kind
def test_a_level_asks_for_its_own_reasoning(order, numbers, level):
    for puzzle in sheet(order, numbers, level):
        clues = [*chain(*puzzle.clues)]
        full_lines = sum(all(clues[at] is not None for at in line) for line in lines(order))
        rules = [step.rule for step in puzzle.steps]
        starters = {"crossing-lines", "centre-third", "opposite-cells", "corner-mean"}
        stated = level == 1 or (level, numbers) == (3, "normal")
        assert (puzzle.constant is not None) == stated
        if level == 1:
            assert set(rules) == {"one-hole"}
        elif level == 2:
            assert (full_lines, rules[0], set(rules[1:])) == (1, "full-line", {"one-hole"})
        elif numbers == "normal":
            assert "only-fit" in rules
            assert set(rules) == {"one-hole", "only-fit"}
            assert order == 3 or not sums_settle_it(puzzle)
        else:
            assert full_lines == 0
            assert rules[0] in starters
            assert set(rules) <= starters | {"full-line", "one-hole"}


@pytest.mark.parametrize(("order", "numbers"), list(product((3, 4, 5, 6), KINDS)))
def test_numbers_are_distinct_small_and_of_their_kind(order, numbers):
    for puzzle in sheet(order, numbers, count=12):
        cells = [*chain(*puzzle.solution)]
        assert len(set(cells)) == order * order
        assert all(abs(cell.numerator) < 200 and cell.denominator <= 12 for cell in cells)
        assert max(map(abs, cells)) < 100
        assert (min(cells) < 0) == (numbers == "signed")
        has_fractions = any(isinstance(cell, Fraction) for cell in cells)
        assert has_fractions == (numbers in ("decimal", "fraction"))
        assert numbers != "decimal" or all(10 % cell.denominator == 0 for cell in cells)


def test_only_fit_lists_every_pair_and_leaves_one_number():
    for puzzle in sheet(5, "normal", 3, count=12):
        rows = [list(row) for row in puzzle.clues]
        for step in puzzle.steps:
            ((row, column, value),) = step.writes
            unused = sorted(set(range(1, 26)).difference(*rows))
            for fit in step.fits:
                assert (row, column) in fit.line.cells
                assert fit.missing == 65 - sum(rows[r][c] or 0 for r, c in fit.line.cells)
                pairs = [(x, y) for x in unused for y in unused if x < y and x + y == fit.missing]
                assert list(fit.pairs) == pairs
            if step.fits:
                assert set.intersection(*({*chain(*fit.pairs)} for fit in step.fits)) == {value}
            rows[row][column] = value


# With 0, 1, 2…, the least sums that distinct whole numbers can make.
LEAST_WITH_ZERO = {3: 12, 4: 30, 5: 60, 6: 105}


@pytest.mark.parametrize("order", [3, 4, 5, 6])
@pytest.mark.parametrize("multiple", [1, 2, 5, 10, 100])
def test_numbers_repeat_only_where_the_largest_sum_leaves_no_other_way(order, multiple):
    least = LEAST_WITH_ZERO[order]
    for units in {order, 10, 20, least - 1, least, least + order, 100, 1000}:
        limits = {"largest_sum": units * multiple, "multiple": multiple}
        for puzzle in sheet(order, "whole", **limits):
            cells = [*chain(*puzzle.solution)]
            assert is_magic(puzzle.solution)
            assert sums_settle_it(puzzle)
            assert 0 < puzzle.constant <= units * multiple
            assert all(cell % multiple == 0 for cell in cells)
            assert (len(set(cells)) == order * order) == (units >= least)
            assert min(cells) >= (units >= least + order)


@pytest.mark.parametrize(("order", "numbers"), list(product((3, 4, 6), KINDS[2:])))
@pytest.mark.parametrize("largest", [10, 20, 1000])
def test_the_largest_sum_holds_for_every_kind_of_numbers(order, numbers, largest):
    for puzzle in sheet(order, numbers, largest_sum=largest):
        cells = [*chain(*puzzle.solution)]
        assert is_magic(puzzle.solution)
        assert abs(puzzle.constant) <= largest
        assert (min(cells) < 0) == (numbers == "signed")
        assert any(cell.denominator > 1 for cell in cells) == (numbers != "signed")
        is_too_tight = (order, numbers, largest) == (6, "decimal", 10)
        assert (len(set(cells)) < order * order) == is_too_tight


def test_sums_grow_to_their_limit():
    assert all(puzzle.constant + 2 >= 500 for puzzle in sheet(3, "whole", 1, 30, largest_sum=1000))


@pytest.mark.parametrize(("order", "level"), list(product((3, 4, 5, 6), (1, 2, 3))))
@pytest.mark.parametrize("numbers", ["whole", "normal"])
def test_every_number_of_holes_is_given_or_refused_with_those_that_are(order, level, numbers):
    given, offered = [], set()
    for holes in range(1, order * order + 1):
        try:
            (puzzle,) = sheet(order, numbers, level, 1, holes=holes)
        except MagicError as error:
            offered.add(range(error.details["least"], error.details["most"] + 1))
            continue
        given.append(holes)
        assert [*chain(*puzzle.clues)].count(None) == holes
        assert sums_settle_it(puzzle) or list(solutions(puzzle.clues)) == [puzzle.solution]
    assert [given] == list(map(list, offered))


def test_a_seed_repeats_its_puzzle():
    assert make_puzzle(5, level=3, seed="5B") == make_puzzle(5.0, level=3, seed="5B")
    assert make_puzzle(5, level=3, seed="5B") != make_puzzle(5, level=3, seed="5C")


def test_deduce_explains_a_puzzle_as_its_own_steps_do():
    puzzle = make_puzzle(4, level=3, numbers="fraction", seed=1)
    assert deduce(puzzle.clues).steps == puzzle.steps


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: make_puzzle(7), "bad-puzzle-order"),
        (lambda: make_puzzle("4"), "bad-puzzle-order"),
        (lambda: make_puzzle(4, level=0), "bad-level"),
        (lambda: make_puzzle(4, numbers=["whole"]), "unknown-numbers"),
        (lambda: make_puzzle(4, seed=(1, 2)), "bad-seed"),
        (lambda: make_puzzle(4, multiple=0), "bad-multiple"),
        (lambda: make_puzzle(4, multiple=2.5), "bad-multiple"),
        (lambda: make_puzzle(4, holes=0), "bad-holes"),
        (lambda: make_puzzle(4, holes="3"), "bad-holes"),
        (lambda: make_puzzle(4, largest_sum="20"), "not-a-number"),
        (lambda: make_puzzle(4, largest_sum=-20), "sum-too-small"),
        (lambda: make_puzzle(4, largest_sum=33, numbers="normal"), "sum-below-normal"),
        (lambda: make_puzzle(3, largest_sum=20, multiple=10), "sum-below-multiples"),
        (lambda: make_puzzle(3, multiple=5, numbers="decimal"), "multiple-not-whole"),
        (lambda: make_puzzle(3, holes=7), "holes-out-of-reach"),
    ],
)
def test_bad_input_is_refused(call, code):
    with pytest.raises(MagicError) as caught:
        call()
    assert caught.value.code == code
