"""A property in words, and its pattern lit on a board group by group.

`say("properties.NAME.name")` and `say("properties.NAME.definition")` exist for each of `NAMES`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from magiclib import properties, verify
from magiclib.classification import GroupTotal, group_totals
from magiclib.exact import Exact
from magiclib.grids import Cell, Grid, full_rows
from magiclib.patterns import PATTERNS
from magiclib.prose import capitalised
from magiclib.verification import Report
from site_scripts.components.board import Board, line_name, make_board
from site_scripts.components.player import Film, Frame, cell_key
from site_scripts.components.player.outlines import segment
from site_scripts.locales import Locale

NAMES = tuple(PATTERNS)

# A longer sum would not fit in a caption, which then gives only its total.
_MOST_TERMS = 8
_LONGEST_SUM = 56
_EXPONENTS = {1: "", 2: "²", 3: "³"}
# Which group to show, where the first is a poor one: the first broken diagonal is a main one.
_TYPICAL = {"magic": -1, "associative": 1, "pandiagonal": 1}

FullRows = Sequence[Sequence[Exact]]


class _Check(NamedTuple):
    cells: Sequence[Cell]
    passed: bool
    caption: str
    linked: bool = False

    @property
    def mark(self) -> str:
        return "fair" if self.passed else "unfair"


@dataclass(frozen=True)
class Lighting:
    """What this folder's macros show.

    Attributes:
        holds: Whether the grid has the property.
        summary: One sentence that says so.
        marks: The group that is lit at rest: the first to fail, or else a typical one.
    """

    name: str
    title: str
    definition: str
    holds: bool
    summary: str
    marks: dict[Cell, str]
    film: Film
    board: Board


def light(grid: Grid, name: str, say: Locale, *, start: str = "play") -> Lighting:
    """The property `name` checked on a grid without holes. `start` is that of `Film`."""
    rows = full_rows(grid)
    report = verify(rows)
    checks = list(_sums(rows, report, name, say) if PATTERNS[name] else _numbers(rows, name, say))
    failed = [check for check in checks if not check.passed]
    holds = name in properties(rows)
    table = f"properties.summary.{'sums' if PATTERNS[name] else name}"
    if failed:
        summary = say(f"{table}.fails", count=len(failed), total=len(checks))
    elif holds:
        summary = say(f"{table}.holds", count=len(checks))
    else:
        summary = say("properties.summary.not-enough")

    resting = failed[0] if failed else _typical(checks, name)
    marks = dict.fromkeys(resting.cells, resting.mark)
    closing = resting._replace(caption=f"{resting.caption} {summary}".lstrip())
    frames = [_frame(check) for check in (*checks, closing)]
    title = say(f"properties.{name}.name")
    return Lighting(
        name,
        title,
        say(f"properties.{name}.definition"),
        holds,
        summary,
        marks,
        Film(frames, say("properties.opening"), start=start),
        make_board(rows, say, report, marks=marks),
    )


def _typical(checks: Sequence[_Check], name: str) -> _Check:
    """What best shows a property at rest, when no check fails."""
    if PATTERNS[name] and checks:
        return checks[min(_TYPICAL.get(name, 0), len(checks) - 1)]
    return _Check([cell for check in checks for cell in check.cells], passed=True, caption="")


def _frame(check: _Check) -> Frame:
    frame: Frame = {
        "caption": check.caption,
        "marks": {cell_key(cell): check.mark for cell in check.cells},
        "erases": ["stroke"],
    }
    if check.linked:
        frame["lines"] = {"stroke": segment(*check.cells)}
    return frame


def _sums(rows: FullRows, report: Report, name: str, say: Locale) -> Iterator[_Check]:
    seen: Counter[str] = Counter()
    groups = list(group_totals(rows, name))
    usual = _usual_totals(groups)
    for group in groups:
        seen[group.kind] += 1
        expected = usual.get(group.kind, group.expected)
        if group.kind == "line":
            line = report.lines[seen["line"] - 1]
            label = capitalised(line_name(line.kind, line.index, say))
            # So that the lines which fail are the ones that the verdict marks.
            if group.power == 1 and isinstance(report.constant, Exact):
                expected = report.constant
        else:
            label = say(f"properties.groups.{group.kind}", number=seen[group.kind])
        passed = group.total == expected
        key = "properties.sum.fair" if passed else "properties.sum.unfair"
        caption = say(key, group=label, sum=_addition(rows, group, say), expected=expected)
        yield _Check(group.cells, passed, caption, linked=group.kind.endswith("pair"))


def _usual_totals(groups: Sequence[GroupTotal]) -> dict[str, Exact]:
    """For each kind of group, the total that most of them share, if there is one.

    One wrong number moves the mean, so that every group would miss its fair share. Rings differ
    in size, and so have no total in common.
    """
    sizes = Counter(group.kind for group in groups)
    totals = Counter((group.kind, group.total) for group in groups if group.kind != "ring")
    return {kind: total for (kind, total), times in totals.items() if 2 * times > sizes[kind]}


def _addition(rows: FullRows, group: GroupTotal, say: Locale) -> str:
    total = say.number(group.total)
    if len(group.cells) <= _MOST_TERMS:
        terms = " + ".join(_term(rows[r][c], group.power, say) for r, c in group.cells)
        if len(terms) <= _LONGEST_SUM:
            return f"{terms} = {total}"
    return say(f"properties.sum.power-{group.power}", total=total)


def _term(value: Exact, power: int, say: Locale) -> str:
    text = say.cell(value)
    ambiguous = value < 0 or (power > 1 and "/" in text)
    return (f"({text})" if ambiguous else text) + _EXPONENTS[power]


def _numbers(rows: FullRows, name: str, say: Locale) -> Iterator[_Check]:
    """`normal` looks for each of 1 to n² in turn, and `distinct` for each number present."""
    places: dict[Exact, list[Cell]] = {}
    for r, row in enumerate(rows):
        for c, value in enumerate(row):
            places.setdefault(value, []).append((r, c))
    for number in range(1, len(rows) ** 2 + 1) if name == "normal" else sorted(places):
        cells = places.get(number, [])
        key = "properties.number.present" if cells else "properties.number.missing"
        yield _Check(cells, len(cells) == 1, say(key, number=number, count=len(cells)))
