"""Tells the lines of a grid from the titles, rules and sentences around it.

A line has a *grade*, by how surely it is a row. A *core* runs from the first line of a grade to
the last, and each gives a *draft* of the grid. A line next to a core is a title, unless it looks
like a row with a mistake in it: that one is kept, so that the mistake is named.
"""

import re
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache
from itertools import islice
from typing import NamedTuple

from magiclib.errors import MagicError, excerpt
from magiclib.orders import MAX_ORDER, order_too_large
from magiclib.prose import Note
from magiclib.text.cells import is_cell, is_number, is_readable
from magiclib.text.joining import joined
from magiclib.text.notation import left_out, restored
from magiclib.text.regex import Regex
from magiclib.text.separators import Splitter, Table, split_rows
from magiclib.text.words import SAMPLE, is_row, is_term, numerals, words_of

_MAX_AROUND = MAX_ORDER
"""How many lines are searched for the grid, from each end of the text."""

_RULE = Regex(
    r"(?=.*?(?:--|==|:-|-:|\+-|\*\*\*|~~~))[-=+|:*~\s]++|\s*+_{4,}+\s*+",
    "«|:--|--:|»",
    "«____»",
    "| - | - |",
    whole=True,
)
_BORDER = Regex(
    r"\s*+\|?_{2,}+(?:(?:\|_{2,}+)++\|?|(?: _{2,}+)++)\s*+",
    "«|___|__|»",
    "« __ __»",
    "| __ | __ |",
    whole=True,
)
_SEVERAL_CELLS = Regex(r"[,;|&\t]|\S ++\S", "2x«;»", "«x 1»", " 2x ")
_LABEL = Regex(
    r"\A\s*+(?:[^\W\d][\w ]{0,40}=|\w[^,;|&:\t]{0,60}:"  # Words before a mark.
    r"|\(?\w\w?\)|[^\W\d]\.(?=\s)|\d\d?\.(?=\s)(?!.*\d\.(?!\d))|•"  # An item of a list.
    r"|(?:[^\W\d]{3,}+(?: \d\d?)?|[^\W\d]{1,2}+\d\d?) ?[\t,;]"  # A name in a cell of its own.
    r"|(?:[RL]|(?i:row|line|ligne|rangée) ?)\d\d?(?: -|[.)])? )\s*+",
    "«1st row: »8 1 6",
    "«b) »| 9 |",
    "«2. »8, 1, 6",
    "«Top;»8;1;6",
    "«Row 1 - »8 1 6",
    "«• »8 1 6",
    "8. 1. 6.",
)
_TOTAL = Regex(
    r"(?:=>?|->|→) *+([^\s=;|&]++)(?=\s*+$| / )", "8 1 6 «= 15» / 3 5 7 «→15»", "m = 8 1 6"
)


class _Grade(IntEnum):
    PLAIN = 0
    ALGEBRA = 1
    """It has expressions, drawn holes or a total."""
    LABELLED = 2
    DOUBTFUL = 3
    """It is one word, or has a word of two letters: "Ex 2"."""
    PROSE = 4


class Draft(NamedTuple):
    """One way to take a text's lines for rows of cells."""

    table: Table
    notes: list[Note]
    totals: list[str]
    """What stood after "=" at the end of a row."""
    is_likely: bool
    """Whether its lines are the grid even if they make no square."""
    was_flat: bool = False
    """Whether its table was folded from one list."""


def lines_of_text(text: str) -> list[str]:
    """The lines that are neither blank nor a rule. A line of tabs is a row of empty cells."""
    lines = [
        line
        for line in text.split("\n")
        if line.isdecimal() or "\t" in line or (line.strip() and not _is_rule(line))
    ]
    if len(lines) > MAX_ORDER**2 + 2 * _MAX_AROUND:
        raise order_too_large()
    return lines


def _is_rule(line: str) -> bool:
    return not line.strip("-=+|:*~_ ") and _RULE.fullmatch(line) is not None


def without_borders(lines: list[str]) -> tuple[list[str], list[Note]]:
    """Underscores among bars are a border, unless the grid needs them as a row of holes."""
    borders = set(filter(_BORDER.fullmatch, lines))
    others = [line for line in lines if line not in borders]
    if borders and sum("|" in line for line in others) >= max(map(len, map(words_of, borders))):
        return others, [Note("reading.border")]
    return lines, []


def draft_of(rows: list[str]) -> Draft:
    """The draft of lines that are known to be the rows of a program's grid."""
    table, split = split_rows(rows, in_code=True)
    return Draft(*joined(table, rows, split), totals=[], is_likely=True)


