"""Decides what separates the cells of a grid, and splits its lines there.

The separator is the strongest mark between two cells: a bar, `&`, a semicolon, a tab, a comma,
a space, in that order. The choice is made once for the whole grid, and no other is tried if it
fails: a second guess at a broken text is how misreadings happen.
"""

from collections.abc import Callable
from functools import partial
from math import isqrt
from typing import TypeAlias

from magiclib.errors import MagicError
from magiclib.orders import MAX_ORDER, order_too_large
from magiclib.text.characters import TIGHT_SPACE
from magiclib.text.notation import restored
from magiclib.text.regex import Regex

Table: TypeAlias = list[list[str]]
Splitter: TypeAlias = Callable[[str], list[str]]

# Labels and empty lines that a table may have beyond its grid; and a blank row after each row.
_MAX_PADDING = 100
_MAX_CELLS = (MAX_ORDER + _MAX_PADDING) ** 2
_MAX_HEIGHT = 2 * MAX_ORDER + _MAX_PADDING
_STRONG_MARKS = "|&;\t"

# A space between two values, other than after a sign, in a fraction or before three digits.
_SPACE_BETWEEN = Regex(
    r" (?<=[^\s,;|&/+-] )(?: ++[^\s,;|&/]|(?!\d{3}(?!\d))[^\s,;|&/])", "1« 2»", "- 1 000 / 3"
)
_ANY_SPACE_BETWEEN = Regex(r" (?<=[^\s,;|&] ) *+[^\s,;|&]", "1« 0»00", "1, 2 | 3")
_TWO_COMMAS = Regex(r",[^\s,;|&]*+,", "1«,2,»3", "1,5 2,5")
_LOOSE_COMMA = Regex(r",(?:(?<!\d,)|(?!\d))", "1«,» 2 ?«,»3", "1,5")
_SEPARATING_COMMA = Regex(rf"{_TWO_COMMAS.source}|{_LOOSE_COMMA.source}", "1«,2,»3«,» 4", "1,5 2,5")
_SEVERAL_CELLS = Regex(
    rf"{_ANY_SPACE_BETWEEN.source}|{_TWO_COMMAS.source}|, ", "1« 2»", "1«,2,»3", "1«, »2", "1,5"
)
_NOT_THOUSANDS = Regex(
    rf"{TIGHT_SPACE}(?<=\d.)(?:(?<=\d{{4}}.)\d|(?!\d{{3}}(?!\d))\d)",
    f"1«{TIGHT_SPACE}2»0 1000«{TIGHT_SPACE}2»00",
    f"1{TIGHT_SPACE}200",
)
_LOOSE_TIGHT_SPACE = Regex(
    rf"{TIGHT_SPACE}(?:(?<!\d.)|(?!\d))", f"1«{TIGHT_SPACE}»?", f"1{TIGHT_SPACE}200"
)


def is_square_number(count: int) -> bool:
    return isqrt(count) ** 2 == count


def is_square(table: Table) -> bool:
    return bool(table) and all(len(row) == len(table) for row in table)


def check_marks(text: str) -> None:
    """Refuse a text with over two marks of one kind for each cell of the largest grid."""
    if len(text) > _MAX_CELLS and any(
        text.count(mark) > 2 * _MAX_CELLS for mark in _STRONG_MARKS + ",(\n" if mark in text
    ):
        raise order_too_large()


def split_rows(lines: list[str], *, in_code: bool) -> tuple[Table, Splitter]:
    """The cells of each row, and a function that splits another line in the same way.

    >>> split_rows(["1,5 2", "3 4"], in_code=False)[0]
    [['1,5', '2'], ['3', '4']]
    >>> split_rows(["1,5; 3,4"], in_code=False)[0]
    [['1', '5'], ['3', '4']]
    """
    if len(lines) == 1:
        lines = _rows_of_one_line(lines[0])
    text = "\n".join(lines)
    grouping = TIGHT_SPACE in text and _groups_digits(text, lines)
    text = text.replace(TIGHT_SPACE, "" if grouping else " ")
    separator, border = _separator(text, len(lines), in_code=in_code)
    split = partial(_split, separator=separator, border=border, grouping=grouping)
    if len(lines) > _MAX_HEIGHT:
        return _long_list(lines, split), split
    table, cells = [], 0
    for line in lines:
        table.append(row := split(line))
        cells += len(row)
        if cells > _MAX_CELLS:
            raise order_too_large()
    if separator == "," and not in_code:
        _check_commas(text, table)
    return table, split


