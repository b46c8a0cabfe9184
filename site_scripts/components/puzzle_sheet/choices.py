"""The recipe that a form asks for. A field that its task or its numbers have no use for is idle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from magiclib import MagicError
from magiclib.puzzles.recipe import DENOMINATORS, LEVELS, NUMBERS, ORDERS, TASKS, Recipe
from site_scripts.components.puzzle_sheet.presets import PRESETS
from site_scripts.engine.request import BadInput, Request

KIND_CHOICES = {
    "age": tuple(PRESETS),
    "task": tuple(TASKS),
    "order": ORDERS,
    "numbers": NUMBERS,
    "level": LEVELS,
    "denominator": DENOMINATORS,
}
# Past these, numbers no longer fit the cells of a printed sheet.
_LIMITS = {"largest": 10_000, "multiple": 100, "holes": ORDERS[-1] ** 2}
# The field to relax, by the library's refusal. All the others are about the largest sum.
_BLAMED = {"task-too-large": "order", "holes-out-of-reach": "holes"}


@dataclass(frozen=True)
class Offer:
    """What the controls show for a recipe: the values of each choice, and which limits apply."""

    choices: Mapping[str, Sequence[object]]
    limits: Sequence[str]


def read_recipe(request: Request) -> Recipe:
    task = request.choice("task", list(TASKS))
    numbers = request.choice("numbers", NUMBERS)
    numbers = numbers if numbers in TASKS[task].numbers else "whole"
    limits = {
        name: request.whole(name, 1, _LIMITS[name])
        for name in _limits_for(task, numbers)
        if name in _LIMITS and request[name].strip()
    }
    if "denominator" in _limits_for(task, numbers) and request["denominator"]:
        limits["denominator"] = int(request.choice("denominator", [*map(str, DENOMINATORS)]))
    order = request.whole("order", ORDERS[0], ORDERS[-1])
    level = request.whole("level", LEVELS[0], LEVELS[-1])
    largest, multiple = limits.get("largest"), limits.get("multiple", 1)
    holes, denominator = limits.get("holes"), limits.get("denominator")
    try:
        return Recipe(order, level, numbers, task, largest, multiple, holes, denominator)
    except MagicError as error:
        raise BadInput(_BLAMED.get(error.code, "largest"), request.say.error(error)) from error


def offer_for(recipe: Recipe) -> Offer:
    task = TASKS[recipe.task]
    choices = KIND_CHOICES | {"order": task.orders, "numbers": task.numbers}
    return Offer(choices, _limits_for(recipe.task, recipe.numbers))


def _limits_for(task: str, numbers: str) -> list[str]:
    has_limits = TASKS[task].has_limits
    applies = {
        "denominator": numbers == "fraction",
        "largest": has_limits,
        "multiple": has_limits and numbers in ("whole", "signed"),
        "holes": TASKS[task].counts_holes,
    }
    return [name for name in applies if applies[name]]
