"""Values written as their reader writes them: in decimals or fractions, and perhaps as powers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from magiclib.algebra.expression import Expression, Monomial, Value, alphabetical, terms_of
from magiclib.exact import Exact, spell, spell_fraction

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
LOOK_LIKE_DIGITS = "lIoO"
RAISED_EXPONENT = re.compile(f"([{SUPERSCRIPTS}]+)")
TYPED_EXPONENT = re.compile(r"(?:\^|\*\*)(?:[({]([-+]?\d{1,9})[)}]|([-+]?\d{1,9}))")

_RAISED = str.maketrans("0123456789-+", SUPERSCRIPTS)
_LOWERED = str.maketrans(SUPERSCRIPTS, "0123456789-+")


def raised(exponent: int) -> str:
    return str(exponent).translate(_RAISED)


def lowered(superscripts: str) -> str:
    return superscripts.translate(_LOWERED)


def as_printed(typed: str) -> str:
    """A cell as a book would print it, with nothing worked out.

    >>> as_printed("-2(x^2+1)"), as_printed("5**-3*7^(6)"), as_printed("3*a -b")
    ('−2(x² + 1)', '5⁻³ × 7⁶', '3a − b')
    """
    text = re.sub(r" *([-+*^×]) *", r"\1", re.sub("[−–]", "-", typed.strip()))
    text = TYPED_EXPONENT.sub(lambda up: raised(int(up[1] or up[2])), text)
    text = re.sub(r"(?<=\d)\*(?![eElIoO])(?=[a-zA-Z(])", "", text).replace("*", "×")
    return re.sub(r"(?<=[\w)])([-+×])", r" \1 ", text).replace("-", "−")


class _Style(NamedTuple):
    """The signs: between terms, between numbers, before a letter, and where one is called for."""

    space: str
    times: str
    before_letter: str
    dot: str
    raised: Callable[[int], str]


_PLAIN = _Style(" ", "*", "*", "*", "^{}".format)
_COMPACT = _Style("", "*", "", "*", "^{}".format)
_TYPESET = _Style(" ", " × ", "", "·", raised)


@dataclass(frozen=True)
class Notation:
    """How to write a value. Each of its three spellings reads back as that value.

    Attributes:
        fractions: Whether 3/4 is written rather than 0.75.
        denominator: A fraction is written over it if it can be, and otherwise in lowest terms.
        bases: The numbers whose powers are written as powers.
        wholes_too: Whether a whole number is also written over the denominator.

    >>> from magiclib.algebra import parse_expression
    >>> value, notation = parse_expression("2x(x - 1.5)"), Notation()
    >>> notation.plain(value), notation.compact(value), notation.typeset(value)
    ('2*x^2 - 3*x', '2x^2-3x', '2x² − 3x')
    >>> Notation(bases=(5, 7)).typeset(Fraction(49, 125))
    '5⁻³ × 7²'
    """

    fractions: bool = False
    denominator: int = 1
    bases: tuple[int, ...] = ()
    wholes_too: bool = False

    def plain(self, value: Value) -> str:
        """In ASCII, for a terminal or a program."""
        return self._written(value, _PLAIN)

    def compact(self, value: Value) -> str:
        """In ASCII and as one word, for a grid's text."""
        return self._written(value, _COMPACT)

    def typeset(self, value: Value) -> str:
        """For a page."""
        return self._written(value, _TYPESET).replace("-", "−")

    def _written(self, value: Value, style: _Style) -> str:
        if not isinstance(value, Expression):
            return self._powers(value, style) if self.bases and value else self._number(value)
        text = ""
        for monomial, number in in_reading_order(value):
            sign = "-" if number < 0 else "+"
            text += f"{style.space}{sign}{style.space}" if text else sign.strip("+")
            text += self._term(monomial, max(number, -number), style)
        return text

    def _number(self, number: Exact) -> str:
        if not self.fractions:
            return spell(number)
        is_left_whole = number.denominator == 1 and not self.wholes_too
        if is_left_whole or self.denominator % number.denominator:
            return spell_fraction(number)
        return f"{number * self.denominator}/{self.denominator}"

    def _term(self, monomial: Monomial, size: Exact, style: _Style) -> str:
        if not monomial:
            return self._number(size)
        top, bar, bottom = (self._written(size, style) if size != 1 else "1").partition("/")
        factors = [name + style.raised(own) * (own != 1) for name, own in monomial]
        # Side by side, three letters would be a word, 2e a power of ten, and 2l a slip.
        between = style.dot if len(factors) > 2 else style.before_letter
        after_top = style.dot if monomial[0][0] in f"eE{LOOK_LIKE_DIGITS}" else style.before_letter
        return (top + after_top) * (top != "1") + between.join(factors) + bar + bottom

    def _powers(self, number: Exact, style: _Style) -> str:
        size = max(number, -number)
        ways = (_as_powers(size, bases) for bases in (self.bases, self.bases[::-1]))
        rest, exponents = min(ways, key=lambda way: way[0].numerator * way[0].denominator)
        if rest == 1 and len(self.bases) == 1:
            factors = [f"{self.bases[0]}{style.raised(exponents[self.bases[0]])}"]
        else:
            used = [(base, own) for base, own in sorted(exponents.items()) if own]
            factors = [self._number(rest)] * (rest != 1 or not used)
            factors += [f"{base}{style.raised(own) * (own != 1)}" for base, own in used]
        return "-" * (number < 0) + style.times.join(factors)


def in_reading_order(value: Value) -> list[tuple[Monomial, Exact]]:
    """By falling degree, except that a positive term leads: 3 − a, and not −a + 3."""

    def rank(term: tuple[Monomial, Exact]) -> tuple[int, list[tuple[tuple[str, str], int]]]:
        monomial = term[0]
        return -sum(own for _, own in monomial), [(alphabetical(n), -own) for n, own in monomial]

    terms = sorted(terms_of(value).items(), key=rank)
    lead = next((index for index, (_, number) in enumerate(terms) if number > 0), 0)
    return terms[lead : lead + 1] + terms[:lead] + terms[lead + 1 :]


def _as_powers(size: Exact, bases: Sequence[int]) -> tuple[Fraction, dict[int, int]]:
    """What is left of a positive number once each base in turn is taken out, and the exponents."""
    rest, exponents = Fraction(size), dict.fromkeys(bases, 0)
    for base in bases:
        while gcd(rest.denominator, base) > 1:
            rest *= base
            exponents[base] -= 1
        while rest.numerator % base == 0:
            rest /= base
            exponents[base] += 1
    return rest, exponents
