"""What the words of a line look like, before it is known what separates its cells."""

from itertools import islice

from magiclib.algebra.notation import SUPERSCRIPTS
from magiclib.text.cells import LONGEST_CELL, is_cell, is_readable
from magiclib.text.characters import KEPT_COMMA
from magiclib.text.notation import DIGIT, restored
from magiclib.text.regex import Regex

SAMPLE = 30
"""How many words of a line are enough to tell what it is."""

_WORD = Regex(rf"[^\s,;|&{KEPT_COMMA}]++", "«Row» «1/2»;«?» | «-3»", " | ; ")
# No word, no name such as V1, and no sum of bare numbers, which may be a date.
_ALGEBRA = Regex(
    rf"\.{{2,}}+|--++|[+□•]|(?!.*(?:[a-zA-Z]{{3}}|[a-zA-Z][\d.]))(?![-+/.\d()]*+$)"
    rf"[-+*/^.\d()×·⋅√¼-¾{SUPERSCRIPTS}a-zA-Z\u03b1-\u03c9]++",
    "«2(x+1)»",
    "«5^-4×7³»",
    "«+»",
    "«...»",
    "sum",
    "V1",
    "25/12/2026",
    whole=True,
)


def words_of(line: str) -> list[str]:
    """The first words of a line, whatever separates them."""
    return [word[0] for word in islice(_WORD.finditer(line), SAMPLE) if word[0] != "/"]


def is_row(line: str) -> bool:
    """Whether a line has plain cells and nothing else.

    >>> is_row("8; ?; 1,5"), is_row("Order 3"), is_row(";;")
    (True, False, False)
    """
    words = words_of(line)
    return bool(words) and all(map(is_cell, words))


def is_term(word: str) -> bool:
    """Whether a word looks like a cell of any kind, or part of one. Two letters are in doubt.

    >>> [is_term(word) for word in ("2a-4", "+", "□", "ab", "six")]
    [True, True, True, False, False]
    """
    if is_cell(word):
        return True
    word = restored(word[: LONGEST_CELL + 1])
    return not word.isalpha() and (_ALGEBRA.fullmatch(word) is not None or is_readable(word))


def numerals(line: str) -> int:
    """How many of a line's first words have a digit."""
    return sum(DIGIT.search(word) is not None for word in words_of(line))
