"""Sheets of puzzles for a class, with their key, ready to print.

`plan` says what they hold, `versions` deals it and `sheet_link` keeps it. `pagination` cuts it into
pages, of which `handout` and `figures` give the texts. `preview` has what is never printed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from zlib import crc32

from site_scripts.components.board.typesetting import typeset_values
from site_scripts.components.puzzle_sheet.choices import KIND_CHOICES, offer_for
from site_scripts.components.puzzle_sheet.presets import KIND_DEFAULTS, is_primary, with_preset
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.engine.request import SWITCH, Answer, BadInput, Request, overlaid
from site_scripts.widgets.worksheets import preview
from site_scripts.widgets.worksheets.editable import editable_copies
from site_scripts.widgets.worksheets.handout import Handout
from site_scripts.widgets.worksheets.pagination import Page, paginate
from site_scripts.widgets.worksheets.plan import (
    MAX_PUZZLES,
    MAX_VERSIONS,
    PROGRESSIONS,
    Plan,
    read_plan,
    with_room_to_progress,
)
from site_scripts.widgets.worksheets.sheet_link import pack
from site_scripts.widgets.worksheets.versions import (
    Versions,
    held_versions,
    replace_one,
    spare,
    versions,
)

_PRESET = {**KIND_DEFAULTS, "count": "12", "progress": ""}
IS_TOOL = True
DEFAULTS = {**_PRESET, "versions": "1", "key": "on"}
DEFAULTS |= dict.fromkeys(("age", "title", "instruction", "steps", "sheets"), "")
# A link that loses its end must not pass for another: see `_is_cut_short`, and the checksum that
# ends `sheets`.
ADDRESS = (
    *("order", "numbers", "level", "task", "largest", "multiple", "holes", "denominator"),
    *("progress", "count", "versions", "title", "instruction", "key", "steps", "age", "sheets"),
)
CHOICES = {**KIND_CHOICES, "progress": PROGRESSIONS, "key": SWITCH, "steps": SWITCH}

# Four printed lines.
LONGEST_INSTRUCTION = 240


def answer(request: Request) -> Answer:
    request = with_room_to_progress(with_preset(request, _PRESET, "sheets"))
    say, plan = request.say, read_plan(request)
    request = replace(request, fields=overlaid(request.fields, {"numbers": plan.recipe.numbers}))
    wording = Wording(plan.recipe, say)
    count = request.whole("count", 1, MAX_PUZZLES)
    wanted = request.whole("versions", 1, MAX_VERSIONS)
    title = request.title() or say("worksheets.default-title")
    usual = wording.instruction(young=is_primary(request))
    instruction = _own_instruction(request) or usual
    key = ("worked" if request.is_on("steps") else "key") * request.is_on("key")
    pages = paginate(plan, count, wanted, key)

    # A title is typed letter by letter, so the grids that the page already shows are left there.
    word, kept = request["sheets"], request["spare"]
    is_shown = bool(request.changed) and not request.linked and "draw" not in request.changed
    is_shown = is_shown and request["shown"] == _fingerprint(word, plan, pages)
    shown: Versions = []
    replaced = None
    if not is_shown or {"replace", "editable"} & {*request.changed}:
        held = held_versions(request, plan)
        for version in islice(versions(request, plan, count, held), wanted):
            shown.append(version)
            request.progress(len(shown), 2 * wanted)
        replaced = replace_one(request, plan, shown, held)
        word, kept = pack(plan, shown), spare(plan, held, shown)

    summary = preview.summary(pages, say)
    handout = Handout(plan, wording, title, instruction, pages, shown)
    copies = editable_copies(handout, request) if "editable" in request.changed else None
    context = {
        "asked": request,
        "offer": offer_for(plan.recipe),
        "handout": handout,
        "copies": copies,
        "pages": _with_progress(request, pages),
        "redrawn": [replaced] if is_shown else range(wanted),
        "typeset": partial(typeset_values, stacked=plan.recipe.numbers == "fraction"),
        "solver_link": partial(preview.solver_link, request, wording),
        "usual": usual,
        "is_primary": is_primary(request),
        "spare": kept,
        "word": word,
        "shown": _fingerprint(word, plan, pages),
        "is_cut_short": _is_cut_short(request),
        "remarks": list(preview.remarks(plan.recipe, shown[0], say)) if shown else None,
        "limits": {"count": MAX_PUZZLES, "versions": MAX_VERSIONS},
        "summary": summary,
    }
    done = say("worksheets.replaced") if replaced is not None else f"{wording.name()}. {summary}"
    return Answer(context, announce=done, data=copies)


def _own_instruction(request: Request) -> str:
    text = " ".join(request["instruction"].split())
    if len(text) > LONGEST_INSTRUCTION:
        refusal = request.say("worksheets.instruction-too-long", limit=LONGEST_INSTRUCTION)
        raise BadInput("instruction", refusal)
    return text


def _is_cut_short(request: Request) -> bool:
    """Our links start with `order`, and have `key` before `age`. A preset's has `age` alone."""
    named = request.changed if request.linked else ()
    return "order" in named and "sheets" not in named and ("key" in named or "age" not in named)


def _fingerprint(word: str, plan: Plan, pages: Sequence[Page]) -> str:
    """Changes with whatever decides the grids on the pages."""
    return str(crc32(repr((word, plan, pages)).encode()))


def _with_progress(request: Request, pages: Sequence[Page]) -> Iterator[Page]:
    """Filling the template is the second half of the work."""
    for done, page in enumerate(pages):
        request.progress(len(pages) + done, 2 * len(pages))
        yield page
