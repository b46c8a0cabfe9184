"""The sum or the product of each line of a board, while a film writes on it."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from magiclib import MagicError
from magiclib.algebra import Value, parse_expression
from magiclib.algebra.expression import product, tidy
from magiclib.text import parse_cell
from site_scripts.components.board import Board

Totals = TypedDict("Totals", {"label": str, "from": list[tuple[int, str | None]]})
"""A line's label, with `#` for its total, and that total from each position of the film on.

It is empty while the line is, and `None` while the board's own sum is true of the line.
"""


def running_totals(
    board: Board, writes: Iterable[Mapping[str, str]], before: Mapping[str, str] | None = None
) -> dict[str, Totals]:
    """The totals of each line that is written on, from each frame's `writes`.

    >>> from magiclib import verify
    >>> from site_scripts.components.board import make_board
    >>> from site_scripts.locales import Locale
    >>> board = make_board([[1, 2], [3, 4]], Locale("en"), verify([[1, 2], [3, 4]]))
    >>> running_totals(board, [{"0,0": "1"}, {"0,1": "7"}, {"0,1": "2"}])["r0"]
    {'label': 'Row 1: # so far', 'from': [(0, ''), (1, '1'), (2, '8'), (3, None)]}
    """
    tiles = {f"{tile.row},{tile.column}": tile for row in board.tiles for tile in row}
    steps = [{key: texts[key] for key in texts if key in tiles} for texts in writes]
    if not (board.sums and any(steps)):
        return {}
    through = {key: tile.lines.split() for key, tile in tiles.items()}
    values: dict[str, Value | None] = {}
    # How many values each line holds, and their sum or their product.
    tallies: dict[str, tuple[int, Value]] = dict.fromkeys(board.sums, (0, 0))

    def multiplied(line: str) -> Value:
        """From the start, since a factor of 0 cannot be taken out again."""
        return product(v for key, v in values.items() if v is not None and line in through[key])

    def write(texts: Mapping[str, str]) -> list[str]:
        """Returns the lines that it touches."""
        touched = []
        for key, text in texts.items():
            old = values.get(key)
            new = values[key] = _value(text, board) if text else None
            more, gain = (new is not None) - (old is not None), (new or 0) - (old or 0)
            for line in through[key]:
                count, total = tallies[line]
                tallies[line] = count + more, total + gain
            touched += through[key]
        if board.operation == "product":
            tallies.update({line: (tallies[line][0], multiplied(line)) for line in set(touched)})
        return touched

    write({key: tile.value for key, tile in tiles.items()})
    final = dict(tallies)
    first = {key: (before or {}).get(key, "") for texts in steps for key in texts}

    changes: dict[str, list[tuple[int, str | None]]] = {}
    for position, texts in enumerate([first, *steps]):
        for line in write(texts):
            count, total = tally = tallies[line]
            shown = None
            if tally != final[line]:
                shown = board.say.cell(tidy(total)) if count else ""
            if line not in changes:
                changes[line] = [(position, shown)]
            elif changes[line][-1][1] != shown:
                changes[line].append((position, shown))
    return {line: {"label": board.sums[line].so_far, "from": changes[line]} for line in changes}


def _value(text: str, board: Board) -> Value | None:
    """On a board of plain numbers, a letter or a student's stray value counts for nothing."""
    if text.isdecimal():
        return int(text)
    try:
        return parse_expression(text) if board.algebraic else parse_cell(text)
    except MagicError:
        return None
