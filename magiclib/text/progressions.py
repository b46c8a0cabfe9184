"""The numbers that a range, or the dots of a list, stand for."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from magiclib.errors import MagicError
from magiclib.exact import Exact, simplest, spell

_LARGEST_ORDER = 25
"""Of a square that is explained."""
MAX_VALUES = _LARGEST_ORDER**2


def evenly_spaced(first: Exact, last: Exact, step: Exact) -> list[Exact] | None:
    """From `first` to `last`; `None` if the steps never land on `last`.

    >>> evenly_spaced(7, 1, -3), evenly_spaced(1, 8, 3), evenly_spaced(7, 1, 3)
    ([7, 4, 1], None, None)
    """
    steps = Fraction(last - first) / step
    if steps < 0 or steps.denominator != 1:
        return None
    if steps >= MAX_VALUES:
        raise too_many_values()
    return [simplest(first + count * step) for count in range(int(steps) + 1)]


def continued(before: Sequence[Exact], after: Sequence[Exact]) -> list[Exact]:
    """A list with its dots filled in, given the numbers on each side of them.

    Neighbours show a step, and three in a row may show a ratio. Every number given must agree.

    >>> continued([2, 4], [10]), continued([1, 2, 4], [32]), continued([1], [7, 9])
    ([2, 4, 6, 8, 10], [1, 2, 4, 8, 16, 32], [1, 3, 5, 7, 9])
    """
    shown = max(before, after, key=len)
    first, last = before[0], after[-1]
    steps = {b - a for a, b in pairwise(shown)} or {1 if first <= last else -1}
    if len(steps) == 1 and 0 not in steps:
        step = simplest(steps.pop())
        values = evenly_spaced(first, last, step)
        if values is None:
            message = f"Steps of {spell(step)} from {spell(first)} never land on {spell(last)}."
            raise MagicError("steps-miss-the-end", message, step=step, first=first, last=last)
    else:
        values = _in_ratio(first, last, _ratio(shown))
    fits = values[: len(before)] == [*before] and values[-len(after) :] == [*after]
    if not fits or len(values) < len(before) + len(after):
        raise unclear_dots()
    return values


def _ratio(shown: Sequence[Exact]) -> Exact:
    ratios = {Fraction(b) / a for a, b in pairwise(shown)} if all(shown) else set()
    if len(ratios) != 1 or ratios & {1, -1}:
        raise unclear_dots()
    return simplest(ratios.pop())


def _in_ratio(first: Exact, last: Exact, ratio: Exact) -> list[Exact]:
    # Each term lengthens the numerator or the denominator, so the last one's size bounds the walk.
    longest = 2 * max(_bits(first), _bits(last))
    values = [first]
    while values[-1] != last and values[-1] and _bits(values[-1]) <= longest:
        values.append(simplest(values[-1] * ratio))
    if values[-1] != last:
        message = (
            f"Multiplying {spell(first)} by {spell(ratio)} again and again "
            f"never gives {spell(last)}."
        )
        raise MagicError("ratio-misses-the-end", message, ratio=ratio, first=first, last=last)
    if len(values) > MAX_VALUES:
        raise too_many_values()
    return values


def _bits(number: Exact) -> int:
    return number.numerator.bit_length() + number.denominator.bit_length()


def unclear_dots() -> MagicError:
    message = (
        "The pattern of the dots is not clear. Use them once, among numbers that go by "
        "equal steps or by one ratio, or else write every number."
    )
    return MagicError("unclear-dots", message)


def too_many_values() -> MagicError:
    message = f"There can be at most {MAX_VALUES} values, for a grid of order {_LARGEST_ORDER}."
    return MagicError("values-past-limit", message, limit=MAX_VALUES, order=_LARGEST_ORDER)
