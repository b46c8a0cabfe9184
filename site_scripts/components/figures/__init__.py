"""A Python value, as `exercises.display` shows it, made ready for the `draw` macro."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from magiclib import magic_constant, verify
from magiclib.grids import Cell
from site_scripts.components.board import Board, Sum, make_board
from site_scripts.exercises.display import MAX_SIDE
from site_scripts.exercises.examples import Example
from site_scripts.exercises.grids import line_kind
from site_scripts.locales import Locale

Kind = TypeVar("Kind")
_LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Figure:
    """`source` is the value as Python. A list of lists also has its `cells` and a `board`."""

    source: str
    cells: Mapping[Cell, int | str]
    board: Board | None = None


def checked(value: object, kind: type[Kind]) -> Kind:
    """A part of a reply, which a reader's code could have forged. A `TypeError` if unsound."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise TypeError(f"Not a {kind.__name__}")
    if isinstance(value, int) and abs(value) >= 2**53:
        raise TypeError("Too large a number")
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise TypeError("Too long a text")
    return value


def figure(
    shown: Any, say: Locale, *, sums: Sequence[str] = (), unlike: Figure | None = None
) -> Figure | None:
    """The figure for a value, if there is one. Cells that differ from `unlike`'s are marked."""
    if shown is None:
        return None
    if "grid" not in checked(shown, dict):
        return Figure(checked(shown["text"], str), {})
    rows = [checked(row, list) for row in checked(shown["grid"], list)]
    side = max(len(rows), *map(len, rows))
    if side > MAX_SIDE:
        raise ValueError("Too large a grid")
    cells: dict[Cell, int | str] = {
        (r, c): checked(value, str) if isinstance(value, str) else checked(value, int)
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
    }
    model = unlike.cells if unlike and unlike.board else cells
    marks = {cell: "wrong" for cell in cells if model.get(cell) != cells[cell]}
    board = _board([len(row) for row in rows], side, cells, marks, say)
    if sums and sum(isinstance(value, int) for value in cells.values()) == side**2:
        board = replace(board, sums=_sums(rows, sums, say))
    source = ", ".join(f"[{', '.join(map(str, row))}]" for row in rows)
    return Figure(f"[{source}]", cells, board)


def example_figures(
    examples: Iterable[Example], say: Locale, sums: Sequence[str] = ()
) -> list[tuple[Example, Figure | None, Figure | None]]:
    """Each example, with the figures of its input and of its result."""
    return [(e, figure(e.input, say, sums=sums), figure(e.result, say)) for e in examples]


def _board(
    lengths: list[int],
    side: int,
    cells: Mapping[Cell, int | str],
    marks: dict[Cell, str],
    say: Locale,
) -> Board:
    """A square board, with each row cut to its length. An empty row keeps a tile, to be seen."""
    numbers = {cell: value for cell, value in cells.items() if isinstance(value, int)}
    empty = [(row, 0) for row, length in enumerate(lengths) if not length]
    board = make_board(
        [[numbers.get((r, c)) for c in range(side)] for r in range(side)],
        say,
        marks=marks | dict.fromkeys(empty, "empty-row"),
        texts={cell: str(value) for cell, value in cells.items()} | dict.fromkeys(empty, "[ ]"),
    )
    tiles = [
        row[: max(lengths[r], 1)] if r < len(lengths) else [] for r, row in enumerate(board.tiles)
    ]
    return replace(board, tiles=tiles, label=say("figures.grid", count=len(lengths)))


def _sums(rows: list[list[int]], kinds: Sequence[str], say: Locale) -> dict[str, Sum]:
    """The sums of these kinds of line, held against the course's constant. The others are blank."""
    report, constant = verify(rows), magic_constant(len(rows))
    lines = tuple(replace(line, ok=line.total == constant) for line in report.lines)
    sums = make_board(rows, say, replace(report, constant=constant, lines=lines)).sums
    return {
        key: total if line_kind(line) in kinds else Sum(key, "", "", "", "unused")
        for line, (key, total) in zip(lines, sums.items(), strict=True)
    }
