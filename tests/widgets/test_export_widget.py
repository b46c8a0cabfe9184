from fractions import Fraction

import pytest

from magiclib import parse
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place

GRID = "0.5 -2.25 / ? 7"


def exported(name, language):
    return draw("export", {"grid": GRID, "format": name}, place=Place(language=language))[1].data


@pytest.mark.parametrize(
    ("name", "english", "french"),
    [
        ("text", "0.5 -2.25", "0,5 -2,25"),
        ("csv", "0.5,-2.25", '"0,5";"-2,25"'),
        ("tsv", "0.5\t-2.25", "0,5\t-2,25"),
        ("markdown", "0.5 | -2.25", "0,5 | -2,25"),
        ("latex", "0.5 & -2.25", "0{,}5 & -2{,}25"),
        ("json", "0.5, -2.25", "0.5, -2.25"),
        ("python", "0.5, -2.25", "0.5, -2.25"),
        ("matlab", "0.5 -2.25", "0.5 -2.25"),
    ],
)
def test_decimals_follow_the_language_except_in_code_and_read_back(name, english, french):
    for language, row in (("en", english), ("fr", french)):
        text = exported(name, language)["text"]
        assert row in text
        assert parse(text) == [[Fraction(1, 2), Fraction(-9, 4)], [None, 7]]


def test_a_french_picture_has_commas_in_its_numbers_only():
    english, french = (exported("png", language)["svg"] for language in ("en", "fr"))
    assert french == english.replace(">0.5<", ">0,5<").replace(";2.25<", ";2,25<") != english


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("grid", "name", "written"),
    [
        ("3/4 -1/2 / ? 2", "tsv", "+3/4\t-1/2\n?\t2\n"),
        ("3/4 -1/2 / ? 2", "csv", "+3/4"),
        ("5^-3*7^6 2^10 / ? 2^3", "latex", r"5^{-3} \times 7^{6} &"),
        ("x^10 2x-3 / a*b*c ?", "latex", r"a\cdot b\cdot c &"),
        ("3π^2 πθ / xπ ?", "latex", r"3\pi^{2} &"),
    ],
)
def test_a_value_is_written_as_its_program_needs_it_and_reads_back(grid, name, written, language):
    def as_format(grid, name):
        fields = {"grid": grid, "format": name}
        return draw("export", fields, place=Place(language=language))[1].data["text"]

    assert written in as_format(grid, name)
    assert as_format(as_format(grid, name), "json") == as_format(grid, "json")
