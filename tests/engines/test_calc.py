"""LibreOffice Calc opens the CSV of a square or of a class, in the language of its page."""

import pytest

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from tests.engines.programs import ODF, attribute, converted, odf_tree
from tests.marking.classroom import book_of, hand_in, marked, page, records_of, solution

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


@pytest.mark.parametrize(("language", "passed"), [("en", "Passed"), ("fr", "Réussi")])
def test_a_class_s_marks_keep_their_columns_and_hold_no_formula(tmp_path, language, passed):
    files = {"a.json": hand_in("=1+1", display=solution("display"))}
    records = marked(records_of(files), language=language)
    (row,) = book_of(records).rows
    records |= {row.cells[0].comment_key: 'Oui ; "très", bien', row.comment_key: "8/10"}
    file = tmp_path / "marks.csv"
    file.write_bytes(page(records, language, wanted="csv")[1].data["csv"]["text"].encode())
    (opened,) = converted([file], "fods", f"CSV:44/59/9,34,76,1,,{LOCALES[language]},false,true")
    line = odf_tree(opened).findall(".//table:table-row", ODF)[1]
    # Calc writes equal neighbours as one cell.
    repeats = (int(attribute(cell, "table:number-columns-repeated") or 1) for cell in line)
    values = [held(cell) for cell, times in zip(line, repeats, strict=True) for _ in range(times)]
    assert values == ["'=1+1", passed, 1, 1, 'Oui ; "très", bien', "'8/10"]
