"""What the sheets have on screen alone: a way to the solver, and remarks for the teacher."""

from collections.abc import Iterator, Sequence

from magiclib.puzzles.problem import Problem
from magiclib.puzzles.recipe import WITH_X, Recipe
from magiclib.puzzles.sheets import unlike_squares
from site_scripts.components.board.grid_text import grid_text
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.engine.request import Request
from site_scripts.locales import Locale
from site_scripts.widgets.worksheets.pagination import Page


def solver_link(request: Request, wording: Wording, problem: Problem) -> str:
    write = wording.locale(problem).neutral

    fields = {
        "grid": grid_text(problem.rows, " / ", write),
        "constant": "" if problem.constant is None else write(problem.constant),
        "values": "; ".join(map(write, problem.values)),
        "operation": "product" * (problem.operation == "product"),
        "letters": "on" * (problem.task in WITH_X),
    }
    return request.link("solver", **{name: text for name, text in fields.items() if text})


def remarks(recipe: Recipe, version: Sequence[Problem], say: Locale) -> Iterator[str]:
    """What the limits have forced on the sheets."""
    if recipe.repeats:
        yield say("worksheets.repeats", least=recipe.least_sum_without_repeats)
    is_scarce = recipe.largest_sum or recipe.numbers == "normal" or recipe.task == "powers"
    if is_scarce and recipe.task != "check" and (unlike := unlike_squares(version)) < len(version):
        yield say("worksheets.turned", count=unlike)


def summary(pages: Sequence[Page], say: Locale) -> str:
    """Which pages are which, for the print dialog."""
    puzzles, last = sum(not page.is_key for page in pages), len(pages)
    sentences = [say("worksheets.puzzle-pages", count=puzzles)]
    if pages[-1].part == "worked":
        sentences.append(say("worksheets.worked-pages", first=puzzles + 1))
    elif last > puzzles:
        key = say("worksheets.key-pages", count=last - puzzles, first=puzzles + 1, last=last)
        sentences.append(key)
    return " ".join(sentences)
