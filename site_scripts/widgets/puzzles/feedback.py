"""What the buttons of a game answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from magiclib.deduction.worked_step import WorkedStep
from magiclib.grids import Cell
from magiclib.puzzles.hints import next_steps, steps_to_x, with_x
from magiclib.puzzles.recipe import WITHOUT_HOLES
from site_scripts.components.explanation import Said, in_words
from site_scripts.locales import Locale
from site_scripts.widgets.puzzles.game import Game
from site_scripts.widgets.puzzles.moves import REPLY


@dataclass(frozen=True)
class Feedback:
    """What is said under the grid, and shown on it.

    Attributes:
        outcome: `"right"`, `"wrong"`, `"warning"` or nothing.
        paths: Cells to run a highlighter over.
    """

    said: Sequence[Said] = ()
    outcome: str = ""
    marks: Mapping[Cell, str] = field(default_factory=dict)
    paths: Sequence[Sequence[Cell]] = ()


def check(game: Game, say: Locale) -> Feedback:
    wrong = _wrong(game)
    if wrong:
        cells = [say("puzzles.cell", row=r + 1, column=c + 1) for r, c in game.mistakes]
        key = "puzzles.bad-change" if game.problem.task == "mistake" else "puzzles.mistakes"
        listed = say(key, count=len(cells), cells=say("puzzles.then").join(cells))
        sentences = [say("puzzles.wrong-x")] * (REPLY in wrong) + [listed] * bool(cells)
        return Feedback([*map(Said, sentences)], "wrong", dict.fromkeys(wrong, "wrong"))
    if game.problem.task == "mistake":
        return Feedback([Said(say("puzzles.nothing-changed"))])
    if not game.moves.texts:
        return Feedback([Said(say("puzzles.nothing-yet"))])
    still = say(
        "puzzles.right-so-far" if game.remaining else "puzzles.only-x", count=game.remaining
    )
    return Feedback([Said(still)], "right")


def hint(game: Game, say: Locale) -> tuple[Game, Feedback]:
    """The game one step further, and why. Mistakes come first, as they would spoil its sums."""
    problem = game.problem
    if game.is_over:
        return game, remark(game, say)
    if _wrong(game):
        return game, check(game, say)
    if problem.task in WITHOUT_HOLES:
        # Their hints add up the lines, so there is nothing on the board to count them by.
        place = min(game.hints, len(game.key.steps) - 1)
        return _taking(replace(game, hints=place), [game.key.steps[place]], say)
    if game.key.x is None:
        return _taking(game, next_steps(problem, game.rows), say)
    if game.x is not None:
        return _taking(game, next_steps(problem, with_x(game.rows, game.x)), say)
    steps = steps_to_x(problem)
    moves = game.moves.typing(REPLY, say.cell(game.key.x))
    paths = [line.cells for step in steps for line in step.lines]
    said = [in_words(step, say) for step in steps]
    return replace(game, moves=moves, hints=game.hints + 1), Feedback(said, paths=paths)


def remark(game: Game, say: Locale) -> Feedback:
    """What is said unasked: that a full grid is not the solution, or why a yes or a no is wrong."""
    if game.is_over and not game.won:
        return Feedback([Said(f"{say('puzzles.not-so')} {verdict(game, say)}")], "wrong")
    is_full = game.problem.holes and not game.remaining
    if is_full and game.mistakes:
        return Feedback([Said(say("puzzles.full-but-wrong"))], "warning")
    return check(game, say) if is_full and not game.won and not game.reply else Feedback()


def verdict(game: Game, say: Locale) -> str:
    """What holds of the finished square."""
    key = game.key
    if key.fault:
        return f"{say('puzzles.won.not-magic')} {key.fault.told(say)}"
    return say(f"puzzles.won.{game.problem.operation}", constant=key.constant)


def _wrong(game: Game) -> list[Cell]:
    return game.mistakes + [REPLY] * bool(game.reply and not game.has_right_reply)


def _taking(game: Game, steps: Sequence[WorkedStep], say: Locale) -> tuple[Game, Feedback]:
    last, moves = steps[-1], game.moves
    for row, column, value in last.writes:
        moves = moves.typing((row, column), say.cell(value))
    # A rule of order 3 or 4 reads cells that lie on no one line.
    paths = [line.cells for line in last.lines] or [[cell, cell] for cell in last.cells]
    marks = {(row, column): "current" for row, column, _ in last.writes}
    feedback = Feedback([in_words(step, say) for step in steps], "", marks, paths)
    return replace(game, moves=moves, hints=game.hints + 1), feedback
