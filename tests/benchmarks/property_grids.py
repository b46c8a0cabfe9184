"""Random squares that have a property, and grids cut from them, made without the solver."""

import tomllib
from itertools import chain
from pathlib import Path

from magiclib import complement, generate, properties, symmetries
from magiclib.transformations import shifted

GALLERY = Path(__file__).parents[2] / "site_scripts/components/famous/squares.toml"
PFEFFERMANN = tomllib.loads(GALLERY.read_text(encoding="utf-8"))["pfeffermann"]


def random_having(order, having, random):
    """A normal square with the property: pandiagonal at a prime order or 8, bimagic at 8."""
    rows = PFEFFERMANN if having == "bimagic" else generate(order, having=having).tolist()
    if having == "pandiagonal":
        rows = shifted(renamed(rows, random), random.randrange(order), random.randrange(order))
    else:
        rows = permuted(stirred(rows, random) if having == "associative" else rows, random)
    square = random.choice(symmetries(random.choice([rows, complement(rows)])))
    assert {"normal", having} <= properties(square)
    return square.tolist()


def renamed(rows, random):
    """The digits of the numbers in another order, and each under other names."""
    base, length = (2, 6) if len(rows) == 8 else (len(rows), 2)
    changes = [(old, random.sample(range(base), base)) for old in range(length)]
    random.shuffle(changes)

    def changed(number):
        digits = (names[number // base**old % base] for old, names in changes)
        return sum(digit * base**place for place, digit in enumerate(digits))

    return [[changed(number - 1) + 1 for number in row] for row in rows]


def permuted(rows, random):
    """Rows and columns in one new order, in which opposite ones stay opposite."""
    last, half = len(rows) - 1, len(rows) // 2
    first = [random.choice([at, last - at]) for at in random.sample(range(half), half)]
    places = [*first, *[half] * (len(rows) % 2), *(last - at for at in reversed(first))]
    return [[rows[row][column] for column in places] for row in places]


def stirred(rows, random):
    """An associative square after many swaps between two lines, each made in the mirror too."""
    order = len(rows)
    for _ in range(100 * order):
        rows = [list(column) for column in zip(*rows, strict=True)]
        a, b = random.sample([at for at in range(order) if 2 * at != order - 1], 2)
        columns = random.sample(range(order), random.randint(2, order - 1))
        if a + b != order - 1 and sum(rows[a][at] - rows[b][at] for at in columns) == 0:
            for at in columns:
                rows[a][at], rows[b][at] = rows[b][at], rows[a][at]
                rows[~a][~at], rows[~b][~at] = rows[~b][~at], rows[~a][~at]
    return rows


def cut(rows, clues, random, *, spoilt=False):
    """So many of the cells. If `spoilt`, one of them becomes a number that is not given."""
    order, square = len(rows), list(chain(*rows))
    kept = random.sample(range(order**2), clues)
    cells = [value if at in kept else None for at, value in enumerate(square)]
    if spoilt:
        cells[kept[0]] = random.choice([value for value in square if value not in cells])
    return [cells[start : start + order] for start in range(0, order**2, order)]
