"""The many characters that mean the same, each brought to one spelling.

Unicode's own normalisation will not do: it turns 3² into 32, and 3½ into 31/2.
"""

import unicodedata

from magiclib.text.regex import Regex

TIGHT_SPACE = "\N{NARROW NO-BREAK SPACE}"
"""Stands for every space that may group the digits of one number."""
KEPT_COMMA = "\N{SINGLE LOW-9 QUOTATION MARK}"
"""Stands for a comma that is known to be inside a cell, until the cells are split."""

_STYLED = Regex(
    r"[\U0001d400-\U0001d7cb\u210e]|(?<!\w)[⁰¹²³⁴-⁹]++/[₀-₉]++", "2«\U0001d465» «³/₄»", "2³/4"
)
"""The letters of an equation editor, and small fractions: normalisation is right for these."""
_ASCII = Regex(r"[\0-\x7f]++", "«Carr»é« 1»")

# Codes from F000 up are those of Word's Symbol font, as a PDF gives them.
_PLAIN = {
    "invisible": (
        Regex(r"[\ufeff\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]", "«\N{BOM}»1"),
        "",
    ),
    "line break": (Regex(r"[\x85\u2028\u2029]", "1«\N{LINE SEPARATOR}»2", "1\n2"), "\n"),
    "tight space": (Regex(r"[\u00a0\u2007\u2009]", "1«\N{THIN SPACE}»000", "1 000"), TIGHT_SPACE),
    "space": (Regex(r"[\u1680\u2000-\u2006\u2008\u200a\u205f\u3000]", "1«\N{EM SPACE}»2"), " "),
    "minus": (Regex(r"[\u2010-\u2015\u2212\ufe58\ufe63\uff0d\uf02d]", "«−»1 «–»2", "~1"), "-"),
    "plus": (Regex(r"[\uff0b\uf02b]", "«\N{FULLWIDTH PLUS SIGN}»1", "±1"), "+"),
    "times": (Regex(r"[✕✖\u2a2f\uf0b4]", "2«✕»3", "2x"), "×"),
    "star": (Regex(r"[\u2217\uff0a]", "2«\N{ASTERISK OPERATOR}»3"), "*"),
    "comma": (Regex(r"[\u060c\u3001\uff0c]", "1«\N{ARABIC COMMA}»2"), ","),
    "semicolon": (Regex(r"[\u061b\uff1b]", "1«\N{FULLWIDTH SEMICOLON}»2"), ";"),
    "point": (Regex(r"[\u066b\uff0e]", "1«\N{ARABIC DECIMAL SEPARATOR}»5", "1·5"), "."),
    "slash": (Regex(r"[\u2044\u2215\uff0f]", "1«\N{FRACTION SLASH}»2", "1÷2"), "/"),
    "double quote": (Regex(r"[“”]", "«“»1«”»"), '"'),
    "single quote": (Regex(r"[\u2018\u2019]", "«\N{LEFT SINGLE QUOTATION MARK}»1«’»"), "'"),
    "opening parenthesis": (Regex(r"[\uff08⟨]", "«⟨»1, 2⟩", "<1, 2>"), "("),
    "closing parenthesis": (Regex(r"[\uff09⟩]", "⟨1, 2«⟩»", "<1, 2>"), ")"),
    "opening bracket": (Regex(r"[\uff3b【⟦]", "«⟦»1, 2⟧"), "["),
    "closing bracket": (Regex(r"[\uff3d】⟧]", "⟦1, 2«⟧»"), "]"),
    "bar": (Regex(r"[│┃║┆┇┊┋╎╏¦\uff5c\u239b-\u23a6]", "«║» 1 «│» 2 «⎤»", "├─┤"), "|"),
    # The other box-drawing characters only occur in the rules between rows.
    "rule": (Regex(r"[\u2500-\u257f]", "«├»«─»«┤»"), "="),
    "arrow to a total": (Regex(r"[↓⇓]", "«↓» «↓»", "→"), "=="),
    "ellipsis": (Regex(r"[…⋯]", "1 2 «…» 9"), "..."),
    "rows left out": (Regex(r"[⋰⋱]", "⋮ «⋱» ⋮"), "⋮"),
    "box": (Regex(r"[■▢◻◼☐⬚⬛⬜]\ufe0f?", "7 «☐» «⬜»", "7 ○"), "□"),
    "bullet": (Regex(r"[◦▪‣●○◯\uf0b7\uf0a7]", "«●» 7 «○»", "7 □"), "•"),
}


def plain_characters(text: str) -> str:
    """A text with ASCII dashes, bars and punctuation, and nothing invisible.

    >>> plain_characters("│ −1 │")
    '| -1 |'
    """
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    others = "".join(set(_ASCII.sub("", text)))  # One accent must not cost a pass for each row.
    for regex, plain in _PLAIN.values():
        if regex.search(others):
            text = regex.sub(plain, text)
    if unicodedata.is_normalized("NFKC", others):
        return text
    return _STYLED.sub(lambda styled: unicodedata.normalize("NFKC", styled[0]), text)
