"""Squares for one sheet, none a turn of another for as long as the recipe has others to give."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from magiclib.algebra import Value
from magiclib.grids import Item, in_rows
from magiclib.puzzles.fillings import draws_for
from magiclib.puzzles.recipe import Recipe
from magiclib.transformations import orientations

Full: TypeAlias = tuple[tuple[Value, ...], ...]

# A way to draw is given up after so many known squares in a row. Among the 24 of a full sheet, a
# square that is half as likely as the others is then overlooked once in 4,000 sheets.
_PATIENCE = 400


def as_rows(cells: Sequence[Item], order: int) -> tuple[tuple[Item, ...], ...]:
    return tuple(map(tuple, in_rows(cells, order)))


def turns_of(square: Full) -> list[Full]:
    return list(dict.fromkeys(map(tuple, orientations(square))))


def count_unlike(squares: Iterable[Full]) -> int:
    """How many squares these are, if all the turns of one count once.

    >>> count_unlike([((1, 2), (3, 4)), ((2, 1), (4, 3)), ((1, 2), (4, 3))])
    2
    """
    return len({frozenset(turns_of(square)) for square in squares})


def varied(recipe: Recipe, random: Random, beside: Iterable[Full] = ()) -> Iterator[Full]:
    """An endless supply for a sheet that already has the squares `beside`."""
    dealt = Counter(beside)
    like_those = Counter(turn for square in dealt.elements() for turn in turns_of(square))
    met: dict[Full, None] = {}

    def deal(square: Full) -> Full:
        dealt[square] += 1
        like_those.update(turns_of(square))
        return square

    for draw in draws_for(recipe):
        misses = 0
        while misses < _PATIENCE:
            square = as_rows(draw(random), recipe.order)
            met[square] = None
            misses = misses + 1 if square in like_those else 0
            if not misses:
                yield deal(square)
    stock = list(dict.fromkeys(turn for square in met for turn in turns_of(square)))
    while True:
        random.shuffle(stock)
        yield deal(min(stock, key=lambda square: (like_those[square], dealt[square])))
