"""Reasoning from the sums, with every step recorded.

Glossary:

- *place*: a cell, numbered in reading order, or the constant, which comes last, at n².
- *mask*: a set of places, as an integer with a bit for each.
- *partial square*: the grid while it is being filled in. Each place is known or *unknown*.
- *relation*: places with *weights*, whose weighted total is zero in every magic square. It is
  *broken* if its places are all known and their total is not zero.
- *shortcut*: a relation that holds only at order 3, or only at order 4.
- *inference*: one step, which finds one place by a named rule. Its *working* is its arithmetic.
- *fit*: a line with two holes, and the pairs of unused numbers that would finish it.
- *equation*: a weighted sum of lines, seen only by its unknown places. A *pivot* is the equation
  kept to give one place, and a *check* is one in which every unknown cancels.
- *free*: said of an unknown place that has no pivot. *Freedom* is how many are; a grid with any
  is *open*, and a *completion* is one choice of them all.
- *conflict*: a broken relation, told as two values for one place.
- *deduction*: all that the sums force, with its inferences.
- *worked step*: a step as it is shown, with its reason and its lines of working.

The modules, in reading order: `records`, `relations`, `partial_square`, `elimination`, `only_fit`,
`moves`, `reasoning`; then `completion` and `diagonal_form`, for open grids; and for the words,
`working`, `worked_step`, `line_equations`, `telling`.
"""

from magiclib.deduction.reasoning import deduce
from magiclib.deduction.records import Deduction

__all__ = ["Deduction", "deduce"]
