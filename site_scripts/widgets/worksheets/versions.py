"""Which puzzles go on the sheets: those that the reader has already seen, then new ones."""

from collections.abc import Iterator, Sequence
from itertools import count as counting
from itertools import zip_longest
from random import Random

from magiclib import MagicError
from magiclib.puzzles.problem import Problem, key_of
from magiclib.puzzles.recipe import Recipe
from magiclib.puzzles.sheets import dealt, in_place_of
from site_scripts.engine.packing import UnreadableLink
from site_scripts.engine.request import BadInput, Request
from site_scripts.widgets.worksheets.plan import Plan
from site_scripts.widgets.worksheets.sheet_link import pack, unpack

Versions = list[list[Problem]]

# How often a version is dealt again if it is the same as another. Some recipes have no other.
_TRIES = 50


def held_versions(request: Request, plan: Plan) -> Versions:
    """The versions of this plan that the page has shown, or that a link brings."""
    if "draw" in request.changed or not (request["sheets"] or "sheets" in request.changed):
        return []
    if request.linked and "sheets" not in request.changed:
        return []
    words = request["spare"].split() if not request.linked else []
    try:
        unpacked = [unpack(word) for word in words or [request["sheets"]]]
    except UnreadableLink as error:
        raise BadInput("sheets", request.say(f"worksheets.link.{error.reason}")) from error
    return [version for its_plan, held in unpacked if its_plan == plan for version in held]


def spare(plan: Plan, held: Versions, shown: Versions) -> str:
    """All the puzzles seen, a word a version, if fewer are shown now: they may be wanted again."""
    longest = [max(pair, key=len) for pair in zip_longest(shown, held, fillvalue=list[Problem]())]
    return "" if longest == shown else " ".join(pack(plan, [version]) for version in longest)


def versions(request: Request, plan: Plan, count: int, held: Versions) -> Iterator[list[Problem]]:
    """Each held version, cut or filled up to `count` puzzles; then new versions."""
    random, earlier = Random(None if request.changed else "example"), set[frozenset[Problem]]()
    for number in counting():
        recipes = plan.recipes(number, count)
        kept = _suiting(recipes, held[number] if number < len(held) else [])
        _check(request, kept)
        for _ in range(_TRIES):
            version = _filled_up(recipes, kept, random)
            if None not in kept or frozenset(version) not in earlier:
                break
        earlier.add(frozenset(version))
        yield version


def replace_one(request: Request, plan: Plan, shown: Versions, held: Versions) -> int | None:
    """If the reader asked, deal one puzzle again, in both lists, and say in which version."""
    if "replace" not in request.changed:
        return None
    count = len(shown[0])
    number, place = divmod(request.whole("replace", 0, len(shown) * count - 1), count)
    version = shown[number]
    old, others = version[place], version[:place] + version[place + 1 :]
    version[place] = in_place_of(old, plan.recipes(number, count)[place], others, Random())
    if number < len(held) and old in held[number]:
        held[number][held[number].index(old)] = version[place]
    return number


def _suiting(recipes: Sequence[Recipe], held: Sequence[Problem]) -> list[Problem | None]:
    """For each recipe, the next held puzzle of its level, if one is left."""
    by_level = {
        level: iter([problem for problem in held if problem.level == level])
        for level in {recipe.level for recipe in recipes}
    }
    return [next(by_level[recipe.level], None) for recipe in recipes]


def _filled_up(
    recipes: Sequence[Recipe], kept: Sequence[Problem | None], random: Random
) -> list[Problem]:
    wanted = [recipe for recipe, problem in zip(recipes, kept, strict=True) if not problem]
    new = dealt(wanted, random, [problem for problem in kept if problem])
    return [problem or next(new) for problem in kept]


def _check(request: Request, problems: Sequence[Problem | None]) -> None:
    try:
        for problem in filter(None, problems):
            key_of(problem)
    except MagicError as error:
        raise BadInput("sheets", request.say("worksheets.link.damaged")) from error
