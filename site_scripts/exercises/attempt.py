"""What an exercise's `checks.py` works with: the student's attempt, and how to say it is wrong."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from types import FunctionType
from typing import Any

from site_scripts.exercises.catalogue import Exercise
from site_scripts.exercises.crashes import Crash
from site_scripts.exercises.display import Shown, is_table, show, spell
from site_scripts.exercises.earlier import lend, trusted
from site_scripts.exercises.limits import Limits, limits_for
from site_scripts.exercises.sandbox import Outcome, Sandbox
from site_scripts.locales import Locale

# The top level of a file may hold the student's own trials, at any order.
LOADING = Limits(lines=300_000, characters=200_000)


@dataclass
class Wrong(Exception):
    """The first check that an attempt fails.

    Attributes:
        message: What happened.
        mistake: A mistake that the behaviour proves.
        resembles: A mistake that the behaviour suggests, named if the code shows no other.
    """

    message: str
    mistake: str | None = None
    resembles: str | None = None
    input: Shown | None = None
    expected: Shown | None = None
    got: Shown | None = None
    crash: Crash | None = None
    output: str = ""


@dataclass
class Attempt:
    """A student's code for one exercise. Its sandboxes last until `stack` is closed."""

    exercise: Exercise
    source: str
    say: Locale
    stack: ExitStack
    checks: int = 0
    output: str = ""
    _function: Callable[..., Any] | None = field(default=None, repr=False)

    @cached_property
    def reference(self) -> Callable[..., Any]:
        """The solution's function."""
        language = self.say.language
        functions = trusted(self.exercise, self.exercise.lesson(language).reference, language)
        function: Callable[..., Any] = functions[self.exercise.name_in(language)]
        return function

    def open(self, name: str, answers: Iterable[str] = (), **provided: Any) -> Sandbox:
        """Make a new sandbox the current one."""
        self.stack.close()
        provided |= lend(self.exercise, self.source, self.say.language)
        sandbox = Sandbox(self.source, self.say, name, provided, answers)
        self.sandbox = self.stack.enter_context(sandbox)
        return sandbox

    def load(self, **provided: Any) -> None:
        """Import the code afresh, and find its function."""
        outcome = self.open("student", **provided).load(LOADING)
        self.output = outcome.output
        # A last exit(), such as that of unittest.main(), leaves the function fit to be tried.
        defined = any(name in self.sandbox.namespace for name in self.exercise.name.values())
        if outcome.crash and not (outcome.crash.kind == "exit" and defined):
            unguarded = "unguarded-input" if outcome.crash.kind == "input" else None
            message = self.say("grading.failed.load")
            raise Wrong(message, unguarded, crash=outcome.crash, output=outcome.output)
        self._function = self.function(self.exercise.name)

    def function(self, names: Mapping[str, str]) -> Callable[..., Any]:
        """The student's function that bears one of these names, by language."""
        wanted = names[self.exercise.lesson(self.say.language).language]
        functions = [self.sandbox.namespace.get(name) for name in (wanted, *names.values())]
        written = [function for function in functions if callable(function)]
        if not written:
            raise Wrong(self.say("grading.failed.missing", name=wanted), "missing-function")
        # After a change of language, the last one defined is the one being worked on.
        last: Callable[..., Any] = max(written, key=_first_line)
        return last

    def call(self, *arguments: Any, function: Callable[..., Any] | None = None) -> Outcome:
        """Call the function on copies of the arguments. It must end, and leave them alone."""
        if function is None:
            if self._function is None:
                self.load()
            function = self._function
        assert function is not None
        self.checks += 1
        copies = [copied(argument) for argument in arguments]
        order = min(max(map(size, arguments), default=10), 25)
        outcome = self.sandbox.call(function, copies, limits_for(order))
        if outcome.crash:
            raise self.wrong("crash", outcome, *arguments)
        for argument, copy in zip(arguments, copies, strict=True):
            if show(copy) != show(argument):
                wrong = self.wrong("modified", outcome, argument, mistake="argument-modified")
                wrong.expected, wrong.got = show(argument), show(copy)
                raise wrong
        return outcome

    def run(self, *answers: int | str, **provided: Any) -> Outcome:
        """Run the code as a program, typing these answers. It may exit, or ask for more."""
        self.checks += 1
        typed = list(map(str, answers))
        order = max((int(each) for each in typed if each.isdecimal()), default=0)
        outcome = self.open("__main__", typed, **provided).load(limits_for(order))
        if outcome.crash and outcome.crash.kind in ("input", "exit"):
            outcome.ending, outcome.crash = outcome.crash, None
        return outcome

    def wrong(
        self,
        key: str,
        outcome: Outcome,
        argument: Any = None,
        *others: Any,
        mistake: str | None = None,
        **fields: object,
    ) -> Wrong:
        """A failure on these arguments, or on what was typed, said by `grading.failed.KEY`."""
        if key == "crash" and outcome.crash and outcome.crash.kind != "error":
            key = "stopped"
        shown = None if argument is None else show(argument)
        if typed := [each or self.say("grading.subject.enter") for each in outcome.answers]:
            subject = self.say("grading.subject.typed", answers=typed, count=len(typed))
            shown = {"text": ", ".join(typed)}
        elif others:
            values = [argument, *others]
            shown = next(map(show, filter(is_table, values)), None)
            subject = self.say("grading.subject.values", values=", ".join(map(spell, values)))
        else:
            subject = self._subject(argument)
        message = self.say(f"grading.failed.{key}", subject=subject, **fields)
        return Wrong(message, mistake, input=shown, crash=outcome.crash, output=outcome.output)

    def _subject(self, argument: Any) -> str:
        if is_table(argument):
            return self.say("grading.subject.grid")
        if argument is None:
            return self.say(
                f"grading.subject.{'program' if self.exercise.is_program else 'nothing'}"
            )
        return self.say("grading.subject.value", value=show(argument)["text"])


def _first_line(function: object) -> int:
    return function.__code__.co_firstlineno if isinstance(function, FunctionType) else 0


def size(argument: Any) -> int:
    """The order that an argument stands for."""
    if isinstance(argument, int):
        return argument
    return len(argument) if isinstance(argument, list) else 0


def copied(argument: Any) -> Any:
    """Unlike `deepcopy`, this gives each row a list of its own."""
    return [copied(item) for item in argument] if isinstance(argument, list) else argument
