"""What the sheets are to hold: a recipe, and how its levels are shared out."""

from dataclasses import dataclass, replace

from magiclib.puzzles.recipe import LEVELS, Recipe
from magiclib.puzzles.sheets import rising
from site_scripts.components.puzzle_sheet.choices import read_recipe
from site_scripts.engine.request import Request

MAX_PUZZLES = 24
MAX_VERSIONS = 35
PROGRESSIONS = ("rising", "versions")
TOPS = LEVELS[1:]


@dataclass(frozen=True)
class Plan:
    """With `progress`, levels go from the recipe's, which is then 1, up to `top`."""

    recipe: Recipe
    progress: str = ""
    top: int = 0

    @property
    def described(self) -> Recipe:
        """What can be said of all its puzzles, at the highest level. Their holes may vary."""
        return replace(self.recipe, level=self.top, holes=None) if self.progress else self.recipe

    def recipes(self, version: int, count: int) -> list[Recipe]:
        """One for each puzzle of a version, which counts from 0."""
        if self.progress == "rising":
            return rising(self.recipe, self.top, count)
        if self.progress == "versions":
            return [self.recipe.at_level(1 + version % self.top)] * count
        return [self.recipe] * count


def with_enough_versions(request: Request) -> Request:
    """Asking for a level a version, with only one, brings the others."""
    is_new = "progress" in request.changed and "versions" not in request.changed
    if is_new and (request["progress"], request["versions"]) == ("versions", "1"):
        return request.with_fields({"versions": request["top"]})
    return request


def read_plan(request: Request) -> Plan:
    """The field `level` is left as it is under a progression, for when that is taken away."""
    progress = request.choice("progress", ["", *PROGRESSIONS])
    if not progress:
        return Plan(read_recipe(request))
    first = read_recipe(request.with_fields({"level": "1"}))
    return Plan(first, progress, request.whole("top", TOPS[0], TOPS[-1]))
