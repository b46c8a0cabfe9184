"""A text as LaTeX prints it, with nothing in it read as a command."""

import re
import unicodedata

from magiclib.algebra.notation import SUPERSCRIPTS
from magiclib.text.latex import GREEK
from site_scripts.components.board.latex import as_latex
from site_scripts.widgets.worksheets.handout import Handout

_SYMBOLS = (
    "ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega "
    "≤leq ≥geq ≠neq ≈approx √surd ∞infty →rightarrow ←leftarrow ★star"
)
_MATHEMATICS = GREEK | {word[0]: f"\\{word[1:]}" for word in _SYMBOLS.split()}
_ESCAPED = (
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {sign: f"${command}$" for sign, command in _MATHEMATICS.items()}
    | {"−": "$-$", "\u00a0": "~", "\u202f": r"\,", "\u2009": r"\,", "\u2003": r"\quad{}"}
    | {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {'"': r"\textquotedbl{}", "`": r"\textasciigrave{}"}
)
# What the T1 and TS1 encodings have. They lack a few letters of Latin Extended-A, such as Ħ.
_SETTABLE = re.compile(
    "(?![ĦħĸĿŀŉŦŧſ])[ -~¡-žȘ-ț–—\\u2018-\\u201a“”„†‡•…‰\\u2039\\u203a€™"
    f"{SUPERSCRIPTS}{re.escape(''.join(_ESCAPED))}]"
)
_SPECIAL = re.compile(f"[{SUPERSCRIPTS}]+|[{re.escape(''.join(_ESCAPED))}]")
# Between two signs that a font would join, as in -- or ''.
_LIGATURE = re.compile(
    r"(?<=[-–])(?=-)|(?<=[,<>])(?=[,<>])|(?<=['’])(?=['’])|(?<=[!?\u2018])(?=\u2018)"
)
_LONG_WORD = re.compile(r"[^ ]{12}(?=[^ ]{12})")

# A number, a letter or the "?" of an empty cell, with its signs: (−3x²/4).
_NUMBER = r"\d+(?:[.,]\d+)?"
_TERM = rf"[−(]*(?:(?:{_NUMBER})?[a-z]|{_NUMBER}|\?)[{SUPERSCRIPTS}]*(?:/\d+)?\)*(?!\w)"
_FORMULA = re.compile(rf"(?<![\w’']){_TERM}(?: [−+×÷=] {_TERM})*(?: =$)?")
_PROSE = re.compile(r"\(?(?:\d+|[^x])\)?")


def verbatim(text: str) -> str:
    r"""The teacher's own text. A very long word may be cut, rather than leave the page.

    >>> print(verbatim(r"50% -- \input{x}"))
    50\% -\/- \textbackslash{}input\{x\}
    """
    return _escaped(_LONG_WORD.sub("\\g<0>\0", text)).replace("\0", r"\allowbreak{}")


def sentence(text: str) -> str:
    r"""One of our sentences, with its calculations set as mathematics.

    >>> print(sentence("Il y a 3 cases, et x vaut 1,5 − (−3/4)."))
    Il y a 3 cases, et $x$ vaut $1{,}5 - (-\frac{3}{4})$.
    """
    written, end = "", 0
    for formula in _FORMULA.finditer(text):
        if not _PROSE.fullmatch(formula[0]):
            written += f"{_escaped(text[end : formula.start()])}${as_latex(formula[0])}$"
            end = formula.end()
    return written + _escaped(text[end:])


def unsettable(handout: Handout) -> list[str]:
    """The characters of the teacher's texts that pdfLaTeX has no font for."""
    signs = dict.fromkeys(handout.title + handout.instruction)
    return [sign for sign in signs if not _SETTABLE.match(sign)]


def stand_in(sign: str) -> str:
    """What pdfLaTeX prints for one of those."""
    kind = unicodedata.category(sign)
    return " " if kind == "Zs" else "" if kind in ("Cf", "Mn") else r"\missing"


def _escaped(text: str) -> str:
    def command(special: re.Match[str]) -> str:
        return _ESCAPED.get(special[0]) or f"${{}}{as_latex(special[0])}$"

    return r"\/".join(_SPECIAL.sub(command, part) for part in _LIGATURE.split(text))
