"""`repair` and `find_mistake`: the fewest changes, the likelier story, and true sentences."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod

import pytest
import sympy

from magiclib import MagicError, Square, generate, is_magic, parse, random_square, repair
from magiclib.algebra import parse_expression
from magiclib.lines import lines_of
from magiclib.mistakes import find_mistake
from site_scripts.locales import LANGUAGES, Locale

LUCAS = "a+b a-b-c a+c / a-b+c a a+b-c / a-c a+b+c a-b"


def grid(text):
    return [[parse_expression(cell) for cell in row.split()] for row in text.split(" / ")]


def cells_of(rows):
    return [cell for row in rows for cell in row]


def rows_of(cells):
    order = round(len(cells) ** 0.5)
    return [list(cells[at : at + order]) for at in range(0, len(cells), order)]


def swapped(rows, first, second):
    cells = cells_of(rows)
    cells[first], cells[second] = cells[second], cells[first]
    return rows_of(cells)


def mended(rows, mistake):
    rows = [list(row) for row in rows]
    for row, column, value in mistake.changes:
        rows[row][column] = value
    return rows


def totals(rows, total=sum):
    return {total(rows[r][c] for r, c in line.cells) for line in lines_of(len(rows))}


@cache
def conditions(order, count, stated):
    """By SymPy, for each set of cells: what the lines' totals must obey if changing it is enough.

    Each condition is a weight for each line, such that the changes and a free constant cancel.
    """
    lines = lines_of(order)
    found = []
    for cells in combinations(range(order**2), count):
        effects = [[int(at in line.positions) for line in lines] for at in cells]
        effects += [] if stated else [[1] * len(lines)]
        basis = sympy.Matrix(effects).to_DM().nullspace().to_list()
        found.append((cells, [[int(weight) for weight in weights] for weights in basis]))
    return found


def smallest_sets(rows, constant):
    sums = [
        sum(rows[r][c] for r, c in line.cells) - (constant or 0) for line in lines_of(len(rows))
    ]
    for count in (1, 2, 3):
        sets = [
            cells
            for cells, basis in conditions(len(rows), count, constant is not None)
            if not any(sum(map(prod, zip(weights, sums, strict=True))) for weights in basis)
        ]
        if sets:
            return sets
    return []


@pytest.mark.parametrize(
    ("text", "constant", "changes"),
    [
        ("2 7 6 / 6 5 1 / 4 3 8", None, [(1, 0, 9)]),
        ("9 1 6 / 3 5 7 / 4 8 2", None, [(0, 0, 8), (2, 1, 9)]),
        ("25 9 19 / 13 17 21 / 15 23 11", None, [(0, 0, 23), (2, 1, 25)]),
        ("16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 2", 34, [(3, 3, 1)]),
        # No line has the constant, since the wrong cells are a whole diagonal.
        ("9 1 6 / 3 7 7 / 4 9 6", None, [(0, 0, 8), (1, 1, 5), (2, 2, 2)]),
        ("1/2 1/2 1/2 / 1/2 1/3 1/2 / 1/2 1/2 1/2", None, [(1, 1, Fraction(1, 2))]),
        ("7", 5, [(0, 0, 5)]),
    ],
)
def test_the_wrong_cells_are_put_right(text, constant, changes):
    mistake = find_mistake(grid(text), constant)
    assert list(mistake.changes) == changes
    assert repair(grid(text), constant=constant) == Square(mended(grid(text), mistake))


@pytest.mark.parametrize("stated", [False, True])
@pytest.mark.parametrize("order", [2, 3, 4])
def test_no_repair_is_smaller_and_none_is_missed(order, stated):
    chance = random.Random(order)
    for seed in range(120):
        cells = cells_of(random_square(order, seed=seed)) if order > 2 else [3] * 4
        constant = sum(cells[:order]) + chance.choice([0, 0, 0, 1]) if stated else None
        for at in chance.sample(range(order**2), chance.randint(1, 4)):
            cells[at] += chance.choice([-2, -1, -1, 1, 1, Fraction(1, 2)])
        rows = rows_of(cells)
        if totals(rows) == {constant or sum(rows[0])}:
            continue
        sets, mistake = smallest_sets(rows, constant), find_mistake(rows, constant)
        assert bool(sets) == bool(mistake), rows
        if mistake:
            assert tuple(row * order + column for row, column, _ in mistake.changes) in sets
            assert totals(mended(rows, mistake)) == {constant or mistake.constant}
            assert mistake.only == (len(sets) == 1), rows
            assert ("another way" in str(mistake.told)) != mistake.only
            assert all(mistake.told.told(Locale(language)) for language in LANGUAGES)


@pytest.mark.parametrize("order", [5, 6])
def test_three_wrong_cells_are_found_to_order_six(order):
    chance = random.Random(order)
    for seed in range(60):
        cells = cells_of(random_square(order, seed=seed))
        for at in chance.sample(range(order**2), 3):
            cells[at] += chance.choice([-3, -1, 1, 3])
        square = repair(rows_of(cells))
        assert is_magic(square)
        assert sum(a != b for a, b in zip(cells, cells_of(square), strict=True)) <= 3


@pytest.mark.parametrize("order", [3, 4, 5, 6, 7, 12, 25])
def test_a_swap_is_undone_by_a_swap_and_one_cell_by_itself(order):
    chance, square = random.Random(order), generate(order)
    for _ in range(15):
        first, second = chance.sample(range(order**2), 2)
        for other in {second, first // order * order + second % order} - {first}:
            rows = swapped(square, first, other)
            repaired = repair(rows)
            assert is_magic(repaired)
            assert sorted(cells_of(repaired)) == sorted(cells_of(square))
            assert len(find_mistake(rows).changes) == 2
        cells = cells_of(square)
        cells[first] = cells[second]
        assert repair(rows_of(cells)) == square


@pytest.mark.parametrize(
    ("text", "row"),
    [
        # Each could be mended in its first row or its last, since neither diagonal is touched.
        ("16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 13 16 1", 3),
        ("160 30 20 130 / 50 100 110 80 / 90 60 70 120 / 40 120 170 10", 3),
        ("16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15.5 13.5 1", 3),
        ("160 30 20 130 / 50 100 110 80 / 90 60 70 120 / 40 185 105 10", 3),
    ],
)
def test_of_equal_repairs_the_likelier_is_chosen_and_not_called_certain(text, row):
    mistake = find_mistake(grid(text))
    assert [change[:2] for change in mistake.changes] == [(row, 1), (row, 2)]
    assert not mistake.only


def test_a_swap_is_preferred_to_other_changes():
    rows = grid("170 30 10 130 / 40 100 120 80 / 90 50 70 130 / 40 160 140 0")
    assert is_magic(rows)
    assert repair(swapped(rows, 13, 14)) == Square(rows)


@pytest.mark.parametrize("order", [1, 3, 6, 25, 40])
def test_a_magic_grid_comes_back_unchanged(order):
    square = generate(order)
    assert repair(square.tolist()) == repair(square, constant=sum(square[0])) == square
    assert find_mistake(square) is None


@pytest.mark.parametrize(("order", "wrong"), [(6, 4), (7, 2), (25, 2), (26, 1)])
def test_past_the_limits_there_is_no_repair(order, wrong):
    rows = generate(order).tolist()
    for at in range(wrong):
        rows[at][at] += 1000 + at
    assert repair(rows) is None


def test_a_repair_never_needs_a_number_that_is_too_long():
    def topped(largest):
        return [[largest - 9 + k if k < 9 else 0 for k in row] for row in generate(3)]

    assert repair(topped(10**100 - 1))[2, 1] == 10**100 - 1
    assert repair(topped(10**100)) is None


def test_holes_and_bad_constants_are_refused():
    rows = parse("2 7 6 / ? 5 1 / 4 3 9")
    assert find_mistake(rows) is None
    with pytest.raises(MagicError, match="empty"):
        repair(rows)
    with pytest.raises(MagicError, match="not a number"):
        repair(generate(3), constant="many")


@pytest.mark.parametrize(
    ("text", "operation", "wrong"),
    [
        (LUCAS, "sum", "a+2b"),
        (LUCAS, "sum", "7"),
        ("2 9 12 / 36 6 1 / 3 4 18", "product", "0"),
        ("-2 9 -12 / 36 6 1 / -3 4 -18", "product", "5/2"),
        ("a b^2 a^2b / a^2b^2 ab 1 / b a^2 ab^2", "product", "a+1"),
        ("2x+2 9x+9 12x+12 / 36x+36 6x+6 x+1 / 3x+3 4x+4 18x+18", "product", "x-1"),
        ("1 6 20 56 / 40 28 2 3 / 14 5 24 4 / 12 8 7 10", "product", "-11"),
    ],
)
def test_any_cell_and_any_swap_is_found_with_letters_and_products(text, operation, wrong):
    rows, total = grid(text), {"sum": sum, "product": prod}[operation]
    assert len(totals(rows, total)) == 1
    assert find_mistake(rows, None, operation) is None
    for at in range(len(rows) ** 2):
        cells = cells_of(rows)
        cells[at] = parse_expression(wrong)
        assert mended(rows_of(cells), find_mistake(rows_of(cells), None, operation)) == rows
    for pair in combinations(range(len(rows) ** 2), 2):
        mistake = find_mistake(swapped(rows, *pair), None, operation)
        assert mended(swapped(rows, *pair), mistake) == rows
        assert all(mistake.told.told(Locale(language)) for language in LANGUAGES)


def test_products_are_not_mended_with_zeros_nor_multiplied_out_without_end():
    assert find_mistake(grid("0 2 3 / 5 0 7 / 11 13 17"), None, "product") is None
    assert find_mistake([[parse_expression("(a+b+c)^5")] * 25] * 25, 1, "product") is None


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "2 7 6 / 6 5 1 / 4 3 8",
            "Row 2 and column 1 are both 3 short, so the 6 where they cross should be 9.",
        ),
        (
            "1 8 6 / 3 5 7 / 4 9 2",
            "Column 1 is 7 short, while column 2 is 7 over. "
            "Swap the 1 in row 1, column 1 with the 8 in row 1, column 2.",
        ),
        (
            "9 3 6 / 3 5 7 / 4 9 2",
            "Two cells are wrong. Column 1 is 1 over, and row 1 is wrong too: change the 9 where "
            "they cross to 8. After that, row 1 and column 2 are both 2 over: change the 3 where "
            "they cross to 1.",
        ),
    ],
)
def test_each_change_is_told_with_its_reason(text, told):
    assert str(find_mistake(grid(text)).told) == f"{told} Then every line adds up to 15."


def test_the_hint_names_the_failing_lines_and_no_cell():
    mistake = find_mistake(grid("2 7 6 / 6 5 1 / 4 3 8"))
    assert [(line.kind, line.number) for line in mistake.lines] == [("row", 1), ("column", 0)]
    assert str(mistake.hint) == (
        "Change just one cell, and every line will add up to 15. "
        "Look at those that do not yet: row 2 and column 1."
    )
