"""A good start for each age. A preset only fills in the other fields, which can then be changed."""

from collections.abc import Mapping

from site_scripts.engine.request import Request

KIND_DEFAULTS = {"task": "complete", "order": "3", "numbers": "whole", "level": "1"}
KIND_DEFAULTS |= dict.fromkeys(("largest", "multiple", "holes", "denominator"), "")

# By the pupils' age as the school year begins. `count` and `top` are for a worksheet.
PRESETS: Mapping[str, Mapping[str, str]] = {
    "7": {"largest": "20", "holes": "4", "count": "6", "top": "2"},
    "8": {"largest": "100", "holes": "5", "count": "6", "top": "2"},
    "9": {"largest": "1000", "multiple": "10", "level": "2", "count": "9"},
    "10": {"numbers": "decimal", "largest": "20", "level": "2", "count": "9"},
    "11": {"numbers": "fraction", "denominator": "8", "level": "2", "count": "6"},
    "12": {"numbers": "signed", "level": "2", "count": "9"},
    "13": {"task": "powers", "numbers": "signed", "level": "2", "count": "6"},
    "14": {"task": "find-x", "level": "2", "count": "6"},
}
_LAST_PRIMARY_AGE = 10


def is_primary(request: Request) -> bool:
    return request["age"] in PRESETS and int(request["age"]) <= _LAST_PRIMARY_AGE


def with_preset(request: Request, plain: Mapping[str, str], state: str) -> Request:
    """The request, with the fields that its `age` has just set.

    `plain` has each field that a preset sets, with its default. The field `state` holds what was
    drawn: a link that has it names all the rest too, so its preset has nothing to add.
    """
    changed, age = list(request.changed), request.choice("age", ["", *PRESETS])
    preset = {**plain, **PRESETS.get(age, {})}
    if not age:
        return request
    if request.linked:
        # What a link leaves out comes from its own preset, never from that of the page's example.
        if "age" not in changed or state in changed:
            preset = {**plain, "age": ""}
        fields = {name: value for name, value in preset.items() if name not in changed}
    elif "age" in changed and (state not in changed or changed[-1] == "age"):
        later = changed[::-1][: changed[::-1].index("age")]
        fields = {name: value for name, value in preset.items() if name not in later}
    elif not changed and not request[state]:
        fields = {name: preset[name] for name in plain if request[name] == plain[name]}
    else:
        return request
    return request.with_fields(fields)
