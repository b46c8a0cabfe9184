"""Finds a grid that is written in brackets, as in a program.

A *group* is a pair of brackets with none inside. A *run* is groups of one kind with only
punctuation between them: the rows of a nested list, or a lone group that holds a whole grid.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

from magiclib.errors import MagicError, excerpt
from magiclib.orders import MAX_ORDER, order_too_large
from magiclib.prose import Note
from magiclib.text.layout import several_grids, shortened_grid
from magiclib.text.notation import left_out
from magiclib.text.regex import Regex
from magiclib.text.words import is_row, is_term, numerals, words_of

_Run: TypeAlias = list[re.Match[str]]

_OPENING = "[({"
_CLOSING = dict(zip(_OPENING, "])}", strict=True))
# A few for each row of the largest grid, as in a list of arrays, and as many to spare.
_MAX_BRACKETS = 10 * MAX_ORDER
_MAX_DEPTH = 10
_SMALLEST_GRID = 4
"""Fewer cells than this in brackets are more often an index or an aside than a grid."""
_CONTEXT = 60
"""How many characters are looked at on each side of the grid."""

_GROUP = Regex(r"[\[({]([^\[\](){}]*+)[\])}]", "[«[1, 2]», «(3, 4)»]", "[1, 2")
# A first bracket outside the repeat is searched for much faster.
_TOO_DEEP = Regex(rf"[\[({{][\[({{]{{{_MAX_DEPTH - 1}}}", "«[[[[[(((((»1", "[[[1]]]")
_CONTAINER = Regex(
    r"(?:\b(?:np|numpy|sympy|torch|pd)\.)?\b(?:array|[mM]atrix|Square|tensor|DataFrame)",
    "«np.array»(«Matrix»(",
    "subarray",
)
_BETWEEN_ROWS = Regex(
    rf"(?:[\s,;()]++|{_CONTAINER.source}){{0,9}}", "«, »", "«), array(»", " + ", whole=True
)
_BEFORE_LONE_GROUP = Regex(rf"(?:^|=|{_CONTAINER.source})$", "m «=»", "«np.array»", "see t")
_LIST_OF_ARRAYS = Regex(rf"\[\s*{_CONTAINER.source}$", "m = «[np.array»", "m = np.array")
# What may touch the grid on its line. Anything else, such as 2 * or .T, would change its cells.
_BEFORE = Regex(
    rf"(?:^|[=:>]|<-|\[\]|[^\W\d] |{_CONTAINER.source}|MatrixForm|Grid|vec!)\s*$",
    "m «<- »",
    "Solv«e »",
    "2 * ",
)
_AFTER = Regex(r"\A(?:[\s,;.]*+$|\s*+\}|[,;.]?\s++[^\W\d]|,\w++:)", "«;»", "« i»s magic", ".T")
_LINE = Regex(r".+", "«1 2»\n\n«3 4»", "\n")
_END_OF_ROW = Regex(r"[;\n]", "1 2«;» 3 4", "1, 2, 3, 4")


def check_brackets(text: str) -> None:
    """Refuse brackets nested deeper than any grid's, before any other work is spent on them."""
    if any(bracket in text for bracket in _OPENING) and _TOO_DEEP.search(text):
        raise _broken_brackets()


def bracketed_rows(text: str) -> tuple[list[str], list[Note]]:
    """What each group of the grid holds, if it is in brackets; and the note on the rest.

    >>> bracketed_rows("int t[2][2] = {{1, 2}, {3, 4}};")[0]
    ['1, 2', '3, 4']
    """
    opened = sum(text.count(bracket) for bracket in _OPENING if bracket in text)
    if opened > _MAX_BRACKETS:
        raise _broken_brackets()
    runs = list(_runs(text)) if opened else []
    large = [run for run in runs if _cells(run) >= _SMALLEST_GRID]
    found = large or [run for run in runs if _cells(run) and _stands_alone(text, run)]
    if not found:
        return [], []
    start, end = found[0][0].start(), found[0][-1].end()
    around = _first_lines(text[:start]) + _first_lines(text[end:])
    plain_rows = sum(is_row(line) and numerals(line) > 0 for line in around)
    if (plain_rows and not large) or (len(found) == 1 and _is_outnumbered(found[0], around)):
        return [], []
    if len(found) > 1 and "..." in text[end : found[1][0].start()]:
        raise shortened_grid()
    if len(found) > 1 or plain_rows > 1:
        raise several_grids()
    _check_context(text, start, end)
    if len(found[0]) > MAX_ORDER + 1:
        raise order_too_large()
    return [group[1] for group in found[0]], left_out(around)


def _runs(text: str) -> Iterator[_Run]:
    run: _Run = []
    for group in _GROUP.finditer(text):
        if run and not (
            text[group.start()] == text[run[-1].start()]
            and _BETWEEN_ROWS.fullmatch(text, run[-1].end(), group.start())
        ):
            yield run
            run = []
        run.append(group)
    if run:
        yield run


def _cells(run: _Run) -> int:
    """How many cells the run starts with; 0 if it is mostly something else."""
    words = [word for group in run[:_SMALLEST_GRID] for word in words_of(group[1])]
    cells = sum(map(is_term, words))
    return cells if 2 * cells > len(words) else 0


def _stands_alone(text: str, run: _Run) -> bool:
    before = _line_before(text, run[0].start()).rstrip(_OPENING + " ")
    return _BEFORE_LONE_GROUP.search(before) is not None


def _line_before(text: str, position: int) -> str:
    return text[max(position - _CONTEXT, 0) : position].rpartition("\n")[2]


def _first_lines(text: str) -> list[str]:
    return [line[0] for line in islice(_LINE.finditer(text), MAX_ORDER)]


def _is_outnumbered(run: _Run, around: list[str]) -> bool:
    """Whether a short flat list is more likely one row of something larger around it."""
    if len(run) > 1 or _END_OF_ROW.search(run[0][1]):
        return False
    return sum(map(numerals, around)) > len(words_of(run[0][1]))


def _check_context(text: str, start: int, end: int) -> None:
    """Refuse a run whose outer brackets do not match, or that is part of a calculation."""
    head = text[:start].rstrip(_OPENING + " \t\n")
    outer = [bracket for bracket in text[len(head) : start] if bracket in _OPENING]
    tail = text[end:]
    if len(outer) > _MAX_DEPTH or _CLOSING[text[start]] != text[end - 1]:
        raise _broken_brackets()
    for bracket in reversed(outer):
        tail = tail.lstrip(",; \t\n")
        if not tail.startswith(_CLOSING[bracket]):
            raise _broken_brackets()
        tail = tail[1:]
    # A list of arrays closes after its last array does.
    if "[" in head and _LIST_OF_ARRAYS.search(head[-_CONTEXT:]):
        head, tail = head[: head.rindex("[")], tail.lstrip().removeprefix("]")
        start = len(head)
    if tail.lstrip(", \t\n").startswith("]") or head.count("[") > head.count("]"):
        raise _broken_brackets()
    first = start - len(text[len(head) : start].lstrip())
    before, after = _line_before(text, first), tail[:_CONTEXT].partition("\n")[0]
    for code, allowed in (before, _BEFORE), (after, _AFTER):
        if not allowed.search(code):
            shown = excerpt(code.strip())
            message = f"{shown!r} beside the brackets may change the grid, and code is never run."
            raise MagicError("code-around-grid", message, text=shown)


def _broken_brackets() -> MagicError:
    return MagicError(
        "broken-brackets", "The brackets do not match, or do not enclose the rows of one grid."
    )
