"""All that was asked, read and checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from math import isqrt
from typing import Any, TypeAlias

from magiclib.algebra import Expression, Notation, Value
from magiclib.algebra.expression import letters_in
from magiclib.algebra.operations import Operation
from magiclib.algebra.parser import MAX_LETTERS, bases_in, too_many_letters
from magiclib.deduction.reasoning import MAX_DEDUCTION_ORDER
from magiclib.errors import MagicError, excerpt
from magiclib.exact import Exact, exact
from magiclib.grids import Cell, Grid, exact_rows, first_items, listed_rows
from magiclib.homework.letters import as_meant
from magiclib.orders import order_too_large
from magiclib.prose import Note
from magiclib.solving.problem import MAX_SOLVED_ORDER, MAX_VALUES
from magiclib.solving.statement import check_clues, checked_values
from magiclib.text.cells import read_cell
from magiclib.text.reading import Reading, read_problem, with_brackets
from magiclib.text.spelling import in_fractions
from magiclib.text.value_lists import parse_constant, parse_values

RULES = ("automatic", "any", "normal")
MAX_ALGEBRA_ORDER = 10
"""With letters or products."""

Rows: TypeAlias = list[list[Value | None]]


@dataclass(frozen=True)
class Assignment:
    """A problem.

    Attributes:
        values: The numbers to choose from, clues included, in rising order.
        names: The letter that names each hole that has one.
        notes: What was assumed in reading it.
        bracketed: The clues that were written with brackets, as they were.
    """

    rows: Rows
    constant: Value | None = None
    operation: Operation = "sum"
    values: Sequence[Exact] = ()
    whole: bool = False
    having: str | None = None
    names: Mapping[Cell, str] = field(default_factory=dict)
    notes: tuple[Note, ...] = ()
    notation: Notation = field(default_factory=Notation)
    bracketed: tuple[str, ...] = ()

    @property
    def order(self) -> int:
        return len(self.rows)

    @property
    def letters(self) -> list[str]:
        return letters_in([*chain(*self.rows), self.constant])

    @property
    def clues(self) -> list[Value]:
        return [value for value in chain(*self.rows) if value is not None]

    @property
    def is_full(self) -> bool:
        return len(self.clues) == self.order**2


def check_rule(rule: object) -> None:
    if rule not in RULES:
        text = excerpt(rule)
        message = f"No rule is called {text!r}. Use: {', '.join(RULES)}."
        raise MagicError("unknown-rule", message, text=text)


def assignment_from(
    problem: str | Grid | Reading,
    constant: object,
    values: object,
    operation: Operation,
    *,
    keep_letters: bool,
    zero_is_hole: bool,
) -> Assignment:
    """The grid, its constant and its numbers, from texts or from Python's own values."""
    numbers = None if values is None else _numbers(values)
    reading = _reading(problem, numbers)
    given = parse_constant(constant) if isinstance(constant, str) else _value(constant)
    rows = [[None if zero_is_hole and v == 0 else v for v in row] for row in reading.rows]
    meant = as_meant(rows, keep_letters=keep_letters, beside=[given])
    assignment = Assignment(
        meant.rows,
        reading.constant if given is None else given,
        operation,
        names={cell: name for name, cell in meant.names.items()},
        notes=(*reading.notes, *meant.notes),
        notation=_notation(reading.notation, [constant, values], operation),
        bracketed=reading.bracketed,
    )
    if assignment.order > MAX_DEDUCTION_ORDER:
        raise order_too_large(MAX_DEDUCTION_ORDER)
    if (assignment.letters or operation == "product") and assignment.order > MAX_ALGEBRA_ORDER:
        raise order_too_large(MAX_ALGEBRA_ORDER)
    if len(assignment.letters) > MAX_LETTERS:
        raise too_many_letters()
    return assignment if numbers is None else with_values(assignment, numbers)


def with_values(assignment: Assignment, numbers: Sequence[Exact]) -> Assignment:
    """A list leaves out the clues if it has one number for each hole, and none is a clue."""
    clues, notes = assignment.clues, assignment.notes
    plain = [clue for clue in clues if not isinstance(clue, Expression)]
    if plain and len(numbers) + len(plain) == assignment.order**2 and {*numbers}.isdisjoint(plain):
        numbers, notes = [*numbers, *dict.fromkeys(plain)], (*notes, Note("answers.without-clues"))
        check_clues(_numbers_only(assignment.rows), numbers, assignment.order)
    values = checked_values(numbers, assignment.order**2)
    check_clues(_numbers_only(assignment.rows), values, assignment.order)
    if clues and assignment.order > MAX_SOLVED_ORDER:
        raise order_too_large(MAX_SOLVED_ORDER)
    return replace(assignment, values=values, notes=notes)


def _numbers_only(rows: Rows) -> list[Exact | None]:
    return [None if isinstance(value, Expression) else value for value in chain(*rows)]


def _numbers(values: Any) -> list[Exact]:
    if isinstance(values, str):
        return parse_values(values)
    items = first_items(values, MAX_VALUES + 1)
    # That check has the words for what is no list, and for one that is too long.
    return checked_values(values if items is None else map(_number, items), 0)


def _number(item: object) -> object:
    return read_cell(item) if isinstance(item, str) else item


def _value(value: object) -> Value | None:
    return value if value is None or isinstance(value, Expression) else exact(value)


def _reading(problem: str | Grid | Reading, numbers: Sequence[Exact] | None) -> Reading:
    if isinstance(problem, Reading):
        return problem
    if not isinstance(problem, str):
        return _from_cells(listed_rows(problem, MAX_DEDUCTION_ORDER))
    if problem.strip() or not numbers:
        return read_problem(problem)
    order = max(isqrt(len(numbers)), 3)
    return Reading([[None] * order for _ in range(order)], (Note("answers.no-grid", order=order),))


def _from_cells(cells: Sequence[Sequence[Any]]) -> Reading:
    """A grid whose cells are numbers, holes, texts or expressions."""
    rows: Rows = [
        [None if isinstance(cell, str | Expression) else cell for cell in row] for row in cells
    ]
    rows = [list(row) for row in exact_rows(rows)]
    texts = [cell for cell in chain(*cells) if isinstance(cell, str)]
    for row, items in enumerate(cells):
        for column, cell in enumerate(items):
            if isinstance(cell, str | Expression):
                rows[row][column] = _cell(cell, row, column)
    fractions = any(type(cell).__name__ == "Fraction" for cell in chain(*cells))
    notation = _notation(Notation(fractions), texts, "product")
    return Reading(rows, notation=notation, bracketed=with_brackets(texts))


def _cell(cell: str | Expression, row: int, column: int) -> Value | None:
    try:
        return read_cell(cell) if isinstance(cell, str) else cell
    except MagicError as error:
        if error.code != "not-a-number":
            raise
    text = excerpt(cell)
    message = f"{text!r} at row {row + 1}, column {column + 1} is not a number."
    raise MagicError("cell-not-a-number", message, text=text, row=row, column=column)


def _notation(so_far: Notation, others: Iterable[object], operation: Operation) -> Notation:
    """Powers are answered as powers where they are multiplied: their sums are no powers."""
    texts = [other for other in others if isinstance(other, str)]
    bases = sorted({*so_far.bases, *bases_in(texts)}) if operation == "product" else []
    fractions = so_far.fractions or any(map(in_fractions, texts))
    return replace(so_far, fractions=fractions, bases=tuple(bases))
