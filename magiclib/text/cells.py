"""One cell: a number in any of its spellings, a hole, or an expression.

A *plain* cell is a number without a power, or a hole that could be nothing else. Dots, stars and
expressions occur in titles too, so they are weaker signs of a row.
"""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import cast

from magiclib.algebra import Value, parse_expression
from magiclib.algebra.notation import SUPERSCRIPTS
from magiclib.errors import MagicError, excerpt
from magiclib.exact import MAX_DIGITS, Exact, exact, number_too_long
from magiclib.text.characters import plain_characters
from magiclib.text.regex import Regex

LONGEST_CELL = 3 * MAX_DIGITS
"""Room for a fraction of two longest numbers, with signs and spaces."""

_HOLE = Regex(r"|[-.]|_++|\?++|(?ai:none|null|nan|na|n/a)", "«»", "«??»", "«NaN»", "--", whole=True)
_DRAWN_HOLE = Regex(
    r"\.(?: ?\.)++|_(?: ?_)++|--++|\*++|[□•·]", "«....»", "«_ _»", "«*»", "«□»", "? ?", whole=True
)
_DECIMAL = Regex(
    r"(?=[.,]?\d)(\d*+)(?:[.,](\d*+))?(?:[eE]([-+]?\d++))?", "«1,5»", "«.5e-3»", "e3", whole=True
)
_FRACTION = Regex(r"(\d++) ?/ ?([-+]?\d++)", "«3/4»", "«3 / -4»", "1.5/2", whole=True)
_MIXED = Regex(r"(\d++) ++(\d++)/(\d++)", "«1 1/2»", "1 / 2", whole=True)
_WITH_GLYPH = Regex(r"(\d*+) ?([¼-¾⅐-⅞])", "«½»", "«3 ⅞»", "3²", whole=True)
_GROUPED = Regex(r"\d{1,3}(?:\s\d{3}){1,40}(?:[.,]\d*+)?", "«12 345,6»", "12 34", whole=True)
_NUMERIC = Regex(r"[-+.,/eE\d]++", "«-1.5e3»", "12 cm", whole=True)
_POWER = Regex(rf"\^|\*\*|[{SUPERSCRIPTS}]", "2«^»3 2«**»3 2«³»", "2*3")
_TIMES = Regex(r"[*×⋅÷]|[-\d)]\(", "2«*»3 2«×»3 «5(»-2)", "1·5 (4)")
X_FOR_TIMES = Regex(
    rf"(?<=[\d{SUPERSCRIPTS}])(?: x (?=\d)|x(?=\d++[\^{SUPERSCRIPTS}]))",
    "2« x »3 2«x»10^3",
    "2x2 2x^2",
)
_SPACE_BEFORE_LETTER = Regex(r"(?<=\d) (?=[^\W\d](?![a-zA-Z]))", "3« »a + 1", "4 cm")
_SLIP = Regex(r"[-+]?[\d.,lIoO]{2,}+", "«1O»", "«lO»", "l", "2x", whole=True)


def parse_cell(text: str) -> Exact | None:
    """The number typed in one cell or field, or `None` for a hole.

    A comma here is always a decimal mark.

    >>> parse_cell("−1,5"), parse_cell("2/6"), parse_cell("1e3"), parse_cell(" ? ")
    (Fraction(-3, 2), Fraction(1, 3), 1000, None)
    """
    word = _word(text)
    if _POWER.search(word) and not has_letters(word):
        return cast("Exact", cell_value(word))
    return None if _DRAWN_HOLE.fullmatch(word) else _plain_value(word)


def read_cell(text: str) -> Value | None:
    """As `parse_cell`, for a cell that may have letters. A lone letter is an expression here.

    >>> [read_cell(text) for text in ("2(x + 1)", "x", "5 × 7", "1e3", "na")]
    [2*x + 2, x, 35, 1000, None]
    """
    return cell_value(_word(text))


def cell_value(word: str) -> Value | None:
    """As `read_cell`, for a word in plain characters with no space around it."""
    if len(word) == 1 and word.isalpha():
        with suppress(MagicError):  # A letter that algebra does not use is only a hole.
            return parse_expression(word)
    try:
        return _plain_value(word)
    except MagicError as error:
        if _DRAWN_HOLE.fullmatch(word):
            return None
        # A sum of bare numbers is no cell: 8-1-6 is more likely a row, or a date.
        word = X_FOR_TIMES.sub("×", word[: LONGEST_CELL + 1])
        is_algebra = has_letters(word) or _POWER.search(word) or _TIMES.search(word) or "√" in word
        if error.code != "not-a-number" or not is_algebra or _SLIP.fullmatch(word):
            raise
    return parse_expression(_SPACE_BEFORE_LETTER.sub("", word))


def has_letters(word: str) -> bool:
    return any(map(str.isalpha, word[:LONGEST_CELL]))


def is_cell(word: str) -> bool:
    """Whether a word is written as a plain cell, be it too long."""
    return _is_read_by(_plain_value, word)


def is_readable(word: str) -> bool:
    """Whether a word is written as a cell of any kind, be it past a limit."""
    return _is_read_by(cell_value, word)


def is_number(word: str) -> bool:
    return not word.isalpha() and not _HOLE.fullmatch(word) and is_cell(word)


def _is_read_by(read: Callable[[str], object], word: str) -> bool:
    try:
        read(word)
    except MagicError as error:
        return error.code != "not-a-number"
    return True


def _word(text: str) -> str:
    word = plain_characters(text).strip()
    is_signed = word.startswith(("(+", "(-")) and word.endswith(")") and word.count(")") == 1
    return word[1:-1].strip() if is_signed else word


def _plain_value(word: str) -> Exact | None:
    if _HOLE.fullmatch(word) or (len(word) == 1 and word.isalpha()):
        return None
    if len(word) > LONGEST_CELL:
        numeric = _NUMERIC.fullmatch(word[:LONGEST_CELL])
        raise number_too_long() if numeric else _not_a_number(word)
    size = _magnitude(word[1:].lstrip() if word[0] in "+-" else word)
    if size is None:
        raise _not_a_number(word)
    return exact(-size if word[0] == "-" else size)


def _magnitude(word: str) -> Exact | None:
    if match := _DECIMAL.fullmatch(word):
        whole, decimals, exponent = match.groups("")
        scale = int(exponent or 0) - len(decimals)
        if abs(scale) > LONGEST_CELL:
            raise number_too_long()
        digits = int(whole + decimals)
        return Fraction(digits, 10**-scale) if scale < 0 else digits * int(10**scale)
    if match := _FRACTION.fullmatch(word):
        return Fraction(int(match[1]), int(match[2])) if int(match[2]) else None
    if match := _MIXED.fullmatch(word):
        units, above, below = map(int, match.groups())
        return units + Fraction(above, below) if 0 < above < below else None
    if match := _WITH_GLYPH.fullmatch(word):
        top, bottom = unicodedata.normalize("NFKC", match[2]).split("\N{FRACTION SLASH}")
        return int(match[1] or 0) + Fraction(int(top), int(bottom))
    return _magnitude("".join(word.split())) if _GROUPED.fullmatch(word) else None


def _not_a_number(word: str) -> MagicError:
    text = excerpt(word)
    return MagicError("not-a-number", f"{text!r} is not a number.", text=text)
