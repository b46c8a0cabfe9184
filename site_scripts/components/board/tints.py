"""A tile's tint follows the rank of its number."""

from collections.abc import Sequence
from math import cos, radians, sin

from magiclib.algebra import Expression, Value

# For files, which have no style sheet. These are the light theme's, in `tokens.css`: the plain
# tile, then the lightness, the chroma and the hue of a tint, at rank 0 and for each rank more.
PLAIN_TILE = "#efebe1"
_RAMP = ((0.965, -0.0019), (0.045, 0.0006), (95, -1.65))

# From OKLab to sRGB, as in CSS Color 4.
_TO_CONES = ((0.39634, 0.21580), (-0.10556, -0.06385), (-0.08948, -1.29149))
_TO_LIGHTS = (
    (4.07674, -3.30771, 0.23097),
    (-1.26844, 2.60976, -0.34132),
    (-0.00420, -0.70342, 1.70761),
)


def ranks_of(rows: Sequence[Sequence[Value | None]]) -> dict[Value | None, int]:
    """From 0 for the smallest number to 100 for the largest. An expression has no rank."""
    values = {value for row in rows for value in row}
    numbers = sorted(v for v in values if v is not None and not isinstance(v, Expression))
    return {value: 100 * rank // max(len(numbers) - 1, 1) for rank, value in enumerate(numbers)}


def colours_of(rows: Sequence[Sequence[Value | None]]) -> dict[Value | None, str]:
    """Each number's tint in a notation that word processors read.

    >>> colours_of([[1, 9]])
    {1: '#fdf4d2', 9: '#b5aaf5'}
    """
    colours = [_colour(rank) for rank in range(101)]
    return {value: colours[rank] for value, rank in ranks_of(rows).items()}


def _colour(rank: int) -> str:
    lightness, chroma, hue = (start + step * rank for start, step in _RAMP)
    a, b = chroma * cos(radians(hue)), chroma * sin(radians(hue))
    cones = [(lightness + by_a * a + by_b * b) ** 3 for by_a, by_b in _TO_CONES]
    lights = (sum(w * cone for w, cone in zip(row, cones, strict=True)) for row in _TO_LIGHTS)
    return "#" + bytes(round(min(1.055 * x ** (1 / 2.4) - 0.055, 1) * 255) for x in lights).hex()
