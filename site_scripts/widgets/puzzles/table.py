"""What a game has on the table: its board, its running sums and the keys of its keypad."""

from dataclasses import replace
from itertools import chain, product

from magiclib.algebra import Expression
from magiclib.lines import Line
from magiclib.puzzles.hints import with_x
from magiclib.puzzles.recipe import WITHOUT_HOLES
from magiclib.verification import Report, report_of
from site_scripts.components.board import Board, Sum, line_key, make_board
from site_scripts.components.board.running_sums import running_sums
from site_scripts.locales import Locale
from site_scripts.widgets.puzzles.feedback import Feedback
from site_scripts.widgets.puzzles.game import Game


def board_of(game: Game, feedback: Feedback, say: Locale, *, with_sums: bool) -> Board:
    problem = game.problem
    size = range(len(problem.rows))
    kept = "given" if problem.task == "mistake" else "clue"
    marks = dict.fromkeys({*product(size, size)} - {*game.entries, *problem.holes}, kept)
    report = _sums(game)
    if problem.values:
        marks |= {cell: "repeated" for cell, v in game.entries.items() if v in report.repeated}
    board = make_board(
        game.rows,
        say,
        report if with_sums or problem.task in WITHOUT_HOLES else None,
        marks={**marks, **feedback.marks},
        texts=game.moves.texts,
        paths=feedback.paths,
        # Room for the solution from the start, so that the type keeps its size during the game.
        earlier=chain(*game.answer),
    )
    sums = dict(board.sums)
    # The sums of a full grid would be its answer, so only its hints and its end show any.
    if problem.task in WITHOUT_HOLES and not game.is_over:
        told = {line_key(line.kind, line.number) for line in _lines_told(game)}
        hidden = say("puzzles.hidden-sum")
        sums |= {key: Sum(key, "?", "", hidden, "hidden") for key in sums.keys() - told}
    # A fraction that was typed is drawn over its field, as algebra is, to match the clues.
    return replace(board, sums=sums, algebraic=not board.is_plain)


def keys_of(game: Game, numbers: str, say: Locale) -> str:
    """The digits, and the signs that a square of this kind is written with."""
    values = [*chain(*game.answer), game.key.x or 0]
    written = "".join(say.typable(value) for value in values).replace("-", "−")
    # Whether a signed puzzle has a minus must not tell the sign of its x.
    written += "−" * (numbers == "signed")
    signs = [sign for sign in f"−+x^/{say.mark('decimal')}" if sign in written]
    return "1234567890" + "".join(signs)


def _lines_told(game: Game) -> list[Line]:
    return [line for step in game.key.steps[: game.hints] for line in step.lines]


def _sums(game: Game) -> Report:
    """They give away no constant that neither the sheet nor a line shows."""
    problem, constant = game.problem, game.key.constant
    rows = game.rows if game.x is None else with_x(game.rows, game.x)
    lines = report_of(rows, operation=problem.operation).lines
    is_shown = any(line.total == constant for line in lines if line.ok is not None)
    report = running_sums(rows, constant if is_shown else problem.constant, problem.operation)
    if problem.task != "find-x":
        return report
    # Until x is known, a line that has it is neither right nor wrong.
    judged = [replace(v, ok=None) if isinstance(v.total, Expression) else v for v in report.lines]
    return replace(report, lines=tuple(judged))
