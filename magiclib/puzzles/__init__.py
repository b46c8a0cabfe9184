"""Puzzles for pupils, each with an answer that can be reached without guessing.

Glossary:

- *recipe*: what a teacher asks for: a task, an order, a level, and the limits of the numbers.
- *task*: what the pupil has to do, such as to complete the square or to find x.
- *problem*: one grid as its sheet states it. Its *key* is its answer, with the working.
- *turn*: one of the eight images of a square, turned or flipped.
- *transversal*: n cells, of which every row, column and diagonal has one.

The modules, in reading order:

- `recipe` checks what was asked.
- `small_squares` draws squares of whole numbers, and `fillings` makes each kind of numbers of them.
- `variety` keeps the turns of one square off a sheet.
- `digging` chooses holes, and `setting` makes a square into the problem of a task.
- `problem` works out a key, and `hints` gives it to a player bit by bit.
- `sheets` deals problems to a class. `puzzle` has `make_puzzle`, the one public function.
"""

from magiclib.puzzles.puzzle import Puzzle, make_puzzle

__all__ = ["Puzzle", "make_puzzle"]
