"""A method at work: its square, its film, and the side boards on which it takes notes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from magiclib import METHODS, Square, generate, steps, verify
from magiclib.classification import group_totals
from magiclib.grids import exact_rows
from magiclib.methods.step import Step
from magiclib.prose import counted_from_one
from magiclib.verification import Report
from site_scripts.components.board import Board, make_board
from site_scripts.components.construction.scenes import SCENES, Shots, walk
from site_scripts.components.player import Film, Frame, cell_key
from site_scripts.locales import Locale


@dataclass(frozen=True)
class Construction:
    """What the `scene` macro shows.

    Attributes:
        room: How many cells the steps reach beyond the top, right, bottom and left edges.
    """

    square: Square
    board: Board
    report: Report
    film: Film
    room: tuple[int, int, int, int]
    side_boards: Mapping[str, Board]


def construct(
    order: int, method: str, say: Locale, *, duration: int, show_claims: bool = False
) -> Construction:
    """The construction, paced to last about `duration` milliseconds if it has many steps.

    With `show_claims`, the film ends on an example of each property that the method claims.
    """
    square = generate(order, method)
    report = verify(square)
    history = list(steps(order, method))
    shots = shoot(history, method, order, say)
    if method == "bordered":
        frames = list(_ring_by_ring(shots, square, say))
    else:
        frames = [frame for _, frame in shots]
    if show_claims:
        frames += _claims(square, method, say)
    frames.append({"caption": say("player.finished", constant=report.constant), "erases": ["band"]})
    pace = max(10, min(Film.pace, duration // len(frames)))
    return Construction(
        square,
        make_board(exact_rows(square), say, report),
        report,
        Film(frames, say("player.empty", order=order), pace),
        room_for_ghosts(history, order),
        _side_boards(history, say),
    )


def shoot(history: Sequence[Step], method: str, order: int, say: Locale) -> Shots:
    """Each step with its frame, drawn as this method's steps are."""
    shots = [(step, _frame(step, method, say)) for step in history]
    SCENES.get(method, walk)(shots, order)
    return shots


def _frame(step: Step, method: str, say: Locale) -> Frame:
    """What a step writes and moves, captioned by `methods.METHOD.captions.RULE`."""
    writes = {cell_key((n.row, n.column), n.board): str(n.text) for n in step.notes}
    for row, column, value in step.writes:
        writes[f"{row},{column}"] = str(value)
    facts: dict[str, int | str] = {}
    if step.writes:
        facts["row"], facts["column"], facts["value"] = step.writes[0]
    facts |= step.facts
    if "side" in facts:
        facts["side"] = say(f"methods.{method}.words.side.{facts['side']}")
    caption = say(f"methods.{method}.captions.{step.rule}", **counted_from_one(facts))
    frame: Frame = {
        "caption": with_return(caption, step, say),
        "rule": step.rule,
        "writes": writes,
    }
    if step.travels:
        frame["travels"] = [(cell_key(start), cell_key(end)) for start, end in step.travels]
    return frame


def with_return(caption: str, step: Step, say: Locale) -> str:
    """A step's caption, which goes on to bring back a detour that has left the square."""
    if step.aside and step.aside != step.writes[0][:2]:
        return f"{caption} {say('player.detour-returns')}"
    return caption


def _ring_by_ring(shots: Shots, square: Square, say: Locale) -> Iterator[Frame]:
    """The frames of a bordered square, with a pause on each inner square once it is complete."""
    order = square.order
    for size, group in groupby(shots, key=lambda shot: int(shot[0].facts.get("size", order))):
        yield from (frame for _, frame in group)
        if size < order:
            inside = range((order - size) // 2, (order + size) // 2)
            constant = sum(square[inside[0], column] for column in inside)
            yield {
                "caption": say("methods.bordered.captions.ring", size=size, constant=constant),
                "erases": ["band"],
                "marks": {cell_key((inside[0], column)): "used" for column in inside},
            }


def _claims(square: Square, method: str, say: Locale) -> Iterator[Frame]:
    """One group of each kind: the second, since the first broken diagonal is an unbroken one."""
    for claim in METHODS[method].claims:
        for kind, groups in groupby(group_totals(square, claim), key=lambda group: group.kind):
            for group in islice(groups, 1, 2) if kind in say.keys("claims.groups") else ():
                yield {
                    "caption": say(f"claims.groups.{kind}", total=group.total),
                    "erases": ["band"],
                    "marks": {cell_key(cell): "shown" for cell in group.cells},
                }


def room_for_ghosts(history: Sequence[Step], order: int) -> tuple[int, int, int, int]:
    cells = [(0, 0), (order - 1, order - 1)]
    cells += [cell for step in history for cell in (step.aim, step.aside) if cell]
    cells += [(note.row, note.column) for step in history for note in step.notes if not note.board]
    rows, columns = zip(*cells, strict=True)
    return -min(rows), max(columns) - order + 1, max(rows) - order + 1, -min(columns)


def _side_boards(history: Sequence[Step], say: Locale) -> dict[str, Board]:
    """Each side board as it stands after the last step."""
    notes: dict[str, dict[tuple[int, int], int | str]] = {}
    for note in (note for step in history for note in step.notes if note.board):
        notes.setdefault(note.board, {})[note.row, note.column] = note.text
    boards = {}
    for name, cells in notes.items():
        size = range(max(map(max, cells)) + 1)
        numbers = {cell: text for cell, text in cells.items() if isinstance(text, int)}
        rows = [[numbers.get((row, column)) for column in size] for row in size]
        boards[name] = make_board(rows, say, texts={c: str(text) for c, text in cells.items()})
    return boards
