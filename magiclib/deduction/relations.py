"""What a pupil knows about any magic square, as sums that must balance.

A relation gives places weights such that the weighted total is zero, so it finds any one of them
from the others.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations
from math import gcd
from typing import NamedTuple

from magiclib.lines import Line, lines_of


class Relation(NamedTuple):
    rule: str
    weights: Mapping[int, int]
    mask: int
    lines: tuple[Line, ...] = ()
    line_weights: tuple[int, ...] = ()


# By order: a rule, the weights of its cells (its subject first), and how many constants they make.
_SHORTCUTS: Mapping[int, tuple[tuple[str, dict[int, int], int], ...]] = {
    3: (
        ("centre-third", {4: 3}, 1),
        *(("opposite-cells", {4: 2, cell: -1, 8 - cell: -1}, 0) for cell in range(4)),
        ("corner-mean", {0: 2, 5: -1, 7: -1}, 0),
        ("corner-mean", {2: 2, 3: -1, 7: -1}, 0),
        ("corner-mean", {6: 2, 1: -1, 5: -1}, 0),
        ("corner-mean", {8: 2, 1: -1, 3: -1}, 0),
    ),
    4: (
        ("four-corners", {0: 1, 3: 1, 12: 1, 15: 1}, 1),
        ("centre-four", {5: 1, 6: 1, 9: 1, 10: 1}, 1),
        ("facing-edges", {1: 1, 2: 1, 13: 1, 14: 1}, 1),
        ("facing-edges", {4: 1, 8: 1, 7: 1, 11: 1}, 1),
    ),
}


def mask_of(places: Iterable[int]) -> int:
    """The set of these distinct places."""
    return sum(1 << place for place in places)


def combination(rule: str, lines: Mapping[Line, int]) -> Relation:
    """The relation that adds up these lines, each so many times.

    >>> row, _, column, *_ = lines_of(2)
    >>> combination("crossing-lines", {row: 1, column: -1}).weights
    {1: 1, 2: -1}
    """
    totals: dict[int, int] = {}
    for line, times in lines.items():
        for place in line.positions:
            totals[place] = totals.get(place, 0) + times
        constant_place = len(line.positions) ** 2
        totals[constant_place] = totals.get(constant_place, 0) - times
    weights = {place: weight for place, weight in totals.items() if weight}
    return Relation(rule, weights, mask_of(weights), tuple(lines), tuple(lines.values()))


@cache
def line_relations(order: int) -> tuple[Relation, ...]:
    """Each line makes the constant."""
    return tuple(combination("one-hole", {line: 1}) for line in lines_of(order))


@cache
def crossing_relations(order: int) -> tuple[Relation, ...]:
    """Two lines that cross have equal sums without their shared cell."""
    # Every line has the constant's place. Lines that cross have a cell in common too.
    only_the_constant = mask_of([order * order])
    return tuple(
        combination("crossing-lines", {first.lines[0]: 1, second.lines[0]: -1})
        for first, second in combinations(line_relations(order), 2)
        if first.mask & second.mask != only_the_constant
    )


@cache
def shortcut_relations(order: int) -> tuple[Relation, ...]:
    """The rules that hold only at order 3, or only at order 4."""
    relations = []
    for rule, cells, constants in _SHORTCUTS.get(order, ()):
        weights = cells | ({order * order: -constants} if constants else {})
        relations.append(_relation(rule, weights))
    return tuple(relations)


@cache
def property_relations(order: int, having: str | None) -> tuple[Relation, ...]:
    """The sums that a property adds. Bimagic adds none, as squares are not linear."""
    last, constant = order * order - 1, order * order
    if having == "pandiagonal":
        diagonals = (
            {row * order + (start + slope * row) % order: 1 for row in range(order)}
            for slope in (1, -1)
            for start in range(order)
        )
        return tuple(_relation("broken-diagonal", cells | {constant: -1}) for cells in diagonals)
    if having != "associative":
        return ()
    pairs = [Counter((place, last - place)) for place in range(last // 2 + 1)]
    relations = [
        _relation("equal-pairs", {**first, **{place: -times for place, times in second.items()}})
        for first, second in combinations(pairs, 2)
    ]
    for pair in pairs:
        weights = {place: times * order for place, times in pair.items()} | {constant: -2}
        factor = gcd(*weights.values())
        relations.append(_relation("pair-share", {p: w // factor for p, w in weights.items()}))
    return tuple(relations)


def _relation(rule: str, weights: Mapping[int, int]) -> Relation:
    return Relation(rule, weights, mask_of(weights))
