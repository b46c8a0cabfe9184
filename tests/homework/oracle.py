"""What SymPy and plain enumeration say about a problem, with no help from the library."""

import re
from functools import cache
from itertools import chain

import sympy
from sympy.parsing import sympy_parser as parser

_RULES = (*parser.standard_transformations, parser.implicit_multiplication, parser.convert_xor)
_RULES += (parser.rationalize,)


@cache
def value(written):
    """A value, or its text with 2a for 2*a. Every letter is a plain symbol."""
    text = str(written)
    letters = {name: sympy.Symbol(name) for name in re.findall("[A-Za-z]", text)}
    return sympy.expand(parser.parse_expr(text, letters, _RULES))


def lines(rows):
    order = range(len(rows))
    diagonals = [rows[k][k] for k in order], [rows[k][-1 - k] for k in order]
    return [*rows, *zip(*rows, strict=True), *diagonals]


def totals(rows, together=sum):
    cells = [[value(cell) for cell in row] for row in rows]
    return {sympy.expand(together(line)) for line in lines(cells)}


@cache
def basis(order):
    """Whole-number grids whose combinations are all the magic squares."""
    cells = sympy.symbols(f"c:{order * order}")
    first, *others = map(sum, lines(folded(cells, order)))
    matrix, _ = sympy.linear_eq_to_matrix([total - first for total in others], cells)
    vectors = matrix.nullspace()
    return [[int(x * sympy.ilcm(*(y.q for y in vector))) for x in vector] for vector in vectors]


def magic_cells(order, weights):
    """The combination of the basis that has these weights, in reading order."""
    pairs = list(zip(weights, basis(order), strict=False))
    return [sum(weight * grid[at] for weight, grid in pairs) for at in range(order * order)]


def folded(cells, order):
    return [list(cells[at : at + order]) for at in range(0, order * order, order)]


def linear_solution(rows, constant, unknowns):
    """The general solution for the holes and `unknowns`, as a dict, or None if there is none."""
    cells = [sympy.Dummy() if cell is None else value(cell) for cell in chain(*rows)]
    total = sympy.Dummy() if constant is None else value(constant)
    wanted = [*(x for x in (*cells, total) if isinstance(x, sympy.Dummy)), *unknowns]
    equations = [sum(line) - total for line in lines(folded(cells, len(rows)))]
    found = sympy.linsolve(equations, wanted)
    return dict(zip(wanted, *found, strict=True)) if found else None
