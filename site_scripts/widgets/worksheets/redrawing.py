"""Which grids an answer has to send.

A title is typed letter by letter, and a class set has hundreds of grids. So those that the page
already shows are left there, which it proves by a fingerprint in its field `shown`.
"""

from collections.abc import Container, Sequence
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from site_scripts.engine.request import Request
from site_scripts.widgets.worksheets.pagination import Page
from site_scripts.widgets.worksheets.plan import Plan
from site_scripts.widgets.worksheets.sheet_link import pack
from site_scripts.widgets.worksheets.versions import (
    Versions,
    held_versions,
    replace_one,
    spare,
    versions,
)

# The buttons that need the puzzles even if the page shows them.
_READING_THEM = {"replace", "editable", "project"}


class Redrawing(NamedTuple):
    """`sheets`, `spare` and `shown` are the new values of those fields.

    Attributes:
        versions: The puzzles, if anything needs them.
        stale: The numbers of the versions whose grids are to be sent.
    """

    versions: Versions
    stale: Container[int | None]
    sheets: str
    spare: str
    shown: str


def redrawing(request: Request, plan: Plan, pages: Sequence[Page], count: int) -> Redrawing:
    def fingerprint(word: str) -> str:
        return str(crc32(repr((word, plan, pages)).encode()))

    is_edit = bool(request.changed) and not request.linked and "draw" not in request.changed
    is_shown = is_edit and request["shown"] == fingerprint(request["sheets"])
    if is_shown and _READING_THEM.isdisjoint(request.changed):
        return Redrawing([], (), request["sheets"], request["spare"], request["shown"])

    held, wanted = held_versions(request, plan), pages[-1].version + 1
    dealt: Versions = []
    for version in islice(versions(request, plan, count, held), wanted):
        dealt.append(version)
        request.progress(len(dealt), 2 * wanted)
    replaced = replace_one(request, plan, dealt, held)
    word, stale = pack(plan, dealt), [replaced] if is_shown else range(wanted)
    return Redrawing(dealt, stale, word, spare(plan, held, dealt), fingerprint(word))
