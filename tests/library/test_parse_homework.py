"""Squares as they stand on a worksheet or a forum, and the notes on what was guessed."""

import random
import re
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import chain

import pytest
import sympy

from magiclib import MagicError, export, parse
from magiclib.text.cells import read_cell
from magiclib.text.reading import read_problem

LO_SHU = "8 1 6 / 3 5 7 / 4 9 2"
CORNERS = "8 ? 6 / ? ? ? / 4 ? 2"
AROUND_A = "a+1 a-4 a+3 / a+2 a a-2 / a-3 a+4 a-1"


def by_sympy(rows):
    """Rows of values, or a text with one word a cell and ` / ` between rows."""
    if isinstance(rows, str):
        rows = [
            [None if word == "?" else word for word in row.split()] for row in rows.split(" / ")
        ]
    return [[None if cell is None else sympy.expand(str(cell)) for cell in row] for row in rows]


def guesses(reading):
    return " ".join(note.key.removeprefix("reading.") for note in reading.notes)


HOLES = [
    ("8 * 6\n* * *\n4 * 2", ""),
    ("8 □ 6\n☐ ⬜ □\n4 ○ 2", ""),
    ("8 -- 6\n__ ** __\n4 -- 2", ""),
    ("8 [ ] 6\n[ ] ( ) [ ]\n4 (?) 2", ""),
    ("[8] [ ] [6]\n[ ] [ ] [ ]\n[4] [ ] [2]", ""),
    ("(8, *, 6)\n(*, *, *)\n(4, *, 2)", ""),
    ("|_8_|___|_6_|\n|___|___|___|\n|_4_|___|_2_|", ""),
    ("8 … 6\n……… ….. ....\n4 .. 2", "dots"),
    ("8 ; ... ; 6\n... ; . . . ; ...\n4 ; ... ; 2", "dots"),
    ("8 - ... - 6\n... - ... - ...\n4 - ... - 2", "gaps dots"),
    (r"\begin{matrix}8&\square&6\\ \null&\phantom{x}&~\\4&\boxed{\ }&2\end{matrix}", ""),
    (r"$\left[\begin{matrix}8&\dots&6\\ \quad&\_&\cdot\\4&\ldots&2\end{matrix}\right]$", "dots"),
]
SURROUNDINGS = [
    ("8 - 1 - 6\n3 - 5 - 7\n4 - 9 - 2", "gaps"),
    ("8-1-6\n3-5-7\n4-9-2", "gaps"),
    ("8 / 1 / 6\n3 / 5 / 7\n4 / 9 / 2", "gaps"),
    ("- 8, 1, 6\n- 3, 5, 7\n- 4, 9, 2", "bullets"),
    ("- 8 1 6\n- 3 5 7\n- 4 9 2", "bullets"),
    ("* 8 1 6\n* 3 5 7\n* 4 9 2", "bullets"),
    ("\uf0b7\t8\t1\t6\n\uf0b7\t3\t5\t7\n\uf0b7\t4\t9\t2", "label"),
    ("1. 8 1 6\n2. 3 5 7\n3. 4 9 2", "label"),
    ("1ère ligne\u00a0: 8 ; 1 ; 6\n2e ligne\u00a0: 3 ; 5 ; 7\n3e ligne\u00a0: 4 ; 9 ; 2", "label"),
    ("Row 1 - 8, 1, 6\nRow 2 - 3, 5, 7\nRow 3 - 4, 9, 2", "label"),
    ("Row 1: 8 1 6; Row 2: 3 5 7; Row 3: 4 9 2", "label"),
    ("Top\t8\t1\t6\nMiddle\t3\t5\t7\nBottom\t4\t9\t2", "label"),
    ("   _______\nb) |8|1|6|\n   |3|5|7|\n   |4|9|2|\n   |__|__|__|", "border label"),
    (" __ __ __\n|  |  |  |\n|8 |1 |6 |\n|  |  |  |\n|3 |5 |7 |\n|  |  |  |\n|4 |9 |2 |", "border"),
    ("x,A,B,C\n1,8,1,6\n2,3,5,7\n3,4,9,2", "labels"),
    (",A,B,C\n3,8,1,6\n2,3,5,7\n1,4,9,2", "labels"),
    ("3 8 1 6\n2 3 5 7\n1 4 9 2\n  a b c", "labels"),
    ("3\n8 1 6\n3 5 7\n4 9 2", "heading"),
    ("Exercise 2\n8 1 6\n3 5 7\n4 9 2", "left-out"),
    ("8 1 6 # 15\n3 5 7\n4 9 2", "left-out"),
    ("Check this one\n8 1 6\n3 5 7\n4 9 2\nThanks!", ""),
]
LETTERS = [
    (AROUND_A, ""),
    ("a + 1 | a - 4 | a + 3\na + 2 | a | a - 2\na - 3 | a + 4 | a - 1", ""),
    (AROUND_A.replace("a", "\N{MATHEMATICAL ITALIC SMALL A}"), ""),
    ("[[a+1, (a - 4), a+3], [2(a+1)-a, a, a-2], [-(3 - a), a+4, (2a - 2)/2]]", ""),
    ("a + 1 a – 4 a + 3\na + 2 a a – 2\na – 3 a + 4 a – 1", "joined"),
    ("a + 1; a - 4; a + 3; a + 2; a; a - 2; a - 3; a + 4; a - 1", "joined"),
]
OTHERS = [
    ("8 - 6\n3 5 7\n4 9 2", "8 ? 6 / 3 5 7 / 4 9 2", ""),
    ("-8, 1, 6\n-3, 5, 7\n-4, 9, 2", "-8 1 6 / -3 5 7 / -4 9 2", ""),
    ("– 8 1 – 6\n3 – 5 7\n4 9 2", "-8 1 -6 / 3 -5 7 / 4 9 2", "joined"),
    ("- 8; - 1; 6\n- 3; 5; 7\n- 4; 9; 2", "-8 -1 6 / -3 5 7 / -4 9 2", "minus"),
    ("-; 1; 6\n- 3; 5; 7\n-; 9; 2", "? 1 6 / -3 5 7 / ? 9 2", "minus"),
    ("(a - b)(a + b) 1\n2 3", "(a-b)*(a+b) 1 / 2 3", ""),
    ("(2x - 1)(x - 2) (x - 3)\n(x + 1)² 3", "(2*x-1)*(x-2) x-3 / (x+1)^2 3", ""),
    ("(x - 6)\n(3 5 7)\n(4 9 2)", "x ? 6 / 3 5 7 / 4 9 2", ""),
    ("1|7|5|\n2|9|2|\n3|9|4|", "1 7 5 / 2 9 2 / 3 9 4", ""),
    ("1 1/2 | -2 3/4\n³\u2044₄ | (1/2)", "3/2 -11/4 / 3/4 1/2", ""),
    ("1 1/2  2  1/2\n1  1/2  2 1/2\n1  2  3", "3/2 2 1/2 / 1 1/2 5/2 / 1 2 3", "joined"),
    ("2^3 3²\n10⁻² 30**2", "8 9 / 1/100 900", ""),
    ("(-2)^2 -2^2\n(-2)**3 5^(-1)", "4 -4 / -8 1/5", ""),
    ("5^-4×7^3 ; 5(-2)\n-(-2) ; 12 ÷ 4", "343/625 -10 / 2 3", ""),
    ("2^3 x 5 ; 3x10^2\n1 ; 2", "40 300 / 1 2", "times"),
    ("2(x+1) ; 3 x + 1\n(x - 1)(x - 2) ; ab", "2*x+2 3*x+1 / (x-1)*(x-2) a*b", ""),
    (r"2\left(x+1\right) & \frac{x+1}{2} \\ 1\frac12 & 10^{-2}", "2*x+2 (x+1)/2 / 3/2 1/100", ""),
    ("2e+1 e\n1 2", "20 e / 1 2", "power-of-ten"),
    ("4 3 8\n9 5 l\n2 7 6", "4 3 8 / 9 5 l / 2 7 6", "slip"),
    ("1.096;137\n411;1.233", "1096/1000 137 / 411 1233/1000", "points"),
    ("□ □ □ □\n1 2 3 4\n□ □ □ □\n□ □ □ □", "? ? ? ? / 1 2 3 4 / ? ? ? ? / ? ? ? ?", ""),
]


