"""Is this grid magic? The verdict follows the reader's typing."""

from collections.abc import Sequence

from magiclib import properties, verify
from magiclib.classification import DEFINITIONS
from magiclib.dudeney import dudeney_group
from magiclib.grids import Cell, Row, exact_rows
from magiclib.homework.letters import as_meant
from magiclib.verification import Report
from site_scripts.components.board import LARGEST_PICTURE, LARGEST_TABLE, make_board
from site_scripts.components.board.picture import picture_url
from site_scripts.components.entry import read_entry
from site_scripts.components.famous import recognise
from site_scripts.components.findings import describe
from site_scripts.components.lighting import NAMES, light
from site_scripts.engine.request import SWITCH, Answer, Request

EXAMPLES = {
    "lo-shu": "4 9 2\n3 5 7\n8 1 6",
    "near-miss": "[[2,7,6],[6,5,1],[4,3,8]]",
    "fives": "5 5 5\n5 5 5\n5 5 5",
    "semi-magic": "1 5 9\n6 7 2\n8 3 4",
    "durer": "16  3  2 13\n 5 10 11  8\n 9  6  7 12\n 4 15 14  1",
    "fractions": "  1 1/6 4/3\n7/6 5/6 1/2\n1/3 3/2 2/3",
}

IS_TOOL = True
DEFAULTS = {"grid": EXAMPLES["lo-shu"], "zero": "", "show": ""}
ADDRESS = ("grid", "zero", "show")
CHOICES = {"show": NAMES, "zero": SWITCH}
LINKED_AS = "verifier"

# The properties cost several times what the verdict does, so a larger grid lists them on request.
LARGEST_CLASSIFIED = 200


def answer(request: Request) -> Answer:
    entry = read_entry(request)
    say = entry.say
    with request.reading("grid"):
        rows = exact_rows(as_meant(entry.rows).rows)
    report = verify(rows)
    findings = describe(report, say)

    complete = report.verdict != "incomplete"
    waiting = complete and len(rows) > LARGEST_CLASSIFIED and not request["classify"]
    held = properties(rows) if complete and not waiting else frozenset()
    can_light = complete and len(rows) <= LARGEST_TABLE
    lit = None
    if can_light and request["show"] in NAMES:
        start = "play" if "show" in request.changed else "end"
        lit = light(rows, request["show"], say, start=start)

    shown: dict[str, object] = {}
    if len(rows) <= LARGEST_TABLE:
        marks = lit.marks if lit else _repeats(rows, report)
        shown["table"] = make_board(rows, say, report, marks=marks, texts=entry.typed)
    elif len(rows) <= LARGEST_PICTURE:
        shown["picture"] = picture_url(rows)

    sighting = recognise(rows)
    context = {
        **shown,
        "entry": entry,
        "findings": findings,
        "examples": EXAMPLES,
        "waiting": waiting,
        "states": _states(held, request["show"]) if complete and not waiting else {},
        "can_light": can_light,
        "lit": lit,
        "sighting": sighting,
        "group": dudeney_group(rows) if report.verdict == "normal" and len(rows) == 4 else None,
    }
    if lit and "show" in request.changed:
        return Answer(context, announce=f"{lit.title}. {lit.definition} {lit.summary}")
    spoken = [str(findings)]
    if sighting:
        spoken.append(say(f"famous.{sighting.key}.name") + ".")
    if remarkable := [say(f"properties.{name}.name") for name in DEFINITIONS if name in held]:
        spoken.append(say("verifier.also", names=remarkable))
    return Answer(context, announce=" ".join(spoken))


def warm_up() -> None:
    """Importing this module for the call is enough: it loads the reader of texts."""


def _repeats(rows: Sequence[Row], report: Report) -> dict[Cell, str]:
    repeated = set(report.repeated)
    return {
        (r, c): "repeated"
        for r, row in enumerate(rows)
        for c, value in enumerate(row)
        if value in repeated
    }


def _states(held: frozenset[str], shown: str) -> dict[str, str]:
    """The properties that the grid has, then those within its reach, to see where it fails."""
    needs = {name: definition.needs for name, definition in DEFINITIONS.items()}
    missed = [name for name in NAMES if name == shown or held.issuperset(needs.get(name, ()))]
    return {name: "has" for name in NAMES if name in held} | {
        name: "lacks" for name in missed if name not in held
    }
