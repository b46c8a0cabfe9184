"""What else a square of numbers is: its properties, its name in the gallery, its group."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from magiclib import properties
from magiclib.classification import DEFINITIONS
from magiclib.dudeney import dudeney_group
from magiclib.grids import Row
from site_scripts.components.board import LARGEST_TABLE
from site_scripts.components.famous import Sighting, recognise
from site_scripts.components.lighting import NAMES, Lighting, light
from site_scripts.engine.request import Request
from site_scripts.locales import Locale


@dataclass(frozen=True)
class Portrait:
    """By default, that of a grid of which nothing more can be said.

    Attributes:
        waiting: Whether its properties are yet to be asked for.
        states: `"has"` or `"lacks"`, for each property worth showing.
    """

    waiting: bool = False
    states: dict[str, str] = field(default_factory=dict)
    can_light: bool = False
    lit: Lighting | None = None
    sighting: Sighting | None = None
    group: str | None = None

    def spoken(self, say: Locale) -> list[str]:
        held = [name for name in DEFINITIONS if self.states.get(name) == "has"]
        names = [say(f"properties.{name}.name") for name in held]
        famous = [say(f"famous.{self.sighting.key}.name") + "."] if self.sighting else []
        return famous + [say("verifier.also", names=names)] * bool(names)


def portrait_of(rows: Sequence[Row], request: Request, say: Locale) -> Portrait:
    """For a grid without holes."""
    held, can_light, lit = properties(rows), len(rows) <= LARGEST_TABLE, None
    if can_light and request["show"] in NAMES:
        start = "play" if "show" in request.changed else "end"
        lit = light(rows, request["show"], say, start=start)
    return Portrait(
        states=_states(held, request["show"]),
        can_light=can_light,
        lit=lit,
        sighting=recognise(rows),
        group=dudeney_group(rows) if len(rows) == 4 and held >= {"normal", "magic"} else None,
    )


def _states(held: frozenset[str], shown: str) -> dict[str, str]:
    """The properties that the grid has, then those within its reach, to see where it fails."""
    needs = {name: definition.needs for name, definition in DEFINITIONS.items()}
    missed = [name for name in NAMES if name == shown or held.issuperset(needs.get(name, ()))]
    return {name: "has" for name in NAMES if name in held} | {
        name: "lacks" for name in missed if name not in held
    }
