"""Fractions stacked and exponents raised, in a value or in a whole sentence.

A hidden `/` or `^` stays in the markup, so that what is copied or read aloud is still the value.
"""

import re
from math import ceil

from markupsafe import Markup, escape

from magiclib.algebra.notation import RAISED_EXPONENT, SUPERSCRIPTS, TYPED_EXPONENT, lowered

_LETTER = rf"[a-zA-Z\u03b1-\u03c9][{SUPERSCRIPTS}]*"
# The top is one term, as in 3x²/2, and the bottom a number or a letter.
_FRACTION = re.compile(
    rf"(?<![\w/⁻·])(?<!\d[.,])(\d+(?:·?{_LETTER})*|{_LETTER}(?:{_LETTER}|(?:·{_LETTER})*))"
    rf"/(\d+|{_LETTER})(?![\w/⁻]|[.,]\d)"
)

# In the widths of a figure.
_WIDTHS = {" ": 0.45, "(": 0.6, ")": 0.6, **dict.fromkeys(SUPERSCRIPTS, 0.7)}
_ON_ONE_LINE = 7
_MARGIN = 0.5
"""Signs are wider than figures, and would touch the edge of a tile."""


def typeset_values(text: str, *, stacked: bool) -> Markup:
    """The text as HTML. Few fonts have every raised figure, so plain ones are drawn smaller.

    >>> print(typeset_values("x² < 1/2", stacked=False))
    x<sup><i>^</i>2</sup> &lt; 1/2
    >>> print(typeset_values("−3x/4 and/or 1", stacked=True))
    −<span class="fraction">3x<i>/</i>4</span> and/or 1
    """
    html = str(escape(text))
    if stacked:
        html = _FRACTION.sub(r'<span class="fraction">\1<i>/</i>\2</span>', html)
    return Markup(RAISED_EXPONENT.sub(_superscript, html))


def has_power(text: str) -> bool:
    return bool(RAISED_EXPONENT.search(text) or TYPED_EXPONENT.search(text))


def needs_raising(text: str) -> bool:
    """Whether it has a power, other than a number squared with the ² that every font has."""
    return has_power(text) and not text.removesuffix("²").isdecimal()


def folding_before_signs(text: str) -> str:
    """A value that never ends a line with a sign."""
    return re.sub(r"(?<= [+−×]) ", "\N{NO-BREAK SPACE}", text)


def width_folded(text: str, lines: int) -> int:
    """How many figures wide a value is, if a long one may fold at its spaces into these lines.

    >>> width_folded("a + 3", 2), width_folded("2x² − 3x − 2", 2)
    (5, 7)
    """
    whole = _width(text) + _MARGIN * (" " in text)
    widest_term = max(map(_width, text.split(" ")))
    return ceil(min(whole, max(_ON_ONE_LINE, widest_term, whole / lines + 1)))


def _superscript(exponent: re.Match[str]) -> str:
    return f"<sup><i>^</i>{lowered(exponent[0]).replace('-', '−')}</sup>"


def _width(text: str) -> float:
    return sum(_WIDTHS.get(sign, 1) for sign in text)
