"""A teacher's own exercise, as a link carries it: with results, and neither solution nor checks.

As JSON, it is an object with these fields:

| Field | Holds |
|---|---|
| `id` | `own-` and 12 hexadecimal digits, drawn once. Pupils' work is saved under it |
| `title`, `statement` | Plain text |
| `function`, `starter` | The name of the function to write, and the code to start from |
| `calls` | The arguments of each call, as a Python tuple |
| `traps` | The names of some `TRAPS`, whose grids follow the calls |
| `results` | For each call and each grid, a Python literal, or `null` if it is left out |
| `prints` | Whether the results are printed, and not returned |
"""

import math
import re
from ast import literal_eval
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from site_scripts.exercises.cases import Call, KnownResult, Record, check_record
from site_scripts.exercises.catalogue import Exercise
from site_scripts.exercises.display import clip, is_table, show, show_at_length
from site_scripts.exercises.examples import Example
from site_scripts.exercises.grids import Rows, ragged, squares
from site_scripts.exercises.lesson import Lesson
from site_scripts.locales import LANGUAGES

Kind = TypeVar("Kind")

ID = re.compile(r"own-[0-9a-f]{12}")
# Links name these lists, so their grids can never change: a test holds them. Add a name instead.
TRAPS = {"squares": squares, "ragged": ragged}
# Their lengths, so that reading a link need not build them.
TRAP_COUNTS = {"squares": 347, "ragged": 108}
EXAMPLES = 3


@dataclass(frozen=True, eq=False, kw_only=True)
class LinkedExercise(Exercise):
    """Its `folder` only bears its id. `carried` is its JSON."""

    carried: Mapping[str, Any]

    @property
    def languages(self) -> list[str]:
        return list(LANGUAGES)

    def lesson(self, language: str) -> Lesson:
        title, statement, starter = (self.carried[key] for key in ("title", "statement", "starter"))
        heading = title.replace("&", "&#38;").replace("{", "&#123;")
        return Lesson(language, heading, statement, "", "", "", starter, (), "", {})

    def check(self, attempt: Any) -> None:
        check_record(attempt, self.recorded(len(self.carried["results"])))

    def tried(self, most: int) -> list[Example]:
        """The teacher's first calls, as examples."""
        record = self.recorded(min(len(self.carried["calls"]), most))
        return [
            Example(
                f"{self.carried['function']}({', '.join(map(repr, case.call))})",
                show(next(filter(is_table, case.call), None)),
                None if record.prints else show_at_length(case.result),
                clip(case.result) if record.prints else "",
            )
            for case in filter(None, record.cases)
        ]

    def recorded(self, count: int) -> Record:
        """The first `count` cases. The traps are built only if some are among them."""
        calls: list[Call] = list(map(literal_eval, self.carried["calls"]))
        typed = len(calls)
        if count > typed:
            calls += [(grid,) for grid in trap_grids(self.carried["traps"])]
        pairs = zip(calls[:count], self.carried["results"][:count], strict=True)
        cases = [
            None if result is None else KnownResult(call, literal_eval(result), rank >= typed)
            for rank, (call, result) in enumerate(pairs)
        ]
        return Record(cases, self.carried["prints"])


def trap_grids(names: Sequence[str]) -> list[Rows]:
    return [grid for name in names for grid in TRAPS[name]()]


def read_linked(fields: Mapping[str, Any]) -> LinkedExercise:
    """The exercise that this JSON describes. If it is not sound, a built-in exception."""
    texts = ("id", "title", "statement", "function", "starter")
    carried: dict[str, Any] = {key: expect(fields[key], str) for key in texts}
    carried |= {key: expect(fields[key], list) for key in ("calls", "traps", "results")}
    carried["prints"] = expect(fields["prints"], bool)
    if not (ID.fullmatch(carried["id"]) and carried["function"].isidentifier()):
        raise ValueError("Not an exercise's id, or not a function's name")
    if len(set(carried["traps"]) & set(TRAPS)) != len(carried["traps"]):
        raise ValueError("No such traps")
    inputs = len(carried["calls"]) + sum(TRAP_COUNTS[name] for name in carried["traps"])
    if len(carried["results"]) != inputs:
        raise ValueError("Not one result for each input")
    for call in carried["calls"]:
        expect(literal_eval(expect(call, str)), tuple)
    results = [literal_eval(expect(each, str)) for each in carried["results"] if each is not None]
    if not results or (carried["prints"] and not all(type(each) is str for each in results)):
        raise ValueError("Nothing to compare with")
    name = dict.fromkeys(LANGUAGES, carried["function"])
    # At position 0, it borrows no function from the course.
    return LinkedExercise(Path(carried["id"]), "exam", 0, name, carried=carried)


def is_literal(value: Any, depth: int = 20) -> bool:
    """Whether `literal_eval` reads its `repr` back."""
    kind = type(value)
    if kind in (list, tuple, set, dict):
        items = [*value, *value.values()] if kind is dict else value
        return depth > 0 and all(is_literal(item, depth - 1) for item in items)
    if kind is int:
        return bool(value.bit_length() < 10_000)
    return math.isfinite(value) if kind is float else value is None or kind in (bool, str)


def expect(value: object, kind: type[Kind]) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"Not a {kind.__name__}")
    return value
