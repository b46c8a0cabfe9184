"""From what the teacher typed to the job that runs their solution."""

import ast
import json
import re
import zlib
from typing import Any

from magiclib.errors import excerpt
from site_scripts.engine.request import BadInput, Request
from site_scripts.exercises.linked import TRAPS, is_literal
from site_scripts.locales import read_topic

LONGEST = {"statement": 4000, "starter": 5000, "solution": 20_000, "inputs": 20_000}
MOST_INPUTS = 200

_DEFINED = re.compile(r"^def +(\w+)", re.MULTILINE)
_UNREADABLE = (ValueError, TypeError, RecursionError, MemoryError)


def with_example(request: Request) -> Request:
    """The built form shows an example in the page's language. Too long a text is refused."""
    example = read_topic(request.say.language, "exercise-form")["example"]
    request = request.with_fields({k: v for k, v in example.items() if k not in request.fields})
    request.title()
    for name, limit in LONGEST.items():
        if len(request[name]) > limit:
            raise _refusal(request, name, "too-long", limit=limit)
    return request


def stamp(request: Request) -> int:
    """It changes with all that the results depend on."""
    parts = [request[name] for name in ("starter", "solution", "inputs", *TRAPS)]
    return zlib.crc32(json.dumps(parts).encode())


def job_for(request: Request) -> dict[str, Any]:
    """See the action `trial` of `exercises.worker`."""
    return {"source": request["solution"], "fields": described(request), "stamp": stamp(request)}


def described(request: Request) -> dict[str, Any]:
    """The exercise's JSON, but for its results."""
    function = _function(request)
    return {
        "id": request["id"],
        "title": " ".join(request.title().split()) or function.name,
        "statement": request["statement"].strip(),
        "function": function.name,
        "starter": _starter(request, function),
        "calls": list(map(repr, _calls(request, function))),
        "traps": [name for name in TRAPS if request.is_on(name)],
    }


def _function(request: Request) -> ast.FunctionDef:
    """Among those of the solution that the starter names, the last one that no other calls."""
    statements = _statements(request, "solution", request["solution"])
    functions = [each for each in statements if isinstance(each, ast.FunctionDef)]
    if not functions:
        raise _refusal(request, "solution", "no-function")
    if started := _DEFINED.findall(request["starter"]):
        functions = [each for each in functions if each.name in started]
        if not functions:
            raise _refusal(request, "solution", "other-name", name=started[-1])
    called = {
        node.id
        for each in functions
        for node in ast.walk(each)
        if isinstance(node, ast.Name) and node.id != each.name
    }
    return ([each for each in functions if each.name not in called] or functions)[-1]


def _starter(request: Request, function: ast.FunctionDef) -> str:
    """One that defines nothing is given the function's first line."""
    starter = request["starter"].strip("\n")
    if not _DEFINED.search(starter):
        starter += f"\n\ndef {function.name}({ast.unparse(function.args)}):\n    pass"
    return starter.lstrip("\n") + "\n"


def _calls(request: Request, function: ast.FunctionDef) -> list[tuple[Any, ...]]:
    text = "\n".join(line.strip() for line in request["inputs"].splitlines())
    most = len(function.args.posonlyargs) + len(function.args.args)
    counts = range(most - len(function.args.defaults), 100 if function.args.vararg else most + 1)
    statements = _statements(request, "inputs", text)
    if len(statements) > MOST_INPUTS:
        raise _refusal(request, "inputs", "too-many", limit=MOST_INPUTS)
    calls = []
    for statement in statements:
        where = {"line": str(statement.lineno), "name": function.name}
        try:
            calls.append(_call(statement, function.name, takes_one=counts.stop == 2))
        except _UNREADABLE as error:
            raise _refusal(request, "inputs", "not-a-value", **where) from error
        if len(calls[-1]) not in counts:
            raise _refusal(request, "inputs", "arguments", **where, count=most)
    has_traps = any(map(request.is_on, TRAPS))
    if has_traps and 1 not in counts:
        raise _refusal(request, "inputs", "traps", name=function.name, count=most)
    if not (calls or has_traps or 0 in counts):
        raise _refusal(request, "inputs", "no-input")
    return calls if calls or has_traps else [()]


def _call(statement: ast.stmt, name: str, *, takes_one: bool) -> tuple[Any, ...]:
    """The arguments on a line: alone, or in a call such as one of the teacher's own asserts."""
    written = (each for each in ast.walk(statement) if isinstance(each, ast.Call))
    call = next((each for each in written if ast.unparse(each.func) == name), None)
    if call and not call.keywords:
        nodes = call.args
    elif not isinstance(statement, ast.Expr):
        raise ValueError("Not a value")
    elif isinstance(value := statement.value, ast.Tuple) and not (takes_one and _bracketed(value)):
        nodes = value.elts
    else:
        nodes = [value]
    arguments = tuple(map(ast.literal_eval, nodes))
    if not is_literal(arguments):
        raise ValueError("Not a value that a link can carry")
    return arguments


def _bracketed(value: ast.Tuple) -> bool:
    """`(3, 4)` may be one argument, whereas `3, 4` is two."""
    return not value.elts or value.col_offset != value.elts[0].col_offset


def _statements(request: Request, name: str, text: str) -> list[ast.stmt]:
    try:
        return ast.parse(text).body
    except (SyntaxError, *_UNREADABLE) as error:
        line = getattr(error, "lineno", None) or 1
        written = excerpt("".join(text.splitlines()[line - 1 : line]).strip())
        raise _refusal(request, name, f"syntax-{name}", line=str(line), text=written) from error


def _refusal(request: Request, field: str, key: str, /, **facts: object) -> BadInput:
    return BadInput(field, request.say(f"exercise-form.refused.{key}", **facts))
