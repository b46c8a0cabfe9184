"""The problems that the solver offers, each as its fields."""

from site_scripts.components.board.grid_text import aligned
from site_scripts.components.famous import famous_squares


def _every_other_cell(key: str) -> str:
    rows = [
        [None if (row + column) % 2 else value for column, value in enumerate(values)]
        for row, values in enumerate(famous_squares()[key].rows)
    ]
    return aligned(rows, str)


EXAMPLES = {
    "three-clues": {"grid": "? ? 5\n? 8 ?\n? ? 9"},
    "fractions": {"grid": "2/3 ? ?\n? ? ?\n1/3 3/4 ?", "constant": "5/4"},
    "negatives": {
        "grid": "5 ? -11 -4 3\n? -7 -5 2 ?\n-8 -6 1 ? 10\n-2 ? ? 9 ?\n? 6 ? ? ?",
        "values": "-11..13",
    },
    "find-x": {"grid": "2x ? x+3\n? 7 ?\n? ? x-1", "constant": "21"},
    "letters": {"grid": "a+b ? ?\n? a ?\na+1 ? ?"},
    "products": {"grid": "2^3 ? ?\n? 2^4 ?\n2^7 ? ?", "operation": "product"},
    "list": {"grid": "? ? ?\n? ? ?\n? ? ?", "values": "3, 6, ..., 27"},
    "durer": {"grid": "16 ? ? 13\n? 10 ? ?\n9 ? 7 ?\n? 15 14 ?", "constant": "34"},
    "pfeffermann": {"grid": _every_other_cell("pfeffermann"), "having": "bimagic"},
    "impossible": {"grid": "? ? 5\n? 8 ?\n? ? 9", "constant": "18"},
}
