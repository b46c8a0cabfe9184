"""The exercises that a `.py` file answers.

It goes by words, not by syntax: code that Python cannot read is still somebody's answer, and the
page's own Python never parses what a stranger wrote.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import PurePosixPath

from site_scripts.exercises.catalogue import Exercise
from site_scripts.locales import LANGUAGES, Locale

# `def name`, or `name = lambda`.
_DEFINITION = r"(?:def[ \t]+(\w+)|(\w+)[ \t]*=[ \t]*lambda\b)"
_AT_THE_MARGIN = re.compile(f"(?m)^{_DEFINITION}")
_INDENTED = re.compile(rf"(?m)^[ \t]+{_DEFINITION}")
_IMPORT = re.compile(r"(?m)^(?:import|from)[ \t]+(\w+)")
# What a browser or a desktop adds to a second copy: `rows (2)`, `rows(2)`, `rows - Copie`.
_COPY = re.compile(r"(?i)( ?\(\d+\)| (- )?(copy|copie))+$")


def stem(path: str) -> str:
    return PurePosixPath(path).stem


def original_stem(path: str) -> str:
    """
    >>> original_stem("class.zip/Zoé - Copie (2).py")
    'Zoé'
    """
    return _COPY.sub("", stem(path)[:255])


def named_by(path: str, exercises: Sequence[Exercise]) -> list[Exercise]:
    """Those whose own name the file bears, as when the editor downloads it."""
    name = re.sub(r".*_assignsubmission_file_", "", original_stem(path))
    return [each for each in exercises if name in each.name.values()]


def own_part(code: str) -> str:
    """The code without the functions that `earlier.standalone` put above it."""
    for above, below in _markers():
        before, found, rest = code.partition(above)
        if found and below in rest:
            return before + rest.partition(below)[2]
    return code


@cache
def _markers() -> list[list[str]]:
    keys = ("grading.download.borrowed", "grading.download.yours")
    return [[f"# {Locale(language)(key)}" for key in keys] for language in LANGUAGES]


def defined_names(code: str) -> list[str]:
    """The functions that the pupil wrote, in order. An indented one counts if it is alone."""
    own = own_part(code)
    return ["".join(each) for each in _AT_THE_MARGIN.findall(own) or _INDENTED.findall(own)]


def answered(path: str, code: str, exercises: Sequence[Exercise]) -> list[Exercise]:
    """Those that the file answers. The last is the one that it is chiefly about."""
    names, named = defined_names(code), named_by(path, exercises)
    programs = [each for each in exercises if each.is_program]
    likely = [each for each in programs if each in named or _has_parts(each, names)]
    chosen = sorted(likely, key=lambda each: (each in named, *_fit(each, names, code)))[-1:]
    # A program's `is_magic` is not an answer to the exercise of that name.
    parts = {name for each in likely for part in each.parts for name in part.values()}
    functions = [
        each
        for name in names
        for each in exercises
        if name not in parts and name in each.name.values() and not each.is_program
    ]
    found = [*dict.fromkeys(functions + chosen)] or named
    return sorted(found, key=lambda each: each in named)


def _missing(program: Exercise, names: list[str]) -> int:
    return sum(not {*part.values()} & {*names} for part in program.parts)


def _has_parts(program: Exercise, names: list[str]) -> bool:
    """All of them, or all but one if that leaves several."""
    return _missing(program, names) <= (len(program.parts) > 2)


def _fit(program: Exercise, names: list[str], code: str) -> tuple[int, int]:
    """Programs share parts. They differ by their starters' imports, then by their other parts."""
    imports = {*_IMPORT.findall(program.lesson(LANGUAGES[0]).starter)} & {*_IMPORT.findall(code)}
    return len(imports), len(program.parts) - _missing(program, names)
