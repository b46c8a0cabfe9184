"""`magiclib verify` on problems as they are set, and on random ones beside SymPy."""

import json
import random
from pathlib import Path

import pytest
import sympy

from magiclib import MagicError, verify
from magiclib.cli import main

SAMPLES = json.loads(Path(__file__).with_name("verify.json").read_text(encoding="utf-8"))
PRODUCTS = "2 36 3\n9 6 4\n12 1 18"
a, b, x = sympy.symbols("a b x")


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *words, encoding="utf-8"):
        file = tmp_path / "grid.txt"
        file.write_bytes(text.encode(encoding))
        return main(["verify", str(file), *words]), *capsys.readouterr()

    return run


def value(text):
    transformations = sympy.parsing.sympy_parser.T[:7]
    return sympy.expand(sympy.parse_expr(str(text), transformations=transformations))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["id"])
def test_a_sample_gives_its_answer(run, sample):
    words, expected = sample["words"][1:], sample["expect"]
    status, output, errors = run(
        sample["text"], *words, "--json", encoding=sample.get("encoding", "utf-8")
    )
    if expected.get("refused") or (expected.get("or_refused") and status == 2):
        assert (status, output) == (2, "")
        assert errors.startswith("magiclib: ")
        return
    reports = [json.loads(line) for line in output.splitlines()]
    verdicts = [report["verdict"] for report in reports]
    assert status == int(not {"magic", "normal"}.issuperset(verdicts))
    first = reports[0]
    found = {
        "verdicts": verdicts,
        "verdict": first["verdict"],
        "constant": value(first["constant"] or 0),
        "order": len(first["lines"]) // 2 - 1,
        "noted": bool(first["notes"]),
        "repair": [[one["row"], one["column"], str(one["value"])] for one in first["repair"] or []],
    }
    for name in expected.keys() - {"or_refused"}:
        assert found[name] == (value(expected[name]) if name == "constant" else expected[name])


def lucas(centre, one, other, join, undo):
    """Every magic square of order 3 has this form."""
    both, apart = join(one, other), undo(one, other)
    return [
        [undo(centre, other), join(centre, both), undo(centre, one)],
        [undo(centre, apart), centre, join(centre, apart)],
        [join(centre, one), undo(centre, both), join(centre, other)],
    ]


def random_square(chance, product):
    def fraction():
        return sympy.Rational(chance.choice([-5, -2, -1, 1, 2, 3, 7]), chance.choice([1, 1, 2, 3]))

    def term():
        return fraction() * a ** chance.randint(0, 2) * b ** chance.randint(0, 1)

    if product:
        return lucas(term(), term(), term(), sympy.Mul, lambda top, bottom: top / bottom)
    parts = [term() + fraction() * x + fraction() for _ in range(3)]
    return lucas(*parts, sympy.Add, lambda first, second: first - second)


def written(cell):
    """Term by term, with no two letters side by side and none under a bar."""
    terms = (term.as_coeff_Mul() for term in sympy.Add.make_args(sympy.expand(cell)))
    return "".join(
        f"{'+' * bool(number >= 0)}{number}"
        + "".join(f"*{name}^{n}" for name, n in rest.as_powers_dict().items())
        for number, rest in terms
    )


