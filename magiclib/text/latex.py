"""The rewrites that bring a LaTeX table to plain cells in brackets, in the order of their use."""

import re

from magiclib.text.characters import KEPT_COMMA, TIGHT_SPACE
from magiclib.text.regex import Regex, Rewrite

_GREEK_NAMES = (
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho "
    "varsigma sigma tau upsilon varphi chi psi omega"
)
# LaTeX has no command for omicron, which looks like an o.
GREEK = {
    chr(code): "\\" * (name != "o") + name
    for code, name in enumerate(_GREEK_NAMES.split(), start=ord("\N{GREEK SMALL LETTER ALPHA}"))
}

_DECIMAL_COMMA = Regex(r"\{,\}", "1«{,}»5", "{1,5}")
_NEW_ROW = Regex(r"\\\\(?:\[\d[\w.]{1,8}\])?|\\cr\b", r"1 «\\[2pt]» 2 «\cr»", r"\cref")
_PARENTHESIS = Regex(r"\\left(\() *+|\\right(\))", r"2«\left( »x«\right)»", r"\left[")
_DELIMITER_OR_RULE = Regex(
    r"\\(?:left|right)[\[|.\]]|\\[\[\]()]|\\(?:hline|(?:top|mid|bottom)rule)",
    r"«\[» «\left[» «\hline»",
    r"\leftarrow",
)
_SYMBOLS = {
    name: symbol
    for symbol, names in {
        "□": "square blacksquare Box null",
        "...": "dots ldots cdots",
        "⋮": "vdots ddots",
        "×": "times",
        "·": "cdot",
        "_": "_",
        " ": "quad qquad displaystyle ; : !",
        TIGHT_SPACE: ",",
    }.items()
    for name in names.split()
} | {command[1:]: letter for letter, command in GREEK.items() if command != "o"}
_SYMBOL = Regex(r"\\([a-zA-Z]++|[_;:!,])", r"2«\times»3«\,»000", r"\[")
SPACING = Regex(
    r"\\h?(?:phantom|space)\{[^{}]*+\}|\\ |(?<![^ &])~++",
    r"«\phantom{10}»«\ » & «~»",
    r"\vspace{1cm}",
)
_STYLED = Regex(
    r"\\(?:(?:text|math)(?:bf|it|rm)?|(?:text)?color\{\w++\}|boxed|fbox|underline)\{([^{}]*+)\}",
    r"«\mathbf{5}» «\color{red}{5}»",
    r"\sqrt{5}",
)
_EXPONENT = Regex(r"\^\{([^{}]*+)\}", "10«^{-2}»", "10^2")
_ROOT = Regex(r"\\sqrt\{([^{}]*+)\}", r"«\sqrt{2}»", "sqrt(2)")
_FRAC = Regex(
    r"(?<![\d./^])(\d*+)\\[dt]?frac(?:\{([^{}]++)\}\{([^{}]++)\}|(\d)(\d))(?![\d^])",
    r"«\dfrac{x-1}{12}» & «3\frac12»",
    r"2^\frac12 2^3\frac12",
)
_BEGIN_WITH_COLUMNS = Regex(
    r"\\begin\{(?:array|tabular)\}\{(?:[^{}]|\{[^{}]{0,20}\}){0,8000}\}",
    r"«\begin{array}{|c|p{1cm}|}»",
    r"\begin{pmatrix}{1}",
)
_ENVIRONMENT = Regex(r"\{(?:[a-zA-Z]{0,6}matrix|array|tabular)\*?\}", "«{pmatrix*}»", "{center}")
_BEGIN = Regex(rf"\\begin{_ENVIRONMENT.source}", r"«\begin{bmatrix}»", r"\begin{center}")
_BEGIN_FLOAT = Regex(r"\\begin\{table\}\[[!htbpH]++\]", r"«\begin{table}[!ht]»", r"\begin{table}")
_END = Regex(rf"\\end{_ENVIRONMENT.source}", r"«\end{tabular}»", r"\end{table}")


def _fraction(frac: re.Match[str]) -> str:
    units, *parts = (part for part in frac.groups() if part is not None)
    top, bottom = (part if part.lstrip("-").isdecimal() else f"({part})" for part in parts)
    return f"{units}{' ' * bool(units and top.isdecimal())}{top}/{bottom}"


LATEX: tuple[Rewrite, ...] = (
    (("{,}",), _DECIMAL_COMMA, KEPT_COMMA),
    (("\\",), _NEW_ROW, "\n"),
    (("\\",), _PARENTHESIS, r"\1\2"),
    (("\\",), _DELIMITER_OR_RULE, ""),
    (("\\",), _SYMBOL, lambda command: _SYMBOLS.get(command[1], command[0])),
    (("\\",), SPACING, " "),
    (("\\",), _STYLED, r" \1 "),
    (("^{",), _EXPONENT, r"^(\1)"),
    (("\\sqrt",), _ROOT, r"√\1"),
    (("\\",), _FRAC, _fraction),
    (("\\begin",), _BEGIN_WITH_COLUMNS, "["),
    (("\\begin",), _BEGIN, "["),
    (("\\begin{table}",), _BEGIN_FLOAT, ""),
    (("\\end",), _END, "]"),
)
