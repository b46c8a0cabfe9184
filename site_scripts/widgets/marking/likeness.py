"""What is left of an answer without its names, comments and docstrings: its outline.

Two answers are "the same code" if they have one outline. Of a file that holds other things too,
only the exercise's function counts, with what it uses.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache

from site_scripts.exercises.catalogue import Exercise, course
from site_scripts.widgets.marking.records import digest
from site_scripts.widgets.marking.scripts import own_part

# In nodes of the syntax tree. The solutions of `has_right_shape` and `is_magic`, which can hardly
# be written in two ways, have 30 and 36; that of `rows_are_magic` has 49.
_SHORTEST = 45
# A formula has many nodes and few ways to be written: the sum of the four corners has about 50.
_SHORTEST_FORMULA = 80
# In the same unit. To mend the bug of `check_square`, every right answer makes the same edit.
_LEAST_ADDED = 20
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# The fields that hold a name.
_NAMES: set[tuple[type, str]] = {(ast.Name, "id"), (ast.arg, "arg"), (ast.keyword, "arg")}
_NAMES |= {(ast.Global, "names"), (ast.Nonlocal, "names"), (ast.ExceptHandler, "name")}
_NAMES |= {(kind, "name") for kind in _FUNCTIONS}


def outline(exercise: Exercise, code: str) -> str:
    """A digest, or nothing if the code is too short to tell, adds little, or cannot be read."""
    try:
        statements = _statements(exercise, code)
        given = [_statements(exercise, exercise.lesson(t).starter) for t in exercise.languages]
        shortest = _SHORTEST_FORMULA if _is_formula(statements) else _SHORTEST
        if _size(statements) < max(shortest, max(map(_size, given)) + _LEAST_ADDED):
            return ""
        return digest(_anonymous(statements))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""


@lru_cache(maxsize=64)
def solution_outlines(exercise: Exercise) -> frozenset[str]:
    references = (exercise.lesson(language).reference for language in exercise.languages)
    return frozenset(outline(exercise, each) for each in references if each)


def is_compared(exercise: Exercise) -> bool:
    """False if its solution is too short. Where there is none, each answer's own length decides."""
    return "" not in solution_outlines(exercise)


def _statements(exercise: Exercise, code: str) -> list[ast.stmt]:
    try:
        module = ast.parse(own_part(code))
    except SyntaxError:
        return []
    for node in ast.walk(module):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [each for each in body if not _is_remark(each)]
    if exercise.is_program:
        return module.body
    defining = {name: each for each in module.body for name in _defined(each)}
    kept = [each for each in module.body if {*_defined(each)} & {*exercise.name.values()}][-1:]
    for statement in kept:  # The list grows as functions call others.
        local = _bound([statement])
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node.id in defining and node.id not in local:
                kept += [] if defining[node.id] in kept else [defining[node.id]]
    return kept


def _is_formula(statements: list[ast.stmt]) -> bool:
    """Whether the code has no loop and no condition."""
    choices = (ast.For, ast.While, ast.If, ast.IfExp, ast.comprehension)
    return not any(isinstance(node, choices) for node in _nodes(statements))


def _is_remark(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.Assign):
        return [each.id for each in statement.targets if isinstance(each, ast.Name)]
    return [statement.name] if isinstance(statement, _FUNCTIONS) else []


def _nodes(statements: list[ast.stmt]) -> Iterator[ast.AST]:
    return (node for statement in statements for node in ast.walk(statement))


def _size(statements: list[ast.stmt]) -> int:
    return sum(1 for _ in _nodes(statements))


def _bound(statements: list[ast.stmt]) -> set[str]:
    """The names that the code itself gives. `sum` and `max` are not two names for one thing."""
    names = set()
    for node in _nodes(statements):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (*_FUNCTIONS, ast.ExceptHandler)) and node.name:
            names.add(node.name)
    return names


def _anonymous(statements: list[ast.stmt]) -> list[object]:
    """The trees in reading order, with each name that they give as the rank of its first use."""
    outer = _bound([each for each in statements if not isinstance(each, _FUNCTIONS)])
    outer |= {name for each in statements for name in _defined(each)}
    ranks: dict[tuple[int, str], int] = {}
    words: list[object] = []
    for place, statement in enumerate(statements, 1):
        # Each function has its own variables.
        local = _bound([statement]) - {statement.name} if isinstance(statement, _FUNCTIONS) else ()
        for word, is_name in _words(statement):
            if is_name and (word in local or word in outer):
                words.append(ranks.setdefault((place * (word in local), word), len(ranks)))
            else:
                words.append(_lent(word) if is_name else word)
    return words


def _words(value: object) -> Iterator[tuple[str, bool]]:
    """Each part of a tree, and whether it is a name."""
    if isinstance(value, list):
        yield f"[{len(value)}]", False
        for each in value:
            yield from _words(each)
    elif isinstance(value, ast.AST):
        yield type(value).__name__, False
        for field, part in ast.iter_fields(value):
            if (type(value), field) in _NAMES:
                yield from ((name, True) for name in (part if isinstance(part, list) else [part]))
            elif field not in ("annotation", "returns", "kind"):
                yield from _words(part)
    else:
        yield repr(value), False


def _lent(name: str) -> str:
    """A function of the course has a name in each language."""
    return next((each.id for each in course() if name in each.name.values()), name)
