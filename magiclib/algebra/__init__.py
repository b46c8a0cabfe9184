"""Cells with letters or powers.

`expression` is their arithmetic, `parser` reads one, and `notation` writes one as the reader did.
A *value* is a number or an expression. A *monomial* is a product of powers of letters, and a
*term* is a number times a monomial.
"""

from magiclib.algebra.expression import Expression, Value
from magiclib.algebra.notation import Notation
from magiclib.algebra.parser import parse_expression

__all__ = ["Expression", "Notation", "Value", "parse_expression"]
