"""How the reader writes values, so that they are read and answered in that way."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from magiclib import MagicError
from magiclib.algebra import Expression, Notation, Value
from magiclib.algebra.expression import terms_of
from magiclib.grids import Cell
from magiclib.text.reading import Reading, cell_table, notation_of, read_problem
from site_scripts.components.board import LARGEST_TABLE
from site_scripts.components.board.grid_text import Values
from site_scripts.components.board.typesetting import has_power
from site_scripts.engine.commas import has_decimal_comma, settled
from site_scripts.engine.request import Request
from site_scripts.locales import Locale

Rows = list[list[Value | None]]

# Finer fractions than this are no homework, and make sums too long to read.
_LARGEST_DENOMINATOR = 1000


def commas_are_decimal(request: Request, numbers: Iterable[str]) -> bool:
    """They are if the reader's language has it so, or if one of these numbers shows it."""
    return request.decimal_commas or any(map(has_decimal_comma, numbers))


def reading_of(text: str, *, decimal: bool) -> tuple[Reading, bool]:
    """What a text holds, and whether it took `decimal` to settle what its commas mean."""
    try:
        return read_problem(text), False
    except MagicError as error:
        if not (decimal and error.code in ("ambiguous-comma", "mixed-decimal-marks")):
            raise
    return read_problem(text, decimal_commas=True), True


def cells_in(text: str, reading: Reading) -> dict[Cell, str]:
    """The filled cells of a grid's text as they are written, if that can matter."""
    rows = reading.rows
    if len(rows) > LARGEST_TABLE or not (
        reading.notation.bases or set(map(type, chain(*rows))) - {int, type(None)} or "×" in text
    ):
        return {}
    # The table may go on, with totals, to the right and below.
    return {
        (r, c): word
        for r, (row, words) in enumerate(zip(rows, cell_table(text)[0], strict=False))
        for c, (value, word) in enumerate(zip(row, words, strict=False))
        if value is not None
    }


def locale_for(
    request: Request, rows: Values, texts: Sequence[str], notation: Notation | None = None
) -> Locale:
    """A reader who writes fractions, powers or decimal commas gets them back."""
    notation = notation or notation_of(list(texts))
    values = filter(None, chain(*rows)) if notation.fractions else ()
    numbers = (number for value in values for number in terms_of(value).values())
    if any(number.denominator > _LARGEST_DENOMINATOR for number in numbers):
        notation = replace(notation, fractions=False, denominator=1)
    comma = any(map(has_decimal_comma, texts))
    return Locale(request.place.language, notation=notation, decimal_comma=comma)


def formulas_in(rows: Values, typed: Mapping[Cell, str], *, decimal: bool) -> dict[Cell, str]:
    """The cells that are more than a number, each as one word that any language reads alike.

    `2(x + 1)` and `4^3` are what the reader asked about, so they are not worked out.

    >>> formulas_in([[64, 3]], {(0, 0): "0,5 × 2^7", (0, 1): "3"}, decimal=True)
    {(0, 0): '0.5×2^7'}
    """
    return {
        (r, c): settled("".join(text.split()), decimal=decimal).replace(",", ".").replace("−", "-")
        for (r, c), text in typed.items()
        if isinstance(rows[r][c], Expression)
        or (rows[r][c] is not None and (has_power(text) or "×" in text or "*" in text))
    }


def neutral_text(rows: Values, formulas: Mapping[Cell, str], notation: Notation) -> str:
    """The grid in columns, for a link. It reads back as it is, with nothing guessed."""
    write = replace(notation, bases=()).compact
    words = [
        [formulas.get((r, c)) or ("?" if v is None else write(v)) for c, v in enumerate(row)]
        for r, row in enumerate(rows)
    ]
    width = max(map(len, chain(*words)))
    text = "".join(" ".join(word.rjust(width) for word in row) + "\n" for row in words)
    if _reads_as(text, rows):
        return text
    # Between spaces, a last row may pass for totals, and a first one for labels.
    if _reads_as(text := _listed(words), rows):
        return text
    # And ab for a word, unless it is a*b.
    return _listed([["?" if v is None else str(v).replace(" ", "") for v in row] for row in rows])


def _listed(words: Sequence[Sequence[str]]) -> str:
    return "[" + ",\n ".join(f"[{', '.join(row)}]" for row in words) + "]\n"


def _reads_as(text: str, rows: Values) -> bool:
    try:
        return read_problem(text).rows == list(map(list, rows))
    except MagicError:
        return False
