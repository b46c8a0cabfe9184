"""The puzzles of one version for a projector, each with its working as a film."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from markupsafe import Markup

from magiclib.puzzles.problem import Problem, key_of
from site_scripts.components.board import Board, make_board
from site_scripts.components.explanation import in_words
from site_scripts.components.explanation.frames import frame_of, written_over
from site_scripts.components.player import Film
from site_scripts.engine.request import Request
from site_scripts.widgets.worksheets.figures import Labelled, key_figure, puzzle_figure
from site_scripts.widgets.worksheets.handout import Handout


@dataclass(frozen=True)
class Slide:
    """One puzzle. Its board has no sums at the ends of its lines: they would be the answer.

    Attributes:
        given: What the sheet states beside the grid, a line each.
    """

    instruction: str
    given: Sequence[str]
    board: Board
    film: Film


@dataclass(frozen=True)
class Projection:
    """The `slides` of one `version`, which counts from 0, among so many `versions`."""

    slides: Sequence[Slide]
    version: int
    versions: int


def projection(handout: Handout, request: Request) -> Projection:
    """All the slides of a version come at once, so that no key press waits for Python."""
    versions = len(handout.versions)
    version = request.whole("project", 0, versions - 1)
    is_own = bool(request["instruction"].strip())
    slides = [_slide(problem, handout, is_own=is_own) for problem in handout.versions[version]]
    return Projection(slides, version, versions)


def _slide(problem: Problem, handout: Handout, *, is_own: bool) -> Slide:
    wording, key = handout.wording, key_of(problem)
    say = wording.locale(problem)
    found = {(row, column): "found" for step in key.steps for row, column, _ in step.writes}
    passing = [value for step in key.steps for _, _, value in step.writes]
    board = make_board(key.rows, say, marks=found, earlier=[*chain(*problem.rows), *passing])

    said = [in_words(step, say) for step in key.steps]
    frames = [frame_of(step, said[at], at + 1, say) for at, step in enumerate(key.steps)]
    html = {str(each): each.html(board) for each in said}
    solved = key_figure(1, problem, wording, "", worked=False)
    answer = _lines([*solved.notes, solved.caption])
    frames.append({"caption": "\n".join(answer)})
    lines = (Markup('<span class="upshot">{}</span>').format(board.typeset(it)) for it in answer)
    html["\n".join(answer)] = Markup(" ").join(lines)
    before = written_over(problem.rows, key.steps, say)
    film = Film(frames, "", start="beginning", before=before, html=html)

    # The usual instruction states the sum, which the teacher's own cannot.
    given = _lines([puzzle_figure(1, problem, wording).caption]) if is_own else []
    given += [wording.to_place(problem)] if problem.task == "place" else []
    usual = f"{say(f'worksheets.projection.ask.{problem.task}')} {wording.rule(problem)}"
    return Slide(handout.instruction if is_own else usual, given, board, film)


def _lines(remarks: Sequence[Labelled]) -> list[str]:
    """Those that leave nothing for a pupil to write."""
    texts = (f"{label} {value}".strip() for label, value in remarks if value is not None)
    return [text for text in texts if text]
