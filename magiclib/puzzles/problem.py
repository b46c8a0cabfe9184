"""A problem as its sheet states it, and its key, which is worked out from that alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, groupby
from typing import TypeAlias, cast

from magiclib.algebra import Value
from magiclib.algebra.expression import letters_in
from magiclib.algebra.operations import Operation
from magiclib.deduction.reasoning import reason
from magiclib.deduction.telling import worked
from magiclib.deduction.worked_step import WorkedStep
from magiclib.errors import MagicError
from magiclib.exact import Exact
from magiclib.grids import Cell, Row
from magiclib.homework import explain
from magiclib.homework.full_grids import line_totals
from magiclib.lines import lines_of
from magiclib.mistakes import find_mistake
from magiclib.prose import Note
from magiclib.puzzles.recipe import TASKS, WITH_X, WITHOUT_HOLES
from magiclib.puzzles.variety import Full
from magiclib.verification import report_of

Shown: TypeAlias = tuple[tuple[Value | None, ...], ...]

# No problem of ours takes a search. One from a link that was tampered with might.
_SECONDS = 2


@dataclass(frozen=True)
class Problem:
    """One grid and its task.

    Attributes:
        rows: With `None` for a hole.
        constant: The sum or the product of each line, if it is stated.
        values: All the numbers of the square, if they are stated.
        base: The number whose powers its cells are written as, or 0.
    """

    task: str
    level: int
    rows: Shown
    constant: Value | None = None
    values: tuple[Exact, ...] = ()
    base: int = 0

    @property
    def operation(self) -> Operation:
        return TASKS[self.task].operation

    @property
    def bases(self) -> tuple[int, ...]:
        """For a `Notation`."""
        return (self.base,) if self.base else ()

    @property
    def holes(self) -> list[Cell]:
        return [(r, c) for r, row in enumerate(self.rows) for c, v in enumerate(row) if v is None]

    @property
    def to_place(self) -> list[Exact]:
        """The stated numbers that are not in the grid yet."""
        return [value for value in self.values if value not in chain(*self.rows)]


@dataclass(frozen=True)
class Key:
    """The answer to a problem.

    Attributes:
        rows: The finished square. For "check", it is the grid as it was given.
        only: Whether no other answer is right. If some are, they are turns of `rows`.
        x: For "find-x", its value.
        fault: For "check", why the grid is not magic. A magic one has none.
    """

    rows: Full
    constant: Value
    steps: tuple[WorkedStep, ...]
    only: bool = True
    x: Value | None = None
    fault: Note | None = None


@lru_cache(maxsize=1024)
def key_of(problem: Problem) -> Key:
    """Raises `MagicError` for a problem that is not of its task, or has no clear answer.

    >>> key = key_of(Problem("mistake", 1, ((8, 1, 6), (3, 5, 7), (4, 9, 3))))
    >>> key.constant, key.steps[-1].writes
    (15, ((2, 2, 2),))
    """
    key = worked_out(problem) if _suits_its_task(problem) else None
    may_have_others = (problem.task, len(problem.rows)) == ("place", 3)
    if key and (key.only or may_have_others) and (key.x is not None) == (problem.task == "find-x"):
        return key
    raise MagicError("not-a-puzzle", "These clues do not lead, step by step, to one solution.")


def worked_out(problem: Problem) -> Key | None:
    """An answer, if there is one. The problem may be one that a player has partly filled in."""
    way = {"complete": _completed, "check": _checked, "mistake": _mended}
    key = way.get(problem.task, _explained)(problem)
    if key and problem.values and sorted(problem.values) != sorted(_numbers(key.rows)):
        return None
    return key


def _suits_its_task(problem: Problem) -> bool:
    task, order = problem.task, len(problem.rows)
    letters = letters_in([*chain(*problem.rows), problem.constant])
    return (
        order in TASKS[task].orders
        and all(len(row) == order for row in problem.rows)
        and bool(problem.holes) != (task in WITHOUT_HOLES)
        and (task != "place" or len(problem.values) == order**2)
        and letters == ["x"] * (task in WITH_X)
    )


def _completed(problem: Problem) -> Key | None:
    """By the very rules that its level names, which `explain` may cut short."""
    rows, constant = cast("list[Row]", problem.rows), cast("Exact | None", problem.constant)
    found = reason(rows, constant, problem.values)
    if found.status != "unique" or found.constant is None:
        return None
    return Key(_full(found.rows), found.constant, tuple(map(worked, found.steps)))


def _explained(problem: Problem) -> Key | None:
    found = explain(
        cast("list[Row]", problem.rows),
        constant=problem.constant,
        values=problem.values or None,
        operation=problem.operation,
        keep_letters=True,
        rule="automatic" if problem.values else "any",
        time_limit=_SECONDS,
    )
    if found.status != "solved" or found.constant is None or None in chain(*found.rows):
        return None
    only, x = found.only is True, found.letters.get("x")
    return Key(_full(found.rows), found.constant, found.steps, only, x)


def _checked(problem: Problem) -> Key:
    rows = _full(problem.rows)
    report = report_of(rows, constant=problem.constant)
    key = Key(rows, report.constant or 0, tuple(_additions(rows)))
    lines = dict(zip(lines_of(len(rows)), report.lines, strict=True))
    wrong, right = ([line for line in lines if lines[line].ok == ok] for ok in (False, True))
    if not wrong:
        return key
    facts = {"at": wrong[0], "total": lines[wrong[0]].total, "constant": key.constant}
    if problem.constant is None and right:
        return replace(key, fault=Note("problems.unequal", other=right[0], **facts))
    return replace(key, fault=Note("problems.fault", **facts))


def _mended(problem: Problem) -> Key | None:
    mistake = find_mistake(problem.rows, problem.constant)
    if mistake is None or len(mistake.changes) > 1:
        return None
    ((row, column, value),) = mistake.changes
    rows = [list(cells) for cells in problem.rows]
    rows[row][column] = value
    last = WorkedStep("mistake", mistake.told, writes=mistake.changes, lines=mistake.lines)
    return Key(_full(rows), mistake.constant, (*_additions(_full(problem.rows)), last))


def _additions(rows: Full) -> Iterator[WorkedStep]:
    """The totals of the rows, then of the columns, then of the diagonals."""
    cells = {(r, c): value for r, row in enumerate(rows) for c, value in enumerate(row)}
    for kind, group in groupby(lines_of(len(rows)), key=lambda line: line.kind):
        lines = tuple(group)
        totals = line_totals(cells, lines, "sum")
        yield WorkedStep("check", Note(f"problems.add.{kind}"), totals, lines=lines)


def _full(rows: object) -> Full:
    return tuple(map(tuple, cast("Full", rows)))


def _numbers(rows: Full) -> list[Exact]:
    return cast("list[Exact]", [*chain(*rows)])