@pytest.mark.parametrize(
    ("text", "rows", "notes"),
    [(text, CORNERS, notes) for text, notes in HOLES]
    + [(text, LO_SHU, notes) for text, notes in SURROUNDINGS]
    + [(text, AROUND_A, notes) for text, notes in LETTERS]
    + OTHERS,
)
def test_a_text_is_read_with_a_note_for_each_guess(text, rows, notes):
    reading = read_problem(text)
    assert by_sympy(reading.rows) == by_sympy(rows)
    assert guesses(reading) == notes
    assert all(str(note).endswith((".", "?")) for note in reading.notes)


@pytest.mark.parametrize(("text", "notes"), HOLES + SURROUNDINGS)
def test_parse_guesses_alike(text, notes):
    assert parse(text) == read_problem(text).rows


@pytest.mark.parametrize(
    ("text", "rows", "constant", "notes"),
    [
        ("8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15", LO_SHU, 15, "totals-both"),
        ("8;;6;15\n;;;15\n4;;2;15\n15;15;15;", CORNERS, 15, "totals-both"),
        ("8 1 6 15\n3 5 7 15\n4 9 2 15", LO_SHU, 15, "totals-column"),
        ("8 1 6\n3 5 7\n4 9 2\n↓ ↓ ↓\n15 15 15", LO_SHU, 15, "totals-row"),
        ("8 + 1 + 6 = 15\n3 + 5 + 7 = 15\n4 + 9 + 2 = 15", LO_SHU, 15, "gaps totals-marked"),
        ("1 2 3 6\n4 5 6 15\n7 8 9 24\n12 15 18", "1 2 3 / 4 5 6 / 7 8 9", None, "totals-both"),
        ("2 36 3 216\n9 6 4 216\n12 1 18 216", "2 36 3 / 9 6 4 / 12 1 18", 216, "totals-column"),
        (
            "a+1 a-4 a+3 3a\na+2 a a-2 3a\na-3 a+4 a-1 3a",
            AROUND_A,
            read_cell("3a"),
            "totals-column",
        ),
        (
            ";A;B;C;Total\n1;8;1;6;15\n2;3;5;7;15\n3;4;9;2;15\nTotal;15;15;15;15",
            LO_SHU,
            15,
            "labels totals-both",
        ),
    ],
)
def test_totals_are_taken_off_and_give_the_constant(text, rows, constant, notes):
    reading = read_problem(text)
    assert by_sympy(reading.rows) == by_sympy(rows)
    assert (reading.constant, guesses(reading)) == (constant, notes)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("1 2 3\n4 5 9\n5 7 12", 3),
        ("5 5 5 5\n" * 4, 4),
        ("1 -1 0 0\n-1 0 1 0\n0 1 -1 0\n0 0 0 0", 4),
        ("8 1 6 15 3 5 7 15 4 9 2 15 15 15 15 15", 4),
        ("[[8, 1, 6, 15], [3, 5, 7, 15], [4, 9, 2, 15], [15, 15, 15, 15]]", 4),
    ],
)
def test_a_small_or_magic_grid_and_a_list_have_no_margins(text, order):
    reading = read_problem(text)
    assert (len(reading.rows), reading.notes) == (order, ())


