"""What each line of a file of many squares is: a row, or something that stands between squares."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from magiclib.text.characters import plain_characters
from magiclib.text.regex import Regex
from magiclib.text.separators import is_square_number
from magiclib.text.words import SAMPLE, is_term

_MOST_IN_A_TITLE = 4

_LIST = Regex(
    r"[\[{][^\[\]{}:]*+[\]}]|\([^\[\]{}(),]*+,[^\[\]{}()]*+\)", "[«[1, 2]», «(3, 4)»]", "(x + 1)"
)
_LIST_OF_LISTS = Regex(
    rf"[\[{{(]\s*+(?:(?:{_LIST.source})[\s,]*+){{2,}}+[\]}})]",
    "[«[[1, 2], [3, 4]]», «{{5}, {6}}»]",
    "«((1, 2), (3, 4))» [1, 2]",
)
_WORD = Regex(r"""[^\s,;|&\[\]{}"'\\]++""", '[«8», "«1/2»"; «?»]', " | ; ")
_LABEL = Regex(r"\A[^:=\n]{0,40}+[:=]", "«Square 1:» 8 1 6", "«m =» 8 1 6", "8 1 6")
_RULE = Regex(r"[-=+|:*~_\s]*+", "«|--|--|»", "| 8 |", whole=True)
_LONE = Regex(r" *+[-+]?\d++ *+[,;\t]? *+", "«3»", "«-1;»", "3;;", whole=True)
_PADDED = Regex(r"(\d{1,4})[,;\t]{2,}+", "«3;;»", ";3;", whole=True)
_SIZE = Regex(r"\s*+(?!2 2\b)(\d{1,4})(?: | ?[x×] ?)\1\s*+", "«3 3»", "«2 x 2»", "2 2", whole=True)


class Role(Enum):
    BLANK = auto()
    RULE = auto()
    TITLE = auto()
    LONE = auto()
    """An order, a count or an end marker."""
    ROW = auto()


class TextLine(NamedTuple):
    number: int
    text: str
    role: Role
    width: int = 0


def outline_of(text: str) -> list[TextLine]:
    r"""The lines of a text, each with its number from 1, its role, and a row's count of cells.

    >>> [line.role.name for line in outline_of("Square 1\n2\n1 2\n3 4\n---\n")]
    ['TITLE', 'LONE', 'ROW', 'ROW', 'RULE', 'BLANK']
    """
    return _with_spoilt_rows(_single_spaced(_with_sizes(list(_lines(plain_characters(text))))))


def _lines(text: str) -> Iterator[TextLine]:
    """A program's list of rows counts as one line, and stands apart from all else."""
    number, start = 1, 0
    for found in _LIST_OF_LISTS.finditer(text):
        before = text[start : found.start()]
        yield from (_line(at, line) for at, line in enumerate(before.split("\n")[:-1], number))
        number += before.count("\n")
        yield from _listed(found[0], number)
        # What follows on its line is punctuation, or the rest of a call.
        number, start = number + found[0].count("\n"), found.end()
        if (end := text.find("\n", start, start + SAMPLE)) > 0 and "[" not in text[start:end]:
            start = end
    yield from (_line(at, line) for at, line in enumerate(text[start:].split("\n"), number))


def _listed(lists: str, number: int) -> Iterator[TextLine]:
    """Lists that are too few or too many to be rows may each be a square."""
    inner = [_line(0, one[0].replace("\n", " ")) for one in _LIST.finditer(lists)]
    yield TextLine(number, "", Role.BLANK)
    if len(inner) != (width := usual_width(inner)) and width > 4 and is_square_number(width):
        start = 0
        for one, line in zip(_LIST.finditer(lists), inner, strict=True):
            number, start = number + lists.count("\n", start, one.start()), one.start()
            yield line._replace(number=number)
    else:
        yield TextLine(number, lists, Role.ROW, len(inner) ** 2)
    yield TextLine(number, "", Role.BLANK)
    yield TextLine(number, "", Role.BLANK)


def _line(number: int, text: str) -> TextLine:
    if not text.strip():
        return TextLine(number, text, Role.BLANK)
    if _LONE.fullmatch(text):
        return TextLine(number, text, Role.LONE)
    bare = _LABEL.sub("", text).replace("\\hline", "")
    words = [word[0] for word in _WORD.finditer(bare) if word[0] != "/"]
    if _RULE.fullmatch(text) and (len(words) < 2 or any(len(word) > 1 for word in words)):
        return TextLine(number, text, Role.RULE)
    if not words:
        return TextLine(number, text, Role.RULE if _LABEL.search(text) is None else Role.TITLE)
    # A row of a spreadsheet may have one cell among empty ones.
    marks = max(map(text.count, ",;|\t"))
    if _is_row(words[:SAMPLE]) and (len(words) > 1 or marks > 1):
        return TextLine(number, text, Role.ROW, len(words) if len(words) > 1 else marks + 1)
    return TextLine(number, text, Role.TITLE)


def _is_row(words: Sequence[str]) -> bool:
    """Whether most are cells, be they mistyped. A few beside a name are a title: "Square 1 / 8"."""
    cells = [word.lstrip("(+-")[:1].isdecimal() or is_term(word) for word in words]
    is_named = any(words[end][:2].isalpha() and not cells[end] for end in (0, -1))
    return 2 * sum(cells) > len(words) and not (is_named and sum(cells) <= _MOST_IN_A_TITLE)


def _with_sizes(lines: list[TextLine]) -> list[TextLine]:
    """Over rows of that width, `3 3` is an order. Over as many full rows, so is `3;;`."""
    for at, (line, below) in enumerate(pairwise(lines)):
        if size := _SIZE.fullmatch(line.text):
            is_order = below.width in (int(size[1]), int(size[1]) ** 2)
        else:
            padded = _PADDED.fullmatch(line.text)
            order = int(padded[1]) if padded and int(padded[1]) == below.width else 0
            is_order = (
                sum(row.width == order for row in lines[at + 1 : at + 1 + order]) == order > 0
            )
        if is_order:
            lines[at] = TextLine(line.number, line.text, Role.LONE)
    return lines


def _with_spoilt_rows(lines: list[TextLine]) -> list[TextLine]:
    """A line that the rows around it need to make a square is a row, whatever it looks like."""
    runs = [list(run) for _, run in groupby(lines, lambda line: line.role is Role.ROW)]
    for above, odd, below in zip(runs, runs[1:], runs[2:], strict=False):
        is_odd = len(odd) == 1 and odd[0].role in (Role.TITLE, Role.LONE)
        if is_odd and above[-1].width == below[0].width == len(above) + 1 + len(below):
            odd[0] = odd[0]._replace(role=Role.ROW, width=below[0].width)
    return list(chain.from_iterable(runs))


def _single_spaced(lines: list[TextLine]) -> list[TextLine]:
    """Where a blank line or a rule follows every row, it parts no squares."""
    if any(one.role is other.role is Role.ROW for one, other in pairwise(lines)):
        return lines
    spacing = {
        at
        for at, (above, line, below) in enumerate(zip(lines, lines[1:], lines[2:], strict=False), 1)
        if above.role is below.role is Role.ROW
        and (line.role is Role.BLANK or (line.role is Role.RULE and "--" in line.text))
    }
    return [line for at, line in enumerate(lines) if at not in spacing]


def usual_width(lines: Sequence[TextLine]) -> int:
    widths = Counter(line.width for line in lines if line.role is Role.ROW)
    return max(widths, key=widths.__getitem__, default=0)
