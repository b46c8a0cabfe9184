"""A text of many squares: the verdict of each, and a page of them as cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from math import ceil
from typing import NamedTuple

from magiclib import MagicError
from magiclib.errors import excerpt
from magiclib.text.reading import MAX_TEXT, Reading
from magiclib.text.several import Piece, read_all
from site_scripts.components.board.picture import picture_url
from site_scripts.components.board.tints import ranks_of
from site_scripts.components.entry.notation import reading_of
from site_scripts.components.entry.terms import LineTerms
from site_scripts.engine.request import Request
from site_scripts.locales import Locale

GROUPS = ("magic", "semi-magic", "not-magic", "incomplete", "broken")
CARDS_A_PAGE = 24

_BETWEEN_NEWS = 100
# What a card has room for.
_LARGEST_WITH_NUMBERS, _LONGEST_ROW, _LARGEST_DRAWN = 6, 15, 200


class Judged(NamedTuple):
    """`verdict` is `"broken"` if the piece has an error."""

    number: int
    piece: Piece
    verdict: str

    @property
    def group(self) -> str:
        return "magic" if self.verdict == "normal" else self.verdict


class Thumbnail(NamedTuple):
    """A small square has `tiles`, each a text and a tint, and a larger one a `picture`."""

    number: int
    verdict: str
    title: str
    words: str
    order: int = 0
    tiles: Sequence[tuple[str, int | None]] = ()
    picture: str = ""


@dataclass(frozen=True)
class Survey:
    """What the reader sees of the squares.

    Attributes:
        counts: How many squares each group has, if it has any.
        group: The only one to be listed, if one is chosen.
        opened: The square on the board, if one is. `before` and `after` number its neighbours.
    """

    total: int
    counts: dict[str, int]
    group: str
    page: int
    pages: int
    cards: Sequence[Thumbnail] = ()
    opened: Judged | None = None
    before: int | None = None
    after: int | None = None


# Reading 10,000 squares takes seconds, and turning a page must not.
_latest: dict[object, list[Judged]] = {}


def judged_in(text: str, request: Request, terms: LineTerms) -> list[Judged]:
    """Each square with its verdict; nothing, unless the text is plainly one of several."""
    decimal, zero = request.decimal_commas, request.is_on("zero")
    key = text, terms, decimal, zero
    if key in _latest or len(text) > MAX_TEXT:
        return _latest.get(key, [])
    judged: list[Judged] = []
    lines = text.count("\n") + 1
    for piece in read_all(text, lambda part: reading_of(part, decimal=decimal)[0]):
        judged.append(_judged(len(judged) + 1, piece, terms, zero=zero))
        if len(judged) % _BETWEEN_NEWS == 0:
            request.progress(piece.line, lines if lines > 1 else None)
    if len(judged) < 2 or not any(_is_plainly_a_square(one.piece) for one in judged):
        return []
    _latest.clear()
    return _latest.setdefault(key, judged)


def survey_of(judged: Sequence[Judged], request: Request) -> Survey:
    tally = Counter(one.group for one in judged)
    counts = {group: tally[group] for group in GROUPS if tally[group]}
    group = request["among"] if request["among"] in counts else ""
    listed = [one for one in judged if group in ("", one.group)]
    pages = ceil(len(listed) / CARDS_A_PAGE)
    if not request["square"].strip():
        page = min(request.whole("page", 1, len(judged)), pages) if request["page"] else 1
        shown = listed[(page - 1) * CARDS_A_PAGE : page * CARDS_A_PAGE]
        cards = [_card(one, request.say) for one in shown]
        return Survey(len(judged), counts, group, page, pages, cards)
    opened = judged[request.whole("square", 1, len(judged)) - 1]
    earlier = [one.number for one in listed if one.number < opened.number]
    after = next((one.number for one in listed if one.number > opened.number), None)
    page = min(len(earlier) // CARDS_A_PAGE + 1, pages)
    before = max(earlier, default=None)
    return Survey(len(judged), counts, group, page, pages, (), opened, before, after)


def fault_of(piece: Piece, say: Locale) -> str:
    """Why a piece is broken, and where it starts; nothing if it is whole."""
    if not isinstance(piece.found, MagicError):
        return ""
    return say("verifier.many.fault", line=piece.line, cause=say.error(piece.found))


def _judged(number: int, piece: Piece, terms: LineTerms, *, zero: bool) -> Judged:
    if isinstance(reading := piece.found, Reading):
        if zero:
            reading = replace(reading, rows=[[v or None for v in row] for row in reading.rows])
        try:
            return Judged(number, piece, terms.check(reading).report.verdict)
        except MagicError as error:
            piece = piece._replace(found=error)
    return Judged(number, piece, "broken")


def _is_plainly_a_square(piece: Piece) -> bool:
    """Four numbers on a line are more often a row of a square that is still being typed."""
    found = piece.found
    return isinstance(found, Reading) and (len(found.rows) > 2 or piece.text.count("\n") > 0)


def _card(judged: Judged, say: Locale) -> Thumbnail:
    number, piece, verdict = judged
    title = excerpt(piece.title) or say("verifier.many.square", number=str(number))
    if not isinstance(reading := piece.found, Reading):
        return Thumbnail(number, verdict, title, fault_of(piece, say))
    rows = reading.rows
    card = Thumbnail(number, verdict, title, say(f"verifier.many.verdicts.{verdict}"), len(rows))
    if len(rows) <= _LARGEST_WITH_NUMBERS:
        write, ranks = replace(say, notation=replace(reading.notation, bases=())), ranks_of(rows)
        tiles = [("" if v is None else write.cell(v), ranks.get(v)) for v in chain(*rows)]
        tiles = [(text.replace(" ", ""), tint) for text, tint in tiles]
        fits = max(len(text) for text, _ in tiles) * len(rows) <= _LONGEST_ROW
        return card._replace(tiles=[(text * fits, tint) for text, tint in tiles])
    return card._replace(picture=picture_url(rows)) if len(rows) <= _LARGEST_DRAWN else card
