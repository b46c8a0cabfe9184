"""The exercise as a zip of one folder, like those of the course: see `exercises.catalogue`."""

import json
import re
from ast import literal_eval
from base64 import b64encode
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_scripts.engine.request import Request
from site_scripts.exercises.catalogue import CHAPTERS, course
from site_scripts.exercises.linked import EXAMPLES, LinkedExercise

# What Markdown, or one of the site's extensions to it, would take for an order.
_MARKUP = re.compile(
    r"[\\`*<&{}|$~^]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]"
    r"|^[-+#>=:!? \t]|(?<=\d)\.(?= )|#$",
    re.MULTILINE,
)

# The calls are in a file of their own, where no linter minds their length or their quotes.
_CHECKS = """from ast import literal_eval

from site_scripts.exercises import {names}


def check(attempt: Attempt) -> None:
    lines = (attempt.exercise.folder / "calls.txt").read_text(encoding="utf-8-sig").splitlines()
    calls = [literal_eval(line) for line in lines if line.strip()]
    check_like_solution(attempt, calls{traps})
"""


def as_folder(exercise: LinkedExercise, request: Request) -> dict[str, str]:
    """The zip's `name`, and its bytes in Base64."""
    language, name = request.say.language, _free_name(exercise.carried["function"])
    files = {
        "exercise.toml": _settings(exercise, language),
        f"{language}.md": _lesson(exercise, request["solution"]),
        "checks.py": _checks(exercise.carried["traps"]),
        "calls.txt": "".join(f"{call}\n" for call in exercise.carried["calls"]),
    }
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for file, text in files.items():
            archive.writestr(ZipInfo(f"{name}/{file}"), text.encode(errors="replace"), ZIP_DEFLATED)
    return {"name": f"{name}.zip", "zip": b64encode(packed.getvalue()).decode()}


def _free_name(function: str) -> str:
    taken = {"index", "readme", *(each.id.lower() for each in course())}
    while function.lower() in taken:
        function += "_2"
    return function


def _settings(exercise: LinkedExercise, language: str) -> str:
    calls = [literal_eval(call) for call in exercise.carried["calls"][:EXAMPLES]]
    examples = [call[0] for call in calls if len(call) == 1 and _fits_toml(call[0])]
    return (
        f'chapter = "{CHAPTERS[-1]}"\n'
        f"position = {max(each.position for each in course()) + 1}\n"
        f'name = {{ {language} = "{exercise.carried["function"]}" }}\n'
        f"examples = {json.dumps(examples, ensure_ascii=False)}\n"
    )


def _fits_toml(value: Any) -> bool:
    """Whether TOML reads its JSON back as the same value."""
    if isinstance(value, list):
        return all(map(_fits_toml, value))
    return isinstance(value, int | float) or (isinstance(value, str) and value.isprintable())


def _lesson(exercise: LinkedExercise, solution: str) -> str:
    title, statement = (_as_text(exercise.carried[key]) for key in ("title", "statement"))
    blocks = [f"# {title}", re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", statement)]
    for heading, code in (("starter", exercise.carried["starter"]), ("solution", solution)):
        blocks += [f"## {heading}", f"```python\n{code.strip()}\n```"]
    return "\n\n".join(blocks) + "\n"


def _as_text(text: str) -> str:
    """Markdown that shows this very text.

    >>> _as_text("- Is square[i][j] < n_max?")
    '&#45; Is square[i]&#91;j] &#60; n_max?'
    """
    return _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", text)


def _checks(traps: list[str]) -> str:
    grids = " + ".join(f"{name}()" for name in traps)
    names = ", ".join(["Attempt", "check_like_solution", *sorted(traps)])
    return _CHECKS.format(names=names, traps=grids and f", {grids}")