@pytest.mark.parametrize("product", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_totals_verdict_and_repair_agree_with_sympy(run, seed, product):
    chance = random.Random(seed)
    rows, repair = random_square(chance, product), []
    if seed % 2:
        row, column = chance.randrange(3), chance.randrange(3)
        repair = [(row, column, sympy.expand(rows[row][column]))]
        rows[row][column] = rows[row][column] * 2 * a if product else rows[row][column] + 1
    text = "\n".join(" ; ".join(map(written, row)) for row in rows)
    status, output, _ = run(text, "--json", *["--product"] * product)
    report = json.loads(output)

    diagonals = [[rows[i][i] for i in range(3)], [rows[i][2 - i] for i in range(3)]]
    lines = [*rows, *zip(*rows, strict=True), *diagonals]
    totals = [sympy.expand((sympy.Mul if product else sympy.Add)(*line)) for line in lines]
    assert [value(line["total"]) for line in report["lines"]] == totals
    assert (status, report["verdict"]) == ((1, "not-magic") if repair else (0, "magic"))
    assert value(report["constant"]) == max(totals, key=totals.count)
    if not any("only when" in note for note in report["notes"]):
        assert [(c["row"], c["column"], value(c["value"])) for c in report["repair"]] == repair


def test_the_report_stays_alone_on_standard_output(run):
    status, output, errors = run("2 7 6 = 15\n6 5 1 = 15\n4 3 8 = 15")
    assert (status, output.splitlines()[1]) == (1, "Row 2 adds up to 12, 3 less than 15.")
    note, mistake = errors.splitlines()
    assert "taken as its total" in note
    assert mistake.startswith("Row 2 and column 1 are both 3 short, so the 6 where they cross")


@pytest.mark.parametrize(
    ("text", "words", "said"),
    [
        (PRODUCTS, [], "every line multiplies to 216"),
        ("8 1 6 / 3 5 7 / 4 9 2", ["--product"], "every line adds up to 15"),
        ("8 1 6 / 3 5 7 / 4 9 2", ["--constant", "18"], "constant 18: every line adds up to 15"),
        ("8 1 6 = 16\n3 5 7 = 16\n4 9 2 = 16", [], "constant 16"),
        ("8 1 6 = 16\n3 5 7 = 16\n4 9 2 = 16", ["--constant", "15"], "Normal magic"),
        ("2^3 2^3 / 2^3 2^3", ["--product"], "multiplies to 2^6"),
        ("2^3 2^3 / 2^3 2^3", [], "adds up to 16"),
        ("0.25 0.25 / 0.25 0.25", ["--constant", "1/2"], "adds up to 1/2"),
        ("3/10 3/10 / 3/10 3/10", [], "adds up to 3/5"),
        ("a+1 a-4 a+3\na+2 a a-2\na-3 a+4 a-1", ["--constant", "3a"], "whatever the value of a"),
        ("2x 1 x+2\n3 x+1 2x-1\nx 9 x-2", [], "magic only when x = 4."),
        ("x+1 x+1 / x+1 x+1", ["--constant", "10"], "magic only when x = 4."),
        ("1/x 1/x / 1/x 1/x", ["--product"], "other than 0"),
        ("8 1 6 / 3 A 7 / 4 9 B", [], "stand for numbers to find"),
    ],
)
def test_what_is_noticed_is_said(run, text, words, said):
    assert said in "".join(run(text, *words)[1:])


def test_zeros_in_every_line_are_no_reason_to_speak_of_products(run):
    assert json.loads(run("0 1 2 / 3 0 4 / 5 6 0", "--json")[1])["notes"] == []


def test_all_gives_a_line_a_square_and_the_worst_status(run):
    text = "8 1 6\n3 5 7\n4 9 2\n\n1 2 3\n4 5\n6 7 8\n\n1 2\n3 4\n"
    status, output, _ = run(text, "--all")
    assert status == 2
    assert [line[:16] for line in output.splitlines()] == [
        "Line 1: Normal m",
        "Line 5: Row 2 ha",
        "Line 9: Not magi",
    ]
    broken = json.loads(run(text, "--all", "--json")[1].splitlines()[1])
    assert broken == {"error": "Line 5: Row 2 has 2 values instead of 3.", "line": 5}
    assert run(f"{PRODUCTS}\n\n{PRODUCTS}", "--all", "--product")[0] == 0
    assert run("No squares today", "--all")[0] == 2


def test_verify_takes_a_constant_and_an_operation():
    rows = [[2, 36, 3], [9, 6, 4], [12, 1, 18]]
    assert verify(rows, operation="product", constant=216).verdict == "magic"
    assert {line.ok for line in verify(rows, operation="product", constant=215).lines} == {False}
    assert verify(rows, operation="product", constant=215, tolerance=1).verdict == "magic"
    assert verify([[1]], operation="product").verdict == "magic"


@pytest.mark.parametrize(
    ("rows", "options", "code"),
    [
        ([[1]], {"operation": "times"}, "unknown-operation"),
        ([[1]], {"constant": "many"}, "not-a-number"),
        ([[10**90] * 50] * 50, {"operation": "product"}, "product-too-long"),
    ],
)
def test_verify_refuses_with_a_cause(rows, options, code):
    with pytest.raises(MagicError) as refusal:
        verify(rows, **options)
    assert refusal.value.code == code
