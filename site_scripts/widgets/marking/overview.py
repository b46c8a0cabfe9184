"""What the table does not show: the commonest mistakes, and code that is the same."""

from collections import defaultdict
from dataclasses import dataclass

from site_scripts.exercises.grading import advice
from site_scripts.locales import Locale
from site_scripts.widgets.marking.gradebook import Gradebook, MarkCell
from site_scripts.widgets.marking.likeness import is_compared, solution_outlines

_MISTAKES_SHOWN = 5
# Their advice only makes sense after the sentence that says what happened.
_SEQUELS = ("missing-function", "unguarded-input")


@dataclass(frozen=True)
class CellGroup:
    """Answers that have something in common, which `text` says."""

    text: str
    cells: list[MarkCell]

    @property
    def pupils(self) -> int:
        return len({cell.pupil.key for cell in self.cells})

    @property
    def by_exercise(self) -> list[list[MarkCell]]:
        exercises = dict.fromkeys(cell.exercise for cell in self.cells)
        return [[cell for cell in self.cells if cell.exercise is each] for each in exercises]


def commonest_mistakes(book: Gradebook, say: Locale) -> list[CellGroup]:
    causes = defaultdict(list)
    for cell in book.cells():
        if cell.mark == "failed":
            causes[_cause(cell, say)].append(cell)
    groups = [CellGroup(text, cells) for (text, _), cells in causes.items()]
    return sorted(groups, key=lambda group: (-group.pupils, -len(group.cells)))[:_MISTAKES_SHOWN]


def _cause(cell: MarkCell, say: Locale) -> tuple[str, object]:
    """The sentence for a failure, and what else two must share to count as one mistake."""
    assert cell.result
    exercise, grade = cell.exercise, cell.result.grade
    if cell.code.split() in [exercise.lesson(each).starter.split() for each in exercise.languages]:
        return say("marking.mistakes.untouched"), None
    named = advice(exercise, say, cell.result.mistake)
    if named and cell.result.mistake not in _SEQUELS:
        return named[0], None
    if grade["crash"]:
        return grade["crash"]["explanation"], None
    return grade["message"], None if cell.result.ended else (exercise.id, repr(grade["input"]))


def same_code(book: Gradebook, say: Locale) -> list[CellGroup]:
    as_solution, groups = [], []
    for exercise in filter(is_compared, book.titles):
        alike = defaultdict(list)
        for cell in book.column(exercise):
            if cell.result and cell.result.outline:
                alike[cell.result.outline].append(cell)
        for outline, cells in alike.items():
            if outline in solution_outlines(exercise):
                as_solution += cells
            elif len(cells) > 1:
                groups.append(CellGroup(say("marking.same.as-each-other"), cells))
    if as_solution:
        groups.append(CellGroup(say("marking.same.as-solution"), as_solution))
    return groups


def not_compared(book: Gradebook) -> list[str]:
    answered = {cell.exercise for cell in book.cells() if cell.result}
    return [
        title for each, title in book.titles.items() if each in answered and not is_compared(each)
    ]
