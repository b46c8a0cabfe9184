"""A recipe, its task and its values, in the page's language."""

from dataclasses import dataclass, replace

from magiclib.algebra import Notation
from magiclib.puzzles.problem import Problem
from magiclib.puzzles.recipe import TASKS, Recipe
from site_scripts.components.puzzle_sheet.stating import listed
from site_scripts.locales import Locale


@dataclass(frozen=True)
class Wording:
    """Says what a recipe's problems ask, and writes their values as that recipe has them."""

    recipe: Recipe
    say: Locale

    def locale(self, problem: Problem) -> Locale:
        """For a problem's sentences, in which fractions stay fractions, and powers powers."""
        fractions, parts = self.recipe.numbers == "fraction", self.recipe.denominator
        notation = Notation(fractions, parts or 1, problem.bases, wholes_too=bool(parts))
        return replace(self.say, notation=notation)

    def to_place(self, problem: Problem) -> str:
        say, values = self.locale(problem), listed(problem)
        return say.comma(values).join(map(say.cell, values))

    def name(self) -> str:
        """As in "4 × 4, decimals, sums up to 20". The level is not for pupils to see.

        >>> Wording(Recipe(3, multiple=5, holes=4), Locale("en")).name()
        '3 × 3, multiples of 5, 4 empty cells'
        """
        recipe, say = self.recipe, self.say
        kind = recipe.numbers if TASKS[recipe.task].has_limits else recipe.task
        kind = "multiple" if recipe.multiple > 1 else "denominator" if recipe.denominator else kind
        facts = {"last": recipe.order**2, "number": recipe.denominator or recipe.multiple}
        parts = [f"{recipe.order} × {recipe.order}", say(f"puzzle-sheet.name.{kind}", **facts)]
        if recipe.largest_sum is not None and recipe.numbers != "normal":
            parts.append(say("puzzle-sheet.name.largest", number=recipe.largest_sum))
        if recipe.holes:
            parts.append(say("puzzle-sheet.name.holes", count=recipe.holes))
        return ", ".join(parts)

    def approach(self) -> str:
        """What its level asks of a pupil."""
        recipe = self.recipe
        if (recipe.task, recipe.numbers, recipe.level) == ("complete", "normal", 3):
            return self.say("puzzle-sheet.approach.only-fit")
        like = {"expressions": "complete", "powers": "products"}.get(recipe.task, recipe.task)
        return self.say(f"puzzle-sheet.approach.{like}.{recipe.level}")

    def instruction(self, problem: Problem | None = None, *, young: bool = False) -> str:
        """For a sheet, or for one problem, with the sum that it gives.

        >>> print(Wording(Recipe(3), Locale("en")).instruction())
        Fill the empty cells. Every row, every column and both diagonals must have the same sum.
        """
        asked = "one" if problem else "young" if young else "sheet"
        ask = self.say(f"puzzle-sheet.ask.{self.recipe.task}.{asked}")
        return f"{ask} {self.rule(problem)}"

    def rule(self, problem: Problem | None = None) -> str:
        """What must hold of the square, after the sentence that says what to do."""
        task, say, total = self.recipe.task, self.say, ""
        if problem and problem.constant is not None:
            total = self.locale(problem).cell(problem.constant)
        rule = "check" if task == "check" else TASKS[task].operation
        sentences = [say(f"puzzle-sheet.rule.{rule}.{'given' if total else 'same'}", total=total)]
        if (task, self.recipe.numbers) == ("complete", "normal"):
            sentences.append(say("puzzle-sheet.rule.each-once", last=self.recipe.order**2))
        return " ".join(sentences)
