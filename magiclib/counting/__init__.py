"""List and count the normal magic squares of the small orders, by search."""

from collections.abc import Callable, Iterator

from magiclib.counting import order_five, small_orders
from magiclib.errors import MagicError, check_progress
from magiclib.grids import in_rows
from magiclib.orders import checked_order
from magiclib.square import Square

MAX_LISTED = 4
MAX_COUNTED = 5


def all_squares(order: int) -> Iterator[Square]:
    """Every normal magic square of an order up to 4, once for its eight symmetries.

    Each is in standard form, and they come in reading order. Order 2 has none.

    >>> list(all_squares(3))
    [Square([[2, 7, 6], [9, 5, 1], [4, 3, 8]])]
    """
    too_many = MagicError(
        "too-many-to-list",
        f"Past order {MAX_LISTED}, there are too many squares to list.",
        limit=MAX_LISTED,
    )
    order = _order_up_to(MAX_LISTED, order, too_many)
    return (Square(in_rows(cells, order)) for cells in small_orders.standard_forms(order))


def count(order: int, *, progress: Callable[[int, int], object] | None = None) -> int:
    """How many normal magic squares an order up to 5 has, rotations and reflections aside.

    Order 5 takes a few minutes on one core; the smaller ones are instant.

    Args:
        order: The number of rows.
        progress: Called as `progress(done, total)` after each part of the search.

    >>> [count(order) for order in (1, 2, 3, 4)]
    [1, 0, 1, 880]
    """
    order = countable_order(order)
    check_progress(progress)
    report = progress or (lambda done, total: None)
    if order <= MAX_LISTED:
        squares = len(small_orders.standard_forms(order))
        report(1, 1)
        return squares
    squares, cases = 0, order_five.cases()
    for done, case in enumerate(cases, start=1):
        squares += order_five.count_case(case)
        report(done, len(cases))
    return squares


def countable_order(order: object) -> int:
    """`order` as an `int` that `count` accepts."""
    too_many = MagicError(
        "too-many-to-count",
        f"Past order {MAX_COUNTED}, there are too many squares to count here. "
        "For order 6, Mino's count of 2024 is 17,753,889,197,660,635,632. "
        "Beyond that there are only estimates, such as Trump's 3.8e34 for order 7.",
        limit=MAX_COUNTED,
    )
    return _order_up_to(MAX_COUNTED, order, too_many)


def _order_up_to(limit: int, order: object, too_many: MagicError) -> int:
    try:
        return checked_order(order, limit)
    except MagicError as error:
        if error.code == "order-too-large":
            raise too_many from None
        raise
