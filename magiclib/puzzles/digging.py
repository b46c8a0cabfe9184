"""Choose the holes of a puzzle: dig cells at random, as long as the level's rules refill them.

Every rule is a proof, so what they refill has one solution. None is lost by knowing more, so it
is enough that the newest hole can be refilled: the others could be, once it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from magiclib.algebra import Value
from magiclib.deduction.elimination import eliminate
from magiclib.deduction.only_fit import only_fit
from magiclib.deduction.relations import crossing_relations, line_relations, shortcut_relations
from magiclib.exact import Exact


@dataclass(frozen=True)
class Level:
    """What a puzzle states, and what its solver may use beyond single lines.

    Attributes:
        insists: Whether it must be impossible without "only-fit".
    """

    states_constant: bool
    crossing: bool = False
    only_fit: bool = False
    insists: bool = False


def level_of(level: int, numbers: str) -> Level:
    if level < 3:
        return Level(states_constant=level == 1)
    if numbers == "normal":
        return Level(True, only_fit=True, insists=True)
    return Level(False, crossing=True)


def dig(
    cells: Sequence[Value],
    order: int,
    level: Level,
    random: Random,
    count: int | None = None,
    kept: int = 0,
) -> int | None:
    """A set of holes that the level's rules refill, and easier ones do not, if this try finds one.

    It has `count` holes, or else as many as can be dug, and none of the cells in `kept`.
    """
    # Only the rule "only-fit" reads the cells, and only numbers are stated.
    numbers = cast("dict[int, Exact]", dict(enumerate([*cells, sum(cells[:order])])))
    relations = line_relations(order)
    if level.crossing:
        relations += crossing_relations(order) + (shortcut_relations(order) if order == 3 else ())
    masks = [relation.mask for relation in relations]
    hidden = 0 if level.states_constant else 1 << len(cells)

    def refills(unknown: int, newest: int) -> bool:
        while (unknown := _left_by(masks, unknown, newest)) & newest:
            if not level.only_fit:
                return False
            unused = {numbers[place] for place in range(len(cells)) if unknown >> place & 1}
            found = only_fit(order, numbers, unknown, unused)
            if found is None:
                return False
            unknown ^= 1 << found[0]
        return True

    spots = [1 << place for place in range(len(cells)) if not kept >> place & 1]
    random.shuffle(spots)
    holes = 0
    while spots and holes.bit_count() != count:
        spot = spots[0]
        if count and level.crossing:
            spot = _opening_lines(spots, order, holes, count - holes.bit_count())
        spots.remove(spot)
        if refills(hidden | holes | spot, spot):
            holes |= spot
    found = count in (None, holes.bit_count()) and _is_hard_enough(holes, order, level)
    return holes if found else None


def _opening_lines(spots: Sequence[int], order: int, holes: int, left: int) -> int:
    """The first spot on its share of the full lines, which the holes `left` must all open."""
    full = [line.mask for line in line_relations(order) if not line.mask & holes]
    fair = (spot for spot in spots if left * sum(bool(mask & spot) for mask in full) >= len(full))
    return next(fair, spots[0])


def _left_by(masks: Sequence[int], unknown: int, wanted: int) -> int:
    """What stays unknown after using relations with one unknown until `wanted` is found."""
    before = 0
    while unknown != before and unknown & wanted:
        before = unknown
        for mask in masks:
            if (mask & unknown).bit_count() == 1:
                unknown &= ~mask
    return unknown


def _is_hard_enough(holes: int, order: int, level: Level) -> bool:
    lines = line_relations(order)
    if level.crossing:
        return all(line.mask & holes for line in lines)
    if level.insists and order == 3:
        # Here the rule of the centre would do instead: sums finish every grid with one solution.
        return bool(_left_by([line.mask for line in lines], holes, holes))
    if level.insists:
        return len(eliminate(lines, holes).pivots) < holes.bit_count()
    return True
