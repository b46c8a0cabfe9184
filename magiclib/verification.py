"""Is a grid magic, and if not, what is wrong with it?"""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import log2, prod
from typing import ClassVar, Literal, SupportsFloat, TypeAlias

from magiclib.algebra import Expression, Value
from magiclib.algebra.expression import terms_of, tidy
from magiclib.algebra.operations import Operation, combined
from magiclib.errors import MagicError, excerpt
from magiclib.exact import Exact, exact
from magiclib.grids import Grid, exact_rows
from magiclib.lines import LineKind, lines_of
from magiclib.orders import magic_constant
from magiclib.packed import row_and_column_totals
from magiclib.prose.printing import Printable, Printout
from magiclib.prose.reports import report_notes, table_of_lines

Verdict = Literal["normal", "magic", "semi-magic", "not-magic", "incomplete"]
_Cells: TypeAlias = Sequence[Value | None]

MAX_PRODUCT_DIGITS = 4000
"""A little under the most that Python agrees to print."""
_LARGEST_SHARED = 25
"""Past this order, the product of all the cells is too long to be worth a tie."""


@dataclass(frozen=True, slots=True)
class LineTotal:
    """What one line adds up to, or multiplies to.

    Attributes:
        kind: `"row"`, `"column"` or `"diagonal"`.
        index: From 0. Diagonal 0 starts at the top left, diagonal 1 at the top right.
        total: The sum or the product of its numbers, holes left out.
        ok: Whether that is the constant; `None` if the line has a hole.
    """

    kind: LineKind
    index: int
    total: Value
    ok: bool | None


@dataclass(frozen=True, slots=True)
class Report(Printable):
    """What `verify` found. It prints as sentences, and draws itself in a notebook.

    Attributes:
        verdict: `"normal"` (magic, with the numbers 1 to n²), `"magic"`, `"semi-magic"`,
            `"not-magic"` or, with holes, `"incomplete"`.
        constant: What the lines are measured against. Unless it was stated, it is the normal
            constant for sums of 1 to n², and otherwise the total that most full lines share,
            or `None` if no line is full. A tie goes to the grand total ÷ n (for products, its
            nth root) if the grid is full, then to the normal constant, then to the earliest line.
        lines: The rows, the columns, then both diagonals.
        repeated: The numbers that occur more than once, in increasing order.
        missing: The numbers from 1 to n² that do not occur. Products have none.
    """

    verdict: Verdict
    constant: Value | None
    lines: tuple[LineTotal, ...]
    repeated: tuple[Value, ...]
    missing: tuple[int, ...]

    operation: ClassVar[Operation] = "sum"

    def _printout(self) -> Printout:
        return Printout(report_notes(self))

    def _repr_html_(self) -> str:
        return self._printout().html() + table_of_lines(self)


class ProductReport(Report):
    """A report whose totals are products."""

    __slots__ = ()
    operation = "product"


def verify(
    grid: Grid,
    *,
    tolerance: SupportsFloat = 0,
    constant: SupportsFloat | None = None,
    operation: str = "sum",
) -> Report:
    """Add up or multiply every line of a grid, and list its repeated and missing numbers.

    Args:
        grid: Rows of numbers, with `None` for a hole.
        tolerance: A line passes if its total is within this of the constant.
        constant: What every line must make. By default, the likeliest: see `Report`.
        operation: `"sum"` or `"product"`. A product square is never `"normal"`.

    Raises:
        MagicError: If the grid is no square of numbers, or a product passes 4,000 digits.

    Examples:
        >>> report = verify([[2, 7, 6], [6, 5, 1], [4, 3, 8]])
        >>> report.verdict, report.constant, report.repeated, report.missing
        ('not-magic', 15, (6,), (9,))
        >>> [(line.kind, line.index, line.total) for line in report.lines if not line.ok]
        [('row', 1, 12), ('column', 0, 12)]
        >>> print(verify([[2, 36, 3], [9, 6, 4], [12, 1, 18]], operation="product"))
        Magic square of order 3: every line multiplies to 216.
    """
    margin = exact(tolerance)
    if margin < 0:
        raise MagicError("negative-tolerance", "The tolerance cannot be negative.")
    stated = None if constant is None else exact(constant)
    return _report(exact_rows(grid), stated, checked_operation(operation), margin)


def report_of(
    rows: Sequence[_Cells], *, constant: Value | None = None, operation: str = "sum"
) -> Report:
    """As `verify`, for a square of values that are known to be exact, and may have letters.

    A line passes if its total is the same expression as the constant. Letters leave no number
    missing.

    >>> from magiclib.algebra.expression import letter
    >>> report = report_of([[letter("a") + 1] * 2] * 2)
    >>> report.verdict, report.constant
    ('magic', 2*a + 2)
    """
    return _report(list(map(_packed, rows)), constant, checked_operation(operation), 0)


def checked_operation(operation: object) -> Operation:
    if isinstance(operation, str) and operation in ("sum", "product"):
        return "sum" if operation == "sum" else "product"
    text = excerpt(operation)
    message = f'The operation must be "sum" or "product", not {text!r}.'
    raise MagicError("unknown-operation", message, text=text)


def is_magic(grid: Grid, *, tolerance: SupportsFloat = 0) -> bool:
    """Whether all rows, all columns and both diagonals share one sum. Numbers may repeat.

    >>> is_magic([[5, 5, 5]] * 3), is_magic([[1, 2], [3, 4]])
    (True, False)
    """
    return verify(grid, tolerance=tolerance).verdict in ("magic", "normal")