@pytest.mark.parametrize("form", ["text", "json", "python", "matlab"])
def test_a_hole_in_the_corner_is_no_caption(form):
    grid = [[None, 1, 2, 3], [1, 8, 1, 6], [2, 3, 5, 7], [3, 4, 9, 2]]
    assert parse(export(grid, form)) == grid


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 2 ... 9", "shortened-grid"),
        ("1 2 3\n...\n7 8 9", "shortened-grid"),
        ("1 2 ... 9\n3 4 ... 8\n... ... ... ...\n5 6 ... 7", "shortened-grid"),
        (r"1 & \cdots & 3 \\ \vdots & \ddots & \vdots \\ 7 & \cdots & 9", "shortened-grid"),
        ("1 1/2 2 1/2\n1 2 3\n4 5 6", "ambiguous-spaces"),
        ("1 2\n3 abc", "cell-not-a-number"),
        ("1 2\n3 1O", "cell-not-a-number"),
        ("1 2\n3 l5", "cell-not-a-number"),
        ("1 2\n3 2x2", "cell-not-a-number"),
        (r"1 & 2 \\ 3 & 2^3\frac12", "cell-not-a-number"),
        (r"1 & 2 \\ 3 & \sqrt{2}", "root-in-cell"),
        ("9^9^9^9 1 / 2 3", "bad-exponent"),
        ("(a+b+c)^999 1 / 2 3", "bad-exponent"),
        ("(a+b+c)^20 1 / 2 3", "expression-too-large"),
    ],
)
def test_a_doubtful_problem_is_refused_with_its_cause(text, code):
    with pytest.raises(MagicError) as caught:
        read_problem(text)
    assert caught.value.code == code


