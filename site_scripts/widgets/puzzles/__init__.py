"""A puzzle to play, with running sums, undo, hints and a check.

`moves` is what was typed, `game` judges it, `feedback` answers the buttons, and `table` draws it.
"""

from dataclasses import replace

from magiclib import MagicError, parse
from magiclib.made_to_order.seeds import seeded
from magiclib.puzzles.problem import Problem, key_of
from magiclib.puzzles.recipe import LEVELS, WITH_X, WITHOUT_HOLES, Recipe
from magiclib.puzzles.sheets import dealt
from magiclib.text.reading import read_problem
from magiclib.text.value_lists import parse_constant
from site_scripts.components.board.grid_text import grid_text
from site_scripts.components.puzzle_sheet.choices import KIND_CHOICES, offer_for, read_recipe
from site_scripts.components.puzzle_sheet.presets import KIND_DEFAULTS, with_preset
from site_scripts.components.puzzle_sheet.stating import listed, problem_stated, word_for
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.engine.request import SWITCH, Answer, BadInput, Request
from site_scripts.engine.request import overlaid as overlaid
from site_scripts.locales import Locale
from site_scripts.widgets.puzzles.feedback import Feedback, check, hint, remark, verdict
from site_scripts.widgets.puzzles.game import Game
from site_scripts.widgets.puzzles.moves import REPLY, Moves
from site_scripts.widgets.puzzles.table import board_of, keys_of

IS_TOOL = True
DEFAULTS = {**KIND_DEFAULTS, "sums": "on"}
DEFAULTS |= dict.fromkeys(("age", "grid", "constant", "values", "moves", "hints"), "")
ADDRESS = ("grid", "constant", "values", *KIND_DEFAULTS, "age", "sums", "moves", "hints")
CHOICES = {**KIND_CHOICES, "sums": SWITCH}

_EXAMPLE_SEED = 1
_LONGEST_GRID = 1000
_MOST_HINTS = 999


def answer(request: Request) -> Answer:
    request = with_preset(request, KIND_DEFAULTS, "grid")
    recipe = read_recipe(request)
    if request["act"] == "harder" and recipe.level + 1 in LEVELS:
        recipe = recipe.at_level(recipe.level + 1)
        request = _with(request, level=recipe.level, holes=recipe.holes or "")
    another = _wants_another(request, recipe)
    if another:
        game = Game(next(dealt([recipe], seeded(None if request.changed else _EXAMPLE_SEED))))
    else:
        game = _played(request, _stated_problem(request, recipe))
        recipe = read_recipe(_with(request, order=len(game.problem.rows)))
    wording = Wording(recipe, request.say)
    problem, say = game.problem, wording.locale(game.problem)
    game, feedback = _acted(request["act"], game, say)

    request = _with(request, order=recipe.order, **_stating(problem))
    shared = {name: request[name] for name in ADDRESS if name not in ("moves", "hints")}
    rules = wording.instruction(problem)
    victory = ""
    if game.won:
        help_taken = "puzzles.won.hints" if game.hints else "puzzles.won.no-hint"
        victory = f"{verdict(game, say)} {say(help_taken, count=game.hints)}"
    context = {
        "asked": _with(request, moves=game.moves, hints=game.hints or "", kind=recipe),
        "offer": offer_for(recipe),
        "wording": wording,
        "rules": rules,
        "table": board_of(game, feedback, say, with_sums=request.is_on("sums")),
        "keys": keys_of(game, recipe.numbers, say),
        "to_place": [(say.cell(v), v in game.entries.values()) for v in listed(problem)],
        "has_sums": problem.task not in WITHOUT_HOLES,
        "game": game,
        "feedback": feedback,
        "is_reply_wrong": REPLY in feedback.marks,
        "victory": victory,
        "harder": recipe.level + 1 if recipe.level + 1 in LEVELS else None,
        "link": request.own_link(**{k: v for k, v in shared.items() if v or k == "sums"}),
    }
    spoken = [rules] if another else [str(part) for part in feedback.said]
    if game.won:
        spoken += [say("puzzles.won.title"), victory]
    return Answer(context, announce=" ".join(spoken))


def _with(request: Request, **fields: object) -> Request:
    texts = {name: str(value) for name, value in fields.items()}
    return request.with_fields(texts)


def _wants_another(request: Request, recipe: Recipe) -> bool:
    """A link names the kind together with the grid; the controls change the kind alone."""
    chosen = {*KIND_DEFAULTS, "age"} & {*request.changed} and "grid" not in request.changed
    other_kind = chosen and (request.linked or str(recipe) != request["kind"])
    return bool(other_kind or request["act"] in ("new", "harder") or not request["grid"])


def _stating(problem: Problem) -> dict[str, str]:
    return {
        "grid": grid_text(problem.rows, " / ", lambda value: word_for(value, problem)),
        "constant": word_for(problem.constant, problem),
        "values": " ".join(word_for(value, problem) for value in listed(problem)),
    }


def _stated_problem(request: Request, recipe: Recipe) -> Problem:
    # A link that states no constant must not inherit that of the built example.
    inherited = "grid" in request.changed and "constant" not in request.changed
    text, has_x = request["grid"][:_LONGEST_GRID], recipe.task in WITH_X
    try:
        rows = read_problem(text).rows if has_x else parse(text)
        constant = None if inherited else parse_constant(request["constant"])
        values = map(parse_constant, request["values"][:_LONGEST_GRID].split())
        task, numbers = recipe.task, recipe.numbers
        problem = problem_stated(task, numbers, recipe.level, rows, constant, values, text)
        key_of(problem)
    except MagicError as error:
        raise BadInput("grid", request.say("puzzles.bad-link")) from error
    return problem


def _played(request: Request, problem: Problem) -> Game:
    cells = {f"cell-{row}-{column}": (row, column) for row, column in Game(problem).open_cells}
    if problem.task in ("check", "find-x"):
        cells["reply"] = REPLY
    moves = Moves.read(request["moves"], cells.values())
    for name in request.changed:
        if name in cells and not (problem.task == "check" and moves.texts):
            moves = moves.typing(cells[name], request[name])
    return Game(problem, moves, request.whole("hints", 0, _MOST_HINTS) if request["hints"] else 0)


def _acted(act: str, game: Game, say: Locale) -> tuple[Game, Feedback]:
    if act == "hint":
        return hint(game, say)
    if act == "undo":
        game = replace(game, moves=game.moves.undone())
    return game, check(game, say) if act == "check" and not game.is_over else remark(game, say)
