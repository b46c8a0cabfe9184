"""Build a magic square of the numbers from 1 to the order squared."""

import argparse
import sys

from magiclib import METHODS, MagicError, Square, generate, solve, steps
from magiclib.cli import animation
from magiclib.cli.typed_order import number_or_text
from magiclib.errors import excerpt
from magiclib.generation import HAVING
from magiclib.orders import MAX_ORDER, buildable_order
from magiclib.solving.known import BIMAGIC_ORDERS, SMALLEST_BIMAGIC_ORDER
from magiclib.text.formats import FORMATS, export_pieces

PROPERTIES = (*HAVING, "bimagic")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "order",
        metavar="ORDER",
        nargs="?",
        help=f"the number of rows, from 1 to {MAX_ORDER} but not 2; asked for if left out",
    )
    parser.add_argument(
        "--method",
        metavar="M",
        help=f"one of {', '.join(METHODS)}; by default, that of MATLAB's magic",
    )
    parser.add_argument(
        "--having", metavar="P", help=f"a property to have: one of {', '.join(PROPERTIES)}"
    )
    parser.add_argument(
        "--format",
        metavar="F",
        choices=FORMATS,
        default="text",
        help=f"one of {', '.join(FORMATS)}; by default, text",
    )
    parser.add_argument(
        "--animate", action="store_true", help="fill the square step by step in the terminal"
    )
    parser.set_defaults(usage_error=parser.error)


def run(arguments: argparse.Namespace) -> int:
    _check_property(arguments)
    if arguments.order is not None:
        order = _order(arguments.order)
    elif sys.stdin and sys.stdin.isatty() and (answer := _ask_order()):
        order = answer
    else:
        arguments.usage_error("give an order, as in: magiclib generate 5")
    if arguments.having == "bimagic":
        square = _bimagic(order)
    else:
        square = generate(order, arguments.method, having=arguments.having)
    if arguments.animate:
        animation.play(order, steps(order, arguments.method, having=arguments.having))
    sys.stdout.writelines(export_pieces(square, arguments.format))
    return 0


def _check_property(arguments: argparse.Namespace) -> None:
    if arguments.having not in (None, *PROPERTIES):
        text = excerpt(arguments.having)
        message = f"A square cannot be asked to be {text!r}. Choose from: {', '.join(PROPERTIES)}."
        raise MagicError("unknown-property", message, text=text)
    if arguments.having == "bimagic" and (arguments.method is not None or arguments.animate):
        message = "No method builds a bimagic square in steps: leave out --method and --animate."
        raise MagicError("bimagic-has-no-method", message)


def _bimagic(order: int) -> Square:
    if order in BIMAGIC_ORDERS and (square := solve([[None] * order] * order, having="bimagic")):
        return square
    if order < SMALLEST_BIMAGIC_ORDER:
        message = (
            f"No normal bimagic square of order {order} can exist: "
            f"the order must be {SMALLEST_BIMAGIC_ORDER} or more."
        )
        raise MagicError("no-bimagic-square", message, order=order)
    orders = " and ".join(map(str, BIMAGIC_ORDERS[1:]))
    message = f"This library knows no bimagic square of order {order}. It has orders {orders}."
    raise MagicError("no-known-bimagic-square", message, order=order)


def _order(text: str) -> int:
    return buildable_order(number_or_text(text))


def _ask_order() -> int | None:
    """Ask until the answer is an order, or the input ends."""
    while True:
        # On standard error, so that the question still shows when the square goes to a file.
        print("Order (the number of rows): ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline()
        if not answer:
            print(file=sys.stderr)
            return None
        try:
            return _order(answer.strip())
        except MagicError as error:
            print(error, file=sys.stderr)
