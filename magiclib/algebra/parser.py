"""From `2(x + 1)` or `5⁻⁴ × 7³` to a value, by recursive descent. Nothing is evaluated as code.

Every product is checked against the limits as it is made, so none can take long.
"""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from magiclib.algebra.expression import Expression, Value, letter, power, terms_of, tidy
from magiclib.algebra.notation import LOOK_LIKE_DIGITS, SUPERSCRIPTS, lowered
from magiclib.errors import MagicError, excerpt
from magiclib.exact import MAX_DIGITS, exact

MAX_LETTERS = 12
MAX_DEGREE = 24
MAX_TERMS = 30
MAX_EXPONENT = 300

_LONGEST = 3 * MAX_DIGITS
_DEEPEST = 10
_LETTER = "A-Za-z\N{GREEK SMALL LETTER ALPHA}-\N{GREEK SMALL LETTER OMEGA}"
_SIGNS = str.maketrans("−–×·⋅÷[]{}", "--***/()()")
_TOKEN = re.compile(rf"\d+(?:[.,]\d+)?|[¼-¾⅐-⅞]|[{_LETTER}]|\S")
# A word, two operands with only a space between, a digit after a letter, or a letter for a digit.
_NO_EXPRESSION = re.compile(
    rf"[{_LETTER}]{{3}}|[\d{_LETTER}]\s+[\d{_LETTER}]|[{_LETTER}]\d|\d[{LOOK_LIKE_DIGITS}]"
)


@lru_cache(maxsize=1024)  # A text's cells are tried several times as its layout is found.
def parse_expression(text: str) -> Value:
    """The value of a polynomial with brackets, or of a calculation with numbers alone.

    A comma is a decimal mark. The code of a refusal is `"not-a-number"` if the text is no
    expression at all.

    >>> parse_expression("x(x − 1) + 2x"), parse_expression("10⁻²"), parse_expression("30**2")
    (x^2 + x, Fraction(1, 100), 900)
    """
    parser = _Parser(text.strip())
    value = parser.sum()
    if parser.next:
        raise parser.unreadable()
    return value


def bases_in(texts: Iterable[str]) -> tuple[int, ...]:
    """The whole numbers that these texts raise to a power.

    >>> bases_in(["5^-4×7³", "x²", "(-2)**3"])
    (2, 5, 7)
    """
    base = re.compile(rf"(?<![\d.^])(\d{{1,9}})\)? ?(?:\^|\*\*(?=[-+(\d])|[{SUPERSCRIPTS}])")
    return tuple(sorted({int(found) for text in texts for found in base.findall(text)} - {0, 1}))


def too_many_letters() -> MagicError:
    message = f"A problem can have at most {MAX_LETTERS} letters in its expressions."
    return MagicError("too-many-letters", message, limit=MAX_LETTERS)


def within_limits(value: Value) -> Value:
    """The value itself, unless it is past a limit."""
    for number in terms_of(value).values():
        exact(number)
    if isinstance(value, Expression):
        if len(value.letters) > MAX_LETTERS:
            raise too_many_letters()
        degree = max(sum(abs(own) for _, own in monomial) for monomial in value.terms)
        if degree > MAX_DEGREE or len(value.terms) > MAX_TERMS:
            message = (
                f"Once expanded, an expression can have at most {MAX_TERMS} terms, "
                f"of degree {MAX_DEGREE} at most."
            )
            raise MagicError("expression-too-large", message, terms=MAX_TERMS, degree=MAX_DEGREE)
    return tidy(value)


class _Parser:
    """Each method reads one level of the grammar, from the next token on."""

    def __init__(self, text: str) -> None:
        self._text = excerpt(text)
        self._depth = 0
        if "√" in text or "∛" in text or "sqrt" in text:
            raise self._root()
        if len(text) > _LONGEST:
            raise self.unreadable()
        text = re.sub(f"[{SUPERSCRIPTS}]+", lambda run: f"^({lowered(run[0])})", text)
        text = text.translate(_SIGNS).replace("**", "^")
        if _NO_EXPRESSION.search(text):
            raise self.unreadable()
        self._tokens = ["", *reversed(_TOKEN.findall(text))]

    @property
    def next(self) -> str:
        return str(self._tokens[-1])

    def sum(self) -> Value:
        total = self._signed_product()
        while self.next in ("+", "-"):
            total = within_limits(total + self._sign() * self._signed_product())
        return total

    def unreadable(self) -> MagicError:
        return MagicError("not-a-number", f"{self._text!r} is not a number.", text=self._text)

    def _take(self, *tokens: str) -> str:
        return str(self._tokens.pop()) if self.next in tokens else ""

    def _sign(self) -> int:
        return -1 if self._take("+", "-") == "-" else 1

    def _signed_product(self) -> Value:
        value, after_division = self._sign() * self._power(), False
        while True:
            if sign := self._take("*", "/"):
                factor, after_division = self._sign() * self._power(), sign == "/"
                factor = self._raised(factor, -1) if after_division else factor
            elif self.next == "(" or self.next.isalpha():
                # 1/2x is half of x on every sheet, but a/2b and 1/ab could be either thing.
                if after_division and isinstance(value, Expression):
                    message = f"{self._text!r} can be read in two ways. Add brackets."
                    raise MagicError("ambiguous-division", message, text=self._text)
                factor, after_division = self._power(), False
            else:
                return value
            value = within_limits(value * factor)

    def _power(self) -> Value:
        base = self._operand()
        if not self._take("^"):
            return base
        exponent = self._sign() * self._operand()
        if isinstance(exponent, Fraction):
            raise self._root()
        if isinstance(exponent, Expression) or abs(exponent) > MAX_EXPONENT or self.next == "^":
            message = (
                f"In {self._text!r}, an exponent must be one whole number "
                f"from -{MAX_EXPONENT} to {MAX_EXPONENT}."
            )
            raise MagicError("bad-exponent", message, text=self._text, limit=MAX_EXPONENT)
        return self._raised(base, exponent)

    def _raised(self, base: Value, exponent: int) -> Value:
        if not base and exponent < 0:
            raise self.unreadable()
        if len(terms_of(base)) <= 1:
            return within_limits(power(base, exponent))
        if exponent < 0:
            message = f"{self._text!r} divides by a sum with letters, which is out of reach."
            raise MagicError("division-by-sum", message, text=self._text)
        value: Value = 1
        for _ in range(exponent):
            value = within_limits(value * base)
        return value

    def _operand(self) -> Value:
        token = self._take(self.next) if self.next else ""
        if token == "(" and self._depth < _DEEPEST:
            self._depth += 1
            value = self.sum()
            self._depth -= 1
            if self._take(")"):
                return value
        elif token[:1].isdecimal():
            return exact(Fraction(token.replace(",", ".")))
        elif token.isalpha() and re.fullmatch(f"[{_LETTER}]", token):
            return letter(token)
        elif "\N{FRACTION SLASH}" in (glyph := unicodedata.normalize("NFKC", token))[1:-1]:
            return Fraction(glyph.replace("\N{FRACTION SLASH}", "/"))
        raise self.unreadable()

    def _root(self) -> MagicError:
        message = f"{self._text!r} has a root, which is out of reach."
        return MagicError("root-in-cell", message, text=self._text)
