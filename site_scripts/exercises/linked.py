"""A teacher's own exercise, as a link carries it: with results, and neither solution nor checks.

As JSON, it is an object with these fields:

| Field | Holds |
|---|---|
| `id` | `own-` and 12 hexadecimal digits, drawn once. Pupils' work is saved under it |
| `title`, `statement` | Plain text |
| `function`, `starter` | The name of the function to write, and the code that the editor starts with |
| `calls` | The arguments of each call, as a Python tuple |
| `traps` | The names of some `TRAPS`, whose grids follow the calls |
| `results` | For each call and each grid, a Python literal, or `null` if it is left out |
| `prints` | Whether the results are printed, and not returned |
"""

import re
from ast import literal_eval
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from site_scripts.exercises.cases import Call, Case, Record, check_record
from site_scripts.exercises.catalogue import Exercise
from site_scripts.exercises.grids import Rows, ragged, squares
from site_scripts.exercises.lesson import Lesson
from site_scripts.locales import LANGUAGES

Kind = TypeVar("Kind")

ID = re.compile(r"own-[0-9a-f]{12}")
# Links name these lists, so their grids can never change: a test holds them. Add a name instead.
TRAPS = {"squares": squares, "ragged": ragged}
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
        return Lesson(language, title, statement, "", "", "", starter, (), "", {})

    def check(self, attempt: Any) -> None:
        check_record(attempt, self.recorded(len(self.carried["results"])))

    @cached_property
    def shown(self) -> list[Case]:
        """The first cases, which the pupil sees as examples."""
        return list(filter(None, self.recorded(min(len(self.carried["calls"]), EXAMPLES)).cases))

    def recorded(self, count: int) -> Record:
        """The first `count` cases. The traps are built only if some are among them."""
        calls: list[Call] = list(map(literal_eval, self.carried["calls"]))
        if count > len(calls):
            calls += [(grid,) for grid in trap_grids(self.carried["traps"])]
        cases = [
            None if result is None else Case(call, literal_eval(result))
            for call, result in zip(calls[:count], self.carried["results"][:count], strict=True)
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
    for call in carried["calls"]:
        expect(literal_eval(expect(call, str)), tuple)
    results = [literal_eval(expect(each, str)) for each in carried["results"] if each is not None]
    if not results or (carried["prints"] and not all(type(each) is str for each in results)):
        raise ValueError("Nothing to compare with")
    name = dict.fromkeys(LANGUAGES, carried["function"])
    # At position 0, it borrows no function from the course.
    return LinkedExercise(Path(carried["id"]), "exam", 0, name, carried=carried)


def expect(value: object, kind: type[Kind]) -> Kind:
    if not isinstance(value, kind):
        raise TypeError(f"Not a {kind.__name__}")
    return value
