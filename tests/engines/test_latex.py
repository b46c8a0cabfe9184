"""TeX compiles the worksheets' file as it is, and a single square's array in a bare document."""

import re
import unicodedata

import pytest

from magiclib import export, generate
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from site_scripts.locales import LANGUAGES
from tests.engines.programs import compiled
from tests.engines.sheets import CASES, has_its_pages, sheets_of
from tests.widgets.editable import TITLES, made

BARE = "\\documentclass{article}\\pagestyle{empty}\\begin{document}\n%s\\end{document}\n"


def signs(text):
    """A PDF's text has its own spaces, apostrophes and way of writing ² or é."""
    return "".join(unicodedata.normalize("NFKC", text).split()).replace("’", "'")


@pytest.mark.parametrize("case", CASES)
def test_every_kind_of_sheet_compiles_to_its_own_pages(case, tmp_path):
    sheets = sheets_of(case)
    latex = sheets.copies["latex"]
    if CASES[case]["language"] == "en":
        latex = latex.replace("a4paper", "letterpaper")
    printed = compiled(latex, tmp_path)
    assert has_its_pages(sheets, printed)
    assert signs(CASES[case]["instruction"]) in signs(printed[0])


@pytest.mark.parametrize("engine", ["pdflatex", "lualatex"])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_and_an_instruction_are_printed_as_they_were_typed(title, engine, tmp_path):
    copies = made("fr", title=title, instruction=f"{title}\n\n{title}", age="11").copies
    page, _ = compiled(copies["latex"], tmp_path, engine)
    if engine == "pdflatex" or not copies["lacking"]:
        kept = (sign for sign in title if sign.isprintable())
        expected = "".join("?" if sign in copies["lacking"].split() else sign for sign in kept)
        assert signs(page).count(signs(expected)) == 3


def test_no_character_stops_pdflatex(tmp_path):
    codes = [*range(1, 0x500), *range(0x2000, 0x2300), 0x2605, 0xFEFF, 0xFFFD, 0xD83C, 0x10FFFF]
    words = ["".join(map(chr, codes[at : at + 10])) for at in range(0, len(codes), 10)]
    for at in range(0, len(words), 20):
        latex = made(instruction=" ".join(words[at : at + 20]), count="1", key="").copies["latex"]
        compiled(latex, tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("grid", "printed"),
    [
        ("8 1 / ? -12", "8 1 ? −12"),
        ("0.5 -2.25 / 1.125 7", "0.5 −2.25 1.125 7"),
        ("3/4 -1/2 / 11/12 2", "3/4 −1/2 11/12 2"),
        ("2x-3 3π^10 / a*b*c ?", "2x−3 3π10 a·b·c ?"),
        ("5^-3*7^6 5^10 / ? 7^2", "5−3×76 510 ? 72"),
    ],
)
def test_a_single_square_needs_no_package(grid, printed, language, tmp_path):
    _, answer = draw("export", {"grid": grid, "format": "latex"}, place=Place(language=language))
    (page,) = compiled(BARE % answer.data["text"], tmp_path)
    assert signs(page) == signs(printed.replace(".", "," if language == "fr" else "."))
    # TeX would raise only the first sign of x^10, and say nothing.
    assert not re.search(r"\^[^{]", answer.data["text"])


def test_the_library_s_own_array_compiles(tmp_path):
    (page,) = compiled(BARE % export(generate(8), "latex"), tmp_path)
    assert page.split() == [str(number) for row in generate(8) for number in row]
