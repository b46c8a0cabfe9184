"""Finish a grid that leaves a choice, and that any numbers may fill."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice
from random import Random

from magiclib.algebra import Expression, Value
from magiclib.algebra.expression import power, terms_of
from magiclib.algebra.operations import combined, share
from magiclib.deduction.completion import completion
from magiclib.deduction.diagonal_form import Direction, diagonal_form
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.telling import result_line
from magiclib.deduction.worked_step import WorkedStep
from magiclib.errors import MagicError
from magiclib.homework.advancing import advance, division_needed, root_needed, signs_fit
from magiclib.homework.effort import Effort
from magiclib.prose import Note

# Up to this order, a chosen or sought cell is followed by the reasoning that it allows.
_LARGEST_FOLLOWED = 5
# The tries for a pleasant square, shared among its cells.
_CELLS_TRIED = 4000
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13)


def choose(effort: Effort) -> None:
    """Show one solution among many, or stop because signs or whole numbers allow none."""
    partial, assignment = effort.partial, effort.assignment
    effort.only = False
    if assignment.having:
        message = (
            f"To find a {assignment.having} square with these clues, state the numbers to use."
        )
        raise MagicError("property-needs-numbers", message)
    if partial.operation == "product" and not signs_fit(partial):
        return effort.stop_at("signs")
    chosen: dict[int, Value] | None = None
    if partial.operation == "sum" and not partial.has_letters:
        chosen = {**completion(partial)}
    if chosen is None or (assignment.whole and _fractions(chosen)):
        chosen = _by_whole_steps(effort)
    if chosen is not None:
        n, known = partial.order, partial.known | chosen
        follow(effort, [[known[r * n + c] for c in range(n)] for r in range(n)], "free-choice")
    return None


def follow(effort: Effort, square: Sequence[Sequence[Value]], rule: str) -> None:
    """Go on to this solution: take one cell of it, reason as far as that leads, and so on."""
    partial, freedom = effort.partial, effort.freedom
    if partial.order > _LARGEST_FOLLOWED or partial.operation == "product":
        effort.fill_all(WorkedStep(rule, Note(f"answers.rest.{rule}", count=freedom)), square)
    while effort.holes and not effort.obstacle:
        row, column = cell = effort.holes[0]
        value = square[row][column]
        working = (result_line(cell, value, effort.assignment.names),)
        reason = Note(f"answers.one.{rule}")
        effort.take(WorkedStep(rule, reason, working, ((row, column, value),)))
        advance(effort)


def _by_whole_steps(effort: Effort) -> dict[int, Value] | None:
    """The most pleasant of some solutions that differ by whole steps, or none if there is none."""
    partial, whole = effort.partial, effort.assignment.whole
    operation = partial.operation
    conditions, free = diagonal_form(partial.order, partial.unknown)
    start = _start(partial, whole=whole)
    for relation, divisor, direction in (c for c in conditions if c.divisor):
        known = partial.known | start
        try:
            lack = combined(((known[p], -w) for p, w in relation.weights.items()), operation)
        except ArithmeticError:
            raise division_needed() from None
        units = None
        with suppress(ArithmeticError):
            units = share(lack, divisor, operation)
        if whole and not partial.has_letters and _is_not_whole(units, operation):
            effort.stop_at(f"no-whole-{operation}s", lines=relation.lines, times=divisor)
            return None
        if units is None:
            raise root_needed(lack, divisor)
        start = _moved(start, [(units, direction)], partial)

    tries = [*islice(_variations(effort, start, free), max(_CELLS_TRIED // len(start), 2))]
    if whole and operation == "product":
        tries = [chosen for chosen in tries if not _fractions(chosen)]
        effort.only = False if any(chosen != tries[0] for chosen in tries) else None
        if not tries:
            effort.stop_at("no-whole-product")
            return None
    return min(tries, key=lambda chosen: _faults(chosen, effort))


def _is_not_whole(units: Value | None, operation: str) -> bool:
    return units is None or (operation == "sum" and isinstance(units, Fraction))


def _start(partial: PartialSquare, *, whole: bool) -> dict[int, Value]:
    """The same likely value in every hole."""
    order, operation = partial.order, partial.operation
    likely: Value = next(iter(partial.known.values()), 6)
    if partial.constant is not None:
        likely = 1
        with suppress(ArithmeticError):
            likely = share(partial.constant, order, operation)
    if whole and isinstance(likely, Fraction):
        likely = round(likely) or 1
    start = {place: likely for place in range(order * order) if partial.unknown >> place & 1}
    if partial.constant is None:
        start[partial.constant_place] = combined([(likely, order)], operation)
    return start


def _variations(
    effort: Effort, start: dict[int, Value], free: Sequence[Direction]
) -> Iterator[dict[int, Value]]:
    """Other solutions, ever further from this one. They are always the same."""
    partial, random = effort.partial, Random(0)
    numbers = chain.from_iterable(terms_of(value).values() for value in start.values())
    size = combined(((n.numerator * n.denominator, 1) for n in {*numbers}), "product")
    primes = [p for p in _SMALL_PRIMES if isinstance(size, int) and size % p == 0]
    bases = effort.assignment.notation.bases or primes or _SMALL_PRIMES[:2]

    def units(reach: int) -> Value:
        if partial.operation == "sum":
            return random.randint(-3 * reach, 3 * reach)
        return combined(((base, random.randint(-reach, reach)) for base in bases), "product")

    yield start
    while True:
        reach = random.choice((1, 1, 2, 3))
        yield _moved(start, [(units(reach), direction) for direction in free], partial)


def _moved(
    start: dict[int, Value], moves: Sequence[tuple[Value, Direction]], partial: PartialSquare
) -> dict[int, Value]:
    moved = dict(start)
    for units, direction in moves:
        for place, times in direction.items():
            step = units * times if partial.operation == "sum" else power(units, times)
            moved[place] = combined([(moved[place], 1), (step, 1)], partial.operation)
    return moved


def _fractions(chosen: dict[int, Value]) -> int:
    return sum(isinstance(value, Fraction) for value in chosen.values())


def _faults(chosen: dict[int, Value], effort: Effort) -> tuple[int, int, int]:
    """How many values repeat, how many are fractions, and how long they are to write."""
    cells = [value for place, value in chosen.items() if place != effort.partial.constant_place]
    repeats = len(cells) - len({*cells} - {*effort.cells.values()})
    numbers = [n for value in cells if not isinstance(value, Expression) for n in [value]]
    numbers += [n for value in cells if isinstance(value, Expression) for n in value.terms.values()]
    length = sum(n.numerator.bit_length() + n.denominator.bit_length() for n in numbers)
    return repeats, _fractions(chosen), length
