import re
from fractions import Fraction
from itertools import chain, permutations
from math import prod
from random import Random

import pytest
import sympy

from magiclib import MagicError, explain, generate, properties
from magiclib.algebra import Notation, parse_expression
from magiclib.prose import Voice
from site_scripts.locales import LANGUAGES, Locale
from tests.homework.oracle import basis, folded, linear_solution, magic_cells, totals, value

A, B, X, Y = sympy.symbols("a b x y")
ROUNDS = 60


def posed(random, cells, order, holes):
    """The cells as texts, with so many of them hidden."""
    hidden = random.sample(range(order * order), holes)
    return folded([None if at in hidden else str(cell) for at, cell in enumerate(cells)], order)


def assert_completes(found, rows, together=sum):
    assert found.status == "solved"
    assert totals(found.rows, together) == {value(found.constant)}
    letters = {sympy.Symbol(name): value(meaning) for name, meaning in found.letters.items()}
    for clue, cell in zip(chain(*rows), chain(*found.rows), strict=True):
        assert clue is None or sympy.expand(value(clue).subs(letters)) == value(cell)


def assert_told(found):
    """Every step has its words in each language, with no field left over."""
    notes = [*found.notes, *(note for step in found.steps for note in step.notes)]
    for language in LANGUAGES:
        assert not any({*"{}"} & {*note.told(Locale(language))} for note in notes)
    assert str(found).isascii()


def random_expression(random, depth):
    if not depth:
        return random.choice(["x", "y", "a", str(random.randint(1, 9)), "0.5"])
    left, right = (random_expression(random, random.randrange(depth)) for _ in range(2))
    forms = ["{} + {}", "{} - ({})", "({})({})", "-({})", "({})^2", "({})/4", "3({})", "({})*({})"]
    return random.choice(forms).format(left, right)


def test_expressions_are_read_and_written_as_sympy_reads_them():
    random = Random(1)
    for _ in range(3 * ROUNDS):
        text = random_expression(random, 3)
        read, notation = parse_expression(text), Notation(fractions=random.random() < 0.5)
        assert value(notation.plain(read)) == value(text)
        assert parse_expression(notation.typeset(read)) == read
        assert parse_expression(notation.compact(read)) == read


def test_a_square_is_completed_in_terms_of_its_letters():
    random, outcomes = Random(2), set()
    for _ in range(ROUNDS):
        order = random.choice((3, 3, 4))
        terms = [1, 1, A, B, A * B, A**2]
        weights = [random.randint(-4, 4) * random.choice(terms) for _ in basis(order)]
        rows = posed(random, magic_cells(order, weights), order, random.randint(1, 2 * order + 1))
        found = explain(rows, keep_letters=True, rule="any")
        assert_completes(found, rows)
        assert_told(found)
        general = linear_solution(rows, None, [])
        assert found.only == (not any(x.atoms(sympy.Dummy) for x in general.values()))
        assert not found.letters
        outcomes.add(found.only)
    assert outcomes == {True, False}


def test_letters_are_found_just_where_the_lines_force_them():
    random, outcomes = Random(3), set()
    for _ in range(2 * ROUNDS):
        order = random.choice((3, 3, 4))
        cells = magic_cells(order, [random.randint(-5, 9) for _ in basis(order)])
        constant = sum(cells[:order]) if random.random() < 0.5 else None
        for at in random.sample(range(order * order), random.randint(1, 4)):
            cells[at] += random.randint(1, 3) * random.choice((X - 4, X - 4, Y + 2))
        cells[0] += random.choice((0, 0, 1))
        rows = posed(random, cells, order, random.randint(0, 2 * order))
        found = explain(rows, constant=constant, keep_letters=True, rule="any")
        general = linear_solution(rows, constant, [Y, X])
        assert_told(found)
        assert (found.status == "impossible") == (general is None)
        if general:
            assert_completes(found, rows)
            forced = {str(x): general[x] for x in (X, Y) if general[x].is_number}
            numbers = {name: value(x) for name, x in found.letters.items() if value(x).is_number}
            assert numbers == forced
        outcomes.add((found.status, len(found.letters)))
    assert outcomes >= {("impossible", 0), ("solved", 0), ("solved", 1), ("solved", 2)}


def test_products_are_completed_with_signs_fractions_and_letters():
    random, outcomes = Random(4), set()
    for _ in range(ROUNDS):
        order = random.choice((3, 3, 4))
        cells = [sympy.Integer(1)] * order**2
        for base in random.sample([sympy.Integer(n) for n in (-1, 2, 3, 5)] + [A], 2):
            exponents = magic_cells(order, [random.randint(-1, 1) for _ in basis(order)])
            cells = [cell * base**own for cell, own in zip(cells, exponents, strict=True)]
        rows = posed(random, cells, order, random.randint(1, 2 * order))
        try:
            found = explain(rows, operation="product", keep_letters=True)
        except MagicError as error:
            outcomes.add(error.code)
            continue
        assert_completes(found, rows, prod)
        assert_told(found)
        assert not found.only or [*map(value, chain(*found.rows))] == cells
        outcomes.add(found.only)
    assert outcomes == {True, False}


