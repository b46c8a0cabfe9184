"""One equation with letters, solved for one of them, a line at a time."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from magiclib.algebra import Expression, Value
from magiclib.algebra.expression import collected, letter, letters_in, power, terms_of
from magiclib.algebra.operations import Operation, share
from magiclib.deduction.working import Writer, chained, equality, operand, signed
from magiclib.prose import Formula, Note


class Solved(NamedTuple):
    """A letter, what it must be, and the working."""

    name: str
    value: Value
    working: tuple[Note, ...]


def solved(left: Value, right: Value, operation: Operation) -> Solved | None:
    """The one value that makes two sides equal; `None` if none does, or it is out of reach.

    >>> x = letter("x")
    >>> print(*solved(x + 11, 3 * x + 3, "sum").working, sep="  ")
    3*x + 3 = x + 11  3*x - x = 11 - 3  2*x = 8  x = 8 / 2 = 4
    """
    single_terms = operation == "product" and len(terms_of(left)) == len(terms_of(right)) == 1
    ways = _by_dividing(left, right) if single_terms else _by_moving(left, right)
    return min(ways, key=_awkwardness, default=None)


def is_false(left: Value, right: Value, operation: Operation) -> bool:
    """Whether no values of the letters make two different sides equal.

    The letters cancel, or what is left is a sum of squares that would have to be negative.
    """
    if operation == "product" and len(terms_of(left)) == len(terms_of(right)) == 1:
        left, right = left * power(right, -1), 1  # No letter of a product is zero.
    terms = terms_of(left - right)
    even = all(own % 2 == 0 for monomial in terms for _, own in monomial)
    return even and () in terms and len({number > 0 for number in terms.values()}) == 1


def without_repeats(lines: Iterable[Note]) -> tuple[Note, ...]:
    return tuple({str(line): line for line in lines}.values())


def _awkwardness(way: Solved) -> tuple[int, int]:
    """Fractions first. Then b is given in terms of a, rather than a in terms of b."""
    fractions = sum(number.denominator != 1 for number in terms_of(way.value).values())
    return fractions, -ord(way.name)


def _by_moving(first: Value, second: Value) -> Iterator[Solved]:
    """For each letter that has a term to itself: that to one side, and the rest to the other."""
    difference = terms_of(first - second)
    for name in letters_in([first - second]):
        monomial, *others = (monomial for monomial in difference if name in dict(monomial))
        if others or len(monomial) > 1 or monomial[0][1] < 0:
            continue
        left, right = (first, second) if difference[monomial] > 0 else (second, first)
        ours, theirs = (
            collected([(monomial, terms_of(s).get(monomial, 0))]) for s in (left, right)
        )
        times, rest = abs(Fraction(difference[monomial])), right - theirs - (left - ours)
        unknown, result = Expression({monomial: 1}), rest * (1 / times)
        lines = [
            Formula(equality, left, right),
            Formula(_moved, (ours, -theirs), (right - theirs, ours - left)),
            Formula(equality, ours - theirs, rest),
            Formula(_divided, unknown, rest, times, result),
        ]
        yield from _rooted(name, monomial[0][1], result, lines)


def _by_dividing(first: Value, second: Value) -> Iterator[Solved]:
    """For each letter left in the ratio of two single terms."""
    (ratio,) = terms_of(first * power(second, -1))
    for name, own in ratio:
        left, right = (first, second) if own > 0 else (second, first)
        unknown = power(letter(name), abs(own))
        beside = left * power(unknown, -1)
        result = right * power(beside, -1)
        lines = [Formula(equality, left, right), Formula(_divided, unknown, right, beside, result)]
        yield from _rooted(name, abs(own), result, lines)


def _rooted(name: str, exponent: int, result: Value, lines: list[Formula]) -> Iterator[Solved]:
    """The letter whose power is known, if there is just one."""
    if exponent % 2 == 0 and result:
        return
    try:
        value = share(collected(terms_of(result).items()), exponent, "product")
    except ArithmeticError:
        return
    last = [Formula(equality, letter(name), value)] if exponent > 1 else []
    yield Solved(name, value, without_repeats([*lines, *last]))


def _moved(left: Iterable[Value], right: Iterable[Value], write: Writer) -> str:
    return f"{signed(left, write)} = {signed(right, write)}"


def _divided(unknown: Value, total: Value, divisor: Value, result: Value, write: Writer) -> str:
    if divisor == 1:
        return equality(unknown, result, write)
    below = write(divisor) if write(divisor).isdecimal() else f"({write(divisor)})"
    above = operand(total, write) if isinstance(total, Expression) else write(total)
    return chained(write(unknown), f"{above} ÷ {below}", write(result))
