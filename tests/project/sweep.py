"""Calls every public function on fixed input. Runs under CPython and inside Pyodide alike."""

import gc
import json
import re
import sys
from hashlib import sha256
from itertools import islice, product
from pathlib import Path

SELF_TESTED = """
def has_right_shape(square):
    '>>> has_right_shape([[1]])\\nTrue'
    return all(len(row) == len(square) for row in square)
"""
# The browser's standard library is cut down, but not of what a school uses.
ENDINGS = (
    "import doctest\nprint(doctest.testmod())",
    "import unittest.mock\nclass T(unittest.TestCase):\n def test(_): pass\nunittest.main()",
    "import copy, csv, datetime, decimal, pprint, pydoc, statistics, string, timeit",
)


def results():
    import magiclib as m
    from magiclib.counting.order_five import count_share
    from magiclib.text import FORMATS
    from site_scripts.engine import standard_library
    from site_scripts.exercises import grade

    for (name, method), order in product(m.METHODS.items(), [*range(1, 17), 60, 61, 62]):
        if method.supports(order):
            square = m.generate(order, name)
            steps = [step.writes for step in m.steps(order, name)]
            yield f"{name} {order}", square, steps, m.verify(square), sorted(m.properties(square))
    yield "past 32 bits", m.magic_constant(2000), m.verify([[2**32 - 1] * 5] * 5)
    yield "large", m.verify(m.generate(400)), m.is_magic(m.complement(m.generate(7)))
    yield "symmetries", m.symmetries(m.generate(4)), m.standard_form(m.generate(5))
    for name in FORMATS:
        yield name, m.export([[1, 0.5], [None, -(10**20)]], name)
    for case in json.loads(Path("typed_grids.json").read_bytes()):
        try:
            yield case["id"], m.parse(case["text"])
        except m.MagicError as error:
            yield case["id"], error.code
    for order in range(3, 9):
        empty = [[None] * order] * order
        yield f"solve {order}", m.solve(empty), [*islice(m.solutions(empty), 3)]
        yield (
            f"random {order}",
            m.random_square(order, seed="a"),
            m.with_constant(order, 999, seed=1),
        )
    for having in ("pandiagonal", "associative"):
        grid = [*m.generate(7, having=having).tolist()[:4], *[[None] * 7] * 3]
        yield (
            having,
            m.solve(grid, having=having),
            m.solve([[None] * 4] * 4, values=range(20), having=having),
        )
    for order, level, numbers in product((3, 5), (1, 2, 3), ("normal", "signed", "fraction")):
        puzzle = m.make_puzzle(order, level=level, numbers=numbers, seed=7)
        yield f"puzzle {order} {level} {numbers}", puzzle.solution, m.deduce(puzzle.clues).rows
    yield "top row", m.with_top_row([22, 12, 18, 87], seed=3)
    yield "counts", m.count(4), [*m.all_squares(4)], count_share(7, 1000)
    # All the above ran on the standard modules that the browser starts with.
    if not standard_library.is_whole():
        standard_library.add_rest("rest.zip")
    for body in ("return True", "while True: pass", "return all(len(r) == len(c) for r in c)"):
        graded = grade("est_de_bonne_dimension", f"def est_de_bonne_dimension(c):\n    {body}\n")
        yield body, graded.passed, graded.message
    for ending in ENDINGS:
        graded = grade("has_right_shape", SELF_TESTED + ending)
        assert graded.passed, graded.message
        yield ending, re.findall(r"attempted=\d+|Ran \d+|OK", graded.output)


def digests():
    return {name: sha256(repr(result).encode()).hexdigest() for name, *result in results()}


if __name__ == "__main__":
    gc.enable()
    sys.path.append("site.zip")
    print(json.dumps(digests()))
