"""How the reader writes numbers, so that they are read and answered in that way."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain

from magiclib import MagicError
from magiclib.algebra import Notation
from magiclib.exact import Exact
from magiclib.text.reading import cell_table, read_grid
from magiclib.text.spelling import in_fractions
from site_scripts.components.board import LARGEST_TABLE
from site_scripts.components.board.grid_text import grid_text
from site_scripts.engine.commas import has_decimal_comma
from site_scripts.engine.request import Request
from site_scripts.locales import Locale

Rows = list[list[Exact | None]]

# Finer fractions than this are no homework, and make sums too long to read.
_LARGEST_DENOMINATOR = 1000


def commas_are_decimal(request: Request, numbers: Iterable[str]) -> bool:
    """They are if the reader's language has it so, or if one of these numbers shows it."""
    return request.decimal_commas or any(map(has_decimal_comma, numbers))


def grid_in(request: Request, text: str, *, decimal: bool) -> Rows:
    """The grid in a text. If its commas were in doubt, the field `grid` is linked without them."""
    try:
        return read_grid(text)
    except MagicError as error:
        if not (decimal and error.code in ("ambiguous-comma", "mixed-decimal-marks")):
            raise
    rows = read_grid(text, decimal_commas=True)
    request.unambiguous["grid"] = grid_text(rows, write=Locale(request.place.language).neutral)
    return rows


def numbers_in(text: str, rows: Rows) -> list[str]:
    """The cells of a grid's text as they are written, if that can matter."""
    if len(rows) > LARGEST_TABLE or all(v is None or v.denominator == 1 for v in chain(*rows)):
        return []
    if not in_fractions(text):  # A slash may part two rows.
        text = re.sub(r"(?<=\d)/(?=\d)", " / ", text)
    return list(chain(*cell_table(text)[0]))


def locale_for(request: Request, rows: Rows, numbers: Sequence[str]) -> Locale:
    """A reader who writes fractions gets fractions, and one who writes commas gets commas."""
    language = request.place.language
    if any(map(in_fractions, numbers)) and all(
        number.denominator <= _LARGEST_DENOMINATOR for number in filter(None, chain(*rows))
    ):
        # Homework in tenths stays in tenths.
        bottoms = set(re.findall(r"\d/([1-9]\d{0,2})\b", " ".join(numbers)))
        bottom = int(*bottoms) if len(bottoms) == 1 else 1
        return Locale(language, notation=Notation(fractions=True, denominator=bottom))
    return Locale(language, decimal_comma=any(map(has_decimal_comma, numbers)))