def _long_list(lines: list[str], split: Splitter) -> Table:
    """More lines than a grid has rows: one value each, perhaps after the order.

    They are gathered into one row, as millions of rows would keep the garbage collector busy.
    """
    cells: list[str] = []
    for row in map(split, lines):
        if len(row) > 1 and any(row[1:]):
            raise order_too_large()
        cells += row[:1]
    return [cells[:1], cells[1:]] if is_square_number(len(cells) - 1) else [cells]


def _check_commas(text: str, table: Table) -> None:
    """Refuse rows whose extra cells would all be explained by decimal commas."""
    lengths = {len(row) for row in table}
    fits = len(table) <= min(lengths) <= max(lengths) <= 2 * len(table)
    if fits and len(table) not in lengths and len(lengths) > 1 and not _LOOSE_COMMA.search(text):
        message = (
            "The rows differ in length, so some commas may be decimal marks. "
            "Separate the cells with semicolons or spaces."
        )
        raise MagicError("commas-do-two-jobs", message)


def _split(line: str, *, separator: str | None, border: str, grouping: bool) -> list[str]:
    if not line.isascii():
        line = line.replace(TIGHT_SPACE, TIGHT_SPACE if grouping else " ")
        line = _LOOSE_TIGHT_SPACE.sub(" ", line).replace(TIGHT_SPACE, "")
    if border == separator:
        line = line.strip().removeprefix(border).removesuffix(border)
    elif border:
        line = line.strip(border + " \t")
    cells = line.split(separator, _MAX_CELLS)
    if separator and (" " in line or not line.replace(separator, "").isdecimal()):
        cells = list(map(str.strip, cells))
    return cells if restored(line) == line else list(map(restored, cells))


def _rows_of_one_line(line: str) -> list[str]:
    """A line's rows, where a mark separates pieces that each hold several cells."""
    if " / " in line:
        return line.split(" / ", MAX_ORDER)
    for mark in "|;,":
        if mark in line:
            pieces = line.strip(mark + " ").split(mark, MAX_ORDER)
            several = _ANY_SPACE_BETWEEN if mark == "," else _SEVERAL_CELLS
            pair = len(pieces) == 2 and "," in pieces[0]
            # 1,5 2,5 3,5 has decimal commas, where 1 5, 2 5 has rows.
            spaced = mark != "," or ", " in line
            first = pieces[0].strip()
            return pieces if pair or (spaced and several.search(first)) else [line]
    return [line]


def _groups_digits(text: str, lines: list[str]) -> bool:
    """Whether the no-break spaces mark thousands, rather than separate cells."""
    if _NOT_THOUSANDS.search(text):
        return False
    if any(mark in text for mark in _STRONG_MARKS + ",") or _ANY_SPACE_BETWEEN.search(text):
        return True
    return is_square_number(len(lines)) and all(line.count(TIGHT_SPACE) < 2 for line in lines)


def _separator(text: str, height: int, *, in_code: bool) -> tuple[str | None, str]:
    """The separator, `None` for spaces; and the marks that only frame the rows."""
    border = ""
    for mark in _STRONG_MARKS:
        if mark not in text:
            continue
        lines = text.split("\n")
        insides = [line.strip(border + mark + " \t") for line in lines]
        inside = "\n".join(insides)
        if mark not in inside and _frames(inside, mark):
            text, border = inside, border + mark
        elif mark == "\t" and _mixes_tabs_and_spaces(text, lines):
            return None, border
        elif mark == "|" and all(_is_boxed(line) for line in lines if mark in line):
            return mark, mark
        else:
            return mark, border
    if "," in text and _commas_separate(text, height, in_code):
        return ",", border
    return None, border


def _frames(inside: str, mark: str) -> bool:
    """Whether a mark that is only at the ends of the lines has several cells within it."""
    weaker = _STRONG_MARKS[_STRONG_MARKS.index(mark) + 1 :]
    return any(other in inside for other in weaker) or bool(_SEVERAL_CELLS.search(inside))


def _is_boxed(line: str) -> bool:
    return line.lstrip().startswith("|") and line.rstrip().endswith("|")


def _mixes_tabs_and_spaces(text: str, lines: list[str]) -> bool:
    uneven = len({line.count("\t") for line in lines}) > 1
    return uneven and _SPACE_BETWEEN.search(text) is not None


def _commas_separate(text: str, height: int, in_code: bool) -> bool:
    if _SEPARATING_COMMA.search(text):
        return True
    # Each comma now stands between digits. It is decimal if spaces already separate the cells,
    # or if the text is a column of single numbers, some of them whole.
    if _ANY_SPACE_BETWEEN.search(text):
        return False
    column = is_square_number(height) and (height == 1 or text.count(",") < height)
    return in_code or not column
