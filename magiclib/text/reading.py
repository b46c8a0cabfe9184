"""From a text to a grid, one job after another.

`characters` and `notation` make the text plain. `brackets` and `surroundings` find the rows,
`separators` splits them and `joining` mends cells with spaces. `layout` and `labels` remove what
is no cell, `cells` reads each value, and `margins` finds totals. A job that guesses gives a note.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from magiclib.algebra import Expression, Notation, Value
from magiclib.algebra.parser import bases_in
from magiclib.errors import MagicError, excerpt
from magiclib.exact import MAX_DIGITS, Exact
from magiclib.grids import check_shape
from magiclib.orders import MAX_ORDER, order_too_large
from magiclib.prose import Note
from magiclib.text.brackets import bracketed_rows, check_brackets
from magiclib.text.cells import cell_value, has_letters, is_readable
from magiclib.text.characters import plain_characters
from magiclib.text.doubts import check_commas, doubtful_letters, doubtful_points
from magiclib.text.layout import (
    check_layout,
    dots_as_holes,
    shortened_grid,
    square_table,
    without_markdown_header,
)
from magiclib.text.margins import Rows, without_margins
from magiclib.text.notation import without_notation
from magiclib.text.regex import Regex
from magiclib.text.separators import Table, check_marks, is_square
from magiclib.text.surroundings import Draft, draft_of, drafts, lines_of_text, without_borders

MAX_TEXT = 64_000_000

_OVER = Regex(r"/ ?[-+(]?(\d++)|[¼-¾⅐-⅞]", "1«/6» x«/2» 3«½»", "n/a")


@dataclass(frozen=True)
class Reading:
    """A square as a text gives it.

    Attributes:
        rows: Numbers, expressions, and `None` for each hole. A lone letter is an expression.
        notes: What was guessed or left out.
        constant: The total in the margins, if they agree on one.
        notation: How the text writes its values.
        bracketed: The cells that have brackets, as they are written.
    """

    rows: Rows
    notes: tuple[Note, ...] = ()
    constant: Value | None = None
    notation: Notation = Notation()  # noqa: RUF009  It is immutable.
    bracketed: tuple[str, ...] = ()


def parse(text: str, *, zero_is_hole: bool = False) -> list[list[Exact | None]]:
    """The square grid written in a text, with exact numbers and `None` for each hole.

    The text may come from a spreadsheet, a program, a document or a keyboard. It is never
    evaluated. Labels and totals around the grid are left out, and a lone letter is a hole.
    `explain` reads in the same way, says what it guessed, and takes expressions too.

    Args:
        text: At most 64 MB, with one grid of order 2,000 at most.
        zero_is_hole: Whether 0 marks a hole rather than the number.

    Raises:
        MagicError: If the text is broken, or could be read in two ways.

    Examples:
        >>> parse("8 1 6 / 3 ? 7 / 4 9 2")
        [[8, 1, 6], [3, None, 7], [4, 9, 2]]
        >>> parse("m = [[0.5, 1/3], [0, -2]]", zero_is_hole=True)
        [[Fraction(1, 2), Fraction(1, 3)], [None, -2]]
    """
    if not isinstance(text, str):
        raise MagicError("not-text", "Only a text can be read. Decode bytes first.")
    reading = _reading(*_draft(text), decimal_commas=False, letters=False)
    rows = cast("list[list[Exact | None]]", reading.rows)
    if zero_is_hole:
        return [[None if value == 0 else value for value in row] for row in rows]
    return rows


def read_problem(text: str, *, decimal_commas: bool = False) -> Reading:
    """As `parse`, for a grid that may have letters, and with all else that the text tells.

    With `decimal_commas`, a comma inside a number is known to mark its decimals.

    >>> read_problem("1,125 2.5 / 3 4", decimal_commas=True).rows[0]
    [Fraction(9, 8), Fraction(5, 2)]
    >>> reading = read_problem("x + 1; 2 = 9\\n?; 2x = 9")
    >>> reading.rows, reading.constant
    ([[x + 1, 2], [None, 2*x]], 9)
    >>> print(*reading.notes)
    What follows "=" at the end of a row was taken as its total.
    """
    draft, may_fold = _draft(text)
    lines = list(map("\t".join, draft.table))
    notes = doubtful_points(draft.table) + doubtful_letters(draft.table, lines)
    notation = notation_of(lines)
    bracketed = with_brackets(cell for line in lines if "(" in line for cell in line.split("\t"))
    reading = _reading(draft, may_fold, decimal_commas, letters=True)
    return Reading(reading.rows, (*reading.notes, *notes), reading.constant, notation, bracketed)


def with_brackets(cells: Iterable[str]) -> tuple[str, ...]:
    """Each different cell that has both brackets and letters."""
    return tuple(dict.fromkeys(cell for cell in cells if "(" in cell and has_letters(cell)))


def text_too_long() -> MagicError:
    limit = MAX_TEXT // 1_000_000
    return MagicError("text-too-long", f"A text can have at most {limit} MB.", limit=limit)


def cell_table(text: str) -> tuple[Table, bool]:
    """The cells that the text holds, and whether they may be one flat list."""
    draft, may_fold = _draft(text)
    return draft.table, may_fold


def _draft(text: str) -> tuple[Draft, bool]:
    if len(text) > MAX_TEXT:
        raise text_too_long()
    check_brackets(text)
    check_marks(text)
    text, notes = without_notation(plain_characters(text))
    groups, around = bracketed_rows(text)
    found: Iterable[Draft]
    if len(groups) > 1:
        found = [draft_of([group.replace("\n", " ").strip() for group in groups])]
    elif groups:
        lines = lines_of_text(groups[0].replace(";", "\n"))
        found = drafts([line for line in lines if not line.isspace()], in_code=True)
    elif "|" in text:
        lines, around = without_borders(lines_of_text(text))
        found = drafts(lines, in_code=False)
        found = (one._replace(table=without_markdown_header(one.table)) for one in found)
    else:
        found = drafts(lines_of_text(text), in_code=False)
    may_fold = len(groups) <= 1
    draft = _best(found, may_fold)
    if ("." in text and ".." in text) or "⋮" in text:
        notes += dots_as_holes(draft.table, was_flat=draft.was_flat)
    return draft._replace(notes=around + draft.notes + notes), may_fold


def _best(found: Iterable[Draft], may_fold: bool) -> Draft:
    """The first draft that is a grid as it stands, or else once laid out.

    If none is, the one whose refusal will best name the fault.
    """
    tried: list[Draft] = []
    for draft in found:
        # A caption may be what makes rows square that each end with a separator.
        has_rival = any(_is_grid(other.table) and not other.was_flat for other in tried)
        table, notes = square_table(draft.table, may_fold=may_fold)
        was_flat = len(draft.table) == 1 or len(draft.table) > 2 * len(table)
        tried.append(draft._replace(table=table, notes=draft.notes + notes, was_flat=was_flat))
        if _is_grid(draft.table) and (draft.is_likely or not has_rival):
            return tried[-1]
    grids = (draft for draft in tried if _is_grid(draft.table))
    return next(grids, None) or max(
        reversed(tried), key=lambda draft: (is_square(draft.table), draft.is_likely)
    )


def _is_grid(table: Table) -> bool:
    """Whether it is square, with cells all round its edge, which is where drafts differ."""
    if not is_square(table):
        return False
    edge = {*table[0], *table[-1], *(row[0] for row in table), *(row[-1] for row in table)}
    return all(cell.isdecimal() or is_readable(cell) for cell in edge)


def _reading(draft: Draft, may_fold: bool, decimal_commas: bool, *, letters: bool) -> Reading:
    table, notes = draft.table, draft.notes
    check_layout(table, may_fold=may_fold)
    if len(table) > MAX_ORDER:
        raise order_too_large()
    if not decimal_commas:
        check_commas(table)
    rows: Rows = []
    for index, cells in enumerate(table):
        rows.append(_row_values(cells, index, letters))
        table[index] = []  # At order 2,000, words and numbers together would double the memory.
    totals = list(map(cell_value, draft.totals))
    if totals:
        notes.append(Note("reading.totals-marked"))
    if may_fold and not draft.was_flat:  # Neither a program's rows nor a list has margins.
        rows, unmarked, guessed = without_margins(rows)
        totals, notes = totals + unmarked, notes + guessed
    if may_fold and len(rows) == 1 and (count := len(rows[0])) > 1:
        message = f"{count} values cannot fill a square, which takes 4, 9, 16, 25 and so on."
        raise MagicError("not-a-square-count", message, count=count)
    check_shape([len(row) for row in rows])
    stated = set(totals) - {None}
    return Reading(rows, tuple(dict.fromkeys(notes)), stated.pop() if len(stated) == 1 else None)


def _row_values(cells: list[str], row: int, letters: bool) -> list[Value | None]:
    # int reads a whole row of integers at once, but would also take 1_0 and any length.
    if max(map(len, cells), default=0) <= MAX_DIGITS and "_" not in "".join(cells):
        with suppress(ValueError):
            return list(map(int, cells))
    return [_value(cell, row, column, letters) for column, cell in enumerate(cells)]


def _value(cell: str, row: int, column: int, letters: bool) -> Value | None:
    if cell.isdecimal() and len(cell) <= MAX_DIGITS:
        return int(cell)
    if not letters and len(cell) == 1 and cell.isalpha():
        return None
    why = ""
    try:
        value = cell_value(cell)
        if letters or not isinstance(value, Expression):
            return value
        why = " To work with letters, call explain."
    except MagicError as error:
        if error.code == "number-too-long" or (letters and error.code != "not-a-number"):
            raise
        # Programs that call `parse` know one code for any cell that is no number.
        why = "" if error.code == "not-a-number" else f" {error}"
    if "..." in cell:
        raise shortened_grid()
    text = excerpt(cell)
    message = f"{text!r} at row {row + 1}, column {column + 1} is not a number.{why}"
    raise MagicError("cell-not-a-number", message, text=text, row=row, column=column)


def notation_of(lines: list[str]) -> Notation:
    """How these cells, or lines of cells between tabs, write their values."""
    lines = [line for line in lines if not line.isascii() or any(mark in line for mark in "/^*")]
    bottoms = {over[1] for line in lines for over in _OVER.finditer(line)}
    # Homework in tenths stays in tenths.
    bottom = next(iter(bottoms)) if len(bottoms) == 1 else None
    denominator = int(bottom) if bottom and len(bottom) <= 3 else 1
    return Notation(bool(bottoms), denominator or 1, bases_in(lines))
