"""Polynomials in letters, with exact coefficients and whole exponents of either sign."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import prod
from typing import TypeAlias, Union

from magiclib.exact import Exact, simplest

Monomial: TypeAlias = tuple[tuple[str, int], ...]
"""Letters in alphabetical order, each with its exponent. The empty monomial is 1."""

Value: TypeAlias = Union[Exact, "Expression"]


class Expression:
    """A sum of terms, of which one at least has a letter. It is immutable and hashable.

    Arithmetic in which the letters cancel gives a plain number. `str` gives ASCII that
    `explain` and SymPy both read.

    >>> a, b = letter("a"), letter("b")
    >>> print((a + b) * (a - b) / 2)
    a^2/2 - b^2/2
    >>> (a + 3) - a
    3
    """

    __slots__ = ("terms",)

    def __init__(self, terms: Mapping[Monomial, Exact]) -> None:
        self.terms = terms

    @property
    def letters(self) -> list[str]:
        """Its letters, in alphabetical order."""
        return sorted({name for monomial in self.terms for name, _ in monomial}, key=alphabetical)

    @property
    def lone_letter(self) -> str | None:
        """The letter that it is, if it is nothing more."""
        name = self.letters[0]
        return name if self == letter(name) else None

    def __add__(self, other: Value) -> Value:
        return collected([*self.terms.items(), *terms_of(other).items()])

    __radd__ = __add__

    def __neg__(self) -> "Expression":
        return Expression({monomial: -number for monomial, number in self.terms.items()})

    def __sub__(self, other: Value) -> Value:
        return self + -other

    def __rsub__(self, other: Value) -> Value:
        return -self + other

    def __mul__(self, other: Value) -> Value:
        return collected(
            (_times(ours, theirs), first * second)
            for ours, first in self.terms.items()
            for theirs, second in terms_of(other).items()
        )

    __rmul__ = __mul__

    def __truediv__(self, other: Value) -> Value:
        return self * power(other, -1)

    def __rtruediv__(self, other: Value) -> Value:
        return power(self, -1) * other

    def __pow__(self, exponent: int) -> Value:
        return power(self, exponent)

    def __eq__(self, other: object) -> bool:
        return self.terms == other.terms if isinstance(other, Expression) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))

    def __repr__(self) -> str:
        # Imported here, since writing builds on this arithmetic.
        from magiclib.algebra.notation import Notation

        return Notation(fractions=True).plain(self)


def letter(name: str) -> Expression:
    return Expression({((name, 1),): 1})


def alphabetical(name: str) -> tuple[str, str]:
    return name.casefold(), name


def terms_of(value: Value) -> Mapping[Monomial, Exact]:
    """The coefficient of each monomial. Zero has no terms."""
    if isinstance(value, Expression):
        return value.terms
    return {(): value} if value else {}


def collected(terms: Iterable[tuple[Monomial, Exact]]) -> Value:
    """The sum of these terms."""
    totals: dict[Monomial, Exact] = {}
    for monomial, number in terms:
        totals[monomial] = totals.get(monomial, 0) + number
    kept = {monomial: simplest(total) for monomial, total in totals.items() if total}
    return Expression(kept) if any(kept) else kept.get((), 0)


def tidy(value: Value) -> Value:
    """A whole fraction as an `int`; any other value unchanged."""
    return value if isinstance(value, Expression) else simplest(value)


def power(value: Value, exponent: int) -> Value:
    """An exact power. Only a single term has negative ones: others raise `ArithmeticError`."""
    if not isinstance(value, Expression):
        return simplest(Fraction(value) ** exponent)
    if len(value.terms) == 1 and exponent:
        ((monomial, number),) = value.terms.items()
        raised = tuple((name, own * exponent) for name, own in monomial)
        return collected([(raised, Fraction(number) ** exponent)])
    if exponent < 0:
        raise ArithmeticError("A sum of terms has no inverse among polynomials.")
    return product([value] * exponent)


def product(values: Iterable[Value]) -> Value:
    return tidy(prod(values, start=1))


def letters_in(values: Iterable[Value | None]) -> list[str]:
    """The letters of some values, in alphabetical order."""
    names = {name for value in values if isinstance(value, Expression) for name in value.letters}
    return sorted(names, key=alphabetical)


def substituted(value: Value, meanings: Mapping[str, Value]) -> Value:
    """A value with some of its letters replaced.

    >>> x = letter("x")
    >>> substituted(2 * x**2 - 1, {"x": 3})
    17
    """
    total: Value = 0
    for monomial, number in terms_of(value).items():
        factors = (power(meanings.get(name, letter(name)), own) for name, own in monomial)
        total += number * product(factors)
    return tidy(total)


def _times(first: Monomial, second: Monomial) -> Monomial:
    exponents = dict(first)
    for name, exponent in second:
        exponents[name] = exponents.get(name, 0) + exponent
    names = sorted(exponents, key=alphabetical)
    return tuple((name, exponents[name]) for name in names if exponents[name])
