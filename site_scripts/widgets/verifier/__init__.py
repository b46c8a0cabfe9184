"""Is this grid magic? The verdict follows the reader's typing."""

from collections.abc import Sequence
from dataclasses import replace

from magiclib.checking import Checkup
from magiclib.grids import Cell, exact_rows
from magiclib.prose import Note
from site_scripts.components.board import LARGEST_PICTURE, LARGEST_TABLE, Board, make_board
from site_scripts.components.board.picture import picture_url
from site_scripts.components.entry import Entry, read_entry, source_of
from site_scripts.components.entry.notation import neutral_text
from site_scripts.components.entry.terms import OPERATIONS, terms_asked
from site_scripts.components.findings import Findings, describe
from site_scripts.components.lighting import NAMES
from site_scripts.engine.request import SWITCH, Answer, BadInput, Request, overlaid
from site_scripts.locales import Locale
from site_scripts.widgets.verifier.correction import STAGES, correction_of
from site_scripts.widgets.verifier.portrait import Portrait, portrait_of
from site_scripts.widgets.verifier.survey import Judged, fault_of, judged_in, survey_of
from site_scripts.widgets.verifier.written_out import written_out

EXAMPLES = {
    "lo-shu": "4 9 2\n3 5 7\n8 1 6",
    "near-miss": "[[2,7,6],[6,5,1],[4,3,8]]",
    "fives": "5 5 5\n5 5 5\n5 5 5",
    "semi-magic": "1 5 9\n6 7 2\n8 3 4",
    "durer": "16  3  2 13\n 5 10 11  8\n 9  6  7 12\n 4 15 14  1",
    "fractions": "  1 1/6 4/3\n7/6 5/6 1/2\n1/3 3/2 2/3",
    "letters": "x+3 x-4 x+1\nx-2   x x+2\nx-1 x+4 x-3",
    "products": " 2 36  3\n 9  6  4\n12  1 18",
}

# The properties cost several times what the verdict does, so a larger grid lists them on request.
LARGEST_CLASSIFIED = 200

_PLACE_IN_A_FILE = ("square", "among", "page")
# What each gesture puts an end to, unless it is given at the same time, as in a link.
_ENDS = {
    **dict.fromkeys(("grid", "cell", "size", "paste", "example"), ("mistake", *_PLACE_IN_A_FILE)),
    **dict.fromkeys(("constant", "operation", "zero", "square"), ("mistake",)),
    "among": ("page",),
}

IS_TOOL = True
DEFAULTS = {"grid": EXAMPLES["lo-shu"], "zero": "", "show": "", "constant": "", "operation": ""}
DEFAULTS |= dict.fromkeys(("mistake", *_PLACE_IN_A_FILE), "")
ADDRESS = tuple(DEFAULTS)
CHOICES = {"show": NAMES, "zero": SWITCH, "operation": OPERATIONS, "mistake": STAGES}
LINKED_AS = "verifier"


def answer(request: Request) -> Answer:
    request = _understood(request)
    try:
        entry = read_entry(request, request["constant"].split())
    except BadInput:
        if judged := _several(request):
            return _of_many(request, judged)
        raise
    # What was left out may be a second square.
    if any(note.key == "reading.left-out" for note in entry.notes) and (
        judged := _several(request)
    ):
        return _of_many(request, judged)
    return _of_one(request, entry)


def warm_up() -> None:
    """Importing this module for the call is enough: it loads the reader of texts."""


def _understood(request: Request) -> Request:
    """With an example's fields, and without those that were about the grid before."""
    ended = (name for used in request.changed for name in _ENDS.get(used.split("-")[0], ()))
    fields = {name: "" for name in ended if name not in request.changed}
    if grid := EXAMPLES.get(request["example"]):
        operation = "product" if request["example"] == "products" else ""
        fields |= {"grid": grid, "constant": "", "operation": operation}
        request = replace(request, changed=())
    return request.with_fields(fields)


def _text(request: Request) -> str:
    source = source_of(request)
    return "" if source in ("cell", "size") else request[source or "grid"]


def _several(request: Request) -> list[Judged]:
    return judged_in(_text(request), request, terms_asked(request, decimal=request.decimal_commas))


