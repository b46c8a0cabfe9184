"""Takes the notation of programs and documents off a text, and leaves cells and separators.

A pattern runs only if one of its triggers is in the text, so plain grids pay for none. No
pattern can scan past the start of its own next attempt, which keeps the time linear.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import zip_longest

from magiclib.algebra.notation import SUPERSCRIPTS
from magiclib.errors import MagicError, excerpt
from magiclib.orders import MAX_ORDER
from magiclib.prose import Note
from magiclib.text.characters import KEPT_COMMA
from magiclib.text.latex import LATEX, SPACING
from magiclib.text.regex import Regex, Rewrite, Triggers

_KEPT = {KEPT_COMMA: ",", "⦅": "(", "⦆": ")"}
"""The parentheses of a cell, which enclose no row, are kept in the same way as its comma."""

_MARK = Regex(r"(?:#|%|//)", "«#» «%» «//»", "1/2")
_BLOCK_COMMENT = Regex(r"/\*[^*]*+\*/|\(\*(?![,;])[^*]*+\*\)", "1 «/* a */» 2 «(* b *)»", "(2 * 3)")
# #REF! and #N/A are a spreadsheet's broken cells.
_COMMENT_LINE = Regex(
    rf"(?m)^[ \t]*+(?!#[A-Z/0]++[!?]|#N/A){_MARK.source}.*", "«% order 3»\n8 1 6", "#REF! 1 6"
)
# After a cell, a mark may be a percent sign, an operator or a separator: a comment there
# has words, is one number after #, or follows the row's punctuation.
_COMMENT_AFTER_ROW = Regex(
    rf"(?m)(?<=[ \t\]}}),;]){_MARK.source}(?: ++[^\W\d_]|[a-z]|(?<=#) \d++$).*"
    rf"|(?<=[,;]) ++{_MARK.source} .*|(?<=[\]}})]) ++#.*",
    "8 1 6 «// top»\n3 5 7 «# 15»\n4, 9, 2,« % 15»",
    "8 % 1 % 6 %",
)
_COMMENTS: tuple[Rewrite, ...] = (
    (("/*", "(*"), _BLOCK_COMMENT, " "),
    (("#", "%", "//"), _COMMENT_LINE, ""),
    (("#", "%", "//"), _COMMENT_AFTER_ROW, ""),
)

_BOLD = Regex(
    r"(?<![\w)*])\*\*(?![\s,;|&])([^*\n]++)\*\*(?!\w)", "| «**5**» |", "2**3 2**4", "** 5 **"
)
_MATH_OR_CODE_MARK = Regex(r"(?<![\d$`])[$`]++|(?<=\d)[$`]++(?!\d)", "«$»5«$» «`»6«`»", "5$50")
_QUOTED = Regex(r"""(?<![\w\])])(["'])([^"'\n\t;|&]*+)\1(?!\w)""", "«'1,5'», 2", "1'000'000")
_UNDERLINE = Regex(r"(?<=\|)_++(?=-?\w)|(?<=[^\W_])_++(?=\|)", "|«_»8«__»|___|", "1_0")
_BOXED_ROW = Regex(
    r"(?m)^(?: *+\[ *+[^\s\[\],;|&]*+ *+\]){3,100}+(?= *+$)", "«[8] [ ] [6]»", "[8 1 6]"
)
_EMPTY_BOX = Regex(
    r"(?<![\w\])])(?<!= )(?:\[[ ?.]*+\]|\([ ?.]*+\))(?=[ ,;|\t]*+[^\w ]|\s++\d|$)",
    "8 «[ ]» «(?)»",
    "int[] f()",
)
_EMPHASIS: tuple[Rewrite, ...] = (
    (("**",), _BOLD, r"\1"),
    (("|_", "_|"), _UNDERLINE, ""),
    (("] [", "]["), _BOXED_ROW, lambda row: "|" + row[0].replace("[", "").replace("]", "|")),
    (("[ ]", "[]", "[?]", "[..", "( )", "()", "(?)", "(.."), _EMPTY_BOX, "□"),
    (("$", "`"), _MATH_OR_CODE_MARK, ""),
    (('"', "'"), _QUOTED, lambda quoted: quoted[2].replace(",", KEPT_COMMA)),
)

_SECOND_PROMPT = Regex(r"(?m)^\.\.\.(?= |$)", ">>> [[1, 2],\n«...» [3, 4]]", "1 ... 9")
_PROMPT = Regex(r"(?m)^>{1,3} (?=[ \t]*+[-\d\[({|])", "«>> »[1 2]", ">> magic(3)")
_ANS = Regex(r"\Aans =", "«ans =» 1", "means = 1")
# A name before a grid on one line. Before fewer than four numbers, it names something else.
_NAME_OF_GRID = Regex(
    r"\A[^\W\d][\w ]{0,40}[=:](?=(?:[ ,;/]++[-\d.?]++){4}.*+\s*+\Z)", "«Grid:» 1 2 3 4", "Order: 3"
)
_CSV_SEPARATOR = Regex(r"(?m)^sep=.*", "«sep=;»\n1;2", "print(m, sep=';')")
_CONTINUATION = Regex(
    r"([\w?]\.?[ ,]++[-\w./?]++\]?) ?; *+\.\.\. *+\n",
    "[«1 2; ...\n»3 4]",
    "1 2 ...\n",
    "1; 2; ...\n",
)
_NEXT_LABEL = Regex(
    r"(?<=[\d?])[,;.]? (?:/ )?(?=(?:[Rr]ow|[Ll]igne) \d\d?\s?:)", "8 1 6«; »Row 2: 3", "Row 2:"
)
_DTYPE = Regex(r",\s*+dtype=[\w.<]++", "array([1]«, dtype=np.int8»)", "dtype=int")
_FRACTION_CALL = Regex(
    r"\b(?:Fraction|Rational)\((-?\d++), ?(\d++)\)", "«Fraction(-1, 6)»", "Fraction(0.5)"
)
_NUMBER_CALL = Regex(
    r"\b(?:np\.(?:u?int|float)\d++|Decimal)\(([^()]*+)\)", "«np.int64(5)»", "np.sqrt(5)"
)
_SIGNED_IN_PARENTHESES = Regex(
    rf"\((?<![-+\w)/^].)(?<!\*\*.)([-+][\d./{KEPT_COMMA}]++|(?<!= \()\d++/\d++) *+\)"
    r"(?![\w(^⁻]|\*\*)",
    "«(+4)» «(1/2)»",
    "(4) 2(-3) (-2)^2 1/(-1/2)",
)
# Between tabs, say, (-1,5) is one number. Alone on its line, it is a row of two.
_SIGNED_WITH_COMMA = Regex(
    r"(?m)(?:(?<=[\t;|])|^(?=\S{1,300}[\t;|]))\(([-+]\d++,\d++)\)", "«(-1,5)»\t2", "(-1,5)"
)
_COMMA_AND_TAB = Regex(r",\t", "1«,\t»2", "1,5\t2")
_CODE: tuple[Rewrite, ...] = (
    ((">>>",), _SECOND_PROMPT, ""),
    ((">",), _PROMPT, ""),
    (("ans =",), _ANS, ""),
    (("Row ", "row ", "Ligne ", "ligne "), _NEXT_LABEL, "\n"),
    (("=", ":"), _NAME_OF_GRID, ""),
    (("sep=",), _CSV_SEPARATOR, ""),
    (("...",), _CONTINUATION, r"\1;"),
    (("dtype",), _DTYPE, ""),
    (("Fraction(", "Rational("), _FRACTION_CALL, r"\1/\2"),
    (("np.", "Decimal("), _NUMBER_CALL, r"\1"),
    (("(",), _SIGNED_IN_PARENTHESES, r"\1"),
    (("(+", "(-"), _SIGNED_WITH_COMMA, r"\1"),
    ((",\t",), _COMMA_AND_TAB, ", "),
)

_TERMS = rf"[-+*/^×·⋅. \w¼-¾⦅⦆{SUPERSCRIPTS}]{{1,200}}+"
_PARENTHESES_OF_CELL = Regex(
    rf"\((?:(?<=[-+\d^*×·⋅/⦆{SUPERSCRIPTS}].)|(?<=\b[a-z].)|(?<=\d[a-z].)"  # After a factor,
    rf"|(?={_TERMS}\)[\w^*×·⋅/])|(?=[^()\n]{{0,200}}?(?:\w[-+]| \+ )))"  # before one, or on a sum.
    rf"(?![^()\n]{{0,200}}?(?:\w ++[-+]?\w|[a-z]{{3}}))({_TERMS})\)",  # No row or word.
    "2«(x - 1)» «(-2)»^3 «(a+b)»",
    "(8 - 6) (1e-3 2) c(1 2)",
)
# Among rows in parentheses, (x - 1) is one more, with two holes.
_DIFFERENCE = Regex(
    r"\((?=[^a-z()]{0,40}+[a-z])([\w^]++(?: - [\w^]++)++)\)", "«(2x - 1)»", "(8 - 6)"
)
_ROW_OF_THREE = Regex(
    r"\( ?[^\s(),]++ ++(?![-+] )[^\s()]++ ++[^\s()]++ ?\)", "«(3 5 7)»", "(x - 1)"
)


def _kept(parentheses: re.Match[str]) -> str:
    return f"⦅{parentheses[1].replace(' - ', '-').replace(' + ', '+')}⦆"


_ALGEBRA: tuple[Rewrite, ...] = ((("(",), _PARENTHESES_OF_CELL, _kept),) * 3  # They nest.
_WRAPPERS = LATEX + _EMPHASIS + _CODE + _ALGEBRA
_PROSE = {
    _BLOCK_COMMENT,
    _COMMENT_LINE,
    _COMMENT_AFTER_ROW,
    SPACING,
    _NAME_OF_GRID,
    _CSV_SEPARATOR,
}
"""What these remove may hold the writer's own numbers."""
DIGIT = Regex(r"\d", "«3»rd", "third")

_SCALE_FACTOR = Regex(
    r"(?m)^ *+\d[\d.e+-]*+ *+\* *+$|^Common scale factor", "« 1.0e+03 *»\n0.5", "2 * 3"
)
_R_VECTOR = Regex(r"\b(?:matrix|structure)\((?:data ?= ?)?c\(", "«matrix(c(»1, 2", "rbind(c(1, 2")
_MARKUP = Regex(r"(?i)</(?:td|svg)>", "<td>8«</td>»", "<b>8</b>")
_REFUSED: tuple[tuple[Triggers, Regex, Callable[[], MagicError]], ...] = (
    (
        ("*", "scale factor"),
        _SCALE_FACTOR,
        lambda: MagicError(
            "scale-factor",
            "The numbers are shown with a common scale factor. Print them in full instead.",
        ),
    ),
    (
        ("c(",),
        _R_VECTOR,
        lambda: MagicError(
            "listed-by-column",
            "This R code may list the cells column by column. Use the printed matrix instead.",
        ),
    ),
    (
        ("</",),
        _MARKUP,
        lambda: MagicError(
            "markup", "This is HTML or SVG source. Copy the table as it is displayed instead."
        ),
    ),
)

_COLUMN_HEADING = Regex(
    r"(?m)^ *+(?:Columns? \d[\w :]*+|\[,\d++\][\[\],\d ]*+)$",
    "« Columns 1 through 13:»\n« [,1] [,2]»",
    "Columns add up to 15",
)
_R_ROW_LABEL = Regex(r"(?m)^ *+\[\d++,\]", "« [1,]» 8 1 6", "[1, 2]")
_LINE_BREAK = Regex(r"\n\s*+", "1 2«\n\n  »3 4", "1  2")


def without_notation(text: str) -> tuple[str, list[Note]]:
    """A text without comments, quotes, prompts and wrappers. A LaTeX table gets brackets.

    >>> without_notation('[Fraction(1, 6), (+4), "2", **5**]  # total')
    ('[1/6, +4, 2, 5]', [])
    """
    removed: list[str] = []
    text = _rewritten(text, _COMMENTS, removed)
    for triggers, regex, refusal in _REFUSED:
        if _has_any(text.__contains__, triggers) and regex.search(text):
            raise refusal()
    if "(" in text and not _ROW_OF_THREE.search(text):
        text = _DIFFERENCE.sub(_kept, text)
    return _blocks_joined(_rewritten(text, _WRAPPERS, removed)), left_out(removed)


def restored(text: str) -> str:
    """A cell with its own commas and parentheses back."""
    for kept, mark in () if text.isascii() else _KEPT.items():
        text = text.replace(kept, mark)
    return text


def left_out(texts: Iterable[str]) -> list[Note]:
    """The note on texts that are no part of the grid, if any has a number."""
    lost = [text for text in texts if DIGIT.search(text)]
    shown = (excerpt(" ".join(restored(text[:200]).split())) for text in lost[:1])
    return [Note("reading.left-out", text=text, count=len(lost)) for text in shown]


def _rewritten(text: str, rewrites: tuple[Rewrite, ...], removed: list[str]) -> str:
    has = cache(text.__contains__)
    for triggers, regex, replacement in rewrites:
        if _has_any(has, triggers):
            if regex in _PROSE:
                removed += (match[0] for match in regex.finditer(text))
            text = regex.sub(replacement, text)
            has = cache(text.__contains__)
    return text


def _has_any(has: Callable[[str], bool], triggers: Triggers) -> bool:
    # One character is found, or missed, many times faster than a longer string.
    return any(all(map(has, trigger)) and has(trigger) for trigger in triggers)


def _blocks_joined(text: str) -> str:
    """Octave, MATLAB and R print a wide matrix as blocks of columns, each under a heading."""
    if "[,1]" in text:
        text = _R_ROW_LABEL.sub("", text)
    elif "Columns 1 " not in text:
        return text
    before, *blocks = _COLUMN_HEADING.split(text, maxsplit=MAX_ORDER)
    columns = [_LINE_BREAK.split(block.strip(), maxsplit=MAX_ORDER) for block in blocks]
    return "\n".join([before, *map(" ".join, zip_longest(*columns, fillvalue=""))])
