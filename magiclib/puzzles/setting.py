"""From a full square to the problem of each task. A try may fail, and give `None`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from math import lcm
from random import Random
from typing import cast

from magiclib.algebra import Value
from magiclib.algebra.expression import letter, tidy
from magiclib.algebra.operations import combined
from magiclib.deduction.relations import mask_of
from magiclib.errors import MagicError
from magiclib.exact import Exact, simplest
from magiclib.grids import in_rows
from magiclib.lines import lines_of
from magiclib.puzzles.digging import Level, dig, level_of
from magiclib.puzzles.problem import Problem, key_of
from magiclib.puzzles.recipe import TASKS, Recipe
from magiclib.puzzles.variety import Full, as_rows

_BASES = (2, 3, 5, 10)
# By level, how far a wrong number is from the right one, in units. Nearer is harder to see.
_SLIPS = {1: (3, 4, 5, 10), 2: (2, 3, 10), 3: (1, 2)}
_ANY_SLIP = range(1, 11)
_SPOILINGS = 8
_VALUES_OF_X = range(2, 10)

Cells = list[Value]


def problem_from(square: Full, recipe: Recipe, random: Random) -> Problem | None:
    return _SETTERS[recipe.task]([*chain(*square)], recipe, random)


def _with_holes(cells: Cells, recipe: Recipe, random: Random) -> Problem | None:
    level = level_of(recipe.level, recipe.numbers)
    holes = dig(cells, recipe.order, level, random, recipe.holes)
    if holes is None:
        return None
    problem = _problem(cells, recipe, level.states_constant, holes)
    return replace(problem, values=_sorted(cells)) if recipe.numbers == "normal" else problem


def _with_algebra(cells: Cells, recipe: Recipe, random: Random) -> Problem | None:
    """The solver has the last word: a square root, for one, would leave two answers."""
    return _if_sound(_with_holes(cells, recipe, random))


def _of_powers(exponents: Cells, recipe: Recipe, random: Random) -> Problem | None:
    base = random.choice(_BASES)
    cells: Cells = [simplest(Fraction(base) ** cast("int", exponent)) for exponent in exponents]
    problem = _with_holes(cells, recipe, random)
    return _if_sound(problem and replace(problem, base=base))


def _to_place(cells: Cells, recipe: Recipe, random: Random) -> Problem | None:
    """From level 2 the list is needed. At level 3 it gives the sum too, and at order 3 all else."""
    holes: int | None
    if (recipe.order, recipe.level, recipe.holes) == (3, 3, None):
        clues = random.sample(range(9), random.choice((0, 0, 1)))
        holes = mask_of(place for place in range(9) if place not in clues)
    else:
        level = Level(states_constant=True, only_fit=recipe.level > 1)
        # Whole numbers fit where their fractions would, and are far quicker to try.
        parts = lcm(*(number.denominator for number in _sorted(cells)))
        whole = [tidy(cell * parts) for cell in cells]
        holes = dig(whole, recipe.order, level, random, recipe.holes)
    if holes is None:
        return None
    return replace(_problem(cells, recipe, recipe.level < 3, holes), values=_sorted(cells))


def _to_check(cells: Cells, recipe: Recipe, random: Random) -> Problem | None:
    """Half are magic. The others pass the largest sum by as little as a few tries allow."""
    if random.random() < 1 / 2:
        return _problem(cells, recipe, recipe.level == 1)

    def excess(spoilt: Cells) -> Exact:
        numbers, limit = cast("list[Exact]", spoilt), recipe.largest_sum
        totals = [sum(numbers[at] for at in line.positions) for line in lines_of(recipe.order)]
        return 0 if limit is None else max(0, max(totals) - limit, -min(totals) - limit)

    shown = min((_spoilt(cells, recipe, random) for _ in range(_SPOILINGS)), key=excess)
    problem = _problem(cells, recipe, recipe.level == 1, shown=shown)
    return problem if key_of(problem).fault else None


def _spoilt(cells: Cells, recipe: Recipe, random: Random) -> Cells:
    """Two cells of a row change places, so the rows still add up. At level 3, two whole rows do."""
    rows = in_rows(cells, recipe.order)
    first, second = random.sample(range(recipe.order), 2)
    if recipe.level == 3:
        rows[first], rows[second] = rows[second], rows[first]
    else:
        row = random.choice(rows)
        row[first], row[second] = row[second], row[first]
    return [*chain(*rows)]


def _with_mistake(cells: Cells, recipe: Recipe, random: Random) -> Problem:
    """The wrong number looks like the others: it is of their kind, and new if it can be."""
    numbers, order = cast("list[Exact]", cells), recipe.order
    unit = Fraction(recipe.multiple, lcm(*(number.denominator for number in numbers)))
    total = sum(numbers[:order])

    def oddness(choice: tuple[int, int]) -> tuple[bool, ...]:
        place, slip = choice
        wrong, limit = numbers[place] + slip * unit, recipe.largest_sum
        return (
            wrong < 0 and recipe.numbers != "signed",
            limit is not None and abs(total + slip * unit) > limit,
            wrong in numbers,
            abs(slip) not in _SLIPS[recipe.level],
        )

    # A few places only, so that the likeliest wrong number is not always in the same cell.
    places = random.sample(range(len(cells)), 3)
    choices = [(place, sign * slip) for place in places for slip in _ANY_SLIP for sign in (1, -1)]
    random.shuffle(choices)
    place, slip = min(choices, key=oddness)
    changed = [*cells[:place], simplest(numbers[place] + slip * unit), *cells[place + 1 :]]
    return _problem(cells, recipe, recipe.level == 1, shown=changed)


def _with_unknown(cells: Cells, recipe: Recipe, random: Random) -> Problem | None:
    """A full line makes an equation with the sum. At level 3, two full lines make it instead."""
    order, level = recipe.order, recipe.level
    lines = [line.positions for line in random.sample(lines_of(order), 2 if level == 3 else 1)]
    holes = dig(cells, order, Level(True), random, kept=mask_of({*chain(*lines)}))
    if holes is None:
        return None
    x = random.choice(_VALUES_OF_X) * random.choice((1, -1) if recipe.numbers == "signed" else (1,))
    shown = list(cells)
    for line in lines:
        slopes = (1, 1) if level == 1 else random.sample((1, 2, 3), 2)
        for place, slope in zip(random.sample(line, 2), slopes, strict=True):
            shown[place] = tidy(cells[place] + (letter("x") - x) * slope)
    return _if_sound(_problem(cells, recipe, level < 3, holes, shown))


def _problem(
    cells: Cells,
    recipe: Recipe,
    states_constant: bool,
    holes: int = 0,
    shown: Sequence[Value] = (),
) -> Problem:
    """The problem that has the square `cells` behind it, and shows those or others."""
    clues = [None if holes >> place & 1 else cell for place, cell in enumerate(shown or cells)]
    line = ((cell, 1) for cell in cells[: recipe.order])
    constant = combined(line, TASKS[recipe.task].operation) if states_constant else None
    return Problem(recipe.task, recipe.level, as_rows(clues, recipe.order), constant)


def _if_sound(problem: Problem | None) -> Problem | None:
    try:
        return problem if problem and key_of(problem) else None
    except MagicError:
        return None


def _sorted(cells: Cells) -> tuple[Exact, ...]:
    return tuple(sorted(cast("list[Exact]", cells)))


_SETTERS: Mapping[str, Callable[[Cells, Recipe, Random], Problem | None]] = {
    "complete": _with_holes,
    "check": _to_check,
    "mistake": _with_mistake,
    "place": _to_place,
    "products": _with_algebra,
    "powers": _of_powers,
    "expressions": _with_algebra,
    "find-x": _with_unknown,
}