def _of_many(request: Request, judged: Sequence[Judged]) -> Answer:
    survey, say = survey_of(judged, request), request.say
    text = None if source_of(request) == "grid" else _text(request)
    request.unambiguous.pop("grid", None)
    context = {
        "asked": request,
        "examples": EXAMPLES,
        "survey": survey,
        "box": Entry([], say, text, offers_zero=request.is_on("zero")),
    }
    if not survey.opened:
        counts = survey.counts.items()
        groups = [say(f"verifier.many.groups.{name}", count=count) for name, count in counts]
        spoken = say("verifier.many.spoken", count=survey.total, groups=groups)
        return Answer(context, announce=spoken)
    if fault := fault_of(survey.opened.piece, say):
        return Answer({**context, "fault": fault}, announce=fault)
    fields = overlaid(request.fields, {"grid": survey.opened.piece.text})
    alone = replace(request, fields=fields, changed=(), unambiguous={})
    shown = _of_one(request, read_entry(alone, request["constant"].split()))
    return replace(shown, context={**shown.context, **context})


def _of_one(request: Request, entry: Entry) -> Answer:
    terms = terms_asked(request, decimal=request.decimal_commas or entry.say.decimal_comma)
    with request.reading("grid"):
        found = terms.check(entry.reading)
    say = replace(entry.say, notation=found.notation)
    findings, notes = _findings(found, say)
    correction = correction_of(found, entry, request, say)
    portrait = Portrait()
    if _has_a_portrait(found):
        waits = len(found.rows) > LARGEST_CLASSIFIED and not request["classify"]
        portrait = Portrait(waits) if waits else portrait_of(exact_rows(found.rows), request, say)

    context: dict[str, object] = {
        "asked": request,
        "examples": EXAMPLES,
        "survey": None,
        "box": entry,
        "entry": entry,
        "found": found,
        "voice": say,
        "notes": notes,
        "correction": correction,
        **vars(portrait),
        "table": None,
        "lines": [],
    }
    if len(found.rows) <= LARGEST_TABLE:
        wrong = dict.fromkeys(correction.right, "mistaken")
        marks = portrait.lit.marks if portrait.lit else wrong or _repeats(found)
        table = replace(_board(found, entry, say, marks), names=correction.right)
        context |= {"table": table, "lines": (lines := written_out(found, table))}
        # The lines that are written out show their own faults.
        findings = replace(findings, details=[]) if lines else findings
    elif len(found.rows) <= LARGEST_PICTURE:
        context["picture"] = picture_url(found.rows)
    context["findings"] = findings

    if (lit := portrait.lit) and "show" in request.changed:
        return Answer(context, announce=f"{lit.title}. {lit.definition} {lit.summary}")
    if correction.words and "mistake" in request.changed:
        return Answer(context, announce=correction.words)
    spoken = [str(findings), *(note.told(say) for note in notes), *portrait.spoken(say)]
    return Answer(context, announce=" ".join(spoken))


def _findings(found: Checkup, say: Locale) -> tuple[Findings, Sequence[Note]]:
    """The verdict in words, and the notes that it does not already say."""
    findings = describe(found.report, say, with_letters=bool(found.letters))
    if found.only_when:
        *notes, only_when = found.notes
        title = say("verifier.only-when.title", **only_when.facts)
        summary = say(f"verifier.only-when.{found.report.operation}")
        return replace(findings, title=title, summary=summary, details=[]), notes
    return replace(findings, details=[]) if found.instead else findings, found.notes


def _has_a_portrait(found: Checkup) -> bool:
    """Properties are about sums of numbers, and know of no stated constant."""
    is_plain = found.report.operation == "sum" and not found.letters
    return is_plain and (found.is_magic or (found.fails and found.stated is None))


def _board(found: Checkup, entry: Entry, say: Locale, marks: dict[Cell, str]) -> Board:
    board = make_board(found.rows, say, found.report, marks=marks, texts=entry.typed)
    if entry.formulas:
        return replace(board, text=neutral_text(entry.rows, entry.formulas, say.notation))
    return board


def _repeats(found: Checkup) -> dict[Cell, str]:
    repeated = set(found.report.repeated)
    return {
        (r, c): "repeated"
        for r, row in enumerate(found.rows)
        for c, value in enumerate(row)
        if value in repeated
    }
