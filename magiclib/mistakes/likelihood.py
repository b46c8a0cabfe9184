"""Of several equally small mendings, the one that most likely undoes what really happened."""

from collections import Counter
from collections.abc import Sequence

from magiclib.algebra import Value
from magiclib.algebra.expression import terms_of
from magiclib.exact import Exact
from magiclib.mistakes.mending import Mending, Tally


def only_moves(tally: Tally, mending: Mending) -> bool:
    """Whether a mending keeps the grid's values, and only changes their places."""
    return Counter(mending.values.values()) == Counter(tally.cells[at] for at in mending.values)


def likeliest(tally: Tally, mendings: Sequence[Mending]) -> Mending:
    """The mending that leaves the most ordinary square, and then strays least from the grid."""
    if len(mendings) == 1:
        return mendings[0]
    counts = Counter(tally.cells)
    normal = set(range(1, len(tally.cells) + 1))

    def oddness(mending: Mending) -> tuple[object, ...]:
        old, new = [tally.cells[at] for at in mending.values], list(mending.values.values())
        gone = {value for value in old if counts[value] == old.count(value)}
        values = (set(counts) - gone).union(new)
        return (
            values != normal,
            not only_moves(tally, mending),
            -len(values),
            sum(map(_is_fractional, new)) - sum(map(_is_fractional, old)),
            sum(_is_negative(b) and not _is_negative(a) for a, b in zip(old, new, strict=True)),
            sum(_size(b - a) for a, b in zip(old, new, strict=True)),
            sorted(mending.values),
        )

    return min(mendings, key=oddness)


def _is_fractional(value: Value) -> bool:
    return any(number.denominator > 1 for number in terms_of(value).values())


def _is_negative(value: Value) -> bool:
    return max(terms_of(value).values(), default=0) < 0


def _size(value: Value) -> Exact:
    return sum(max(number, -number) for number in terms_of(value).values())
