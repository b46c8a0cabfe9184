"""A grid that the reader types into cells, pastes, or drops as a file."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from magiclib import MagicError
from magiclib.algebra import Value
from magiclib.grids import Cell
from magiclib.prose import Note
from magiclib.text.cells import read_cell
from magiclib.text.reading import Reading, with_brackets
from site_scripts.components.board import LARGEST_ANIMATION
from site_scripts.components.entry.notation import (
    Rows,
    cells_in,
    commas_are_decimal,
    formulas_in,
    locale_for,
    neutral_text,
    reading_of,
)
from site_scripts.engine.commas import settled
from site_scripts.engine.request import BadInput, Request
from site_scripts.locales import Locale

LARGEST_EDITABLE = LARGEST_ANIMATION

_MIXED_NUMBER = re.compile(r"\s*[-−]?\d+ \d+/\d+\s*")
_SPACED_SIGN = re.compile(r"(?<=[\w)]) ([-−+×*·]) (?=[\w(])")
_SIGN_OF_ALGEBRA = re.compile(r"\d[^\W\d]|[^\W\d] [-−+] |[-−+] [^\W\d]|[\^×]")


@dataclass(frozen=True)
class Entry:
    """The grid as it was read.

    Attributes:
        rows: A lone letter is an expression here: `as_meant` tells what it stands for.
        say: Writes values as the reader did.
        text: What the text box must now show, or `None` to leave it as the reader wrote it.
        typed: The cells as they were typed, so that "2,50" is not rewritten under the cursor,
            nor "2(x + 1)" worked out.
        trimmed: The grid before it was made smaller, so that making it larger undoes that.
        offers_zero: Whether to offer the switch "0 marks an empty cell".
        notes: What was guessed in reading a text.
        constant: The total in a text's margins, if they agree on one.
        formulas: The typed cells that are more than a number, as a link writes them.
    """

    rows: Rows
    say: Locale
    text: str | None = None
    typed: Mapping[Cell, str] = field(default_factory=dict)
    trimmed: str = ""
    offers_zero: bool = False
    notes: tuple[Note, ...] = ()
    constant: Value | None = None
    formulas: Mapping[Cell, str] = field(default_factory=dict)

    @property
    def editable(self) -> bool:
        return len(self.rows) <= LARGEST_EDITABLE

    @property
    def reading(self) -> Reading:
        """As the library takes it."""
        bracketed = with_brackets(self.typed.values())
        return Reading(self.rows, self.notes, self.constant, self.say.notation, bracketed)


def read_entry(request: Request, beside: Sequence[str] = ()) -> Entry:
    """The grid from whichever the reader touched last: cells, text, size or a pasted block.

    `beside` has the reader's other values, which may tell what a comma means, and how to answer.
    """
    source = source_of(request)
    if source == "size":
        entry = _resized(request, beside)
    elif source == "paste":
        entry = _with_block(request, _typed(request), beside)
    elif source == "cell":
        entry = _from_cells(request, _typed(request), beside)
    else:
        with request.reading("grid"):
            entry = from_text(request, request["grid"], beside)
        entry = replace(entry, text=None) if source else replace(entry, trimmed=request["trimmed"])
    if request.is_on("zero"):
        rows = [[value or None for value in row] for row in entry.rows]
        return replace(entry, rows=rows, offers_zero=True)
    return replace(entry, offers_zero=sum(row.count(0) for row in entry.rows) > 1)


def source_of(request: Request) -> str:
    """What the reader touched last: `"cell"`, `"grid"`, `"size"`, `"paste"`, or none of them."""
    sources = (name.split("-")[0] for name in reversed(request.changed))
    return next((name for name in sources if name in ("cell", "grid", "size", "paste")), "")


def from_text(request: Request, text: str, beside: Sequence[str] = ()) -> Entry:
    """The grid in a text. If its commas were in doubt, the field `grid` is linked without them."""
    if not text.strip():
        return Entry(_empty(3), locale_for(request, [], beside), text)
    reading, was_in_doubt = reading_of(text, decimal=commas_are_decimal(request, beside))
    rows, cells = reading.rows, cells_in(text, reading)
    say = locale_for(
        request, rows, [*cells.values(), *beside], None if beside else reading.notation
    )
    formulas = formulas_in(rows, cells, decimal=True)
    if was_in_doubt:
        request.unambiguous["grid"] = neutral_text(rows, formulas, say.notation)
    entry = Entry(rows, say, text, _shown(rows, formulas, say), formulas=formulas)
    return replace(entry, notes=reading.notes, constant=reading.constant)


def _typed(request: Request) -> dict[Cell, str]:
    names = (name.split("-") for name in request.fields if name.startswith("cell-"))
    return {(int(row), int(column)): request[f"cell-{row}-{column}"] for _, row, column in names}


def _from_cells(request: Request, typed: Mapping[Cell, str], beside: Sequence[str]) -> Entry:
    rows, texts = _empty(max(typed)[0] + 1), [*typed.values(), *beside]
    decimal = commas_are_decimal(request, texts)
    for (row, column), text in typed.items():
        try:
            rows[row][column] = read_cell(settled(text, decimal=decimal))
        except MagicError as error:
            cause = request.say.error(error)
            message = request.say("entry.bad-cell", row=row + 1, column=column + 1, cause=cause)
            raise BadInput(f"cell-{row}-{column}", message) from error
    say = locale_for(request, rows, texts)
    formulas = formulas_in(rows, typed, decimal=decimal)
    text = _written(request, rows, formulas, say)
    return Entry(rows, say, text, typed, request["trimmed"], formulas=formulas)


def _resized(request: Request, beside: Sequence[str]) -> Entry:
    """The same values in a grid of another order; `0` empties the grid."""
    order = request.whole("size", 0, LARGEST_EDITABLE)
    if not order:
        rows = _empty(3)
        with suppress(MagicError):
            rows = _empty(min(len(from_text(request, request["grid"]).rows), LARGEST_EDITABLE))
        return Entry(rows, request.say, _written(request, rows, {}, request.say))
    with request.reading("grid"):
        old = from_text(request, request["grid"], beside)
        layers = [from_text(request, request["trimmed"]), old] if request["trimmed"] else [old]
    whole = _empty(max(order, *(len(layer.rows) for layer in layers)))
    formulas: dict[Cell, str] = {}
    for layer in layers:
        for row, values in zip(whole, layer.rows, strict=False):
            row[: len(values)] = values
        formulas = {cell: text for cell, text in formulas.items() if max(cell) >= len(layer.rows)}
        formulas |= layer.formulas
    rows = [row[:order] for row in whole[:order]]
    kept = neutral_text(whole, formulas, old.say.notation) if len(whole) > order else ""
    text = _written(request, rows, formulas, old.say)
    return Entry(rows, old.say, text, _shown(rows, formulas, old.say), kept, formulas=formulas)


def _with_block(request: Request, typed: Mapping[Cell, str], beside: Sequence[str]) -> Entry:
    """A pasted block is laid from its cell if it is a smaller piece; else it is the whole grid."""
    block, order = request["paste"], max(typed)[0] + 1
    top, left = map(int, request["paste-at"].split(","))
    pieces = _pieces(block)
    laid = {(top + r, left + c): text for r, row in enumerate(pieces) for c, text in enumerate(row)}
    whole_grid = len(pieces) >= 3 and all(len(row) == len(pieces) for row in pieces)
    if not whole_grid and len(laid) < order * order and _are_cells(laid):
        if laid.keys() <= typed.keys():
            return _from_cells(request, {**typed, **laid}, beside)
        # Nine numbers on a line may be a square, but four are a row of a larger one.
        if len(laid) < 3 * 3:
            size = {"rows": len(pieces), "columns": max(map(len, pieces))}
            raise BadInput(f"cell-{top}-{left}", request.say("entry.misfit", **size))
    with request.reading(f"cell-{top}-{left}"):
        return from_text(request, block, beside)


def _pieces(block: str) -> list[list[str]]:
    """The cells of each line of a pasted block.

    >>> _pieces("2x - 1 5"), _pieces("8 - 6"), _pieces("1 1/2")
    ([['2x-1', '5']], [['8', '-', '6']], [['1 1/2']])
    """
    if "\t" in block:
        return [line.split("\t") for line in block.splitlines()]
    if _MIXED_NUMBER.fullmatch(block):
        return [[block.strip()]]
    if _SIGN_OF_ALGEBRA.search(block):
        block = _SPACED_SIGN.sub(r"\1", block)
    return [line.split() for line in block.splitlines()]


def _are_cells(laid: Mapping[Cell, str]) -> bool:
    try:
        for text in laid.values():
            read_cell(text)
    except MagicError:
        return False
    return True


def _shown(rows: Rows, formulas: Mapping[Cell, str], say: Locale) -> dict[Cell, str]:
    """What the cells show of a grid with formulas, where a plain 8 must not become 2³."""
    if not formulas:
        return {}
    plain = replace(say, notation=replace(say.notation, bases=()))
    return {
        (r, c): formulas.get((r, c), "").replace(".", say.mark("decimal")) or plain.cell(value)
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
        if value is not None
    }


def _written(request: Request, rows: Rows, formulas: Mapping[Cell, str], say: Locale) -> str:
    """The text box's text, in the reader's own notation. A link has it in everyone's."""
    neutral = neutral_text(rows, formulas, say.notation)
    text = neutral if neutral.startswith("[") else neutral.replace(".", say.mark("decimal"))
    request.unambiguous.pop("grid", None)
    if settled(text, decimal=True) != text:
        request.unambiguous["grid"] = neutral
    return text


def _empty(order: int) -> Rows:
    return [[None] * order for _ in range(order)]