def squares_of_order_three(values, together):
    """Each is fixed by its first row and its centre."""
    for a, b, c, e in permutations(values, 4):
        total = together((a, b, c))
        rest = [[z for z in values if together((x, e, z)) == total] for x in (c, b, a)]
        if all(rest):
            (g,), (h,), (i,) = rest
            for d, f in permutations({*values} - {a, b, c, e, g, h, i}, 2):
                cells = (a, b, c, d, e, f, g, h, i)
                sides = (a, d, g), (c, f, i), (d, e, f), (g, h, i)
                if len({*cells}) == 9 and all(together(side) == total for side in sides):
                    yield cells


@pytest.mark.parametrize(("operation", "together"), [("sum", sum), ("product", prod)])
def test_nine_numbers_are_placed_without_a_search_as_enumeration_does(operation, together):
    random, outcomes = Random(5), set()
    for _ in range(ROUNDS // 2):
        p, q = random.sample(range(1, 7), 2)
        values = sorted({i * p + j * q for i in range(3) for j in range(3)})
        if random.random() < 0.4:  # The total stays, and so does the middle.
            values[0], values[-1] = values[0] - 1, values[-1] + 1
        values = values if operation == "sum" else [2 ** (n + 1) for n in values]
        if len(values) < 9:
            continue
        shown = dict(zip(random.sample(range(9), 2), random.sample(values, 2), strict=True))
        shown = dict([*shown.items()][: random.randint(0, 2)])
        fitting = [
            cells
            for cells in squares_of_order_three(values, together)
            if all(cells[at] == clue for at, clue in shown.items())
        ]
        rows = folded([shown.get(at) for at in range(9)], 3)
        found = explain(rows, values=values, operation=operation)
        assert_told(found)
        assert not {"search", "exhausted"} & {step.rule for step in found.steps}
        assert found.status == ("solved" if fitting else "impossible")
        if fitting:
            assert (*chain(*found.rows),) in fitting
            assert found.only == (len(fitting) == 1)
        outcomes.add(found.status)
    assert outcomes == {"solved", "impossible"}


@pytest.mark.parametrize("order", [3, 4, 5, 6, 10, 25])
def test_evenly_spaced_numbers_fill_an_empty_grid_without_a_search(order):
    values = [Fraction(3 * k - 20, 2) for k in range(order * order)]
    found = explain("", values=values)
    assert sorted(chain(*found.rows)) == values
    assert {sum(row) for row in (*found.rows, *zip(*found.rows, strict=True))} == {found.constant}
    assert "search" not in {step.rule for step in found.steps}
    assert_told(found)


def test_whole_numbers_are_found_wherever_some_exist():
    random = Random(6)
    for _ in range(ROUNDS):
        order = random.choice((3, 4, 5))
        cells = magic_cells(order, [random.randint(-5, 9) for _ in basis(order)])
        rows = posed(random, cells, order, random.randint(order, order * order - 1))
        found = explain(rows, whole=True, rule="any")
        assert_completes(found, rows)
        assert all(isinstance(cell, int) for cell in chain(*found.rows))


@pytest.mark.parametrize(("having", "order"), [("pandiagonal", 4), ("associative", 5)])
def test_a_property_is_kept_by_every_step(having, order):
    random = Random(7)
    square = explain([[None] * order] * order, having=having).rows
    for _ in range(10):
        rows = posed(random, [*chain(*square)], order, random.randint(order, 3 * order))
        found = explain(rows, having=having, rule="normal")
        assert_completes(found, rows)
        assert_told(found)
        assert having in properties(found.rows)


def test_every_written_equality_is_true():
    random, rules = Random(8), set()
    say = Voice(notation=Notation(fractions=True))
    for _ in range(400):
        order, normal = random.choice((3, 3, 4, 4, 4, 5)), random.random() < 0.3
        cells = [n if normal else Fraction(n - 7, 4) for n in chain(*generate(order))]
        rows = posed(random, cells, order, random.randint(order, order * order * 2 // 3))
        found = explain(rows, rule="normal" if normal and order < 5 else "any")
        for step in found.steps:
            rules.add(step.rule)
            known = {name: found.rows[r][c] for (r, c), name in step.labels.items()}
            known |= {"S": found.constant, "?": step.writes and step.writes[0][2]}
            for line in step.working:
                text = line.told(say).split(": ")[-1]
                if "..." not in text:
                    assert len({calculated(side, known) for side in text.split(" = ")}) == 1, text
    of_properties = {"broken-diagonal", "equal-pairs", "pair-share"}
    assert {*Locale("en").keys("steps.sum")} - rules == {
        "constant",
        "full-again",
        "added-lines",
        *of_properties,
    }


def calculated(arithmetic, known):
    python = re.sub(r"\d+(/\d+)?", r"Fraction('\g<0>')", arithmetic).replace("?", "known['?']")
    return eval(python, {"Fraction": Fraction, "known": known, **known})
