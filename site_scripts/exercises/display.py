"""Any value as small, plain data for the page: `{"grid": rows}` or `{"text": text}`.

Only built-in types are looked into, so none of the student's code runs here.
"""

from functools import partial
from itertools import islice
from typing import Any, TypeAlias

Shown: TypeAlias = dict[str, Any]

MAX_SIDE = 50
_MAX_ITEMS = 8
_MAX_OUTPUT = 5000
_BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", dict: "{}"}


def show(value: Any) -> Shown:
    """A value as a report draws it: a grid, even a ragged one, or else a short text."""
    if is_table(value) and max(len(value), *map(len, value)) <= MAX_SIDE:
        return {"grid": [[_cell(cell) for cell in row] for row in value]}
    return {"text": spell(value)}


def show_at_length(value: Any) -> Shown:
    """Like `show`, for a value whose difference from another may lie far into it."""
    shown = show(value)
    return shown if "grid" in shown else {"text": clip(spell(value, depth=3, most=40))}


def is_table(value: Any) -> bool:
    """Whether it is a list of one or more lists."""
    return type(value) is list and bool(value) and all(type(row) is list for row in value)


def is_grid(value: Any) -> bool:
    """Whether it is a list of lists of whole numbers, of a size that can be shown."""
    return is_table(value) and all(_is_whole(cell) for row in value for cell in row)


def spell(value: Any, depth: int = 2, most: int = _MAX_ITEMS) -> str:
    """Like `repr`, cut short after the `most` items of each list.

    >>> spell({"rows": [1, 2, 3]}, most=2)
    "{'rows': [1, 2, …]}"
    >>> spell([set(), {}, (1,)])
    '[set(), {}, (1,)]'
    """
    kind = type(value)
    if kind is set and not value:
        return "set()"
    if kind in _BRACKETS:
        inner = partial(spell, depth=depth - 1, most=most)
        pairs = (f"{inner(k)}: {inner(v)}" for k, v in value.items()) if kind is dict else None
        items = list(islice(pairs or map(inner, value), most if depth else 0))
        opening, closing = _BRACKETS[kind][0], _BRACKETS[kind][1]
        closing = ",)" if kind is tuple and len(value) == 1 else closing
        return opening + ", ".join(items + ["…"] * (len(value) > len(items))) + closing
    if kind is str:
        longest = 60 * most // _MAX_ITEMS
        return repr(value if len(value) <= longest else value[:longest] + "…")
    if value is None or kind in (bool, float) or (kind is int and value.bit_length() < 200):
        return repr(value)
    return f"<{kind.__name__}>"


def clip(output: str) -> str:
    """Printed text, without its middle if it is long."""
    if len(output) <= _MAX_OUTPUT:
        return output
    return f"{output[: _MAX_OUTPUT // 2]}\n…\n{output[-_MAX_OUTPUT // 2 :]}"


def _cell(value: Any) -> int | str:
    return value if _is_whole(value) else spell(value, depth=0)


def _is_whole(value: Any) -> bool:
    return type(value) is int and abs(value) < 2**53  # JavaScript would round a larger number.
