"""Build, check and solve magic squares, with exact arithmetic and no dependencies."""

from magiclib.classification import properties
from magiclib.counting import all_squares, count
from magiclib.deduction import deduce
from magiclib.errors import MagicError
from magiclib.generation import generate, steps
from magiclib.homework import explain
from magiclib.made_to_order import random_square, with_constant, with_top_row
from magiclib.methods import METHODS
from magiclib.mistakes import repair
from magiclib.orders import magic_constant
from magiclib.puzzles import make_puzzle
from magiclib.solving import solutions, solve
from magiclib.square import Square
from magiclib.text import export, parse, parse_all
from magiclib.transformations import complement, standard_form, symmetries
from magiclib.verification import is_magic, verify

__version__ = "1.0.0"

__all__ = [
    "METHODS",
    "MagicError",
    "Square",
    "all_squares",
    "complement",
    "count",
    "deduce",
    "explain",
    "export",
    "generate",
    "is_magic",
    "magic_constant",
    "make_puzzle",
    "parse",
    "parse_all",
    "properties",
    "random_square",
    "repair",
    "solutions",
    "solve",
    "standard_form",
    "steps",
    "symmetries",
    "verify",
    "with_constant",
    "with_top_row",
]
