"""Every task, against answers that are worked out here by SymPy or by trying all there are."""

from fractions import Fraction
from itertools import chain, permutations, product
from math import prod
from random import Random

import pytest
import sympy

from magiclib import MagicError
from magiclib.puzzles.hints import nearest_answer, next_steps
from magiclib.puzzles.problem import Problem, key_of
from magiclib.puzzles.recipe import TASKS, Recipe
from magiclib.puzzles.sheets import dealt, in_place_of, rising, square_behind
from magiclib.solving import solutions

X = sympy.Symbol("x")


def lines(rows):
    size = range(len(rows))
    return [
        *rows,
        *zip(*rows, strict=True),
        *([rows[i][i if d else ~i] for i in size] for d in (1, 0)),
    ]


def turns(rows):
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        yield from (rows, rows[::-1])


def shapes(problems):
    return {frozenset(turns(square_behind(problem))) for problem in problems}


def sheet(recipe, count=3, seed=0):
    return list(dealt([recipe] * count, Random(seed)))


def symbolic(value):
    return sympy.sympify(str(value))


def linear_answers(rows, constant, *unknowns):
    """Every way to fill the holes, for a constant that may be `None`."""
    holes = sympy.numbered_symbols("h")
    grid = [[next(holes) if v is None else v for v in row] for row in rows]
    total = sympy.Symbol("s") if constant is None else constant
    wanted = {*unknowns, *sympy.Matrix([total, *chain(*grid)]).free_symbols - {X}}
    answers = sympy.solve([sum(line) - total for line in lines(grid)], list(wanted), dict=True)
    return [([[sympy.S(v).subs(a) for v in row] for row in grid], a.get(X)) for a in answers]


def check_by_sums(problem, key):
    rows = [[None if v is None else symbolic(v) for v in row] for row in problem.rows]
    constant = None if problem.constant is None else symbolic(problem.constant)
    unknowns = [X] * (problem.task == "find-x")
    expected = [[symbolic(v) for v in row] for row in key.rows]
    assert linear_answers(rows, constant, *unknowns) == [(expected, key.x)]


def check_by_products(problem, key):
    """The exponents of each prime make a square of sums. So do the signs, modulo 2."""

    def exponent(value, prime):
        return None if value is None else sympy.multiplicity(prime, symbolic(value))

    assert {prod(line) for line in lines(key.rows)} == {key.constant}
    cells = [Fraction(cell) for cell in chain(*key.rows)]
    for prime in sympy.primefactors(prod(cell.numerator * cell.denominator for cell in cells)):
        rows = [[exponent(v, prime) for v in row] for row in problem.rows]
        expected = [[exponent(v, prime) for v in row] for row in key.rows]
        assert linear_answers(rows, exponent(problem.constant, prime)) == [(expected, None)]
    for signs in product((1, -1), repeat=len(problem.holes)):
        flips = dict(zip(problem.holes, signs, strict=True))
        size = range(len(key.rows))
        totals = {
            prod(line) for line in lines([[flips.get((r, c), 1) for c in size] for r in size])
        }
        is_magic = totals == {1} or (totals == {-1} and problem.constant is None)
        assert is_magic == (-1 not in signs)


def check_by_search(problem, key):
    found = solutions(problem.rows, values=problem.values, constant=problem.constant)
    answers = {tuple(square) for square in found}
    assert key.rows in answers
    assert key.only == (len(answers) == 1)
    assert answers <= set(turns(key.rows))


def check_verdict(problem, key):
    totals = {sum(line) for line in lines(problem.rows)}
    assert (len(totals) > 1) == bool(key.fault)
    assert key.fault or totals == {key.constant} >= {problem.constant} - {None}


def check_mistake(problem, key):
    """Each cell in turn gets every number that would mend its row."""
    repairs = set()
    for row, column in product(range(len(problem.rows)), repeat=2):
        for total in {sum(line) for line in problem.rows}:
            rows = [list(cells) for cells in problem.rows]
            rows[row][column] += total - sum(rows[row])
            if len({sum(line) for line in lines(rows)}) == 1:
                repairs.add(tuple(map(tuple, rows)))
    assert repairs == {key.rows} != {problem.rows}


ORACLES = {"check": check_verdict, "mistake": check_mistake, "place": check_by_search}
ORACLES |= dict.fromkeys(("products", "powers"), check_by_products)


def check_key(problem):
    key = key_of(problem)
    oracle = check_by_search if problem.values else ORACLES.get(problem.task, check_by_sums)
    oracle(problem, key)
    rows = [list(row) for row in problem.rows]
    for row, column, value in chain.from_iterable(step.writes for step in key.steps):
        rows[row][column] = value
    assert tuple(map(tuple, rows)) == key.rows


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(
    ("task", "numbers"), [(task, numbers) for task in TASKS for numbers in TASKS[task].numbers]
)
def test_a_key_is_the_one_answer_or_says_that_there_are_others(task, numbers, level):
    for order in TASKS[task].orders:
        for problem in sheet(Recipe(order, level, numbers, task), 3 if order < 5 else 1):
            check_key(problem)
            assert task != "place" or len(set(problem.values)) == order * order


