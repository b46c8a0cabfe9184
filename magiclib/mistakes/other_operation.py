"""The mistake may be in the question: a grid whose sums differ can be magic for products."""

from collections.abc import Sequence
from contextlib import suppress

from magiclib.algebra import Value
from magiclib.algebra.operations import Operation
from magiclib.errors import MagicError
from magiclib.prose import Note
from magiclib.verification import Report, report_of

OTHER: dict[Operation, Operation] = {"sum": "product", "product": "sum"}


def magic_otherwise(rows: Sequence[Sequence[Value | None]], report: Report) -> Note | None:
    """The note on a full grid that is magic by the other operation, and not by that of `report`."""
    other = OTHER[report.operation]
    if len({line.total for line in report.lines}) > 1:
        with suppress(MagicError):  # Products past the limits are nobody's homework.
            theirs = report_of(rows, operation=other)
            # A zero in each line is no reason to speak of products.
            if theirs.verdict in ("magic", "normal") and (other == "sum" or theirs.constant):
                return Note(f"checking.instead.{other}", constant=theirs.constant)
    return None
