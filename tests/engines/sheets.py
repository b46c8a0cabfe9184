"""The sets of sheets that LibreOffice and TeX are given."""

from functools import cache
from itertools import cycle, product

from magiclib.puzzles.recipe import TASKS
from site_scripts.components.puzzle_sheet.presets import PRESETS
from site_scripts.locales import LANGUAGES
from site_scripts.widgets.worksheets import LONGEST_INSTRUCTION
from tests.widgets.editable import TITLES, made

_KINDS = [
    *({"task": task, "level": "3", "progress": "rising", "versions": "2"} for task in TASKS),
    *({"task": task, "level": "3", "count": "3", "steps": "on"} for task in TASKS),
    *({"age": age} for age in PRESETS),
    {"task": "place", "numbers": "fraction", "level": "3"},
    {"task": "place", "numbers": "decimal", "order": "4", "level": "2"},
    {"task": "check", "numbers": "fraction", "order": "5"},
    {"order": "6", "level": "3", "numbers": "decimal", "count": "12"},
    {"order": "6", "level": "3", "numbers": "fraction", "count": "2", "steps": "on"},
    {"count": "24"},
    {"count": "1"},
]
# The longest heading leaves the least room for the grids.
_INSTRUCTION = ("Complète chaque carré, puis vérifie tes sommes. " * 9)[:LONGEST_INSTRUCTION]
_TITLES = (*TITLES, "Évaluation de mathématiques du deuxième trimestre, classe B")
CASES = {
    "-".join([language, *kind.values()]): kind
    | {"language": language, "title": title, "instruction": _INSTRUCTION}
    for (kind, language), title in zip(product(_KINDS, LANGUAGES), cycle(_TITLES))
}


@cache
def sheets_of(case):
    return made(**CASES[case])


def has_its_pages(sheets, printed):
    """Whether no page has run over, but for a key with its working, which flows."""
    if "worked" not in sheets.pages:
        return len(printed) == len(sheets.pages)
    first = sheets.pages.index("worked")
    return any(word in printed[first] for word in ("Answer", "Corrigé"))
