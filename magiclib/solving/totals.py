"""Proofs that a problem has no solution, from the totals of several lines together.

The search looks at one line at a time. In a large grid it would need ages to find these out.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from fractions import Fraction

from magiclib.solving.problem import SearchProblem
from magiclib.solving.scattering import MODULI


def totals_conflict(problem: SearchProblem) -> bool:
    """Whether the needs of the rows and columns rule out any solution."""
    crossings = [(row, column) for row, column, *_ in problem.lines_at]
    rows, columns = {row for row, _ in crossings}, {column for _, column in crossings}
    needs = problem.needs
    # The holes of an island weigh the same, whether they are added up by rows or by columns.
    unbalanced = any(
        sum(needs[line] for line in island & rows) != sum(needs[line] for line in island & columns)
        for island in _islands(crossings)
    )
    return unbalanced or any(
        _overreach(problem, parallels) or _too_few_odd_ones(problem, parallels)
        for parallels in (rows, columns)
    )


def _islands(crossings: Iterable[tuple[int, int]]) -> list[set[int]]:
    """The islands of the rows and columns that cross at these holes.

    >>> _islands([(0, 3), (1, 4), (2, 3)])
    [{1, 4}, {0, 2, 3}]
    """
    islands: list[set[int]] = []
    for crossing in crossings:
        joined = [island for island in islands if not island.isdisjoint(crossing)]
        islands = [island for island in islands if island not in joined]
        islands.append(set(crossing).union(*joined))
    return islands


def _overreach(problem: SearchProblem, parallels: Collection[int]) -> bool:
    """Whether the neediest few of some parallel lines need more than the heaviest values give.

    Or whether the others need less than the lightest values give.
    """
    lines, needs, weights = problem.lines, problem.needs, problem.weights
    holes, need = 0, 0
    all_needs = sum(needs[line] for line in parallels)
    for line in sorted(parallels, key=lambda line: Fraction(-needs[line], len(lines[line]))):
        if all_needs - need < sum(weights[: len(problem.lines_at) - holes]):
            return True
        holes, need = holes + len(lines[line]), need + needs[line]
        if need > sum(weights[-holes:]):
            return True
    return False


def _too_few_odd_ones(problem: SearchProblem, parallels: Collection[int]) -> bool:
    """Whether more parallel lines need a value with an unusual remainder than there are of those.

    Four odd primes add up to an even number. For an odd constant, each row would need the 2.
    """
    for modulus in MODULI if parallels else ():
        [(usual, count)] = Counter(weight % modulus for weight in problem.weights).most_common(1)
        lacks = (problem.needs[line] - usual * len(problem.lines[line]) for line in parallels)
        if sum(lack % modulus > 0 for lack in lacks) > len(problem.weights) - count:
            return True
    return False