@pytest.mark.parametrize("task", [task for task in TASKS if TASKS[task].counts_holes])
@pytest.mark.parametrize(("order", "level"), list(product((3, 4), (1, 2, 3))))
def test_each_task_has_every_number_of_holes_that_it_offers(task, order, level):
    for holes in Recipe(order, level, task=task).possible_holes:
        (problem,) = sheet(Recipe(order, level, task=task, holes=holes), 1)
        assert len(problem.holes) == holes


@pytest.mark.parametrize("task", ["complete", "check", "mistake", "place"])
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_limits_hold_of_every_number_that_a_pupil_sees(task, level):
    for problem in sheet(Recipe(3, level, task=task, largest_sum=100, multiple=5), 12):
        assert all(cell % 5 == 0 <= cell for cell in chain(*problem.rows) if cell is not None)
        assert key_of(problem).constant <= 100
    for problem in sheet(Recipe(4, level, "fraction", task, denominator=6)):
        assert all(6 % cell.denominator == 0 for cell in filter(None, chain(*problem.rows)))


def squares_with_sums_up_to_20():
    """A top row and a centre leave no choice, since opposite cells add up alike."""
    for top, centre in product(permutations(range(13), 3), range(7)):
        side = top[2] - top[0]
        rows = (top, (centre + side, centre, centre - side), [2 * centre - n for n in top[::-1]])
        cells = {*chain(*rows)}
        if {sum(line) for line in lines(rows)} == {3 * centre} and len(
            cells - {*range(-20, 0)}
        ) == 9:
            yield rows


def test_a_sheet_turns_a_square_only_once_it_has_every_square_there_is():
    there_are = {frozenset(turns(rows)) for rows in squares_with_sums_up_to_20()}
    for seed, count in product(range(5), (4, 8, 12)):
        problems = sheet(Recipe(3, largest_sum=20), count, seed)
        assert shapes(problems) <= there_are
        assert len(shapes(problems)) == min(count, len(there_are))
        assert len({key_of(problem).rows for problem in problems}) == count


def test_the_one_square_of_1_to_9_comes_in_all_its_turns_and_never_with_the_same_holes():
    problems = sheet(Recipe(3, numbers="normal"), 24)
    assert len({key_of(problem).rows for problem in problems[:8]}) == 8
    assert len(set(problems)) == 24


@pytest.mark.parametrize("task", ["complete", "mistake", "place", "products", "powers", "find-x"])
def test_twelve_problems_come_from_twelve_squares(task):
    assert len(shapes(sheet(Recipe(3, task=task), 12))) == 12


def test_yes_and_no_are_about_as_common():
    for seed, level in product(range(10), (1, 2, 3)):
        problems = sheet(Recipe(3, level, task="check"), 12, seed)
        assert 5 <= sum(not key_of(problem).fault for problem in problems) <= 7


def test_a_replacement_is_no_turn_of_the_others_even_with_no_square_to_spare():
    recipe = Recipe(3, largest_sum=20)
    for seed, count in product(range(10), (6, 8)):
        old, *others = sheet(recipe, count, seed)
        new = in_place_of(old, recipe, others, Random(seed))
        assert new != old
        assert len(shapes([new, *others])) == count
        assert (shapes([new]) == shapes([old])) == (count == 8)


def test_a_rising_sheet_has_each_level_in_turn_and_starts_with_few_holes():
    problems = list(dealt(rising(Recipe(4), 3, 12), Random(0)))
    assert [problem.level for problem in problems] == [1] * 4 + [2] * 4 + [3] * 4
    assert [len(problem.holes) for problem in problems[:4]] == [4, 5, 6, 7]


def test_hints_follow_the_answer_that_the_player_has_begun():
    problem = Problem("place", 3, ((None,) * 3,) * 3, None, tuple(range(1, 10)))
    for answer in turns(((8, 1, 6), (3, 5, 7), (4, 9, 2))):
        assert nearest_answer(problem, {(0, 0): answer[0][0], (0, 1): answer[0][1]}) == answer
        rows = [[*answer[0][:2], None], [None] * 3, [None] * 3]
        while None in chain(*rows):
            ((row, column, value),) = next_steps(problem, tuple(map(tuple, rows)))[-1].writes
            rows[row][column] = value
        assert tuple(map(tuple, rows)) == answer


@pytest.mark.parametrize(
    "problem",
    [
        Problem("complete", 1, ((None,) * 3,) * 3, 15),
        Problem("complete", 1, ((5, 5, None),) * 3, 15, tuple(range(1, 10))),
        Problem("complete", 1, ((1, None), (1, 1))),
        Problem("check", 1, ((5, 5, None),) * 3),
        Problem("mistake", 1, ((5, 5, 5),) * 3),
        Problem("mistake", 1, ((1, 2, 5), (5, 5, 5), (5, 5, 5))),
        Problem("place", 3, ((None,) * 4,) * 4, None, tuple(range(1, 17))),
        Problem("place", 1, ((8, 1, None), (None, 5, None), (None,) * 3), 15),
        Problem("products", 3, ((None, 1, None), (9, None, 4), (None,) * 3)),
        Problem("find-x", 1, ((8, 1, None), (None, 5, None), (None,) * 3), 15),
    ],
)
def test_a_problem_without_a_clear_answer_is_refused(problem):
    with pytest.raises(MagicError) as caught:
        key_of(problem)
    assert caught.value.code == "not-a-puzzle"
