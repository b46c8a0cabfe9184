"""LibreOffice Calc opens a single square's CSV, in the language of the page that made it."""

import pytest

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from tests.engines.programs import ODF, attribute, converted, odf_tree

# Each grid, with what Calc must hold: a number, or else a text.
GRIDS = {
    "8 1 / 1000 12": [8, 1, 1000, 12],
    "-3 0 / ? -12": [-3, 0, "?", -12],
    "0.5 -2.25 / 1.125 12.3": [0.5, -2.25, 1.125, 12.3],
    "3/4 -1/2 / 11/12 2": ["+3/4", "-1/2", "+11/12", 2],
    "2x-3 -x / x^2 π+1": ["2x-3", "-x", "x^2", "π+1"],
    "2^-3 2^10 / ? 2^2": ["2^-3", "2^10", "?", "2^2"],
}
LOCALES = {"en": 1033, "fr": 1036}


def held(cell):
    kind = attribute(cell, "office:value-type")
    assert kind in ("float", "string")
    if kind == "float":
        return float(attribute(cell, "office:value"))
    return cell.findtext("text:p", namespaces=ODF)


@pytest.mark.parametrize("name", ["csv", "tsv"])
@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("looks_for_dates", ["false", "true"])
def test_numbers_are_numbers_and_no_fraction_is_a_date(tmp_path, name, language, looks_for_dates):
    files = [tmp_path / f"{rank}.csv" for rank in range(len(GRIDS))]
    for file, grid in zip(files, GRIDS, strict=True):
        _, answer = draw("export", {"grid": grid, "format": name}, place=Place(language=language))
        file.write_text(answer.data["text"], encoding="utf-8")
    # Calc's dialog starts with commas, semicolons and tabs ticked; for a paste, with tabs.
    separators = "44/59/9" if name == "csv" else "9"
    options = f"CSV:{separators},34,76,1,,{LOCALES[language]},false,{looks_for_dates}"
    for file, expected in zip(converted(files, "fods", options), GRIDS.values(), strict=True):
        rows = odf_tree(file).findall(".//table:table-row", ODF)
        assert [[held(cell) for cell in row] for row in rows] == [expected[:2], expected[2:]]
