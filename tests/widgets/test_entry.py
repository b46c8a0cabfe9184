"""Letters, powers and mixed numbers, by each way into a grid."""

from fractions import Fraction

import pytest

from magiclib.algebra.expression import letter
from site_scripts.components.entry import read_entry
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place, Request

x = letter("x")


def enter(fields, *changed, language="en", beside=()):
    request = Request(fields, Place(language=language), changed or list(fields))
    entry = read_entry(request, beside)
    return entry, request.unambiguous.get("grid", entry.text)


def cells(text):
    rows = [row.split(";") for row in text.split("\n")]
    return {f"cell-{r}-{c}": cell for r, row in enumerate(rows) for c, cell in enumerate(row)}


@pytest.mark.parametrize("source", [cells, lambda text: {"grid": text}])
def test_cells_and_text_take_letters_powers_products_and_mixed_numbers(source):
    entry, _ = enter(source("2(x + 1);x;1 1/2\n2^3;5×7;?\n10⁻²;x²;-4"))
    assert entry.rows == [
        [2 * x + 2, x, Fraction(3, 2)],
        [8, 35, None],
        [Fraction(1, 100), x * x, -4],
    ]
    assert entry.typed[0, 0].startswith("2(x")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "typed",
    [
        "0,5x + 1;1,125\n2^3;8",
        "8;3;4;15\n1;5;9;15\n6;7;2;15\n15;15;15;15",
        ";A;B\n1;5;6\n2;7;8",
        "ab;ab\nab;ab",
        "a;b;c\n;;\n;;",
        "-;1;2\n-;3;4\n-;5;6",
    ],
)
def test_what_is_typed_in_cells_comes_back_from_its_link(typed, language):
    entry, link = enter(cells(typed), language=language)
    for other in ("en", "fr"):
        assert enter({"grid": link}, language=other)[0].rows == entry.rows
    assert enter({"grid": entry.text}, language=language)[0].rows == entry.rows


def test_resizing_keeps_formulas_as_they_were_typed():
    smaller, _ = enter({"grid": "2(x+1) 1 4^3\n8 5 6\n7 8 x", "size": "2"}, "size")
    assert smaller.typed == {(0, 0): "2(x+1)", (0, 1): "1", (1, 0): "8", (1, 1): "5"}
    larger, _ = enter({"grid": smaller.text, "trimmed": smaller.trimmed, "size": "3"}, "size")
    assert (larger.typed[0, 2], larger.rows[2]) == ("4^3", [7, 8, x])


@pytest.mark.parametrize(
    ("block", "row"),
    [
        ("2x - 1", [2 * x - 1, None, None]),
        ("x + 1\t2^3", [x + 1, 8, None]),
        ("1 1/2", [Fraction(3, 2), None, None]),
        ("8 - 6", [8, None, 6]),
    ],
)
def test_a_pasted_formula_stays_in_one_cell(block, row):
    entry, _ = enter({**cells(";;\n;;\n;;"), "paste": block, "paste-at": "0,0"}, "paste")
    assert entry.rows[0] == row


def test_margins_give_a_constant_and_a_note():
    entry, _ = enter({"grid": "7;;;18\n;6;;18\n;10;;18\n18;18;18;18"})
    assert (len(entry.rows), entry.constant) == (3, 18)
    assert [str(note) for note in entry.notes] == ["The last row and column were taken as totals."]


def test_powers_and_fractions_beside_the_grid_are_answered_in_kind():
    assert enter({"grid": "2^3 ? / ? ?"})[0].say.cell(32) == "2⁵"
    assert enter({"grid": "1 ? / ? ?"}, beside=["3/4"])[0].say.cell(Fraction(1, 4)) == "1/4"


@pytest.mark.parametrize("text", ["1O", "9^9^9^9", "(a+b+c)^999", "six"])
def test_a_bad_cell_is_blamed(text):
    with pytest.raises(BadInput, match="Row 1, column 2") as refusal:
        enter(cells(f"1;{text}\n3;4"))
    assert refusal.value.field == "cell-0-1"


@pytest.mark.parametrize("name", ["text", "json", "latex", "svg", "png"])
def test_a_square_of_letters_can_be_exported(name):
    file = draw("export", {"grid": "2x+1 3\n? x", "format": name})[1].data
    expected = {"json": '"2x+1", 3', "latex": "2x + 1 &"}.get(name, "2x+1")
    assert expected in file.get("text", file.get("svg"))
