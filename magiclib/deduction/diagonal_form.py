"""The lines of a grid, solved by adding and taking away alone.

Elimination divides, which can hide that no whole numbers fit, or that no signs do in a product.
Here the lines are mixed, and so are the unknowns, by whole steps that can be undone, until each
equation holds one mixed unknown: Smith's diagonal form. Only then is anything divided.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from magiclib.deduction.relations import Relation, combination, line_relations

Key = TypeVar("Key")
Direction = dict[int, int]
"""A change to the unknown places: so many units for each."""


class Condition(NamedTuple):
    """Each unit in `direction` adds `divisor` to the total of `relation`, and nothing to others.

    A divisor of 0 means that no unknown is left in the relation.
    """

    relation: Relation
    divisor: int
    direction: Direction


def diagonal_form(order: int, unknown: int) -> tuple[list[Condition], list[Direction]]:
    """Conditions that together say what the lines say, and the directions that change no line."""
    places = [place for place in range(order * order + 1) if unknown >> place & 1]
    directions = {place: {place: 1} for place in places}
    equations = [
        ({p: w for p, w in relation.weights.items() if p in directions}, {relation.lines[0]: 1})
        for relation in line_relations(order)
    ]
    conditions = []
    while entries := [(abs(w), i, p) for i, (ws, _) in enumerate(equations) for p, w in ws.items()]:
        _, index, place = min(entries)
        weights, lines = equations[index]
        pivot = weights[place]
        for other in [other for other in weights if other != place]:
            times = weights[other] // pivot
            _take(directions[other], directions[place], times)
            for row, _ in equations:
                _take(row, {other: row.get(place, 0)}, times)
        for row, its_lines in equations:
            if row is not weights and (times := row.get(place, 0) // pivot):
                _take(row, weights, times)
                _take(its_lines, lines, times)
        if len(weights) == 1 and sum(place in row for row, _ in equations) == 1:
            del equations[index]
            direction = {p: w if pivot > 0 else -w for p, w in directions.pop(place).items()}
            conditions.append(
                Condition(combination("combined-lines", lines), abs(pivot), direction)
            )
    conditions += [Condition(combination("combined-lines", lines), 0, {}) for _, lines in equations]
    return conditions, list(directions.values())


def _take(ours: dict[Key, int], theirs: Mapping[Key, int], times: int) -> None:
    for key, weight in theirs.items():
        ours[key] = ours.get(key, 0) - times * weight
        if not ours[key]:
            del ours[key]
