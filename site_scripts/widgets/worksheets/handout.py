"""The whole set of sheets, as texts: what the preview, the paper and the editable copies show."""

from collections.abc import Sequence
from dataclasses import dataclass

from magiclib.puzzles.problem import Problem
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.widgets.worksheets.figures import SheetFigure, key_figure, puzzle_figure
from site_scripts.widgets.worksheets.pagination import Page
from site_scripts.widgets.worksheets.plan import Plan

# A longer title is set smaller.
_SHORT_TITLE = 28


@dataclass(frozen=True)
class Handout:
    """Its `title` and its `instruction` may be the teacher's own text.

    Attributes:
        versions: The puzzles of each version, or none if the page already shows them.
    """

    plan: Plan
    wording: Wording
    title: str
    instruction: str
    pages: Sequence[Page]
    versions: Sequence[Sequence[Problem]]

    @property
    def has_long_title(self) -> bool:
        return len(self.title) > _SHORT_TITLE

    def labels(self, page: Page) -> list[str]:
        """What stands beside the title."""
        return [self.wording.say("worksheets.key")] * page.is_key + self._version(page)

    def figures(self, page: Page) -> list[SheetFigure]:
        numbered = [(index + 1, self.versions[page.version][index]) for index in page.puzzles]
        if not page.is_key:
            return [puzzle_figure(*pair, self.wording) for pair in numbered]
        worked = page.part == "worked"
        return [
            key_figure(number, problem, self.wording, self._origin(page, problem), worked=worked)
            for number, problem in numbered
        ]

    def foot(self, page: Page) -> list[str]:
        """The kind of puzzles, with their level on a key, and the page's number among others."""
        say, kind = self.wording.say, self.wording.name()
        if page.is_key and self.plan.progress != "rising":
            level = self.plan.recipes(page.version, 1)[0].level
            kind = say("worksheets.at-level", name=kind, level=level)
        number = say("worksheets.page", number=page.number, last=page.last)
        return [kind, number] if page.last > 1 else [kind]

    def _version(self, page: Page) -> list[str]:
        name = self.wording.say("worksheets.version", number=page.version + 1)
        return [name] if self.pages[-1].version else []

    def _origin(self, page: Page, problem: Problem) -> str:
        """What an answer must say itself: a key that flows has pages with no heading or foot."""
        flows, progress = page.part == "worked", self.plan.progress
        level = self.wording.say("worksheets.level", level=problem.level)
        has_level = progress == "rising" or (flows and bool(progress))
        return " · ".join(self._version(page) * flows + [level] * has_level)
