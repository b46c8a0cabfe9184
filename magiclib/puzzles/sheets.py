"""Deal problems to a sheet: all different, and of one level or from easy to hard."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from math import log
from random import Random
from typing import cast

from magiclib.exact import Exact
from magiclib.puzzles.problem import Problem, key_of
from magiclib.puzzles.recipe import TASKS, Recipe
from magiclib.puzzles.setting import problem_from
from magiclib.puzzles.variety import Full, as_rows, count_unlike, varied

# For one square: how often to try for a problem, and how many to see before one is repeated.
_TRIES, _CHOICES = 2000, 30
# "Is it magic?" is no question if one answer leads the other by more.
_LARGEST_LEAD = 2


def rising(recipe: Recipe, top: int, count: int) -> list[Recipe]:
    """Recipes from level 1 to `top`. Holes that are left free start few, too.

    >>> [(each.level, each.holes) for each in rising(Recipe(3), 3, 6)]
    [(1, 3), (1, 5), (2, None), (2, None), (3, None), (3, None)]
    """
    levels = [1 + place * top // count for place in range(count)]
    recipes = list(map(recipe.at_level, levels))
    if recipe.holes is None and TASKS[recipe.task].counts_holes:
        most, easy = recipes[0].possible_holes[-1], levels.count(1)
        for place in range(easy):
            holes = most // 2 + -(-(most - most // 2) * place // easy)
            recipes[place] = replace(recipes[place], holes=holes)
    return recipes


def dealt(
    recipes: Sequence[Recipe], random: Random, beside: Sequence[Problem] = ()
) -> Iterator[Problem]:
    """A problem for each recipe, for a sheet that has those `beside`.

    The recipes differ only in their level and their holes.
    """
    if not recipes:
        return
    sheet = list(beside)
    squares = varied(recipes[0], random, map(square_behind, beside))
    for recipe in recipes:
        while (problem := _best_from(next(squares), recipe, sheet, random)) is None:
            pass
        sheet.append(problem)
        yield problem


def in_place_of(old: Problem, recipe: Recipe, others: Sequence[Problem], random: Random) -> Problem:
    """Another problem, from another square too, unless all that is left is one of the `others`."""
    (new,) = dealt([recipe], random, [*others, old])
    if unlike_squares([*others, new]) < unlike_squares([*others, old]):
        new = _best_from(square_behind(old), recipe, [*others, old], random) or new
    return new


def unlike_squares(problems: Sequence[Problem]) -> int:
    return count_unlike(map(square_behind, problems))


def square_behind(problem: Problem) -> Full:
    """Its answer, or for powers their exponents: another base makes no other square."""
    rows = key_of(problem).rows
    if not problem.base:
        return rows
    exponents = [round(log(cell, problem.base)) for cell in cast("Iterable[Exact]", chain(*rows))]
    return as_rows(exponents, len(rows))


def _best_from(
    square: Full, recipe: Recipe, sheet: Sequence[Problem], random: Random
) -> Problem | None:
    problem = None
    tries = (problem_from(square, recipe, random) for _ in range(_TRIES))
    for problem in islice(filter(None, tries), _CHOICES):
        if problem not in sheet and _is_fair([*sheet, problem]):
            break
    return problem


def _is_fair(sheet: Sequence[Problem]) -> bool:
    answers = [1 if key_of(each).fault else -1 for each in sheet if each.task == "check"]
    return abs(sum(answers)) <= max(_LARGEST_LEAD, abs(sum(answers[:-1])) - 1)
