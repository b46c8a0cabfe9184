import io
import json
from itertools import chain
from math import prod
from pathlib import Path

import pytest
from sympy import expand, sympify

from magiclib import explain
from magiclib.cli import main
from magiclib.lines import lines_of
from tests.homework.oracle import value

CASES = json.loads(Path(__file__).with_name("solve.json").read_text(encoding="utf-8"))["cases"]


@pytest.fixture
def answer(monkeypatch, capsys):
    def answer(text, *words):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8"))
        status = main([*words, "--json"])
        output = capsys.readouterr().out
        assert output.isascii()
        return status, json.loads(output)

    return answer


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_each_sample_gives_its_answer(answer, case):
    expect = case["expect"]
    status, found = answer(case["text"], *case["words"])
    assert (found["status"], status) == (expect["status"], int(expect["status"] != "solved"))
    assert found["steps"]
    assert all(step.isascii() for step in found["steps"] + found["notes"])
    if found["status"] != "solved":
        return
    cells = [sympify(cell) for cell in chain(*found["rows"])]
    together = prod if "--product" in case["words"] else sum
    lines = lines_of(len(found["rows"]))
    totals = {expand(together(cells[at] for at in line.positions)) for line in lines}
    assert totals == {sympify(found["constant"])} == {value(expect["constant"])}
    if "rows" in expect:
        assert cells == [value(cell) for cell in expect["rows"].split() if cell != "/"]
    if "from" in expect:
        assert len(set(cells)) == len(cells)
        assert set(cells) <= set(map(value, expect["from"].split()))
    for name, meaning in expect.get("letters", {}).items():
        assert sympify(found["letters"][name]) == value(meaning)
    assert found["notes"] or not expect.get("noted")
    if expect.get("no_search"):
        assert not any("search" in step or "tried" in step for step in found["steps"])
    # What the command writes, the library reads.
    again = [[str(cell) for cell in row] for row in found["rows"]]
    operation = "product" if together is prod else "sum"
    assert explain(again, operation=operation, keep_letters=True).verdict in ("magic", "normal")


def test_powers_are_answered_as_powers(answer):
    _, found = answer(
        "5^-4×7^3 ; ? ; ?\n5^3×7^4 ; 5^-1×7^2 ; 5^-5\n? ; ? ; ?", "solve", "--product"
    )
    assert (found["constant"], found["rows"][0][2]) == ("5^-3*7^6", 7**5)
    assert any(step.endswith("= 7^5") for step in found["steps"])
