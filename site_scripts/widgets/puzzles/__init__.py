"""A puzzle to play, with running sums, undo, hints and a check."""

from dataclasses import replace

from magiclib import MagicError, make_puzzle, parse
from magiclib.algebra import Expression
from magiclib.puzzles import Puzzle, puzzle_from
from magiclib.puzzles.puzzle import ORDERS
from magiclib.text.value_lists import parse_constant
from site_scripts.components.board import Board, make_board
from site_scripts.components.board.grid_text import grid_text
from site_scripts.components.puzzle_sheet import KIND_CHOICES, KIND_DEFAULTS, Kind, read_kind
from site_scripts.engine.request import Answer, BadInput, Request
from site_scripts.locales import Locale
from site_scripts.widgets.puzzles.game import Feedback, Game, check, hint, remark
from site_scripts.widgets.puzzles.moves import Moves

IS_TOOL = True
DEFAULTS = {**KIND_DEFAULTS, "grid": "", "constant": "", "moves": ""}
ADDRESS = ("grid", "constant", "order", "numbers", "level", "moves")
CHOICES = KIND_CHOICES

_EXAMPLE_SEED = 1
_LONGEST_GRID = 1000


def answer(request: Request) -> Answer:
    kind = read_kind(request)
    another = _wants_another(request, kind)
    if another:
        seed = None if request.changed else _EXAMPLE_SEED
        game = Game(make_puzzle(kind.order, level=kind.level, numbers=kind.numbers, seed=seed))
    else:
        game = _played(request, _stated_puzzle(request, kind))
        kind = replace(kind, order=game.puzzle.solution.order)
    say = kind.locale(request.say)
    game, feedback = _acted(request["act"], game, say)

    puzzle = game.puzzle
    shared = {
        "grid": grid_text(puzzle.clues, " / "),
        "constant": "" if puzzle.constant is None else str(puzzle.constant),
        "order": str(kind.order),
        "numbers": kind.numbers,
        "level": str(kind.level),
    }
    rules = kind.rules(say, puzzle.constant)
    victory = say("puzzles.won.summary", constant=sum(puzzle.solution[0])) if game.won else ""
    context = {
        "asked": replace(request, fields={**shared, "moves": str(game.moves), "kind": str(kind)}),
        "kind": kind,
        "rules": rules,
        "table": _board(game, feedback, say),
        "game": game,
        "feedback": feedback,
        "victory": victory,
        "link": request.own_link(**shared),
    }
    spoken = [rules] if another else [str(part) for part in feedback.said]
    if game.won:
        spoken += [say("puzzles.won.title"), victory]
    return Answer(context, announce=" ".join(spoken))


def _wants_another(request: Request, kind: Kind) -> bool:
    """A link names the kind together with the grid; the controls change the kind alone."""
    chosen = KIND_DEFAULTS.keys() & {*request.changed} and "grid" not in request.changed
    other_kind = chosen and (request.linked or str(kind) != request["kind"])
    return bool(other_kind or request["act"] == "new" or not request["grid"])


def _stated_puzzle(request: Request, kind: Kind) -> Puzzle:
    # A link that states no constant must not inherit that of the built example.
    inherited = "grid" in request.changed and "constant" not in request.changed
    try:
        clues = parse(request["grid"][:_LONGEST_GRID])
        constant = None if inherited else parse_constant(request["constant"])
        values = range(1, len(clues) ** 2 + 1) if kind.numbers == "normal" else None
        has_holes = any(None in row for row in clues)
        if len(clues) in ORDERS and has_holes and not isinstance(constant, Expression):
            return puzzle_from(clues, constant, values)
    except MagicError as error:
        raise BadInput("grid", request.say("puzzles.bad-link")) from error
    raise BadInput("grid", request.say("puzzles.bad-link"))


def _played(request: Request, puzzle: Puzzle) -> Game:
    holes = {f"cell-{row}-{column}": (row, column) for row, column in Game(puzzle).holes}
    moves = Moves.read(request["moves"], holes.values())
    for name in request.changed:
        if name in holes:
            moves = moves.typing(holes[name], request[name])
    return Game(puzzle, moves)


def _acted(act: str, game: Game, say: Locale) -> tuple[Game, Feedback]:
    if act == "hint":
        return hint(game, say)
    if act == "undo":
        game = replace(game, moves=game.moves.undone())
    return game, check(game, say) if act == "check" else remark(game, say)


def _board(game: Game, feedback: Feedback, say: Locale) -> Board:
    size = range(len(game.rows))
    marks = {(r, c): "clue" for r in size for c in size if game.puzzle.clues[r][c] is not None}
    if game.puzzle.values:
        repeated = game.sums.repeated
        marks |= {(r, c): "repeated" for r, c in game.holes if game.rows[r][c] in repeated}
    board = make_board(
        game.rows,
        say,
        game.sums,
        marks={**marks, **feedback.marks},
        texts=game.moves.texts,
        paths=feedback.paths,
    )
    # Room for the solution from the start, so that the type keeps its size during the game.
    return replace(board, digits=max(board.digits, make_board(game.puzzle.solution, say).digits))