def drafts(lines: list[str], *, in_code: bool) -> Iterator[Draft]:
    """The drafts of a grid, from the one with the surest rows to the one with the most."""
    grade_of, seen = cache(_grade), []
    for grade in list(_Grade)[: _Grade.PROSE if len(lines) <= 3 * MAX_ORDER else 1]:
        core = _core(lines, grade, grade_of)
        start, end = core or (_suspects(lines) if grade == _Grade.PLAIN else (0, 0))
        while 0 < start < end and not words_of(lines[start - 1]):
            start -= 1
        while 0 < end < len(lines) and not words_of(lines[end]):
            end += 1
        rows, totals, labels = _bare(lines[start:end], grade)
        if rows and (core is not None, rows) not in seen:
            seen.append((core is not None, rows))
            table, split = split_rows(rows, in_code=in_code)
            above, below = _add_neighbours(table, split, lines[:start], lines[end:])
            notes = left_out(above + below)
            if labels:
                notes.append(Note("reading.label", text=excerpt(labels[0]), count=len(labels)))
            is_likely = core is not None and grade <= _Grade.ALGEBRA
            table, joins = joined(table, rows, split)
            yield Draft(table, notes + joins, totals, is_likely)
    if not seen:
        raise MagicError("no-numbers", "No grid of numbers was found in the text.")


def _grade(line: str) -> _Grade:
    if is_row(line):
        return _Grade.PLAIN
    (row,), _, labels = _bare([line], _Grade.LABELLED)
    words = words_of(row)
    doubts = [word for word in words if not is_term(word)]
    if not words or not all(len(word) == 2 and word.isalpha() for word in doubts):
        return _Grade.PROSE
    if not _SEVERAL_CELLS.search(row):
        return _Grade.PROSE if doubts else _Grade.DOUBTFUL
    return _Grade.DOUBTFUL if doubts else _Grade.LABELLED if labels else _Grade.ALGEBRA


def _bare(lines: list[str], grade: _Grade) -> tuple[list[str], list[str], list[str]]:
    """The lines without what a row of this grade may have at its ends; its totals and labels."""
    totals: list[str] = []
    labels: list[str] = []

    def without_total(total: re.Match[str]) -> str:
        before = total.string[max(total.start() - SAMPLE, 0) : total.start()]
        if not (_SEVERAL_CELLS.search(before) and is_readable(restored(total[1]))):
            return total[0]
        totals.append(restored(total[1]))
        return ""

    def without_label(label: re.Match[str]) -> str:
        if not _SEVERAL_CELLS.search(label.string[label.end() :]):
            return label[0]
        labels.append(label[0].strip(" \t,;"))
        return ""

    if grade >= _Grade.ALGEBRA:
        marks = "=>→"
        lines = [
            _TOTAL.sub(without_total, line) if any(mark in line for mark in marks) else line
            for line in lines
        ]
    if grade >= _Grade.LABELLED:
        lines = [
            without_label(label) + line[label.end() :] if (label := _LABEL.match(line)) else line
            for line in lines
        ]
    return lines, totals, labels


def _core(
    lines: list[str], grade: _Grade, grade_of: Callable[[str], _Grade]
) -> tuple[int, int] | None:
    near = range(min(len(lines), _MAX_AROUND))
    first = next((index for index in near if grade_of(lines[index]) <= grade), None)
    if first is None:
        return None
    end = len(lines) - 1
    last = next((end - index for index in near if grade_of(lines[end - index]) <= grade), end)
    # A lone row among lines with more numbers is their order or their totals, not the grid.
    around = lines[:first] + lines[last + 1 :]
    if first == last and sum(map(numerals, around)) > numerals(lines[first]):
        return None
    return first, last + 1


def _suspects(lines: list[str]) -> tuple[int, int]:
    """Where no line will do, those most like rows: reading them will say what is wrong."""
    near = lines[:_MAX_AROUND]
    if not any(map(words_of, near)):
        return 0, len(lines)
    faulty = [index for index, line in enumerate(near) if numerals(line) and not is_row(line)]
    likely = [index for index in faulty if not _has_name(words_of(lines[index]))] or faulty
    return (likely[0], likely[-1] + 1) if likely else (0, 0)


def _has_name(words: list[str]) -> bool:
    return any(word[:2].isalpha() and not is_cell(word) for word in words)


def _add_neighbours(
    table: Table, split: Splitter, above: list[str], below: list[str]
) -> tuple[list[str], list[str]]:
    """Adds faulty rows to the table, and a header with an empty corner. Returns the other lines."""
    above, below, width = above[-_MAX_AROUND:], below[:_MAX_AROUND], max(map(len, table))
    while above and (
        _is_faulty_row(cells := split(above[-1]), width, len(table))
        or _is_header_over_labels(cells, table)
    ):
        table.insert(0, cells)
        above.pop()
    while below and _is_faulty_row(cells := split(below[0]), width, len(table)):
        table.append(cells)
        below.pop(0)
    return above, below


def _is_faulty_row(cells: list[str], width: int, height: int) -> bool:
    words = list(islice(filter(None, cells), SAMPLE))
    numbers = sum(map(is_number, words))
    if len(cells) != width:
        return 2 * numbers > len(words) and not _has_name(words)
    near_misses = sum(word.lstrip("+-")[:1].isdecimal() and " " not in word for word in words)
    if all(cells) and height < width:
        numbers += sum(is_readable(word) and numerals(word) for word in words)
    return 2 * max(numbers, near_misses) > len(words) or (height < width and numbers > 0)


def _is_header_over_labels(cells: list[str], table: Table) -> bool:
    first_column = [row[0] for row in table[:2] if row]
    return (
        len(cells) == len(table[0])
        and not cells[0]
        and all(cells[1:])
        and first_column in (["0", "1"], ["1", "2"], ["A", "B"])
    )