def _packed(row: _Cells) -> _Cells:
    if not isinstance(row, array):
        with suppress(OverflowError, TypeError):
            return array("I", row)  # type: ignore[type-var]
    return row


def _report(
    rows: Sequence[_Cells], constant: Value | None, operation: Operation, margin: Exact
) -> Report:
    order = len(rows)
    totals = list(_totals(rows, operation))
    repeated, missing = _repeated_and_missing(rows)
    normal = operation == "sum" and missing == ()
    if constant is None:
        constant = magic_constant(order) if normal else _likeliest(totals, order, operation)
    lines = tuple(
        LineTotal(
            line.kind,
            line.number,
            total,
            _is_within(total, constant, margin) if full and constant is not None else None,
        )
        for line, (total, full) in zip(lines_of(order), totals, strict=True)
    )
    verdict = _verdict(lines, normal=normal)
    if operation == "product":
        return ProductReport(verdict, constant, lines, repeated, ())
    return Report(verdict, constant, lines, repeated, missing or ())


def _is_within(total: Value, constant: Value, margin: Exact) -> bool:
    gap = total - constant
    return not isinstance(gap, Expression) and -margin <= gap <= margin


def _likeliest(
    totals: Sequence[tuple[Value, bool]], order: int, operation: Operation
) -> Value | None:
    votes = Counter(total for total, full in totals if full)
    most = max(votes.values(), default=0)
    commonest = [total for total in votes if votes[total] == most]
    if len(commonest) > 1 and all(full for _, full in totals):
        # Numbers that are only misplaced leave the grand total as it should be.
        for share in _equal_shares([total for total, _ in totals[:order]], commonest, operation):
            return share
    if operation == "sum" and (normal := magic_constant(order)) in commonest:
        return normal
    return commonest[0] if commonest else None


def _equal_shares(
    row_totals: list[Value], candidates: list[Value], operation: Operation
) -> Iterator[Value]:
    """The candidates that, once for each row, make the grand total."""
    order = len(row_totals)
    if operation == "sum":
        if (share := tidy(sum(row_totals) * Fraction(1, order))) in candidates:
            yield share
    elif order <= _LARGEST_SHARED and all(len(terms_of(total)) == 1 for total in row_totals):
        grand = prod(row_totals)
        yield from (one for one in candidates if len(terms_of(one)) == 1 and one**order == grand)


def _verdict(lines: Sequence[LineTotal], *, normal: bool) -> Verdict:
    if any(line.ok is None for line in lines):
        return "incomplete"
    failing = {line.kind for line in lines if not line.ok}
    if not failing:
        return "normal" if normal else "magic"
    return "semi-magic" if failing == {"diagonal"} else "not-magic"


def _totals(rows: Sequence[_Cells], operation: Operation) -> Iterator[tuple[Value, bool]]:
    """For each line, its total and whether it is full."""
    packed = [row for row in rows if isinstance(row, array)]
    if operation == "sum" and len(packed) == len(rows):
        yield from ((total, True) for total in row_and_column_totals(packed))
    else:
        yield from (_total(line, operation) for line in chain(rows, zip(*rows, strict=True)))
    for diagonal in lines_of(len(rows))[-2:]:
        yield _total([rows[row][column] for row, column in diagonal.cells], operation)


def _total(cells: _Cells, operation: Operation) -> tuple[Value, bool]:
    values = [value for value in cells if value is not None]
    total = tidy(sum(values)) if operation == "sum" else line_product(values)
    return total, len(values) == len(cells)


def line_product(values: Sequence[Value]) -> Value:
    """The product of a line. One past the limit is refused before it is worked out."""
    if 0 in values:
        return 0
    whole = [value for value in values if type(value) is int]
    others = [value for value in values if type(value) is not int]
    numbers = [number for value in others for number in terms_of(value).values()]
    above = sum(map(log2, map(abs, chain(whole, (number.numerator for number in numbers)))))
    below = sum(log2(number.denominator) for number in numbers)
    if max(above, below) >= MAX_PRODUCT_DIGITS * log2(10):
        message = f"The product of a line can have at most {MAX_PRODUCT_DIGITS} digits."
        raise MagicError("product-too-long", message, limit=MAX_PRODUCT_DIGITS)
    return tidy(combined(((value, 1) for value in others), "product") * prod(whole))


def _repeated_and_missing(
    rows: Sequence[_Cells],
) -> tuple[tuple[Value, ...], tuple[int, ...] | None]:
    """With letters, nobody can tell which numbers are missing."""
    if _holds_one_to_n_squared(rows):
        return (), ()
    counts = Counter(chain.from_iterable(rows))
    twice = [value for value, times in counts.items() if times > 1 and value is not None]
    repeated = sorted(value for value in twice if not isinstance(value, Expression))
    if not all(isinstance(row, array) for row in rows) and Expression in set(map(type, counts)):
        return (*repeated, *(value for value in twice if isinstance(value, Expression))), None
    missing = (value for value in range(1, len(rows) ** 2 + 1) if value not in counts)
    return tuple(repeated), tuple(missing)


def _holds_one_to_n_squared(rows: Sequence[_Cells]) -> bool:
    """A quick yes for the common case: a byte a number, where counting would take a dict."""
    seen = bytearray(len(rows) ** 2 + 1)
    for row in rows:
        if not isinstance(row, array):
            return False
        try:
            for value in row:
                seen[value] = 1
        except IndexError:
            return False
    return 0 not in seen[1:]
