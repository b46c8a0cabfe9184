"""Conway's LUX method, for the orders 6, 10, 14…"""

from collections.abc import Iterator
from functools import cache

from magiclib.methods import siamese
from magiclib.methods.step import Remark, Step
from magiclib.packed import pack, unpack

# The four cells of a 2×2 block, in the order in which a pen draws each letter.
STROKES = {
    "L": ((0, 1), (1, 0), (1, 1), (0, 0)),
    "U": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "X": ((0, 0), (1, 1), (1, 0), (0, 1)),
}


def fits(order: int) -> bool:
    return order % 4 == 2 and order >= 6


def letter_rows(k: int) -> str:
    """For order 4k + 2: k + 1 rows of L, one of U, and k − 1 of X."""
    return "L" * (k + 1) + "U" + "X" * (k - 1)


def steps(order: int) -> Iterator[Step]:
    """Give each 2×2 block a letter. Visit the blocks the Siamese way, drawing their letters."""
    half, k = order // 2, order // 4
    letters = []
    for row, letter in enumerate(letter_rows(k)):
        letters.append([letter] * half)
        notes = tuple(Remark("letters", row, column, letter) for column in range(half))
        yield Step("letters", (), notes=notes, facts={"row": row, "letter": letter})

    letters[k][k], letters[k + 1][k] = "U", "L"
    notes = (Remark("letters", k, k, "U"), Remark("letters", k + 1, k, "L"))
    yield Step("swap-letters", (), notes=notes)

    for visit in siamese.steps(half):
        row, column, turn = visit.writes[0]
        letter = letters[row][column]
        cells = [(2 * row + down, 2 * column + across) for down, across in STROKES[letter]]
        first = 4 * turn - 3
        facts: dict[str, int | str] = {"letter": letter, "turn": turn, "last": first + 3}
        notes = (Remark("letters", row, column, letter), Remark("turns", row, column, turn))
        yield Step("block", ((*cells[0], first),), notes=notes, facts=facts)
        for place in (1, 2, 3):
            origin, cell = cells[place - 1], cells[place]
            yield Step("stroke", ((*cell, first + place),), origin, cell, facts=facts)


def rows(order: int) -> Iterator[int]:
    """Each row of the Siamese square is doubled in width, times 4, less what its letters take."""
    half, k = order // 2, order // 4

    @cache
    def still_to_draw(letter: str, middle: str, down: int) -> int:
        strokes = [STROKES[each] for each in letter * k + middle + letter * k]
        return pack(3 - cells.index((down, across)) for cells in strokes for across in (0, 1))

    wide = unpack(0, order)
    for row, (turns, letter) in enumerate(zip(siamese.rows(half), letter_rows(k), strict=True)):
        wide[::2] = wide[1::2] = unpack(4 * turns, half)
        middle = {k: "U", k + 1: "L"}.get(row, letter)
        lasts = pack(wide)
        for down in (0, 1):
            yield lasts - still_to_draw(letter, middle, down)
