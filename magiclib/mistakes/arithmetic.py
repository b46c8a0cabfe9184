"""Sums and products behind one face, so that one search serves both."""

import math
import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple

from magiclib.algebra import Value
from magiclib.algebra.expression import collected, letters_in, power, terms_of, tidy
from magiclib.algebra.parser import MAX_TERMS


class Arithmetic(NamedTuple):
    """How the cells of a line make its total."""

    name: str
    total: Callable[[Iterable[Value]], Value]
    join: Callable[[Value, Value], Value]
    without: Callable[[Value, Value], Value | None]
    """What joins the second value to make the first. `None` if no one value does."""


def quotient(whole: Value, part: Value) -> Value | None:
    """An exact division. `None` by zero, or if no expression that fits in a cell is the answer.

    >>> from magiclib.algebra import parse_expression
    >>> quotient(parse_expression("x^2 - 1"), parse_expression("x + 1")), quotient(6, 0)
    (x - 1, None)
    """
    if part == 0:
        return None
    if len(terms_of(part)) == 1:
        return tidy(whole * power(part, -1))
    names = letters_in([whole, part])

    def leading(value: Value) -> Value:
        terms = terms_of(value).items()
        return collected([max(terms, key=lambda term: [dict(term[0]).get(n, 0) for n in names])])

    inverse = power(leading(part), -1)
    found: Value = 0
    while whole != 0:
        if len(terms_of(found)) == MAX_TERMS:
            return None
        term = leading(whole) * inverse
        found, whole = found + term, whole - term * part
    return tidy(found)


SUMS = Arithmetic("sum", sum, operator.add, operator.sub)
PRODUCTS = Arithmetic("product", math.prod, operator.mul, quotient)