def test_parse_takes_a_lone_letter_for_a_hole_and_refuses_algebra():
    assert parse("x 1\n2 x") == [[None, 1], [2, None]]
    with pytest.raises(MagicError, match="call explain"):
        parse(AROUND_A)


def _untidy_text(chance):
    """Rows of whole numbers and holes, with some of what people put around them."""
    pick, order = chance.choice, chance.randint(2, 5)

    def number():
        return str(chance.randint(-9, 30))

    def cell():
        return number() if chance.random() < 0.8 else pick(["?", "-", "*", "...", "x", "___"])

    def sometimes(*texts):
        return pick(texts).format(n=chance.randint(1, 30)) if chance.random() < 0.25 else ""

    rows = [[cell() for _ in range(order)] for _ in range(order + pick([0] * 8 + [-1, 1]))]
    if chance.random() < 0.2:
        rows = [[*row, "15"] for row in rows] + [["15"] * (order + 1)] * pick([0, 1])
    if chance.random() < 0.2:
        rows = [[pick(["", "x"]), *"ABCDEF"[: len(rows[0])]]] + [
            [str(label), *row] for label, row in enumerate(rows, 1)
        ]
    gap = pick([" ", "  ", "\t", ", ", ";", " | ", " - ", " & "])
    before = sometimes("- ", "* ", "• ", "{n}) ", "{n}. ", "Row {n}: ", "[", "> ")
    after = "]" if before == "[" else sometimes(" = {n}", " # {n}", " // row {n}", gap, " \\\\")
    lines = [before + gap.join(row) + after for row in rows]
    lines[0] = sometimes("b) ", "Ex {n}: ", "n = ") + lines[0]
    titles = ["Exercise {n}", "{n}", "Sum = {n}", "# {n}", "|___|___|___|", "/* {n} */", "({n})"]
    grid = pick(["\n", "\n", "\n\n", " / "]).join(lines)
    return "\n".join([sometimes(*titles), grid, sometimes(*titles)])


@pytest.mark.parametrize("seed", range(4))
def test_no_number_is_dropped_or_changed_without_a_note_or_a_refusal(seed):
    chance, outcomes = random.Random(seed), Counter()
    for _ in range(600):
        text = _untidy_text(chance)
        with suppress(MagicError):
            reading = read_problem(text)
            # A note on holes or borders excuses no missing number.
            noted = bool(set(guesses(reading).split()) - {"dots", "border"})
            outcomes[noted] += 1
            if not noted:
                written = re.findall(r"-?\d+", text)
                read = [cell for cell in chain(*reading.rows) if isinstance(cell, int | Fraction)]
                assert read == list(map(int, written)), text
    assert min(outcomes[True], outcomes[False]) > 40
