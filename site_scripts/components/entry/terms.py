"""What the reader asks of every line: to add up or to multiply, and perhaps to what."""

from typing import NamedTuple

from magiclib.algebra import Value
from magiclib.algebra.operations import Operation
from magiclib.checking import Checkup, check_up
from magiclib.text.reading import Reading
from magiclib.text.value_lists import parse_constant
from site_scripts.engine.request import Request

OPERATIONS = ("sum", "product")


class LineTerms(NamedTuple):
    constant: Value | None
    operation: Operation

    def check(self, reading: Reading) -> Checkup:
        return check_up(reading, constant=self.constant, operation=self.operation)


def terms_asked(request: Request, *, decimal: bool) -> LineTerms:
    with request.reading("constant"):
        constant = parse_constant(request.without_doubt("constant", decimal=decimal))
    return LineTerms(constant, operation_asked(request))


def operation_asked(request: Request) -> Operation:
    return "product" if request.choice("operation", ["", *OPERATIONS]) == "product" else "sum"
