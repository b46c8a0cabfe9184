"""The full squares that problems are cut from, in numbers that a pupil can work with by hand."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import combinations, product
from math import prod
from random import Random

from magiclib.algebra import Value
from magiclib.algebra.expression import letter, tidy
from magiclib.exact import Exact, simplest
from magiclib.orders import magic_constant
from magiclib.puzzles import small_squares
from magiclib.puzzles.recipe import Recipe

Draw = Callable[[Random], Sequence[Value]]
"""Gives a magic square, as its cells in reading order."""

# With no limit, the smallest number is drawn from 1 to these: in units, or in parts of a unit.
_LARGEST_WHOLE_START, _LARGEST_FRACTION_START = 12, 3
# From this order, numbers run high enough to need finer parts.
_LARGE_ORDER = 5
# The product of order 3 is its centre cubed. Larger centres serve once the smaller are used up.
_LARGEST_CENTRES = (10, 15, 20, 36)
_LARGEST_PRODUCT = 20_000
# Each line has the four symbols of both, and each pair of symbols is in one cell.
_LATIN_PAIR = ("0123321010322301", "0123230132101032")


def draws_for(recipe: Recipe) -> list[Draw]:
    """Ways to draw a square. Each later one is for when those before have nothing new to give."""
    order = recipe.order
    if recipe.task == "products" and order == 3:
        return [partial(_one_of, _products_up_to(centre)) for centre in _LARGEST_CENTRES]
    if recipe.task == "products":
        return [_products_of_order_four]
    if recipe.task == "expressions":
        return [partial(_expressions, order)]
    if recipe.numbers == "normal":
        return [partial(small_squares.normal, order)]
    if recipe.task == "powers":
        most = magic_constant(order) + 5 * order
        return draws_for(Recipe(order, numbers=recipe.numbers, largest_sum=most))
    return [partial(_of_kind, recipe, least) for least in (1, 0)]


def _of_kind(recipe: Recipe, least: int, random: Random) -> list[Exact]:
    """Whole numbers from `least`, times the unit of the recipe's kind."""
    while True:
        unit = _unit(recipe, random)
        most = None if recipe.largest_sum is None else recipe.largest_sum // unit
        if recipe.numbers == "signed":
            counts = _signed(recipe.order, most, random)
        else:
            counts = _unsigned(recipe, most, least, random)
        cells = [simplest(count * unit) for count in counts]
        if unit.denominator == 1 or any(cell.denominator > 1 for cell in cells):
            return cells


def _unit(recipe: Recipe, random: Random) -> Exact:
    is_small = recipe.order < _LARGE_ORDER
    # A choice that is listed more often is drawn more often.
    if recipe.numbers == "decimal":
        units = [Fraction(tenths, 10) for tenths in ((1, 1, 1, 2, 5) if is_small else (1, 1, 2))]
    elif recipe.numbers == "fraction" and not recipe.denominator:
        units = [Fraction(1, n) for n in ((4, 6, 8, 10, 12, 12) if is_small else (8, 10, 12, 12))]
    else:
        return recipe.finest_unit
    unit, most = random.choice(units), recipe.largest_sum
    fits = most is None or unit * magic_constant(recipe.order) <= most
    return unit if fits else recipe.finest_unit


def _unsigned(recipe: Recipe, most: int | None, least: int, random: Random) -> list[int]:
    order, is_fraction = recipe.order, recipe.numbers == "fraction"
    # Whole numbers and decimals grow to their limit, but numerators stay small.
    if most is None or is_fraction:
        start = random.randint(1, _LARGEST_FRACTION_START if is_fraction else _LARGEST_WHOLE_START)
        cells = [number + start for number in small_squares.uneven(order, random)]
        if most is None or sum(cells[:order]) <= most:
            return cells
    from_zero = magic_constant(order) - order
    if most < from_zero:
        return small_squares.repeating(order, most, random)
    least = least if most >= from_zero + order else 0
    total = random.randint(max(from_zero + least * order, least * most // 2), most)
    return small_squares.distinct(order, total, least, random)


def _signed(order: int, most: int | None, random: Random) -> list[int]:
    """About a quarter of the numbers, or more, are on each side of zero."""
    if most is None or most < 2 * magic_constant(order):
        cells = small_squares.uneven(order, random)
    else:
        cells = small_squares.distinct(order, random.randint(most // 2, most), 0, random)
    total, quarter, ranked = sum(cells[:order]), len(cells) // 4, sorted(cells)
    zero = random.randint(ranked[quarter], ranked[-quarter - 1])
    if most is not None and abs(total - order * zero) > most:
        zero = total // order
    return [number - zero for number in cells]


def _expressions(order: int, random: Random) -> list[Value]:
    """One square of small multiples of x, plus one of signed numbers."""
    slopes = small_squares.repeating(order, order * random.randint(1, 3), random)
    offsets = _signed(order, None, random)
    return [tidy(letter("x") * a + b) for a, b in zip(slopes, offsets, strict=True)]


def _one_of(squares: Sequence[Sequence[int]], random: Random) -> Sequence[int]:
    return random.choice(squares)


@cache
def _products_up_to(largest_centre: int) -> list[list[int]]:
    """Every square of products of order 3. Opposite cells multiply to the centre squared."""
    squares = []
    for centre in range(2, largest_centre + 1):
        pair, line = centre**2, centre**3
        divisors = [number for number in range(1, pair + 1) if pair % number == 0]
        for left, right in product(divisors, repeat=2):
            top, beside = line // (left * right), centre * right // left
            if top in divisors and beside in divisors:
                half = [left, top, right, beside]
                cells = [*half, centre, *(pair // number for number in reversed(half))]
                is_exact = left * top * right == line and left * beside == centre * right
                if is_exact and len(set(cells)) == len(cells):
                    squares.append(cells)
    return squares


def _products_of_order_four(random: Random) -> list[int]:
    first, second = (random.sample(factors, 4) for factors in random.choice(_factor_pairs()))
    return [first[int(a)] * second[int(b)] for a, b in zip(*_LATIN_PAIR, strict=True)]


@cache
def _factor_pairs() -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Two sets of four digits whose sixteen products all differ."""
    sets = [(1, *others) for others in combinations(range(2, 10), 3)]
    return [
        (first, second)
        for first, second in combinations(sets, 2)
        if prod(first) * prod(second) <= _LARGEST_PRODUCT
        and len({a * b for a in first for b in second}) == 16
    ]
