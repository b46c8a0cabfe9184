"""One puzzle or its answer, as the texts that a sheet shows of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from magiclib.algebra import Value
from magiclib.puzzles.problem import Key, Problem, key_of
from site_scripts.components.board.typesetting import width_folded
from site_scripts.components.explanation import Said, in_words
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.locales import Locale


class SheetCell(NamedTuple):
    """A cell: its exact value, its text, and whether it is the pupil who finds it."""

    value: str
    text: str
    found: bool


class Labelled(NamedTuple):
    """A label and its value. Without a value, a line is left for the pupil to write it on."""

    label: str
    value: str | None = ""


@dataclass(frozen=True)
class SheetFigure:
    """A value's text is for a reader: `−1,5`, `3/4`, `2x + 1`, `5⁻³`.

    Attributes:
        number: Its rank on the sheet, from 1.
        caption: What stands above the grid, after that number.
        notes: What stands under the grid, a line each.
    """

    number: int
    caption: Labelled
    boxes: Sequence[Sequence[SheetCell]]
    notes: Sequence[Labelled]
    steps: Sequence[Said] = ()

    @property
    def digits(self) -> int:
        """How many figures wide its widest cell is."""
        longest = max((box.text for row in self.boxes for box in row), key=len)
        return max(1, *(width_folded(part, 1) for part in longest.split("/")))


def puzzle_figure(number: int, problem: Problem, wording: Wording) -> SheetFigure:
    say, task = wording.locale(problem), problem.task
    total = None if problem.constant is None else say.cell(problem.constant)
    caption = Labelled(say(f"worksheets.{problem.operation}"), total)
    notes = {
        "check": [Labelled(say("worksheets.is-it-magic"), say("worksheets.yes-or-no"))],
        "mistake": [Labelled(say("worksheets.right-number"), None)],
        "place": [Labelled("", wording.to_place(problem))],
        "find-x": [Labelled("x =", None)],
    }.get(task, [])
    # A square that may not be magic has no sum to ask for.
    caption = Labelled("") if task == "check" and total is None else caption
    return SheetFigure(number, caption, _boxes(problem.rows, problem, say), notes)


def key_figure(
    number: int, problem: Problem, wording: Wording, origin: str, *, worked: bool
) -> SheetFigure:
    say, key = wording.locale(problem), key_of(problem)
    total = Labelled(say(f"worksheets.{problem.operation}"), say.cell(key.constant))
    notes = list(_verdict(problem, key, say))
    if origin:
        notes.append(Labelled(origin))
    return SheetFigure(
        number,
        Labelled("") if key.fault else total,
        _boxes(key.rows, problem, say),
        notes,
        [in_words(step, say) for step in key.steps] if worked else (),
    )


def _verdict(problem: Problem, key: Key, say: Locale) -> Iterator[Labelled]:
    if problem.task == "check":
        yield Labelled("", say("worksheets.not-magic" if key.fault else "worksheets.magic"))
    if key.fault:
        yield Labelled(key.fault.told(say))
    if problem.task == "mistake":
        ((row, column, right),) = key.steps[-1].writes
        wrong, value = (say.cell(v or 0) for v in (problem.rows[row][column], right))
        yield Labelled(say("worksheets.instead", right=value, wrong=wrong))
    if key.x is not None:
        yield Labelled("x =", say.cell(key.x))
    if not key.only:
        yield Labelled(say("worksheets.others"))


def _boxes(
    rows: Sequence[Sequence[Value | None]], problem: Problem, say: Locale
) -> list[list[SheetCell]]:
    def box(value: Value | None, clue: Value | None) -> SheetCell:
        if value is None:
            return SheetCell("", "", found=False)
        return SheetCell(str(value), say.cell(value), found=value != clue)

    return [list(map(box, *pair)) for pair in zip(rows, problem.rows, strict=True)]
