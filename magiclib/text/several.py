"""A text that holds many squares.

A *part* is a run of lines. One that does not read as a square is cut, at the plainest kind of break
that it has: blank lines, then titles and lone numbers, then rules, then by the width of its rows.
So a broken square spoils its own part only, and no line is read more than a few times.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from itertools import groupby
from typing import NamedTuple, TypeAlias, cast

from magiclib.algebra import Expression
from magiclib.errors import MagicError
from magiclib.exact import Exact
from magiclib.text.outline import Role, TextLine, outline_of, usual_width
from magiclib.text.reading import MAX_TEXT, Reading, parse, read_problem, text_too_long
from magiclib.text.regex import Regex
from magiclib.verification import report_of

_END_MARKERS = ("0", "-1")

_NAMES = Regex(r"(?:[a-zA-Z]\b[\s,;]*+)++", "«a,b,c»", "a,2,c", whole=True)
_FIRST_NUMBER = Regex(r"\A\s*+(\d{1,4})[\s,;]++", "«2; »1 2 3 4", "x 1")


class Piece(NamedTuple):
    """One square of a text.

    Attributes:
        line: Where it starts, from 1.
        text: Its own lines.
        title: The title above it, if it has one.
        found: What was read, or why nothing could be. That error has the `line` too.
    """

    line: int
    text: str
    title: str
    found: Reading | MagicError


_Part: TypeAlias = Sequence[TextLine]
_Reader: TypeAlias = Callable[[str], Reading]

_BREAKS = ({Role.BLANK}, {Role.TITLE, Role.LONE}, {Role.RULE})


def parse_all(text: str) -> Iterator[list[list[Exact | None]] | MagicError]:
    r"""Each square of a text that holds many, as `parse` would read it alone.

    Blank lines, rules, titles, orders, counts and an end marker may stand between them. Lines are
    separate squares only if their block is not itself a square.

    Args:
        text: At most 64 MB.

    Yields:
        The rows of a square or, for a broken one, its `MagicError`. That names the line at which
            the square starts, from 1, and has it as `details["line"]`.

    Examples:
        >>> for square in parse_all("2\n1 2\n3 4\n\n1 2\n3\n\n5 6 7 8"):
        ...     print(square)
        [[1, 2], [3, 4]]
        Line 5: Row 2 has 1 value instead of 2.
        [[5, 6], [7, 8]]
    """
    if not isinstance(text, str):
        raise MagicError("not-text", "Only a text can be read. Decode bytes first.")
    return map(_numbers, read_all(text))


def read_all(text: str, read: _Reader = read_problem) -> Iterator[Piece]:
    """As `parse_all`, for squares that may have letters, with all that is known of each."""
    if len(text) > MAX_TEXT:
        raise text_too_long()
    return _pieces(text, _Cutter(read))


def _numbers(piece: Piece) -> list[list[Exact | None]] | MagicError:
    if isinstance(piece.found, MagicError):
        return piece.found
    if not any(Expression in map(type, row) for row in piece.found.rows):
        # Squares that are written alike may share one reading.
        return cast("list[list[Exact | None]]", list(map(list, piece.found.rows)))
    try:
        return parse(piece.text)
    except MagicError as error:
        return placed(error, piece.line)


def placed(error: MagicError, line: int) -> MagicError:
    """The error, which now names the line at which its square starts."""
    named = copy(error)
    named.args = (error.code, f"Line {line}: {error}")
    named.details = {**error.details, "line": line}
    return named


def _pieces(text: str, cutter: "_Cutter") -> Iterator[Piece]:
    """A text of one square is read whole, with its labels and its notes."""
    pieces = cutter.pieces(outline_of(text))
    first = []
    for piece in pieces:
        first.append(piece)
        if len(first) > 1 and any(isinstance(one.found, Reading) for one in (first[0], piece)):
            break
    else:
        if isinstance(whole := cutter.attempt(text), Reading):
            first = [Piece(first[0].line if first else 1, text, "", whole)]
    yield from first
    yield from pieces


class _Cutter:
    """Goes down the lines once, and so knows the title and the lone numbers above each square."""

    def __init__(self, read: _Reader) -> None:
        self._read = read
        self._title = ""
        self._lone: list[TextLine] = []
        self._rows = 0
        self._last: dict[str, Reading | MagicError] = {}

    def pieces(self, lines: _Part) -> Iterator[Piece]:
        self._rows = sum(line.role is Role.ROW for line in lines)
        yield from self._cut(lines, 0)
        if self._lone and self._lone[-1].text.strip() in _END_MARKERS:
            self._lone.pop()
        yield from self._of_order_one()

    def attempt(self, text: str) -> Reading | MagicError:
        """A part with no break of one kind is tried again for the next, but read only once."""
        if (text := text.strip("\n")) not in self._last:
            try:
                self._last = {text: self._read(text)}
            except MagicError as error:
                self._last = {text: error}
        return self._last[text]

    def _cut(self, part: _Part, level: int) -> Iterator[Piece]:
        rows = [at for at, line in enumerate(part) if line.role is Role.ROW]
        if not rows:
            self._pass(part)
            return
        start, end, width = rows[0], rows[-1] + 1, usual_width(part)
        # A last row that has lost all but one cell is no end marker.
        if level and end - start == width - 1 and [o.role for o in part[end:]] == [Role.LONE]:
            end += 1
        self._pass(part[:start])
        core = part[start:end]
        breaks = _BREAKS[level] if level < len(_BREAKS) else set()
        may_be_one = len(rows) <= 2 * max(line.width for line in core) + 2
        found = self.attempt(_joined(core)) if may_be_one else None
        if level and len(core) < len(part) <= width + 2 and not _is_full(found):
            # Empty rows of a spreadsheet, and headers, look like what stands between squares.
            whole = self.attempt(_joined(part))
            if isinstance(whole, Reading) and len(whole.rows) >= max(len(rows), width):
                core, found = part, whole
        if found and (_is_whole(found, core) or (level and self._is_one(core, width))):
            yield from self._piece(core, found)
        elif breaks:
            for _, run in groupby([*core, *part[end:]], lambda line: line.role in breaks):
                yield from self._cut(list(run), level + 1)
            return
        else:
            yield from self._by_width(core, width)
        self._pass(part[end:])

    def _is_one(self, lines: _Part, width: int) -> bool:
        """Whether lines that do not read are one broken square, rather than several squares."""
        rows = [line for line in lines if line.role is Role.ROW]
        height = sum(line.role is not Role.RULE for line in lines)
        if len(rows) == 1 or height > width + 1:
            return len(rows) == 1
        if width == 4 and all(line.width < 2 * width for line in rows):
            is_order = [line.text.strip() for line in self._lone[-1:]] == ["4"]
            if is_order or len(rows) < self._rows or {line.width for line in rows} != {4}:
                return True
        if height == width > 4:
            return not self._is_magic(rows[:1])
        return not self._are_squares(rows)

    def _by_width(self, lines: _Part, width: int) -> Iterator[Piece]:
        """One square a line, or squares with nothing between them."""
        if width > 4 and lines[1:] and _NAMES.fullmatch(lines[0].text):
            lines = lines[1:]
        stacked = len(lines) % width == 0 and (width == 4 or self._is_magic(lines[:width]))
        if self._are_squares(lines) and not stacked:
            for line in lines:
                yield from self._piece([line], self.attempt(line.text))
            return
        while lines:
            order = max(usual_width(lines[:3]), 2)
            square, lines = lines[:order], lines[order:]
            yield from self._piece(square, self.attempt(_joined(square)))

    def _are_squares(self, lines: _Part) -> bool:
        sample = lines[:5]
        found = (self.attempt(_without_order(line).text) for line in sample)
        return 2 * sum(isinstance(one, Reading) for one in found) >= len(sample)

    def _is_magic(self, lines: _Part) -> bool:
        found = self.attempt(_joined(lines))
        return isinstance(found, Reading) and report_of(found.rows).verdict != "not-magic"

    def _pass(self, lines: _Part) -> None:
        for line in lines:
            if line.role is Role.TITLE:
                self._title = line.text.strip(" \t,;#")
            elif line.role is Role.LONE:
                self._lone.append(line)

    def _piece(self, lines: _Part, found: Reading | MagicError) -> Iterator[Piece]:
        if len(lines) == 1 and (bare := _without_order(lines[0])) != lines[0]:
            lines, found = [bare], self.attempt(bare.text)
        order = len(found.rows) if isinstance(found, Reading) else usual_width(lines)
        if self._lone and self._lone[-1].text.split()[0].strip(",;") == str(order):
            self._lone.pop()
        yield from self._of_order_one()
        number, title, self._title = lines[0].number, self._title, ""
        found = placed(found, number) if isinstance(found, MagicError) else found
        yield Piece(number, _joined(lines), title, found)

    def _of_order_one(self) -> Iterator[Piece]:
        """Among the lone numbers passed, each that follows the order 1 is a square."""
        lone, self._lone, cells = self._lone, [], []
        while len(lone) > 1 and lone[-2].text.strip() == "1":
            cells.append(lone.pop())
            lone.pop()
        return (Piece(c.number, c.text, "", self.attempt(c.text)) for c in reversed(cells))


def _without_order(line: TextLine) -> TextLine:
    """A square on one line may start with its order."""
    order = _FIRST_NUMBER.search(line.text)
    if order and int(order[1]) ** 2 + 1 == line.width > 5:
        return line._replace(text=line.text[order.end() :])
    return line


def _joined(lines: _Part) -> str:
    return "\n".join(line.text for line in lines)


def _is_full(found: Reading | MagicError | None) -> bool:
    return isinstance(found, Reading) and not any(None in row for row in found.rows)


def _is_whole(found: Reading | MagicError, lines: _Part) -> bool:
    """Whether it was read with no row left out, as the rows of a second square might be."""
    return isinstance(found, Reading) and (
        len(lines) == 1 or all(note.key != "reading.left-out" for note in found.notes)
    )
