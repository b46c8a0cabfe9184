"""All that can be said of a grid as it was read. The command and the verifier's page both ask."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from magiclib.algebra import Expression, Notation, Value
from magiclib.algebra.expression import letters_in, terms_of
from magiclib.algebra.operations import Operation
from magiclib.algebra.parser import MAX_LETTERS, too_many_letters
from magiclib.homework import values_that_make_it_magic
from magiclib.homework.letters import as_meant
from magiclib.mistakes import GridMistake, find_mistake
from magiclib.mistakes.other_operation import OTHER, magic_otherwise
from magiclib.prose import Note
from magiclib.text.reading import Reading
from magiclib.verification import Report, report_of

LARGEST_RETRIED = 25
"""Up to this order, a grid that fails is tried with the other operation, and for its letters."""


@dataclass(frozen=True)
class Checkup:
    """A verdict, and what goes with it.

    Attributes:
        rows: With a hole wherever a letter only marks or names one.
        stated: The constant that was given, or else that of the margins.
        notation: How to write the totals.
        letters: The unknowns.
        notes: What was assumed, then what was noticed.
        instead: The other operation, if the grid is magic by that one alone.
        only_when: Values of the letters, if the grid is magic for those alone.
    """

    rows: Sequence[Sequence[Value | None]]
    report: Report
    stated: Value | None
    notation: Notation
    letters: Sequence[str] = ()
    notes: tuple[Note, ...] = ()
    instead: Operation | None = None
    only_when: dict[str, Value] | None = None

    @property
    def is_magic(self) -> bool:
        return self.report.verdict in ("magic", "normal")

    @property
    def fails(self) -> bool:
        """Whether it is full, and yet not magic."""
        return self.report.verdict in ("semi-magic", "not-magic")

    @cached_property
    def mistake(self) -> GridMistake | None:
        """The fewest cells to change. It takes a search, so it is found when first asked for."""
        if not self.fails or self.only_when:
            return None
        return find_mistake(self.rows, self.stated, self.report.operation)


def check_up(
    reading: Reading, *, constant: Value | None = None, operation: Operation = "sum"
) -> Checkup:
    """Verify what a text holds. A stated constant comes before that of its margins.

    >>> from magiclib.text.reading import read_problem
    >>> found = check_up(read_problem("2 36 3 / 9 6 4 / 12 1 18"))
    >>> print(found.report.verdict, *found.notes)
    not-magic The sums are different, but every line multiplies to 216: it is magic for products.
    """
    stated = reading.constant if constant is None else constant
    rows, notes, letters = reading.rows, reading.notes, []
    if any(Expression in map(type, row) for row in rows):
        rows, _, assumed = as_meant(rows, beside=[stated])
        notes, letters = notes + assumed, letters_in(value for row in rows for value in row)
        if len(letters) > MAX_LETTERS:
            raise too_many_letters()
    report = report_of(rows, constant=stated, operation=operation)
    # A sum of powers is no power.
    notation = reading.notation if operation == "product" else replace(reading.notation, bases=())
    found = Checkup(rows, report, stated, notation, letters, notes)
    if letters and found.is_magic:
        key = "checking.except-zero" if _divides_by_letters(rows) else "checking.always"
        return _noting(found, Note(key, count=len(letters), letters=letters))
    if found.fails and len(rows) <= LARGEST_RETRIED:
        return _with_letters_found(_with_other_operation(found))
    return found


def _noting(found: Checkup, note: Note) -> Checkup:
    return replace(found, notes=(*found.notes, note))


def _with_other_operation(found: Checkup) -> Checkup:
    operation = found.report.operation
    note = magic_otherwise(found.rows, found.report)
    return replace(_noting(found, note), instead=OTHER[operation]) if note else found


def _with_letters_found(found: Checkup) -> Checkup:
    operation = found.report.operation
    values = found.letters and values_that_make_it_magic(found.rows, found.stated, operation)
    if not values:
        return found
    equations = [Note("checking.equals", letter=name, value=values[name]) for name in values]
    return replace(_noting(found, Note("checking.only-when", values=equations)), only_when=values)


def _divides_by_letters(rows: Sequence[Sequence[Value | None]]) -> bool:
    terms = (term for row in rows for value in row for term in terms_of(value or 0))
    return any(exponent < 0 for term in terms for _, exponent in term)
