"""Check a grid. The exit status is 0 if it is magic, and 1 if not."""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import fields, replace

from magiclib.algebra import Notation
from magiclib.checking import Checkup, check_up
from magiclib.cli.files import add_file_argument, read_text
from magiclib.errors import MagicError
from magiclib.prose import Voice
from magiclib.prose.reports import report_notes
from magiclib.text.reading import Reading, notation_of, read_problem
from magiclib.text.several import placed, read_all
from magiclib.text.value_lists import parse_constant
from magiclib.verification import checked_operation

_MAGIC, _NOT_MAGIC, _BROKEN = range(3)


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--constant", metavar="C", default="", help="what every line must make")
    parser.add_argument("--product", action="store_true", help="multiply each line, not add it")
    parser.add_argument("--all", action="store_true", help="check each square of a file of many")
    parser.add_argument("--json", action="store_true", help="print the whole report as JSON")


def run(arguments: argparse.Namespace) -> int:
    constant, beside = parse_constant(arguments.constant), notation_of([arguments.constant])
    operation = checked_operation("product" if arguments.product else "sum")

    def check(reading: Reading) -> Checkup:
        own = reading.notation
        fractions, bases = own.fractions or beside.fractions, own.bases or beside.bases
        reading = replace(reading, notation=Notation(fractions, bases=bases))
        return check_up(reading, constant=constant, operation=operation)

    text = read_text(arguments.file)
    if arguments.all:
        return _check_all(text, check, as_json=arguments.json)
    found = check(read_problem(text))
    if arguments.json:
        print(_as_json(found))
    else:
        say = Voice(notation=found.notation)
        print(*(note.told(say) for note in report_notes(found.report)), sep="\n", flush=True)
        for note in (*found.notes, *([found.mistake.told] if found.mistake else [])):
            print(note.told(say), file=sys.stderr)
    return _MAGIC if found.is_magic else _NOT_MAGIC


def _check_all(text: str, check: Callable[[Reading], Checkup], *, as_json: bool) -> int:
    """One line for each square, and the worst status."""
    statuses = set()
    for piece in read_all(text):
        try:
            found = check(piece.found) if isinstance(piece.found, Reading) else piece.found
        except MagicError as error:
            found = placed(error, piece.line)
        if isinstance(found, MagicError):
            print(json.dumps({"error": str(found), "line": piece.line}) if as_json else found)
            statuses.add(_BROKEN)
        else:
            print(_as_json(found) if as_json else f"Line {piece.line}: {_in_short(found)}")
            statuses.add(_MAGIC if found.is_magic else _NOT_MAGIC)
    if not statuses:
        raise MagicError("no-numbers", "No grid of numbers was found in the text.")
    return max(statuses)


def _in_short(found: Checkup) -> str:
    say = Voice(notation=found.notation)
    return " ".join(note.told(say) for note in (report_notes(found.report)[0], *found.notes))


def _as_json(found: Checkup) -> str:
    """A value that is not whole becomes a string such as "3/2" or "3*a", which loses nothing."""
    report, say = found.report, Voice(notation=found.notation)
    record = {field.name: getattr(report, field.name) for field in fields(report)}
    record["lines"] = [
        {"kind": line.kind, "index": line.index, "total": line.total, "ok": line.ok}
        for line in report.lines
    ]
    record["notes"] = [note.told(say) for note in found.notes]
    record["repair"] = [] if found.is_magic else None
    if found.mistake:
        keys = ("row", "column", "value")
        record["repair"] = [dict(zip(keys, one, strict=True)) for one in found.mistake.changes]
    return json.dumps(record, default=replace(found.notation, fractions=True).plain)
