"""Worksheets as one word of a link, which holds the clues themselves and so outlives any release.

The word is packed by `engine.packing`. Its ASCII text has a heading, then one line a version, with
`;` between puzzles and `,` between their parts. A part that is not given is empty.

Format 2, which is written:

- The heading is `ORDER,NUMBERS,LEVEL,TASK,LARGEST,MULTIPLE,HOLES,DENOMINATOR,PROGRESS`. With
  a progression, its level is the highest.
- A puzzle is its level, its constant, its cells, then any numbers to place.
- A value is such as `7`, `-3/2`, `2x+1` or `5^-3`.

Format 1, which is still read: the heading is `ORDER NUMBERS LEVEL`, and a puzzle is a square to
complete, as its constant and its cells.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from magiclib.algebra import Value, parse_expression
from magiclib.exact import simplest
from magiclib.puzzles.problem import Problem
from magiclib.puzzles.recipe import LEVELS, NUMBERS, ORDERS, TASKS, Recipe
from magiclib.puzzles.variety import as_rows
from site_scripts.components.puzzle_sheet.stating import listed, problem_stated, word_for
from site_scripts.engine.packing import UnreadableLink, pack_text, unpack_text
from site_scripts.widgets.worksheets.plan import MAX_PUZZLES, MAX_VERSIONS, Plan

FORMATS = (1, 2)
# Over twice what the largest class set needs.
LONGEST_TEXT = 500_000

_NUMBER = re.compile(r"-?\d{1,6}(/[1-9]\d?)?")
_ALGEBRA = re.compile(r"\d{1,2}\^-?\d{1,2}|(-?\d{1,3}[-+]?)?-?\d{0,2}x([-+]\d{1,3})?")


def pack(plan: Plan, versions: Sequence[Sequence[Problem]]) -> str:
    recipe = plan.recipe
    heading = [recipe.order, recipe.numbers, plan.described.level, recipe.task, recipe.largest_sum]
    heading += [recipe.multiple, recipe.holes, recipe.denominator, plan.progress]
    lines = [",".join(str(part or "") for part in heading)]
    lines += [";".join(map(_written, version)) for version in versions]
    return pack_text(FORMATS[-1], "\n".join(lines))


def unpack(word: str) -> tuple[Plan, list[list[Problem]]]:
    """What `pack` was given.

    >>> problem = Problem("complete", 1, ((8, 1, None), (None, 5, None), (None,) * 3), 15)
    >>> unpack(pack(Plan(Recipe(3)), [[problem]])) == (Plan(Recipe(3)), [[problem]])
    True
    """
    label, text = unpack_text(word, FORMATS, LONGEST_TEXT)
    if not text.isascii():
        raise UnreadableLink("damaged")
    try:
        heading, *lines = text.split("\n")
        versions = [line.split(";") for line in lines]
        return _read(*_from_format_1(heading, versions) if label == 1 else (heading, versions))
    except ValueError as error:
        raise UnreadableLink("damaged") from error


def _written(problem: Problem) -> str:
    values = [problem.constant, *chain(*problem.rows), *listed(problem)]
    return ",".join([str(problem.level), *(word_for(value, problem) for value in values)])


def _from_format_1(heading: str, versions: list[list[str]]) -> tuple[str, list[list[str]]]:
    order, numbers, level = heading.split()
    with_levels = [[f"{level},{puzzle}" for puzzle in version] for version in versions]
    return f"{order},{numbers},{level},complete,,1,,,", with_levels


def _read(heading: str, versions: list[list[str]]) -> tuple[Plan, list[list[Problem]]]:
    order, numbers, level, task, *limits, progress = heading.split(",")
    largest, multiple, holes, denominator = (int(part) if part else None for part in limits)
    if int(order) not in ORDERS or numbers not in NUMBERS or task not in TASKS:
        raise ValueError("No such kind of puzzle")
    first, top = (1, _level(level)) if progress else (_level(level), 0)
    recipe = Recipe(int(order), first, numbers, task, largest, multiple or 1, holes, denominator)
    if len({len(version) for version in versions}) != 1:
        raise ValueError("No version, or versions of unequal length")
    if len(versions) > MAX_VERSIONS or len(versions[0]) > MAX_PUZZLES:
        raise UnreadableLink("too-long")
    problems = [[_problem(puzzle, recipe) for puzzle in version] for version in versions]
    return Plan(recipe, progress, top), problems


def _problem(text: str, recipe: Recipe) -> Problem:
    level, *parts = text.split(",")
    constant, *values = map(_value, parts)
    cells, to_place = values[: recipe.order**2], values[recipe.order**2 :]
    if len(cells) != recipe.order**2 or bool(to_place) != (recipe.task == "place"):
        raise ValueError("A grid of another order")
    rows = as_rows(cells, recipe.order)
    task, numbers = recipe.task, recipe.numbers
    return problem_stated(task, numbers, _level(level), rows, constant, to_place, text)


def _level(text: str) -> int:
    if int(text) not in LEVELS:
        raise ValueError("No such level")
    return int(text)


@lru_cache(maxsize=1024)
def _value(text: str) -> Value | None:
    if _NUMBER.fullmatch(text):
        return simplest(Fraction(text))
    if text and not _ALGEBRA.fullmatch(text):
        raise ValueError("Not a value that a sheet holds")
    return parse_expression(text) if text else None
