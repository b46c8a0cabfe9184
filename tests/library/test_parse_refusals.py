"""Texts that are broken, ambiguous or too large."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from magiclib import MagicError, parse

NESTED = "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]"
DURER = [[16, 3, 2, 13], [5, 10, 11, 8], [9, 6, 7, 12], [4, 15, 14, 1]]


def refusal(text):
    with pytest.raises(MagicError) as caught:
        parse(text)
    return caught.value


REFUSALS = {
    "no-numbers": ["", "Hello, world", "```\n```"],
    "not-text": [b"1", None],
    "ragged-grid": ["1 2 3\n4 5\n6 7 8", "1,2,3\n4,5\n6,7,8", "15\n8 1 6\n3 5 7\n4 9 2"],
    "not-square": [
        "1 2 3\n4 5 6\n7 8 9\n10 11 12",
        "2 2\n1 2\n3 4",
        "[[1], [2], [3], [4]]",
        "1,8\n2,1\n3,6\n4,3",
        ";;\n8;1;6\n3;5;7\n;;\n;;",
    ],
    "not-a-square-count": ["1 2 3", "[1, 5]", "1\n2\n3\n4\n5"],
    "several-grids": [f"a = {NESTED}\nb = {NESTED}", f"{NESTED}\n8 1 6\n3 5 7\n4 9 2"],
    "shortened-grid": ["[[1 2 ... 8 9]\n ...\n [1 2 ... 8 9]]", "1 2 … 9\n1 2 … 9\n1 2 … 9"],
    "broken-brackets": [NESTED[:-1], NESTED[1:], "[[1, 2], [3, 4], 5]", "[5, [1, 2], [3, 4]]"],
    "code-around-grid": [
        f"2 * {NESTED}",
        f"-{NESTED}",
        f"np.array({NESTED}) // 2",
        f"np.array({NESTED}).T",
        f"np.array({NESTED}) + 1",
        f"transpose({NESTED})",
        "[8 1 6; 3 5 7; 4 9 2]'",
        "2\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}",
    ],
    "scale-factor": ["1.0e+03 *\n1.0 2.0\n3.0 4.0"],
    "listed-by-column": ["matrix(c(8, 3, 4, 1, 5, 9, 6, 7, 2), 3)"],
    "markup": ["<table><tr><td>1</td></tr></table>"],
    "mixed-decimal-marks": ["1,5;2.5\n3;4", '"1,5",2.5\n3,4'],
    "ambiguous-comma": ["1,500", "1,000;2,000\n3;4", '"1,000,000",2\n3,4', "1,000 2\n3 4"],
    "commas-do-two-jobs": ["3,0,5,4\n3,5,2,5,1,5\n1,4,5,2"],
    "cell-not-a-number": [
        "3\na+1 a-4 a+3\na+2 a a-2\na-3 a+4 a-1",
        "1 2 3x\n8 1 6\n3 5 7\n4 9 2",
        "1 2**3**4\n3 4",
        "9^9^9^9 1 / 2 3",
        "(a+b+c)^999 1\n2 3",
        "1 2 3 4 // 5 6 7 8 // 9 10 11 12 // 13 14 15 16",
        "1 %\t2 %\t3 %\t4 %\n" * 4,
        "1 & 3.5\\frac{1}{2} \\\\ 3 & 4",
        "[1, 2, 3, 4]\nthen 5 6 7 8\nthen 1 2 3 4\nthen 5 6 7 8",
        "1'000 2'000\n3 4",
        "1O\n1\n6\n3\n5\n7\n4\n9\n2",
        "__import__('os').system('echo 1')",
    ],
    "number-too-long": ["1e999999999", "1e-" + "9" * 50, "1" * 101, "1 2\n3 " + "4" * 5000],
}


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code, texts in REFUSALS.items() for text in texts]
)
def test_a_refusal_names_its_cause(code, text):
    assert refusal(text).code == code


@pytest.mark.parametrize("bad", ["1O", "six", "#REF!", "l5", "5%", "1_0", "2+3", "1.2.3", "1/0"])
@pytest.mark.parametrize("separator", [" ", ",", ";", "\t", " | "])
def test_a_bad_cell_is_located_wherever_it_is(bad, separator):
    for row in range(4):
        for column in range(4):
            cells = [list(map(str, values)) for values in DURER]
            cells[row][column] = bad
            error = refusal("Square 1\n" + "\n".join(map(separator.join, cells)))
            assert error.details == {"text": bad, "row": row, "column": column}


@pytest.mark.parametrize(
    ("piece", "times", "code"),
    [
        (" ", 64_000_001, "text-too-long"),
        ("[", 1_000_000, "broken-brackets"),
        ("[1],", 1_000_000, "broken-brackets"),
        ("1 2\n", 2001, "order-too-large"),
        ("1 " * 2001 + "\n", 2, "order-too-large"),
        ("1,", 2001**2, "order-too-large"),
    ],
    ids=["length", "depth", "groups", "height", "width", "flat"],
)
def test_a_text_past_a_limit_is_refused(piece, times, code):
    assert refusal(piece * times).code == code


PIECES = [*"0123456789 \t\n\r,;|&/[](){}.-+_?eAB\"'#%*=\\$:²½−\u00a0", " / ", "...", "[,1]", "NaN"]
PIECES += ["1 2", "\\\\", "\\begin{matrix}", "\\end{matrix}", "Columns 1 and 2", "array(", "|-|"]


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_square_grid_or_a_refusal(text):
    try:
        rows = parse(text)
    except MagicError:
        return
    assert {len(row) for row in rows} == {len(rows)}
    assert {type(value) for row in rows for value in row} <= {int, Fraction, type(None)}
