"""Sift out the spare values that a target leaves no place for, before any search.

A search that has placed such a value would not learn of its mistake in a lifetime. Among primes,
the 2 is one: no square can hold it.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from magiclib.solving import tuning
from magiclib.solving.clock import Clock
from magiclib.solving.recipes import Pick, SearchRecipe, trimmed
from magiclib.solving.scattering import (
    FEW_HOLES,
    MODULI,
    cannot_scatter,
    is_lopsided,
    lacks_of,
    usual_kind,
)


def sifted(
    weights: Sequence[int | None], spare: Sequence[int], target: int, clock: Clock, *, paired: bool
) -> tuple[int, ...] | None:
    """The rising spare weights that may go in the holes, or `None` if these cannot be filled.

    If they are `paired`, as in an associative square, each keeps its partner.

    >>> sifted([None] * 9, range(10), target=15, clock=Clock(None, None), paired=False)
    (1, 2, 3, 4, 5, 6, 7, 8, 9)
    """
    order, holes = math.isqrt(len(weights)), weights.count(None)
    need = order * target - sum(filter(None, weights))
    while len(spare) >= holes:
        kept = _by_size(spare, holes, need)
        for modulus in MODULI if holes > FEW_HOLES else ():
            if len(kept) >= holes and is_lopsided(kept, modulus):
                kept = _by_kind(weights, kept, target, modulus, clock)
        if paired:
            kept = _with_partners(kept, target, order)
        if len(kept) == len(spare):
            return tuple(kept)
        spare = kept
    return None


def _with_partners(spare: Sequence[int], target: int, order: int) -> Sequence[int]:
    """The weights that make, with another, two cells' share of the target."""
    pair, remainder = divmod(2 * target, order)
    partners = set() if remainder else {pair - weight for weight in spare if 2 * weight != pair}
    return [weight for weight in spare if weight in partners]


def _by_size(spare: Sequence[int], holes: int, need: int) -> Sequence[int]:
    """The weights that may be among so many with this total."""
    if not holes or len(spare) == holes:
        return spare if holes and sum(spare) == need else ()
    if len(spare) == holes + 1:
        excess = sum(spare) - need
        return [weight for weight in spare if weight != excess] if excess in spare else ()
    recipe = trimmed(SearchRecipe((Pick(tuple(range(len(spare))), holes),), need), spare)
    return [spare[rank] for rank in recipe.picks[0].group] if recipe else ()


def _by_kind(
    weights: Sequence[int | None], spare: Sequence[int], target: int, modulus: int, clock: Clock
) -> Sequence[int]:
    """The weights of the kinds that some scattering may use: none, if there is no scattering."""
    usual = usual_kind(spare, modulus)
    counts = Counter((weight - usual) % modulus for weight in spare)
    holes = tuple(weight is None for weight in weights)
    lacks = lacks_of(weights, target, usual, modulus)
    rows_lack = sum(lacks[: math.isqrt(len(weights))])
    used: set[int] = set()
    for stock in _stocks(counts, sum(holes), rows_lack, modulus):
        kinds = {0, *(kind for kind, count in enumerate(stock, 1) if count)}
        if not kinds <= used:
            clock.spend(tuning.grouping_work(len(weights)))
            if not cannot_scatter(holes, lacks, stock):
                used |= kinds
        if len(used) == len(counts):
            break
    return [weight for weight in spare if (weight - usual) % modulus in used]


def _stocks(counts: Counter[int], holes: int, lack: int, modulus: int) -> Iterator[tuple[int, ...]]:
    """How many values of each rare kind might be placed, if all the rows together lack this."""
    surplus = counts.total() - holes
    choices = (
        range(min(counts[kind], holes), max(counts[kind] - surplus, 0) - 1, -1)
        for kind in range(1, modulus)
    )
    for stock in product(*choices):
        total = sum(kind * count for kind, count in enumerate(stock, 1))
        if 0 <= holes - sum(stock) <= counts[0] and (total - lack) % modulus == 0:
            yield stock
