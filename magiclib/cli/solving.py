"""Fill the holes of a grid, and show the steps. The exit status is 0 if solved, and 1 if not."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from magiclib import MagicError, explain
from magiclib.cli.files import add_file_argument, read_text
from magiclib.exact import spell, spell_fraction
from magiclib.homework import Explanation
from magiclib.homework.assignment import RULES
from magiclib.homework.explanation import conclusion_of
from magiclib.prose import Voice
from magiclib.prose.printing import grid_lines
from magiclib.solving.clock import Progress
from magiclib.solving.statement import SOUGHT
from magiclib.text.spelling import in_fractions

TIME_LIMIT = 120
_SEARCHING = f"Searching, for {TIME_LIMIT} s at most; Ctrl-C stops."
_SPINNER = "|/-\\"


def configure(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("--constant", metavar="C", help="what every line must come to")
    numbers = parser.add_mutually_exclusive_group()
    numbers.add_argument("--values", metavar="A..B|A,B,C", help="the numbers to use, each once")
    numbers.add_argument(
        "--rule",
        choices=RULES,
        help="insist on any numbers, or on 1 to n^2; by default, 1 to n^2 if the grid stays open",
    )
    parser.add_argument("--product", action="store_true", help="multiply along the lines")
    parser.add_argument("--whole", action="store_true", help="allow integers only")
    parser.add_argument("--having", metavar="P", help=f"one of: {', '.join(SOUGHT)}")
    parser.add_argument(
        "--keep-letters", action="store_true", help="answer in terms of letters that stand alone"
    )
    parser.add_argument("--zero-is-hole", action="store_true", help="read 0 as a hole")
    parser.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    parser.epilog = "The square goes to standard output, and the steps to standard error."
    # argparse would take -12..12, -3/2 and -a for flags, and has no public way to say otherwise.
    parser._negative_number_matcher = re.compile(r"-[^-h]")


def run(arguments: argparse.Namespace) -> int:
    text = read_text(arguments.file)
    with _in_kind(text, arguments.constant, arguments.values), _spinner() as progress:
        found = explain(
            text,
            constant=arguments.constant,
            values=arguments.values,
            operation="product" if arguments.product else "sum",
            whole=arguments.whole,
            having=arguments.having,
            keep_letters=arguments.keep_letters,
            rule=arguments.rule or "automatic",
            zero_is_hole=arguments.zero_is_hole,
            time_limit=TIME_LIMIT,
            progress=progress,
        )
    if arguments.json:
        print(_as_json(found))
    else:
        _print(found)
    return 0 if found.status == "solved" else 1


def _print(found: Explanation) -> None:
    printout = found._printout()
    print(*printout._replace(rows=()).lines(), sep="\n", file=sys.stderr)
    if found.status == "solved":
        print(*grid_lines(found.rows, replace(printout.notation, denominator=1)), sep="\n")
    elif conclusion_of(found).assignment.clues.count(0) > 1:
        print("If 0 marks a hole, add --zero-is-hole.", file=sys.stderr)


def _as_json(found: Explanation) -> str:
    """A value that is not a whole number becomes a text such as "3/2", which loses nothing."""
    notation = conclusion_of(found).assignment.notation
    say, exact = Voice(notation=notation), replace(notation, fractions=True, denominator=1)
    record = {
        "status": found.status,
        "constant": found.constant,
        "rows": found.rows,
        "letters": found.letters,
        "only": found.only,
        "steps": list(map(str, found.steps)),
        "notes": [note.told(say) for note in found.notes],
    }
    return json.dumps(record, default=exact.plain)


@contextmanager
def _in_kind(*texts: str | None) -> Iterator[None]:
    """A refusal quotes a value in decimals, unless the question is in fractions."""
    try:
        yield
    except MagicError as error:
        value = error.details.get("value")
        if value is None or not any(in_fractions(text or "") for text in texts):
            raise
        message = str(error).replace(spell(value), spell_fraction(value), 1)
        raise MagicError(error.code, message, **error.details) from None


@contextmanager
def _spinner() -> Iterator[Progress | None]:
    """Shows on a terminal that a search goes on, and wipes that line afterwards."""
    turns = 0

    def turn(done: int, total: int | None) -> None:
        nonlocal turns
        turns += 1
        spoke = _SPINNER[turns % len(_SPINNER)]
        print(f"\r{_SEARCHING} {spoke}", end="", file=sys.stderr, flush=True)

    try:
        yield turn if sys.stderr.isatty() else None
    finally:
        if turns:
            print(f"\r{' ' * (len(_SEARCHING) + 2)}\r", end="", file=sys.stderr)
