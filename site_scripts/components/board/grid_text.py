"""A grid as a text, with its values written in a chosen way."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

from magiclib.algebra import Value
from magiclib.grids import Row
from magiclib.text.formats import aligned_text

Values: TypeAlias = Sequence[Sequence[Value | None]]


def grid_text(rows: Values, between_rows: str = "\n", write: Callable[[Value], str] = str) -> str:
    """A text that `parse` reads back.

    >>> from fractions import Fraction
    >>> grid_text([[Fraction(3, 4), None], [-1, 2]], " / ")
    '3/4 ? / -1 2'
    """
    return between_rows.join(" ".join("?" if v is None else write(v) for v in row) for row in rows)


def aligned(rows: Values, write: Callable[[Value], str]) -> str:
    """The same in columns, as `export` writes its "text"."""
    return "".join(aligned_text(as_numbers(rows), write))


def as_numbers(rows: Values) -> Sequence[Row]:
    """For the library's formats, which only ever hand a value to their `write`."""
    return cast("Sequence[Row]", rows)
