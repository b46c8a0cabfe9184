"""Grids and numbers as people write them.

`parse` reads a grid, in the stages that `reading` lists, and `export` writes one. `value_lists`
reads what may be typed beside a grid: its constant, and the numbers to use. Every pattern is a
named `Regex`, whose examples have « and » around what it matches.
"""

from magiclib.text.cells import parse_cell
from magiclib.text.formats import FORMATS, export
from magiclib.text.reading import parse
from magiclib.text.several import parse_all

__all__ = ["FORMATS", "export", "parse", "parse_all", "parse_cell"]
