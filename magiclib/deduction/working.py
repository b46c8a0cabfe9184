"""The arithmetic of a step, laid out as a pupil would write it."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import lcm
from typing import TypeAlias

from magiclib.algebra import Expression, Notation, Value
from magiclib.algebra.expression import collected, terms_of, tidy
from magiclib.algebra.notation import SUPERSCRIPTS, in_reading_order, raised
from magiclib.algebra.operations import Operation, combined
from magiclib.deduction.records import Inference, Term

Writer: TypeAlias = Callable[[Value], str]

# A longer sum is given as its total.
_MOST_TERMS = 12
# A longer one, or one with finer fractions, is given without its stages.
_MOST_SPELT_OUT = 4
_LARGEST_DENOMINATOR = 1000
_ONE_FACTOR = re.compile(rf"(?:[\d.,]+|\w)(?:[{SUPERSCRIPTS}]+|\^\d+)?")
_TYPESET = Notation().typeset
_SIGNS = {"sum": " + ", "product": " × "}


def working(step: Inference, write: Writer = _TYPESET) -> str:
    """A step's calculation and its result, with each value spelt by `write`.

    >>> from magiclib import deduce
    >>> steps = deduce([[None, None, -5], [None] * 3, [None, None, 9]], constant=24).steps
    >>> [working(step) for step in steps[:2]]
    ['24 − (−5 + 9) = 20', '24 ÷ 3 = 8']
    """
    result, text = write(step.value or 0), _calculation(step, write)
    if step.divisor == 1:
        stages = _without_brackets(step, write), *_over_one_denominator(step, write)
        return chained(text, *stages, result)
    if step.operation == "product":
        return result
    return f"{_bracketed(text) if '/' in text else _enclosed(text)} ÷ {step.divisor} = {result}"


def root_working(step: Inference, write: Writer = _TYPESET) -> str:
    """The power that a step of a product takes the root of, as in `?² = 4 × 9 = 36`."""
    return chained(f"?{raised(step.divisor)}", _calculation(step, write), write(step.total))


def balance(step: Inference, write: Writer = _TYPESET) -> str:
    """The equation that a step solves, with `?` for what it finds.

    >>> from magiclib import deduce
    >>> balance(deduce([[None, None, 5], [None, 8, None], [None, None, 9]]).steps[0])
    '? + 5 = 8 + 9'
    """
    beside = [_term(term, step.operation, write, leads=False) for term in step.subtracted]
    left = _SIGNS[step.operation].join(["?", *beside])
    return f"{left} = {side(step.added, step.operation, write)}"


def equation(
    left: Sequence[Term], right: Sequence[Term], operation: Operation, write: Writer = _TYPESET
) -> str:
    return f"{side(left, operation, write)} = {side(right, operation, write)}"


def equality(left: Value, right: Value, write: Writer) -> str:
    return f"{write(left)} = {write(right)}"


def without(value: Value, other: Value, operation: Operation, write: Writer) -> str:
    """One value less another, or divided by it."""
    step = Inference("", (), None, terms_from([value]), terms_from([other]), operation=operation)
    return _calculation(step, write)


def totalled(terms: Sequence[Term], operation: Operation, write: Writer = _TYPESET) -> str:
    """Terms put together, and what they make.

    >>> totalled(terms_from([-3, -4, 5]), "sum"), totalled([Term(6, None, 3)], "product")
    ('−3 + (−4) + 5 = −2', '6³ = 216')
    """
    return chained(side(terms, operation, write), write(total_of(terms, operation)))


def side(terms: Sequence[Term], operation: Operation, write: Writer = _TYPESET) -> str:
    """Terms with the sign of their operation between them."""
    if not terms or (len(terms) == 1 and terms[0].times == 1):
        return write(total_of(terms, operation))
    written = (_term(term, operation, write, leads=not at) for at, term in enumerate(terms))
    return _SIGNS[operation].join(written)


def terms_from(values: Iterable[Value]) -> tuple[Term, ...]:
    return tuple(Term(value, None) for value in values)


def total_of(terms: Iterable[Term], operation: Operation) -> Value:
    return combined(((term.value, term.times) for term in terms), operation)


def chained(*texts: str) -> str:
    """Texts with equals signs between them, leaving out the empty and the repeated."""
    return " = ".join(dict.fromkeys(filter(None, texts)))


def signed(values: Iterable[Value], write: Writer) -> str:
    """The terms of these values, one after another and not collected.

    >>> signed([3, -2, 1], str)
    '3 − 2 + 1'
    """
    text = ""
    for monomial, number in (term for value in values for term in in_reading_order(value)):
        if text:
            text += f" {'−' if number < 0 else '+'} "
            number = max(number, -number)
        text += write(collected([(monomial, number)]))
    return text or "0"


def power_of(value: Value, exponent: int, write: Writer) -> str:
    text = write(value)
    bare = text.isdecimal() or (len(text) == 1 and text.isalpha())
    return f"{text if bare else _bracketed(text)}{raised(exponent)}"


def operand(value: Value, write: Writer) -> str:
    """A value that follows a sign: two signs never stand side by side."""
    text = write(value)
    return _bracketed(text) if text[0] in "-−" else _enclosed(text)


def _calculation(step: Inference, write: Writer) -> str:
    operation = step.operation
    added, taken = _shortened(step.added, operation), _shortened(step.subtracted, operation)
    if not taken:
        return side(added, operation, write)
    written = (_term(term, operation, write, leads=not at) for at, term in enumerate(added))
    text = _SIGNS[operation].join(written) or side((), operation, write)
    if operation == "product":
        below = side(taken, operation, write)
        bare = _ONE_FACTOR.fullmatch(below)
        return f"{text} ÷ {below if bare else _bracketed(below)}"
    if len(taken) == 1 or _has_letters(taken):  # Brackets within brackets are hard to read.
        return " − ".join([text, *(_term(term, operation, write, leads=False) for term in taken)])
    return f"{text} − ({side(taken, operation, write)})"


def _without_brackets(step: Inference, write: Writer) -> str:
    """Taking away a bracket is where signs go wrong, so that stage is shown."""
    terms = step.added + step.subtracted
    if step.operation != "sum" or len(terms) > _MOST_SPELT_OUT:
        return ""
    if not any(len(terms_of(term.value)) > 1 for term in step.subtracted):
        return ""
    counted = [(term, term.times) for term in step.added]
    counted += [(term, -term.times) for term in step.subtracted]
    parts = ((part, times) for term, times in counted for part in in_reading_order(term.value))
    return signed((collected([part]) * times for part, times in parts), write)


def _over_one_denominator(step: Inference, write: Writer) -> tuple[str, ...]:
    """Fractions that are written over different denominators are brought to one, as by hand."""
    terms = step.added + step.subtracted
    if step.operation != "sum" or len(terms) > _MOST_SPELT_OUT or _has_letters(terms):
        return ()
    bottoms = {int(write(term.value).partition("/")[2] or 1) for term in terms}
    common = lcm(*bottoms)
    written_as_fractions = all(isinstance(t.value, int) or "/" in write(t.value) for t in terms)
    if len(bottoms) == 1 or common > _LARGEST_DENOMINATOR or not written_as_fractions:
        return ()

    def over(value: Value) -> str:
        return f"{write(tidy(value * common))}/{common}"

    return _calculation(step, over), over(step.value or 0)


def _has_letters(terms: Sequence[Term]) -> bool:
    return any(isinstance(term.value, Expression) for term in terms)


def _shortened(terms: Sequence[Term], operation: Operation) -> Sequence[Term]:
    return terms if len(terms) <= _MOST_TERMS else terms_from([total_of(terms, operation)])


def _term(term: Term, operation: Operation, write: Writer, *, leads: bool) -> str:
    if term.times == 1:
        return _enclosed(write(term.value)) if leads else operand(term.value, write)
    if operation == "product":
        return power_of(term.value, term.times, write)
    return f"{term.times} × {operand(term.value, write)}"


def _enclosed(text: str) -> str:
    """In brackets if it is more than one operand: only the sign of an operation has spaces."""
    return _bracketed(text) if " " in text else text


def _bracketed(text: str) -> str:
    return f"({text})"
