"""The *partial square*: a grid being filled in, and the arithmetic of one step on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from magiclib.algebra import Expression, Value
from magiclib.algebra.operations import Operation, combined, share
from magiclib.deduction.records import Inference, Term
from magiclib.deduction.relations import Relation, mask_of


class PartialSquare:
    """The values known so far, by place, and the set of places that are still unknown."""

    def __init__(
        self,
        rows: Sequence[Sequence[Value | None]],
        constant: Value | None,
        operation: Operation = "sum",
    ) -> None:
        self.order = len(rows)
        self.operation = operation
        self.constant_place = self.order**2
        places = list(enumerate(chain(*rows, [constant])))
        self.known = {place: value for place, value in places if value is not None}
        self.unknown = mask_of(place for place, value in places if value is None)
        self.has_letters = any(isinstance(value, Expression) for value in self.known.values())
        # The relations that need no other look, since adding long fractions again is slow.
        self._settled: set[tuple[tuple[int, int], ...]] = set()

    @property
    def constant(self) -> Value | None:
        return self.known.get(self.constant_place)

    @property
    def rows(self) -> list[list[Value | None]]:
        n = self.order
        return [[self.known.get(row * n + column) for column in range(n)] for row in range(n)]

    def fill(self, place: int, value: Value) -> None:
        self.known[place] = value
        self.unknown &= ~(1 << place)

    def empty(self, place: int) -> None:
        del self.known[place]
        self.unknown |= 1 << place

    def fill_from(self, relation: Relation, place: int) -> Inference:
        """Fill the one unknown place of a relation."""
        value, step = self.work_out(relation, place)
        self.fill(place, value)
        self.set_aside(relation)
        return step

    def set_aside(self, relation: Relation) -> None:
        """Never again call this relation broken."""
        self._settled.add(_key(relation))

    def broken(self, relations: Iterable[Relation]) -> Iterator[Relation]:
        """The relations whose places are all known, and do not balance."""
        for relation in relations:
            if not relation.mask & self.unknown and _key(relation) not in self._settled:
                left, right = self.sides(relation.weights)
                if left != right:
                    yield relation
                else:
                    self.set_aside(relation)

    def total(self, weights: Mapping[int, int]) -> Value:
        """What those places that are known make together, each counted by its weight."""
        known = self.known
        return combined(((known[p], w) for p, w in weights.items() if p in known), self.operation)

    def sides(self, weights: Mapping[int, int]) -> tuple[Value, Value]:
        """What the positive weights make, and what the negative ones do. It needs no division."""
        left = self.total({place: weight for place, weight in weights.items() if weight > 0})
        return left, self.total({place: -weight for place, weight in weights.items() if weight < 0})

    def work_out(self, relation: Relation, place: int) -> tuple[Value, Inference]:
        """The value that a relation gives for one of its places, and the working.

        In a product, it raises `ArithmeticError` if a division or a root is not exact.
        """
        step = self.laid_out(relation, place)
        value = share(step.total, step.divisor, self.operation)
        return value, self.giving(step, place, value)

    def laid_out(self, relation: Relation, place: int) -> Inference:
        """A relation as the calculation of one of its places, not yet done."""
        sign = 1 if relation.weights[place] > 0 else -1
        others = {p: -sign * weight for p, weight in relation.weights.items() if p != place}
        is_constant = place == self.constant_place
        # The lines that count positively are those that hold the cell, or that make the constant.
        direction = -sign if is_constant else sign
        return Inference(
            "full-line" if is_constant and relation.rule == "one-hole" else relation.rule,
            (),
            added=tuple(self._term(p, times) for p, times in others.items() if times > 0),
            subtracted=tuple(self._term(p, -times) for p, times in others.items() if times < 0),
            divisor=sign * relation.weights[place],
            lines=relation.lines,
            line_weights=tuple(direction * weight for weight in relation.line_weights),
            operation=self.operation,
            known=dict(self.known) if relation.rule == "combined-lines" else {},
        )

    def subject_of(self, relation: Relation) -> int:
        """The place that a relation is told about: the constant, or else its first cell."""
        has_constant = self.constant_place in relation.weights
        return self.constant_place if has_constant else next(iter(relation.weights))

    def claim(self, broken: Relation) -> Inference:
        """A broken relation, as a calculation that is said to give what its subject holds."""
        place = self.subject_of(broken)
        return self.giving(self.laid_out(broken, place), place, self.known[place])

    def giving(self, step: Inference, place: int, value: Value) -> Inference:
        """A step with this as its result."""
        writes = () if place == self.constant_place else ((*divmod(place, self.order), value),)
        return replace(step, writes=writes, value=value)

    def _term(self, place: int, times: int) -> Term:
        cell = None if place == self.constant_place else divmod(place, self.order)
        return Term(self.known[place], cell, times)


def _key(relation: Relation) -> tuple[tuple[int, int], ...]:
    return tuple(relation.weights.items())
