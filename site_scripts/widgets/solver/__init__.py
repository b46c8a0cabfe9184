"""A problem as it is set: typed in, revealed one hint at a time, or solved with all its steps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from magiclib import MagicError
from magiclib.algebra import Value
from magiclib.deduction.reasoning import MAX_DEDUCTION_ORDER
from magiclib.deduction.worked_step import WorkedStep
from magiclib.homework.assignment import RULES, Assignment
from magiclib.homework.explanation import conclusion_of
from magiclib.homework.letters import as_meant
from magiclib.orders import order_too_large
from magiclib.prose import Note
from magiclib.solving.statement import SOUGHT
from site_scripts.components.board import Board, make_board
from site_scripts.components.board.running_sums import running_sums
from site_scripts.components.entry import Entry, read_entry
from site_scripts.components.entry.terms import OPERATIONS, operation_asked
from site_scripts.components.explanation import Said, in_words
from site_scripts.components.explanation.frames import frame_of, written_over
from site_scripts.components.player import Film
from site_scripts.engine.request import SWITCH, Answer, BadInput, Request
from site_scripts.engine.request import overlaid as overlaid
from site_scripts.locales import Locale
from site_scripts.widgets.solver import question as asking
from site_scripts.widgets.solver.examples import EXAMPLES
from site_scripts.widgets.solver.searching import TIME_LIMITS, Searched, search
from site_scripts.widgets.solver.solution import (
    Conclusion,
    concluded,
    premise_of,
    steps_of,
)

_TERMS = ("constant", "values", "rule", "zero", "operation", "having", "letters")
_NO_TERMS = dict.fromkeys(_TERMS, "")
IS_TOOL = True
LINKED_AS = "solver"
DEFAULTS = {**EXAMPLES["three-clues"], **_NO_TERMS, "hints": "", "edit": ""}
ADDRESS = ("grid", *_TERMS, "hints", "edit")
CHOICES = {"rule": RULES, "operation": OPERATIONS, "having": SOUGHT}
CHOICES |= dict.fromkeys(("edit", "zero", "letters"), SWITCH)

_MOST_HINTS = 2 * MAX_DEDUCTION_ORDER**2
# Whether using a field opens the grid for typing, or closes it.
_EDITS = {"edit": True, "cell": True, "paste": True, "size": True, "grid": False, "hints": False}
_TYPED = {"grid", "constant", "values"}
_CLUE_FAULTS = ("repeated-clue", "clue-not-in-values")


def answer(request: Request) -> Answer:
    if example := EXAMPLES.get(request["example"]):
        request = replace(request.with_fields(_NO_TERMS | example), changed=())
    elif request["size"] == "0":
        request = request.with_fields(_NO_TERMS)
    request = asking.with_rule_in_words(request)
    entry = read_entry(request, beside=f"{request['constant']} {request['values']}".split())
    entry = asking.fitted_to_the_list(request, entry)
    editor = _editor(request, entry)

    context = {"asked": request, "entry": entry, "examples": EXAMPLES, "editor": editor}
    context |= {"kinds": [request.say(f"solver.kinds.{kind}") for kind in asking.KINDS]}
    context |= {"sought": SOUGHT, "notes": entry.notes, "offers": []}
    context |= {"hints": None, "film": None, "conclusion": None, "steps": [], "offers_more": False}
    if not example and _is_editing(request):
        return Answer({**context, "editing": True, "table": editor})
    shown = _solved(request, entry, editor)
    return replace(shown, context={**context, "editing": False, **shown.context})


def _editor(request: Request, entry: Entry) -> Board:
    with request.reading("grid"):
        if len(entry.rows) > MAX_DEDUCTION_ORDER:
            raise order_too_large(MAX_DEDUCTION_ORDER)
        meant = as_meant(entry.rows, keep_letters=request.is_on("letters")).rows
        report = running_sums(meant, None, operation_asked(request))
    return make_board(entry.rows, entry.say, report, texts=entry.typed)


def _is_editing(request: Request) -> bool:
    sources = (name.split("-")[0] for name in reversed(request.changed))
    return next((_EDITS[name] for name in sources if name in _EDITS), bool(request["edit"]))


def _solved(request: Request, entry: Entry, editor: Board) -> Answer:
    question, hints = asking.question_of(request, entry), _hints(request)
    try:
        return _shown(search(question, _stage(request), request), entry, hints)
    except MagicError as error:
        if error.code in _CLUE_FAULTS:
            return _misfit(editor, error, hints)
        raise BadInput(asking.field_at_fault(error, question), entry.say.error(error)) from error


def _hints(request: Request) -> int | None:
    """How many hints to give, or `None` for everything. A new problem starts again from none."""
    if not request["hints"].strip():
        return None
    if "hints" not in request.changed and (request["example"] or {*ADDRESS} & {*request.changed}):
        return 0
    return request.whole("hints", 0, _MOST_HINTS)


def _stage(request: Request) -> str:
    if request["search"]:
        return request.choice("search", list(TIME_LIMITS))
    return "typing" if request.changed and request.changed[-1] in _TYPED else "first"


def _misfit(editor: Board, error: MagicError, hints: int | None) -> Answer:
    """A clue that the numbers to use rule out is shown on the grid, like any other conflict."""
    say, tiles = editor.say, [[*row] for row in editor.tiles]
    row, column = error.details["row"], error.details["column"]
    tiles[row][column] = tiles[row][column]._replace(mark="culprit")
    conclusion = Conclusion("impossible", say("answers.title.impossible"), Said(say.error(error)))
    shown = {"table": replace(editor, tiles=tiles), "conclusion": conclusion}
    announce = f"{conclusion.title}. {conclusion.summary}"
    return Answer({**shown, "hints": None if hints is None else 0}, announce)


def _shown(result: Searched, entry: Entry, hints: int | None) -> Answer:
    found, assignment = result.found, conclusion_of(result.found).assignment
    say = replace(entry.say, notation=assignment.notation)
    steps = steps_of(found, cell_by_cell=hints is not None)
    hints = None if hints is None else min(hints, len(steps))
    ended, steps = hints in (None, len(steps)), steps[:hints]
    said = [in_words(step, say) for step in steps]
    frames = [frame_of(step, said[at], at + 1, say) for at, step in enumerate(steps)]
    spoken = [frame["caption"] for frame in frames[-1:] if hints]
    conclusion = concluded(found, say) if ended else None
    if conclusion:
        only = conclusion.only and say(f"answers.only.{conclusion.only}")
        spoken += [f"{conclusion.title}.", str(conclusion.summary), only, conclusion.rule]
    if hints is None and found.status == "solved":
        finished = say(f"solver.finished.{assignment.operation}", constant=found.constant)
        frames.append({"caption": finished})
    # Until its letters are found, a constant that has some judges no line.
    constant = found.constant if ended else None if assignment.letters else assignment.constant
    notes = found.notes if ended else assignment.notes
    unsettled = ended and not result.settled
    board = _board(assignment, steps, constant, say)
    before, html = written_over(assignment.rows, steps, say), {str(s): s.html(board) for s in said}
    shown = {
        "table": board,
        "film": Film(frames, say("solver.opening"), 2600, "end", before, html) if frames else None,
        "steps": said,
        "conclusion": conclusion,
        "premise": premise_of(found, say),
        "notes": notes,
        "offers": [*_offers(notes, assignment, entry)],
        "hints": hints,
        "offers_more": unsettled and result.seconds < TIME_LIMITS["longest"],
    }
    goes_on = unsettled and result.seconds < TIME_LIMITS["long"]
    return Answer(shown, announce=" ".join(spoken), data={"searchOn": goes_on})


def _offers(
    notes: Sequence[Note], assignment: Assignment, entry: Entry
) -> Iterator[tuple[str, str]]:
    """The options that the problem seems to call for, each as a field and its value."""
    has_powers = assignment.operation == "sum" and entry.say.notation.bases
    if has_powers or any(note.key == "checking.instead.product" for note in notes):
        yield "operation", "product"
    if assignment.names:
        yield "letters", "on"


def _board(
    assignment: Assignment, steps: Sequence[WorkedStep], constant: Value | None, say: Locale
) -> Board:
    written = {(row, column): value for step in steps for row, column, value in step.writes}
    rows = [
        [written.get((r, c), clue) for c, clue in enumerate(row)]
        for r, row in enumerate(assignment.rows)
    ]
    board = make_board(
        rows,
        say,
        running_sums(rows, constant, assignment.operation),
        marks=dict.fromkeys(written, "found"),
        earlier=[*assignment.clues, *(write[2] for step in steps for write in step.writes)],
    )
    return replace(board, names=assignment.names)
