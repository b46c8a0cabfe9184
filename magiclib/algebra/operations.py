"""Sums and products as one idea: a product is a sum of exponents.

Counting a value twice doubles it in a sum and squares it in a product. Sharing among three divides
by 3, or takes a cube root.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from magiclib.algebra.expression import Value, collected, power, terms_of, tidy
from magiclib.algebra.parser import within_limits

Operation = Literal["sum", "product"]


def combined(counted: Iterable[tuple[Value, int]], operation: Operation) -> Value:
    """Values put together, each so many times. A negative count takes away, or divides.

    Dividing by zero or by a sum of terms raises `ArithmeticError`.

    >>> combined([(6, 2), (4, -1)], "sum"), combined([(6, 2), (4, -1)], "product")
    (8, 9)
    """
    if operation == "sum":
        # Long fractions come last, so that they slow down few additions.
        terms = sorted((value * times for value, times in counted), key=_denominator)
        return tidy(sum(terms))
    result: Value = 1
    for value, times in counted:
        factor = power(value, 1 if times > 0 else -1)
        for _ in range(abs(times)):
            result *= factor
            if len(terms_of(result)) > 1:
                within_limits(result)
    return tidy(result)


def share(total: Value, parts: int, operation: Operation) -> Value:
    """The value that makes `total` when counted so many times: of two roots, the positive one.

    A root that is not exact raises `ArithmeticError`.

    >>> share(-216, 3, "sum"), share(-216, 3, "product")
    (-72, -6)
    """
    if parts == 1:
        return total
    if operation == "sum":
        return tidy(total * Fraction(1, parts))
    if not total:
        return 0
    (monomial, number), *others = terms_of(total).items()
    if others or any(own % parts for _, own in monomial) or (number < 0 and parts % 2 == 0):
        raise ArithmeticError("This root is not a single term.")
    size = Fraction(_root(abs(number.numerator), parts), _root(number.denominator, parts))
    rooted = tuple((name, own // parts) for name, own in monomial)
    return collected([(rooted, -size if number < 0 else size)])


def _denominator(value: Value) -> int:
    return getattr(value, "denominator", 0)


def _root(number: int, degree: int) -> int:
    """By Newton's method, from above."""
    root: int = 1 << -(-number.bit_length() // degree)
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    if root**degree != number:
        raise ArithmeticError("This root is irrational.")
    return root
