"""A mending in words: a hint, and the answer with reasons that can be checked on the grid."""

from collections.abc import Iterator, Sequence

from magiclib.algebra import Expression, Value
from magiclib.algebra.expression import tidy
from magiclib.lines import Line
from magiclib.mistakes.arithmetic import SUMS
from magiclib.mistakes.likelihood import only_moves
from magiclib.mistakes.mending import Mending, Tally
from magiclib.prose import Note


def hint_of(tally: Tally, mending: Mending, failing: Sequence[Line]) -> Note:
    """What kind of change is enough, and which lines to look at."""
    return Note(
        f"mistakes.hint.{tally.arithmetic.name}",
        task=Note(f"mistakes.task.{_kind(tally, mending)}"),
        constant=mending.constant,
        lines=list(failing),
    )


def answer_of(tally: Tally, mending: Mending, *, only: bool) -> Note:
    """The changes and their reasons. Unless it is the `only` one, it is told as one way."""
    kind = _kind(tally, mending)
    if kind == "one":
        ((position, value),) = mending.values.items()
        fault = _fault(tally, mending, tally.lines_at(position)[:2], {})
        changes = Note("mistakes.one", fault=fault, old=tally.cells[position], new=value)
    elif kind == "swap":
        changes = _swap(tally, mending)
    else:
        steps = dict(zip(("first", "second", "third"), _steps(tally, mending), strict=False))
        opening = Note(f"mistakes.{'surely' if only else 'perhaps'}.{kind}")
        changes = Note(f"mistakes.steps-{len(steps)}", opening=opening, **steps)
    result = Note(f"mistakes.result.{tally.arithmetic.name}", constant=mending.constant)
    if only:
        return Note("mistakes.only-way", changes=changes, result=result)
    return Note("mistakes.one-way", changes=changes, result=result)


def _kind(tally: Tally, mending: Mending) -> str:
    kinds = ("swap", "moved") if only_moves(tally, mending) else ("two", "three")
    return ("one", *kinds)[len(mending.values) - 1]


def _swap(tally: Tally, mending: Mending) -> Note:
    here, there = sorted(mending.values)
    ours, theirs = tally.lines_at(here)[:2], tally.lines_at(there)[:2]
    return Note(
        "mistakes.swap",
        fault=_fault(tally, mending, [line for line in ours if line not in theirs], {}),
        other_fault=_fault(tally, mending, [line for line in theirs if line not in ours], {}),
        cell=_cell(tally, here),
        other_cell=_cell(tally, there),
    )


def _steps(tally: Tally, mending: Mending) -> Iterator[Note]:
    """Each change in turn, from a line in which it is the last that is wrong."""
    made: dict[int, Value] = {}
    while waiting := sorted(mending.values.keys() - made.keys()):
        lines = [line for at in waiting for line in tally.lines_at(at)[:2]]
        alone = {
            at: [line for line in tally.lines_at(at)[:2] if lines.count(line) == 1]
            for at in waiting
        }
        position = max(waiting, key=lambda at: len(alone[at]))
        facts = {
            "fault": _fault(tally, mending, alone[position], made),
            "new": mending.values[position],
        }
        old = tally.cells[position]
        shared = [line for line in tally.lines_at(position)[:2] if line not in alone[position]]
        if not shared:
            yield Note("mistakes.step.crossing", old=old, **facts)
        elif tally.total(shared[0], made) != mending.constant:
            yield Note("mistakes.step.wrong-too", old=old, across=tally.lines[shared[0]], **facts)
        else:
            yield Note("mistakes.step.within", cell=_cell(tally, position), **facts)
        made[position] = mending.values[position]


def _fault(tally: Tally, mending: Mending, lines: Sequence[int], made: dict[int, Value]) -> Note:
    """What is wrong with a line, or with two that have the same total, after the changes `made`."""
    total, constant = tally.total(lines[0], made), mending.constant
    named = dict(zip(("first", "second"), (tally.lines[line] for line in lines), strict=False))
    table = "mistakes.line" if len(lines) == 1 else "mistakes.both"
    gap = tidy(constant - total)
    if tally.arithmetic is SUMS and not isinstance(gap, Expression):
        return Note(f"{table}.{'short' if gap > 0 else 'over'}", gap=abs(gap), **named)
    return Note(f"{table}.{tally.arithmetic.name}", total=total, constant=constant, **named)


def _cell(tally: Tally, position: int) -> Note:
    row, column = divmod(position, tally.order)
    return Note("mistakes.cell", value=tally.cells[position], row=row, column=column)
