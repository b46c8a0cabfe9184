"""From the solver's fields to the arguments of `explain`."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from math import isqrt
from typing import TypedDict

from magiclib import MagicError
from magiclib.algebra import Value
from magiclib.algebra.operations import Operation
from magiclib.homework.assignment import RULES, Rows
from magiclib.solving.statement import SOUGHT
from magiclib.text.reading import Reading
from magiclib.text.value_lists import parse_values
from site_scripts.components.board.grid_text import aligned
from site_scripts.components.entry import Entry
from site_scripts.components.entry.terms import terms_asked
from site_scripts.engine.request import BadInput, Request
from site_scripts.locales import LANGUAGES, Locale

KINDS = ("normal", "whole", "any")
"""What "Numbers to use" may say in words, in place of a list."""

_VALUE_FAULTS = ("too-many-values", "too-few-values", "repeated-value", "too-many-factors")


class Question(TypedDict):
    problem: Reading
    constant: Value | None
    values: str | None
    operation: Operation
    whole: bool
    having: str | None
    keep_letters: bool
    rule: str


def with_rule_in_words(request: Request) -> Request:
    """A link's `rule` becomes the numbers to use, which it overrides."""
    if request.choice("rule", ["", *RULES]) not in KINDS:
        return request
    words = request.say(f"solver.kinds.{request['rule']}")
    return request.with_fields({"rule": "", "values": words})


def fitted_to_the_list(request: Request, entry: Entry) -> Entry:
    """An empty grid takes the size of a list that is typed for it."""
    is_empty = all(value is None for value in chain(*entry.rows))
    just_listed = "values" in request.changed and "grid" not in request.changed
    if not is_empty or not (just_listed or not request["grid"].strip()):
        return entry
    count = 0
    with suppress(BadInput):
        if not request["constant"].strip() and (text := _list(request, entry)):
            count = len(parse_values(text))
    if count < 3 * 3 or isqrt(count) ** 2 != count or count == len(entry.rows) ** 2:
        return entry
    rows: Rows = [[None] * isqrt(count) for _ in range(isqrt(count))]
    return replace(entry, rows=rows, text=aligned(rows, str), typed={}, trimmed="")


def question_of(request: Request, entry: Entry) -> Question:
    terms = terms_asked(request, decimal=_has_decimal_commas(request, entry))
    kind = _kind(request["values"])
    return Question(
        problem=entry.reading,
        constant=terms.constant,
        values=_list(request, entry),
        operation=terms.operation,
        whole=kind == "whole",
        having=request.choice("having", ["", *SOUGHT]) or None,
        keep_letters=request.is_on("letters"),
        rule=kind if kind in RULES else "automatic",
    )


def field_at_fault(error: MagicError, question: Question) -> str:
    if error.code == "property-of-product":
        return "having"
    stated = question["values"] or question["rule"] == "normal"
    about_values = error.code in _VALUE_FAULTS or (stated and error.code == "order-too-large")
    return "values" if about_values or error.code == "property-needs-numbers" else "grid"


def _kind(text: str) -> str:
    """It may be in any language: a link keeps its fields when that changes."""
    words = text.casefold().replace("^2", "²").split()
    for say, kind in product(map(Locale, LANGUAGES), KINDS):
        phrases = [say(f"solver.kinds.{kind}"), *say(f"solver.typed.{kind}").split(",")]
        if words in map(str.split, phrases):
            return kind
    return ""


def _list(request: Request, entry: Entry) -> str | None:
    """The numbers to use, if they are listed, as a text that reads."""
    text = request["values"].strip()
    if not text or _kind(text):
        return None
    # Where nothing else parts the numbers, as in 100,200,300, commas do.
    if not re.fullmatch(r"[-\d,]+", text):
        text = request.without_doubt("values", decimal=_has_decimal_commas(request, entry))
    with request.reading("values"):
        parse_values(text)
    return text


def _has_decimal_commas(request: Request, entry: Entry) -> bool:
    return request.decimal_commas or entry.say.decimal_comma
