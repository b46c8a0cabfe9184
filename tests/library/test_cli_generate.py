"""`magiclib generate --having`."""

import pytest

from magiclib import parse, properties
from magiclib.cli import main


@pytest.mark.parametrize(
    ("having", "orders"),
    [
        ("associative", (1, 3, 4, 13)),
        ("pandiagonal", (1, 4, 5, 9)),
        ("most-perfect", (4, 12)),
        ("bordered", (5, 6)),
        ("bimagic", (1, 8, 9)),
    ],
)
def test_the_square_has_the_property(having, orders, capsys):
    for order in orders:
        assert main(["generate", str(order), "--having", having, "--format", "csv"]) == 0
        rows = parse(capsys.readouterr().out)
        assert len(rows) == order
        assert {"normal", "magic", having} <= properties(rows)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("6 --having associative", "No normal associative magic square of order 6 can exist"),
        ("3 --having pandiagonal", "No normal pandiagonal magic square of order 3 can exist"),
        ("7 --having bimagic", "No normal bimagic square of order 7 can exist"),
        ("10 --having bimagic", "knows no bimagic square of order 10. It has orders 8 and 9."),
        ("2000 --having bimagic", "knows no bimagic square of order 2000"),
        ("2 --having bimagic", "order 2"),
        ("9 --having bimagic --method siamese", "leave out --method"),
        ("9 --having bimagic --animate", "leave out --method and --animate"),
        ("7 --having pandiagonal --method siamese", "is not pandiagonal. Use: knight"),
        ("8 --having trimagic", "'trimagic'. Choose from: associative, pandiagonal"),
        ("8 --having trimagic", "bordered, bimagic."),
    ],
)
def test_a_property_out_of_reach_exits_with_2_and_says_why(words, cause, capsys):
    assert main(["generate", *words.split()]) == 2
    output, errors = capsys.readouterr()
    assert not output
    assert cause in errors
