"""What the sheets are to hold: a recipe, and how its levels are shared out."""

from dataclasses import dataclass, replace

from magiclib.puzzles.recipe import LEVELS, Recipe
from magiclib.puzzles.sheets import rising
from site_scripts.components.puzzle_sheet.choices import read_recipe
from site_scripts.engine.request import Request, overlaid

MAX_PUZZLES = 24
MAX_VERSIONS = 35
PROGRESSIONS = ("rising", "versions")


@dataclass(frozen=True)
class Plan:
    """Without `progress`, every puzzle has the recipe's level. With it, that is the highest."""

    recipe: Recipe
    progress: str = ""

    def recipes(self, version: int, count: int) -> list[Recipe]:
        """One for each puzzle of a version, which counts from 0."""
        if self.progress == "rising":
            return rising(self.recipe, count)
        if self.progress == "versions":
            return [replace(self.recipe, level=1 + version % self.recipe.level)] * count
        return [self.recipe] * count


def with_room_to_progress(request: Request) -> Request:
    """Levels can only differ if there are several, and versions to give them to."""
    if not request.choice("progress", ["", *PROGRESSIONS]):
        return request
    fields = {"level": str(LEVELS[-1]) if request["level"] == "1" else request["level"]}
    is_new = "progress" in request.changed and "versions" not in request.changed
    if is_new and (request["progress"], request["versions"]) == ("versions", "1"):
        fields["versions"] = fields["level"]
    return replace(request, fields=overlaid(request.fields, fields))


def read_plan(request: Request) -> Plan:
    return Plan(read_recipe(request), request["progress"])
