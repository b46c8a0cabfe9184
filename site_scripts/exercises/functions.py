"""Checks for an exercise that asks for one function, which must behave like the solution's."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from types import FunctionType, NoneType
from typing import Any

from magiclib import magic_constant
from site_scripts.exercises.attempt import Attempt, Wrong, copied, size
from site_scripts.exercises.display import clip, is_grid, is_table, show, spell
from site_scripts.exercises.grids import FLAWS, Rows, flaws
from site_scripts.exercises.mistakes import could_be
from site_scripts.exercises.printouts import lacks_square, run_together
from site_scripts.exercises.sandbox import Outcome

Judge = Callable[[Any, Outcome], None]
Lookalike = tuple[str, Callable[[Any], object]]


def check_calls(attempt: Attempt, inputs: Iterable[Any], judge: Judge) -> None:
    """Judge a call on each input, smallest first; then go back to some, as state would show."""
    ordered = sorted(inputs, key=size)
    again = [each for each in ordered if size(each) <= 5]
    attempt.load()
    for turn, argument in enumerate([*ordered[:1], *ordered, *again[::-1][:40], *again[:3]]):
        try:
            judge(argument, attempt.call(argument))
        except Wrong as wrong:
            if turn and _passes_afresh(attempt, argument, judge):
                wrong.mistake = "state-kept"
            raise


def check_answers(
    attempt: Attempt,
    inputs: Sequence[Any],
    *,
    about: Sequence[str] = (),
    lookalikes: Sequence[Lookalike] = (),
) -> None:
    """The function returns what the solution returns.

    Args:
        about: The kinds of `grids.FLAWS` that explain to the student why a grid is refused,
            or accepted.
        lookalikes: Each a mistake's name and a function that makes it. It is named if the
            student's function gives the same answers. Of several, the first is named.
    """

    def judge(argument: Any, outcome: Outcome) -> None:
        judge_answer(attempt, argument, outcome, attempt.reference(copied(argument)), about)

    try:
        check_calls(attempt, inputs, judge)
    except Wrong as wrong:
        if lookalikes and not wrong.mistake and not wrong.crash:
            wrong.resembles = _lookalike(attempt, inputs, lookalikes)
        raise


def judge_answer(
    attempt: Attempt, argument: Any, outcome: Outcome, expected: Any, about: Sequence[str] = ()
) -> None:
    got = outcome.value
    if same(got, expected):
        return
    wrong = wrong_answer(attempt, [argument], outcome, expected)
    if got is True and about:
        found = flaws(argument)
        if kind := next((kind for kind in about if kind in found), None):
            wrong.message += " " + attempt.say(f"grading.flaws.{kind}", **found[kind])
    elif expected is True:
        order = size(argument)
        facts = {"order": order, "last": order * order, "constant": magic_constant(order or 1)}
        for kind in ["magic"] if set(about) == set(FLAWS) else about:
            wrong.message += " " + attempt.say(f"grading.merits.{kind}", **facts)
    raise wrong


def wrong_answer(attempt: Attempt, call: Sequence[Any], outcome: Outcome, expected: Any) -> Wrong:
    got = outcome.value
    wrong = attempt.wrong("answer", outcome, *call, wanted=spell(expected), returned=spell(got))
    wrong.mistake = no_result(outcome, expected)
    if type(expected) is bool and type(got) not in (bool, NoneType):
        wrong.mistake = _not_boolean(got)
    wrong.expected, wrong.got = show(expected), show(got)
    return wrong


def check_construction(attempt: Attempt, orders: Iterable[int]) -> None:
    """The function returns the same square as the solution."""
    check_calls(attempt, orders, partial(judge_construction, attempt))


def judge_construction(attempt: Attempt, order: int, outcome: Outcome) -> None:
    expected, got = attempt.reference(order), outcome.value
    if same(got, expected):
        return
    if is_grid(got) and [len(row) for row in got] == [order] * order:
        raise wrong_square(attempt, order, outcome, got, expected)
    mistake = no_result(outcome, expected)
    wrong = attempt.wrong("not-a-square", outcome, order, mistake=mistake, order=order)
    wrong.expected, wrong.got = show(expected), show(got)
    if is_table(got) and any(type(cell) is float for row in got for cell in row):
        wrong.resembles = "float-cells"
    raise wrong


def wrong_square(
    attempt: Attempt, order: int, outcome: Outcome, got: Rows, expected: Rows
) -> Wrong:
    """Point to the first slip: odd orders are filled number by number, even ones cell by cell."""
    slips = [
        (value, row, column)
        for row, values in enumerate(expected)
        for column, value in enumerate(values)
        if got[row][column] != value
    ]
    key, (value, row, column) = ("square", min(slips)) if order % 2 else ("cell", slips[0])
    found = got[row][column]
    wrong = attempt.wrong(key, outcome, order, value=value, row=row, column=column, found=found)
    wrong.expected, wrong.got = show(expected), show(got)
    if len(set(map(id, got))) < order:
        wrong.mistake = "shared-rows"
    elif not flaws(got):
        wrong.mistake = "other-method"
    return wrong


def wrong_printout(attempt: Attempt, argument: Any, outcome: Outcome, square: Rows) -> Wrong:
    """The square cannot be read in what was printed."""
    if number := run_together(outcome.reply, square):
        wrong = attempt.wrong("touching", outcome, argument, number=str(number))
    elif lacks_square(outcome.reply, len(square)):
        wrong = attempt.wrong("asks-on" if outcome.is_asking else "no-square", outcome, argument)
        if isinstance(outcome.value, str | list):
            wrong.mistake = "return-for-print"
    else:
        wrong = attempt.wrong("printout", outcome, argument)
    return with_printout(wrong, outcome)


def with_printout(wrong: Wrong, outcome: Outcome) -> Wrong:
    """Show what was printed as the result, and again as output only if it ends a dialogue."""
    wrong.got = {"text": clip(outcome.reply)}
    if len(outcome.answers) < 2:
        wrong.output = ""
    return wrong


def same(got: Any, expected: Any) -> bool:
    """Equal, and of the same types: neither 1 nor an object that equals anything is True."""
    if type(got) is not type(expected):
        return False
    if isinstance(expected, list | tuple):
        return len(got) == len(expected) and all(map(same, got, expected))
    return bool(got == expected)


def no_result(outcome: Outcome, expected: Any) -> str | None:
    """Why None came back, if it did. Other prints than that of an answer may be for debugging."""
    if outcome.value is not None:
        return None
    if is_table(expected):
        is_printed = not lacks_square(outcome.output, len(expected))
    else:
        answers = ("True", "False") if type(expected) is bool else (str(expected),)
        is_printed = outcome.output.rstrip().endswith(answers)
    return "print-for-return" if is_printed else "no-return"


def _not_boolean(got: Any) -> str:
    if type(got) is str and got.lower() in ("true", "false", "vrai", "faux"):
        return "not-boolean"
    return "not-called" if isinstance(got, FunctionType) else "value-for-boolean"


def _passes_afresh(attempt: Attempt, argument: Any, judge: Judge) -> bool:
    try:
        attempt.load()
        judge(argument, attempt.call(argument))
    except Wrong:
        return False
    return True


def _lookalike(
    attempt: Attempt, inputs: Sequence[Any], lookalikes: Sequence[Lookalike]
) -> str | None:
    suspects = [each for each in lookalikes if could_be(each[0], attempt.source)]
    for argument in (each for each in inputs if size(each) <= 5):
        try:
            got = attempt.call(argument).value
        except Wrong:
            return None
        suspects = [(name, f) for name, f in suspects if same(got, f(copied(argument)))]
        if not suspects:
            return None
    return suspects[0][0]
