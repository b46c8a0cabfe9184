"""A problem as it stands on a sheet, answered with working that a teacher would accept.

An *assignment* is the problem, read and checked. An *effort* is a partial square with the steps
that led to it, under one *rule* for its numbers. Its *obstacle* says why it stopped short.

The modules, in reading order:

- `letters` tells marks and names from unknowns, and `assignment` checks all that was asked.
- `effort` keeps the steps, and `advancing` takes all those that the lines force.
- `equations` solves one equation with letters, and `unknowns` puts its answer into the grid.
- `stated` places a list of numbers, by `nine_numbers`, a `model` square, or a search; the search
  for products is `product_search`. `bimagic` reasons with squares too.
- `choosing` finishes a grid that any numbers may fill, and `full_grids` checks one with no hole.
- `resolving` decides among these, and `explanation` is what comes out.
"""

from magiclib.homework.explanation import Explanation, explain
from magiclib.homework.resolving import values_that_make_it_magic

__all__ = ["Explanation", "explain", "values_that_make_it_magic"]
