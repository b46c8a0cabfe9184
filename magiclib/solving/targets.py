"""From a statement to its problems: one for each target that its lines might share."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from magiclib.patterns import Group, all_lines, broken_diagonals, opposite_pairs, rows_and_columns
from magiclib.solving import tuning
from magiclib.solving.clock import Clock
from magiclib.solving.forcing import Forced, forced_by
from magiclib.solving.known import none_exists
from magiclib.solving.levers import lever_finds
from magiclib.solving.problem import SearchProblem
from magiclib.solving.restarts import Squares
from magiclib.solving.search import Search
from magiclib.solving.sifting import sifted
from magiclib.solving.statement import Statement
from magiclib.solving.totals import totals_conflict


class Targets:
    """The searches of a statement, whatever its constant."""

    def __init__(self, statement: Statement, clock: Clock) -> None:
        self._statement = statement
        self._clock = clock
        order, weight_of = statement.order, statement.weight_of
        self._value_of = {weight: value for value, weight in weight_of.items()}
        self._weights = [None if cell is None else weight_of[cell] for cell in statement.cells]
        if statement.mirrored and statement.targets.stop - statement.targets.start == 1:
            self._face_clues(statement.targets.start)
        self._spare = sorted(self._value_of.keys() - self._weights)
        self._lines = all_lines(order)
        if statement.having == "pandiagonal":
            self._lines = [*rows_and_columns(order), *broken_diagonals(order)]
        groups = [*(opposite_pairs(order) if statement.mirrored else ()), *self._lines]
        self._gauge = min(groups, key=lambda group: len(self._holes_of(group)))

        forced: Forced | None = Forced(None, {})
        if statement.surplus or statement.having in ("pandiagonal", "associative"):
            forced = forced_by(groups, self._weights, clock)
        self._formulas = forced.holes if forced else {}
        self._listed = self._short_list(forced) if forced else []
        self._only = self._listed[0] if self._listed and len(self._listed) == 1 else None
        self.only_problem = None if self._only is None else self._problem(self._only)
        """The problem, if there is just one. Every scout then shares it."""

    def every_square(self) -> Squares:
        """Each solution once, from the lightest targets on."""
        targets, holes = self._statement.targets, self._holes_of(self._gauge)
        if self._listed is not None:
            for target in self._listed:
                yield from self._squares(target, Random(0))
        elif targets.stop - targets.start <= math.comb(len(self._spare), len(holes)):
            for target in targets:
                yield from self._squares(target, Random(0))
        else:
            # Values are far apart, and few targets can be made. Sets are tried instead. Two may
            # weigh the same, so each answers only for the squares that have it in the gauge.
            for weights in combinations(self._spare, len(holes)):
                values = set(map(self._value_of.__getitem__, weights))
                for cells in self._squares(self._target_with(weights), Random(0)):
                    yield cells if cells and values.issuperset(cells[at] for at in holes) else None

    def some_squares(self, random: Random) -> Squares:
        """The solutions for likely targets, one after another, for ever."""
        if self._only is not None:
            yield from self._squares(self._only, random)
            return
        while True:
            yield from self._squares(self._likely_target(random), random)

    def _face_clues(self, target: int) -> None:
        """Put each clue's partner opposite it, if it is spare: quicker than by elimination."""
        weights, spare = self._weights, self._value_of.keys() - self._weights
        pair, remainder = divmod(2 * target, self._statement.order)
        for at, weight in enumerate(weights) if not remainder else ():
            if weight is not None and weights[~at] is None and pair - weight in spare:
                weights[~at] = pair - weight

    def _likely_target(self, random: Random) -> int | None:
        if self._listed:
            return random.choice(self._listed)
        return self._target_with(random.sample(self._spare, len(self._holes_of(self._gauge))))

    def _holes_of(self, group: Group) -> list[int]:
        return [at for at in group if self._weights[at] is None]

    def _target_with(self, weights: Sequence[int]) -> int | None:
        """The target, if the gauge's holes have these weights."""
        total = sum(weights) + sum(self._weights[at] or 0 for at in self._gauge)
        target, remainder = divmod(total * self._statement.order, len(self._gauge))
        return None if remainder else target

    def _short_list(self, forced: Forced) -> Sequence[int] | None:
        """The targets to try, if they are no more than the values."""
        targets = self._statement.targets
        if forced.target is not None:
            whole, remainder = divmod(forced.target, 1)
            return [whole] if not remainder and whole in targets else []
        for offset, slope, divisor in forced.holes.values():
            if slope:
                found = (divmod(weight * divisor - offset, slope) for weight in self._spare)
                return sorted(whole for whole, rest in found if not rest and whole in targets)
        return targets if targets.stop - targets.start <= 1 else None

    def _squares(self, target: int | None, random: Random) -> Squares:
        self._clock.spend(tuning.grouping_work(len(self._value_of) + len(self._weights)))
        yield None
        if target is None:
            return
        if problem := self.only_problem if target == self._only else self._problem(target):
            if self._statement.having == "pandiagonal":
                finds = lever_finds(problem, self._clock, random)
            else:
                finds = Search(problem, self._clock, random).finds()
            for filling in finds:
                yield None if filling is None else problem.filled(filling)

    def _problem(self, target: int) -> SearchProblem | None:
        """What is left to search for one target, or `None` if totals or remainders rule it out."""
        statement = self._statement
        if target not in statement.targets:
            return None
        weights, unused = list(self._weights), set(self._spare)
        for at, (offset, slope, divisor) in self._formulas.items():
            weight, remainder = divmod(offset + slope * target, divisor)
            if remainder or weight not in unused:
                return None
            weights[at] = weight
            unused.remove(weight)
        spare = sifted(weights, sorted(unused), target, self._clock, paired=statement.mirrored)
        if spare is None:
            return None
        values = sorted(
            self._value_of[weight] for weight in (*spare, *weights) if weight is not None
        )
        if none_exists(statement.order, statement.having, values):
            return None
        problem = self._posed(self._lines, weights, spare, target)
        if problem is None or totals_conflict(problem):
            return None
        return self._in_mirror(weights, spare, target) if statement.mirrored else problem

    def _posed(
        self,
        groups: Sequence[Group],
        weights: Sequence[int | None],
        spare: tuple[int, ...],
        target: int,
    ) -> SearchProblem | None:
        positions = [at for at, weight in enumerate(weights) if weight is None]
        hole_at = {at: hole for hole, at in enumerate(positions)}
        lines: list[tuple[int, ...]] = []
        needs = []
        lines_at: list[list[int]] = [[] for _ in positions]
        for group in groups:
            holes = tuple(hole_at[at] for at in group if at in hole_at)
            need = target - sum(weights[at] or 0 for at in group)
            if holes:
                for hole in holes:
                    lines_at[hole].append(len(lines))
                lines.append(holes)
                needs.append(need)
            elif need:
                return None
        cells = tuple(None if weight is None else self._value_of[weight] for weight in weights)
        values = tuple(map(self._value_of.__getitem__, spare))
        return SearchProblem(
            cells, values, spare, tuple(lines), tuple(needs), tuple(map(tuple, lines_at))
        )

    def _in_mirror(
        self, weights: Sequence[int | None], spare: tuple[int, ...], target: int
    ) -> SearchProblem | None:
        """The problem of an associative square. A line through the centre is right by itself."""
        order = self._statement.order
        groups = [
            group for group in rows_and_columns(order) if group[0] + group[-1] != order**2 - 1
        ]
        problem = self._posed(groups, weights, spare, target)
        if problem is None:
            return None
        last = len(problem.lines_at) - 1
        opposites = (tuple(last - hole for hole in reversed(holes)) for holes in problem.lines)
        return replace(problem, mirrors=tuple(map(problem.lines.index, opposites)))
