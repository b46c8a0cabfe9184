"""Fill a grid as a pupil would: always by the simplest rule that finds something."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from magiclib.algebra import Expression
from magiclib.deduction.elimination import eliminate, simplest_forcing
from magiclib.deduction.only_fit import only_fit
from magiclib.deduction.partial_square import PartialSquare
from magiclib.deduction.records import Inference
from magiclib.deduction.relations import (
    Relation,
    crossing_relations,
    line_relations,
    shortcut_relations,
)
from magiclib.exact import Exact


class Standstill(NamedTuple):
    """No rule finds anything more.

    Attributes:
        freedom: How many cells the lines leave to choose.
        inexact: In a product, a relation whose one unknown takes an inexact root or division.
    """

    freedom: int
    inexact: Relation | None = None


def next_move(
    partial: PartialSquare, values: Sequence[Exact] = (), more: tuple[Relation, ...] = ()
) -> Inference | Relation | Standstill:
    """Fill one more place and say how, unless a relation is broken, which is returned.

    With `values`, it may use the rule "only-fit". `more` has the relations of a property.
    """
    lines, others = _lines(partial), other_relations(partial, more)
    if broken := next(partial.broken(lines + others), None):
        return broken
    step = _apply(partial, lines) or _apply_only_fit(partial, values) or _apply(partial, others)
    if step:
        return step
    system = eliminate(lines, partial.unknown)
    if broken := next(partial.broken(check.relation() for check in system.checks), None):
        return broken
    forcing = [equation.relation()] if (equation := simplest_forcing(system)) else []
    if step := _apply(partial, forcing):
        return step
    single = (r for r in (*lines, *others, *forcing) if (r.mask & partial.unknown).bit_count() == 1)
    return Standstill(partial.unknown.bit_count() - len(system.pivots), next(single, None))


def other_relations(partial: PartialSquare, more: tuple[Relation, ...]) -> tuple[Relation, ...]:
    """The rules beyond single lines. Crossing lines add nothing once the constant is in reach."""
    holes = partial.unknown & ~(1 << partial.constant_place)
    # The shortcuts of order 4 come from halving, which in a product would lose a sign.
    in_doubt = partial.operation == "product" and partial.order == 4
    shortcuts = more + (() if in_doubt else shortcut_relations(partial.order))
    if partial.constant is not None:
        return shortcuts
    if all(line.mask & holes for line in line_relations(partial.order)):
        return more + crossing_relations(partial.order) + shortcuts[len(more) :]
    # A full line gives the constant first, so that a conflict is told by sums where it can be.
    return ()


def _lines(partial: PartialSquare) -> tuple[Relation, ...]:
    """Those with the fewest letters first."""
    lines = line_relations(partial.order)
    if not partial.has_letters:
        return lines
    lettered = sum(1 << p for p, value in partial.known.items() if isinstance(value, Expression))
    return tuple(sorted(lines, key=lambda line: (line.mask & lettered).bit_count()))


def _apply(partial: PartialSquare, relations: Sequence[Relation]) -> Inference | None:
    """Fill a place from the first relation that has only one unknown, and gives it exactly."""
    if partial.operation == "product":  # A square root, with its two signs, is a last resort.
        relations = sorted(relations, key=lambda relation: _takes_even_root(relation, partial))
    for relation in relations:
        unknown = relation.mask & partial.unknown
        if unknown.bit_count() == 1:
            try:
                return partial.fill_from(relation, unknown.bit_length() - 1)
            except ArithmeticError:
                continue
    return None


def _takes_even_root(relation: Relation, partial: PartialSquare) -> bool:
    place = (relation.mask & partial.unknown).bit_length() - 1
    return relation.weights.get(place, 1) % 2 == 0


def _apply_only_fit(partial: PartialSquare, values: Sequence[Exact]) -> Inference | None:
    if not values or partial.constant is None or partial.has_letters or partial.operation != "sum":
        return None
    known = cast("dict[int, Exact]", partial.known)
    used = {value for place, value in known.items() if place != partial.constant_place}
    found = only_fit(partial.order, known, partial.unknown, set(values) - used)
    if found is None:
        return None
    place, value, fits = found
    partial.fill(place, value)
    writes = ((*divmod(place, partial.order), value),)
    return Inference("only-fit", writes, value, lines=tuple(fit.line for fit in fits), fits=fits)
