"""A value or a calculation, from the way in which a page prints it to LaTeX's mathematics."""

import re

from magiclib.algebra.notation import RAISED_EXPONENT, lowered
from magiclib.text.latex import GREEK

_COMMANDS = {"×": r"\times", "÷": r"\div", "·": r"\cdot"} | GREEK
_SIGNS = str.maketrans({"−": "-", ",": "{,}"} | _COMMANDS)
_COMMAND_BEFORE_LETTER = re.compile(f"(?<=[{''.join(_COMMANDS)}])(?=[a-zA-Z\u03bf])")
# The top is one term, as in 3x²/2.
_FRACTION = re.compile(r"([\w·⁻]+)/(\d+)")


def as_latex(text: str, *, stacked: bool = True) -> str:
    r"""It needs no package.

    >>> print(as_latex("−3x²/4 + 1,5 × 2⁻¹⁰"))
    -\frac{3x^{2}}{4} + 1{,}5 \times 2^{-10}
    """
    if stacked:
        text = _FRACTION.sub(r"\\frac{\1}{\2}", text)
    text = _COMMAND_BEFORE_LETTER.sub(" ", text)
    return RAISED_EXPONENT.sub(lambda up: f"^{{{lowered(up[0])}}}", text).translate(_SIGNS)
