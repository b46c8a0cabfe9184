"""How a text writes its numbers, so that an answer can write them in the same way."""

from magiclib.errors import MagicError
from magiclib.text.reading import cell_table
from magiclib.text.regex import Regex
from magiclib.text.separators import Table
from magiclib.text.words import words_of

_FRACTION = Regex(r"\d ?/ ?[-+]?\d|[¼-¾⅐-⅞]", "1«2/5» «3 / -4» 2«½»", "n/a 1.5")
# What every notation for a fraction has in ASCII. Without one, the cells need not be found.
_TRIGGERS = ("/", "frac", "Fraction", "Rational")


def in_fractions(text: str) -> bool:
    r"""Whether a grid, a list or a number is written with at least one fraction.

    A slash between rows, in a title or in a comment is none. No text is refused.

    >>> [in_fractions(text) for text in ("3/4", "½", r"\frac{1}{2}", "0.5 1/3 / 1 2")]
    [True, True, True, True]
    >>> [in_fractions(text) for text in ("0.75", "1 2 / 3 4", "8 1 6/3 5 7/4 9 2")]
    [False, False, False]
    """
    if text.isascii() and not any(trigger in text for trigger in _TRIGGERS):
        return False
    if _FRACTION.search(text) and len(words_of(text)) <= 2 and "\n" not in text.strip():
        return True  # Two numbers are no grid, so the slash of "3 / 4" parts no rows.
    try:
        table, _ = cell_table(text)
    except MagicError:
        return False
    return not _slashes_part_rows(table) and any(_FRACTION.search("\t".join(row)) for row in table)


def _slashes_part_rows(table: Table) -> bool:
    """Whether a lone line is n pieces of n cells. Read with fractions, it could not be square."""
    if len(table) != 1:
        return False
    pieces = " ".join(table[0]).split("/")
    return len(pieces) > 1 and all(len(piece.split()) == len(pieces) for piece in pieces)
