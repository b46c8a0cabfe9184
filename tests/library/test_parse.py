"""Texts that have one right reading."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from magiclib import MagicError, parse
from magiclib.text import parse_cell

SAMPLES = json.loads((Path(__file__).parent / "data/typed_grids.json").read_text(encoding="utf-8"))
LO_SHU = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]
NESTED = "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]"
HALF = Fraction(1, 2)
_ = None


def written(separator=" ", before="", after="", line_end="\n"):
    return "".join(before + separator.join(map(str, row)) + after + line_end for row in LO_SHU)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["id"])
def test_each_sample_has_its_expected_outcome(sample):
    try:
        rows = parse(sample["text"])
    except MagicError:
        assert sample["expect"] != "read"
    else:
        assert rows == [[value and Fraction(value) for value in row] for row in sample["rows"]]


SEPARATORS = [
    " ",
    "   ",
    "\t",
    "\t\t",
    ",",
    ", ",
    ",\t",
    " , ",
    ";",
    " ; ",
    "|",
    " | ",
    " & ",
    " │ ",
]
SEPARATORS += ["\u00a0", "\u00a0 ", "\u2003", "\u3000", "\uff0c"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n", "\u2028"])
@pytest.mark.parametrize("separator", SEPARATORS)
def test_any_separator_goes_with_any_line_end(separator, line_end):
    assert parse(written(separator, line_end=line_end)) == LO_SHU
    assert parse(written(separator, after=separator, line_end=line_end)) == LO_SHU


@pytest.mark.parametrize("separator", [" ", ",", ", ", ";", "; ", "\t", "\n", "\r\n", ",\n", " | "])
def test_a_flat_list_is_folded(separator):
    cells = separator.join("816357492")
    assert parse(cells) == parse(f"[{cells}]") == parse(f"3\n{cells}{separator}") == LO_SHU


@pytest.mark.parametrize("heading", ["", "70\n", "Order 70\n"])
@pytest.mark.parametrize("line_end", ["\n", ",\n"])
def test_a_list_longer_than_any_grid_is_high_is_folded(heading, line_end):
    rows = parse(heading + line_end.join(map(str, range(4900))))
    assert rows == [list(range(start, start + 70)) for start in range(0, 4900, 70)]


TITLES = [
    "Square 1",
    "Sum = 15",
    "n = 3",
    "3",
    "3x3",
    "A",
    "25/12/2026",
    "1) Check this square (order 3, sum 15):",
    "Dürer (1514)",
    "Carré d'ordre 3 ; somme : 15,0",
    "Numbers 1, 2, ..., 9",
    "Lo Shu\n======",
    "# 1 2 3",
    "```text",
    ">>> print(generate(3))",
    "sep=;",
    "洛書",
]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("grid", [written(), written(","), written(";"), written("\t"), NESTED])
def test_a_title_and_a_closing_sentence_are_left_out(title, grid):
    assert (
        parse(f"{title}\n{grid}\nEach line adds up to 15 (rows, columns, 2 diagonals).") == LO_SHU
    )


@pytest.mark.parametrize(
    "text",
    [
        "8 1 6; 3 5 7; 4 9 2",
        "8,1,6;3,5,7;4,9,2",
        "M = 8 1 6; 3 5 7; 4 9 2",
        "My square: 8 1 6 3 5 7 4 9 2",
        "8 1 6, 3 5 7, 4 9 2",
        "8 1 6 | 3 5 7 | 4 9 2",
        "8, 1, 6 / 3, 5, 7 / 4, 9, 2",
        "8\t1 6\n3 5 7\n4\t9\t2",
        "8,1,6,\n3,5,7,\n4,9,2",
        "8;1;6\n;;\n3;5;7\n;;\n4;9;2",
        "8 1 6\n\t\n3 5 7\n4 9 2\n\t",
        "8\t1\t6\n3\t5\t7\n4\t9\t2\n\t",
        written(before="\t"),
        written(after=";"),
        written(before="| ", after=" |"),
        written(before="> "),
        written(", ", "(", ")"),
        written('","', '"', '"'),
        written(";", ";;", ";") + ";;;;;",
        written() + "Row sums: 15 15 15",
        written(after=" # 15"),
        written(after=" % a row"),
        "3 3\n" + written(),
        "a,b,c,\n" + written(",", after=","),
        "Title,,\n,,\na,b,c\n" + written(","),
        "Title,,\n3,,\n" + written(","),
        "first,second,third\n" + written(","),
        ",A,B,C\n1,8,1,6\n2,3,5,7\n3,4,9,2",
        ",1,2,3\nA,8,1,6\nB,3,5,7\nC,4,9,2",
        "  A B C\nA 8 1 6\nB 3 5 7\nC 4 9 2",
        ",V1,V2,V3\n0,8,1,6\n1,3,5,7\n2,4,9,2",
        "| | | |\n|---|---|---|\n" + written("|", "|", "|"),
        "| | | |\n|-|-|-|\n" + written("|", "|", "|"),
        "| A | B | C |\n| - | - | - |\n" + written("|", "|", "|"),
        "8 | 1 | 6\n--|---|--\n3 | 5 | 7\n4 | 9 | 2",
        "┌─┬─┬─┐\n│8│1│6│\n├─┼─┼─┤\n│3│5│7│\n├─┼─┼─┤\n│4│9│2│\n└─┴─┴─┘",
        f"const square = {NESTED};",
        f"Is this magic: {NESTED}",
        f"Square({NESTED})",
        f"```python\nm = np.array({NESTED}, dtype=np.int64)\n```",
        f"In [1]: m\nOut[1]: array({NESTED})",
        f'{{"order": 3, "rows": {NESTED}, "sum": 15}}',
        json.dumps({"name": "Lo Shu", "rows": LO_SHU}, indent=2),
        json.dumps([list(map(str, row)) for row in LO_SHU], indent=1),
        "[array([8, 1, 6]), array([3, 5, 7]), array([4, 9, 2])]",
        ">>> m = [[8, 1, 6],\n...      [3, 5, 7],\n...      [4, 9, 2]]",
        "((8, 1, 6), (3, 5, 7), (4, 9, 2))",
        "m = {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}; (* magic *)",
        "int[][] m = new int[][] {{8, 1, 6}, /* 15 */ {3, 5, 7}, {4, 9, 2}}; // magic",
        "M = [8, 1, 6; ...\n 3, 5, 7\n 4, 9, 2];",
        "M = [\n\t8 1 6\n\t3 5 7\n\t4 9 2\n\t]",
        "3×3 Matrix{Int64}:\n" + written(),
        "     [,1] [,2]\n[1,] 8 1\n[2,] 3 5\n[3,] 4 9\n     [,3]\n[1,] 6\n[2,] 7\n[3,] 2",
        "  Columns 1 through 2\n\n 8 1\n 3 5\n 4 9\n\n  Column 3\n\n 6\n 7\n 2\n",
        "\\begin{table}[h]\n\\begin{tabular}{|*{3}{c|}}\\hline\n"
        + written("$ & $", "$", "$ \\\\ \\hline")
        + "\\end{tabular}\n\\caption{Order 3}\n\\end{table}",
        "$$M = \\begin{bmatrix}8&1&6\\\\3&\\mathbf{5}&7\\\\[2pt]4&9&2\\end{bmatrix}$$",
        written(" & ", after=" \\\\"),
    ],
)
def test_the_same_square_is_read_in_every_notation(text):
    assert parse(text) == LO_SHU


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("8;1;6\n3;5;7\n;;", [[8, 1, 6], [3, 5, 7], [_, _, _]]),
        ("\t\t\n3\t5\t7\n4\t9\t2\n", [[_, _, _], [3, 5, 7], [4, 9, 2]]),
        ("8\t\t\t\n\t5\t\t\n\t\t\t\n", [[8, _, _], [_, 5, _], [_, _, _]]),
        (";1,5;\n;2,5;\n;;", [[_, 1.5, _], [_, 2.5, _], [_, _, _]]),
        (",,\n,,\n,,", [[_] * 3] * 3),
        ("| | | |\n|---|---|---|\n| | | |\n| |5| |\n| | | |", [[_] * 3, [_, 5, _], [_] * 3]),
        ("8 1 6\n- - -\n4 9 2", [[8, 1, 6], [_, _, _], [4, 9, 2]]),
        ("a b c\n3 5 7\n4 9 2", [[_, _, _], [3, 5, 7], [4, 9, 2]]),
        ("NULL n/a\nnan —", [[_, _], [_, _]]),
        ("? 1 2\n1 5 7\n2 9 3", [[_, 1, 2], [1, 5, 7], [2, 9, 3]]),
        (",1,2\n3,5,7\n4,9,6", [[_, 1, 2], [3, 5, 7], [4, 9, 6]]),
        ("1,5", [[1.5]]),
        ("ans = 1", [[1]]),
        ("Order 1\n7", [[7]]),
        ("x = [[None]]", [[_]]),
        ("1,2\n3,4", [[1, 2], [3, 4]]),
        ("1,5;2,5;3,5;4", [[1.5, 2.5], [3.5, 4]]),
        ("1,5 2,5 3,5 4", [[1.5, 2.5], [3.5, 4]]),
        ("1,5\n2\n3,5\n4", [[1.5, 2], [3.5, 4]]),
        ("1,250\t0,125\n2\t3", [[1.25, 0.125], [2, 3]]),
        ("1.250 2.500\n14. .5", [[1.25, 2.5], [14, 0.5]]),
        ("(-1,5)\t(+2)\n(+3)\t(-4,5)", [[-1.5, 2], [3, -4.5]]),
        ("(-1,5)\n(-3,4)", [[-1, 5], [-3, 4]]),
        ("1\u202f000 2\u00a0500,5\n3 4", [[1000, 2500.5], [3, 4]]),
        ("1 000;2 500\n3;4", [[1000, 2500], [3, 4]]),
        ("100\u00a0200\n300\u00a0400", [[100, 200], [300, 400]]),
        ("1 & - \\frac{1}{2} \\\\ \\frac12 & 2", [[1, -HALF], [HALF, 2]]),
        ("[[Fraction(1, 2), Decimal('1.5')], [np.float64(2.0), '1/2']]", [[HALF, 1.5], [2, HALF]]),
    ],
)
def test_holes_and_numbers_are_read_as_meant(text, rows):
    assert parse(text) == rows


def test_zero_is_a_hole_only_on_request():
    assert parse("0 1\n0.0 2") == [[0, 1], [0, 2]]
    assert parse("0 1\n0.0 2", zero_is_hole=True) == [[_, 1], [_, 2]]


def test_a_whole_number_is_an_int_however_it_is_written():
    assert {type(value) for row in parse("1.0 4/2\n3e0 +4") for value in row} == {int}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (" 7 ", 7),
        ("–3", -3),
        ("− 3", -3),
        ("(+4)", 4),
        ("1,125", Fraction(9, 8)),
        ("0.1", Fraction(1, 10)),
        ("-1 / 6", Fraction(-1, 6)),
        ("3½", Fraction(7, 2)),
        ("25E-1", Fraction(5, 2)),
        ("12 345", 12345),
        ("१२", 12),
        ("9" * 100, 10**100 - 1),
        ("", None),
        ("N/A", None),
        ("é", None),
    ],
)
def test_one_cell_is_read_exactly(text, value):
    assert parse_cell(text) == value


@pytest.mark.parametrize(
    "text", ["3x", "²", "1/0", "1_0", "1 2", "3 3/2", "--1", "+", "inf", "(4)"]
)
def test_one_cell_that_is_no_number_is_refused(text):
    with pytest.raises(MagicError, match="is not a number"):
        parse_cell(text)
