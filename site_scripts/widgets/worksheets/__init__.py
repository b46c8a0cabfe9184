"""Sheets of puzzles for a class, with their key, ready to print.

`plan` says what they hold, `versions` deals it and `sheet_link` keeps it. `pagination` cuts it into
pages, of which `handout` and `figures` give the texts. `preview` has what is never printed,
and `redrawing` spares the page the grids that it has. `projection` shows them one at a time.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from site_scripts.components.board.typesetting import typeset_values
from site_scripts.components.puzzle_sheet.choices import KIND_CHOICES, offer_for
from site_scripts.components.puzzle_sheet.presets import KIND_DEFAULTS, is_primary, with_preset
from site_scripts.components.puzzle_sheet.wording import Wording
from site_scripts.engine.request import SWITCH, Answer, BadInput, Request
from site_scripts.widgets.worksheets import preview
from site_scripts.widgets.worksheets.editable import editable_copies
from site_scripts.widgets.worksheets.handout import Handout
from site_scripts.widgets.worksheets.pagination import Page, paginate
from site_scripts.widgets.worksheets.plan import (
    MAX_PUZZLES,
    MAX_VERSIONS,
    PROGRESSIONS,
    TOPS,
    read_plan,
    with_enough_versions,
)
from site_scripts.widgets.worksheets.projection import projection
from site_scripts.widgets.worksheets.redrawing import redrawing

_PRESET = {**KIND_DEFAULTS, "count": "12", "progress": "", "top": "3"}
IS_TOOL = True
DEFAULTS = {**_PRESET, "versions": "1", "key": "on"}
DEFAULTS |= dict.fromkeys(("age", "title", "instruction", "steps", "sheets"), "")
# A link that loses its end must not pass for another: see `_is_cut_short`, and the checksum that
# ends `sheets`.
ADDRESS = (
    *("order", "numbers", "level", "task", "largest", "multiple", "holes", "denominator"),
    *("progress", "top", "count", "versions", "title", "instruction"),
    *("key", "steps", "age", "sheets"),
)
CHOICES = {**KIND_CHOICES, "progress": PROGRESSIONS, "top": TOPS, "key": SWITCH, "steps": SWITCH}

# Four printed lines.
LONGEST_INSTRUCTION = 240


def answer(request: Request) -> Answer:
    request = with_enough_versions(with_preset(request, _PRESET, "sheets"))
    say, plan = request.say, read_plan(request)
    wording = Wording(plan.described, say)
    count = request.whole("count", 1, MAX_PUZZLES)
    wanted = request.whole("versions", 1, MAX_VERSIONS)
    title = request.title() or say("worksheets.default-title")
    usual = wording.instruction(young=is_primary(request))
    instruction = _own_instruction(request) or usual
    key = ("worked" if request.is_on("steps") else "key") * request.is_on("key")
    pages = paginate(plan, count, wanted, key)
    grids = redrawing(request, plan, pages, count)

    summary = preview.summary(pages, say)
    handout = Handout(plan, wording, title, instruction, pages, grids.versions)
    copies = editable_copies(handout, request) if "editable" in request.changed else None
    remarks = [*preview.remarks(plan.recipe, grids.versions[0], say)] if grids.versions else None
    context = {
        "asked": request,
        "offer": offer_for(plan.recipe),
        "handout": handout,
        "copies": copies,
        "projection": projection(handout, request) if "project" in request.changed else None,
        "pages": _with_progress(request, pages),
        "redrawn": grids.stale,
        "typeset": partial(typeset_values, stacked=plan.recipe.numbers == "fraction"),
        "solver_link": partial(preview.solver_link, request, wording),
        "usual": usual,
        "instructed": _task_instructed(request, plan.recipe.task),
        "is_primary": is_primary(request),
        "spare": grids.spare,
        "word": grids.sheets,
        "shown": grids.shown,
        "is_cut_short": _is_cut_short(request),
        "remarks": remarks,
        "limits": {"count": MAX_PUZZLES, "versions": MAX_VERSIONS},
        "summary": summary,
    }
    done = (
        say("worksheets.replaced")
        if "replace" in request.changed
        else f"{wording.name()}. {summary}"
    )
    return Answer(context, announce=done, data=copies)


def _own_instruction(request: Request) -> str:
    text = " ".join(request["instruction"].split())
    if len(text) > LONGEST_INSTRUCTION:
        refusal = request.say("worksheets.instruction-too-long", limit=LONGEST_INSTRUCTION)
        raise BadInput("instruction", refusal)
    return text


def _task_instructed(request: Request, task: str) -> str:
    """The task for which the teacher's own instruction was written."""
    is_new = request.linked or "instruction" in request.changed or not request["instruction"]
    return task if is_new else request["instructed"] or task


def _is_cut_short(request: Request) -> bool:
    """Our links start with `order`, and have `key` before `age`. A preset's has `age` alone."""
    named = request.changed if request.linked else ()
    return "order" in named and "sheets" not in named and ("key" in named or "age" not in named)


def _with_progress(request: Request, pages: Sequence[Page]) -> Iterator[Page]:
    """Filling the template is the second half of the work."""
    for done, page in enumerate(pages):
        request.progress(len(pages) + done, 2 * len(pages))
        yield page
