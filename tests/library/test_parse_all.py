"""Files of many squares."""

import json
import random

import pytest

from magiclib import MagicError, all_squares, export, generate, parse, parse_all
from magiclib.text.reading import read_problem
from magiclib.text.several import read_all

THREE, FOUR, FIVE, NINE = (generate(order).tolist() for order in (3, 4, 5, 9))
MIXED = [THREE, FOUR, FOUR, [[1, 2], [3, 4]], NINE, FIVE, THREE]


def lines(rows, between=" "):
    return "".join(between.join(map(str, row)) + "\n" for row in rows)


def flat(rows, between=" "):
    return lines([[value for row in rows for value in row]], between)


def outline(text):
    """The order of each square, or minus the line of a broken one."""
    found = parse_all(text)
    return [-one.details["line"] if isinstance(one, MagicError) else len(one) for one in found]


LAYOUTS = {
    "blank lines": lambda rows, number: lines(rows) + "\n",
    "orders": lambda rows, number: f"{len(rows)}\n{lines(rows)}",
    "orders apart": lambda rows, number: f"{len(rows)}\n\n{lines(rows)}\n",
    "sizes": lambda rows, number: f"{len(rows)} x {len(rows)}\n{lines(rows)}",
    "named orders": lambda rows, number: f"n = {len(rows)}\n{lines(rows)}",
    "titles": lambda rows, number: f"Square {number} of 7\n{lines(rows)}",
    "numbered titles": lambda rows, number: f"Solution {number} / 880\n{lines(rows)}",
    "tuples": lambda rows, number: f"{tuple(map(tuple, rows))}\n",
    "boxes": lambda rows, number: "+--+\n" + lines(rows, "|").replace("\n", "\n+--+\n"),
    "cases": lambda rows, number: f"Case #{number}:\n{lines(rows)}Sum: 15\n",
    "comments": lambda rows, number: f"# {number}\n{lines(rows)}",
    "rules": lambda rows, number: f"{lines(rows)}-----\n",
    "nothing between": lambda rows, number: lines(rows),
    "a spreadsheet": lambda rows, number: f"Carré {number};;\r\n{lines(rows, ';')};;\r\n",
    "double spacing": lambda rows, number: lines(rows).replace("\n", "\n\n") + "\n",
    "printed rows": lambda rows, number: "".join(f"{row}\n" for row in rows) + "\n",
    "a line each": lambda rows, number: flat(rows),
    "a line each, with commas": lambda rows, number: flat(rows, ","),
    "a line each, with slashes": lambda rows, number: (
        lines(rows).strip().replace("\n", " / ") + "\n"
    ),
    "a line under its order": lambda rows, number: f"{len(rows)}\n{flat(rows)}",
    "a labelled line each": lambda rows, number: f"Square {number}: {flat(rows)}",
    "a list a line": lambda rows, number: f"m{number} = {rows}\n",
    "records": lambda rows, number: json.dumps({"id": number, "rows": rows}) + "\n",
    **{
        name: lambda rows, number, name=name: export(rows, name) + "\n"
        for name in ("csv", "tsv", "json", "python", "matlab", "markdown", "latex")
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("squares", [MIXED, [FOUR] * 8, [THREE] * 3], ids=["mixed", "4", "3"])
@pytest.mark.parametrize("frame", ["{}", "7\n{}-1\n", "My squares\n\n{}\nEND\n", "{}0"])
def test_each_square_is_found_whatever_stands_between(layout, squares, frame):
    text = "".join(LAYOUTS[layout](rows, number) for number, rows in enumerate(squares, 1))
    assert list(parse_all(frame.format(text))) == squares


@pytest.mark.parametrize("indent", [None, 2])
def test_a_list_of_squares_in_json(indent):
    assert list(parse_all(json.dumps(MIXED, indent=indent))) == MIXED
    assert outline(json.dumps([list(range(9))] * 4, indent=indent)) == [3] * 4


def test_lines_are_squares_only_if_their_block_is_not_one():
    assert outline("1 2 3 4\n" * 3) == [2] * 3
    assert outline("1 2 3 4\n" * 4) == [4]
    assert outline(flat(THREE) * 9) == [9]
    assert outline(flat(THREE) * 18) == [3] * 18
    assert outline(lines(NINE) * 2) == [9, 9]
    squares = [square.tolist() for square in all_squares(4)]
    assert list(parse_all("".join(map(flat, squares)))) == squares


@pytest.mark.parametrize(
    "text",
    [
        "5",
        ",A,B,C\n1,8,1,6\n2,3,5,7\n3,4,9,2",
        "8 1 6\n\n3 x 7\n\n4 9 2",
        "1\n2\n3\n4",
        ";;\n;5;\n;;",
    ],
)
def test_one_square_is_read_as_parse_reads_it(text):
    assert list(parse_all(text)) == [parse(text)]


def test_orders_may_be_one_or_share_the_line():
    assert outline(f"3\n1\n5\n3\n{lines(THREE)}1\n7\n0\n") == [1, 3, 1]
    assert outline(f"3 {flat(THREE)}4 {flat(FOUR)}") == [3, 4]


def test_a_spreadsheet_may_have_holes_padded_orders_or_a_header():
    sparse = ["7;;\n;6;\n;;", ";;\n;8;\n;;9", "3;;\n;5;\n;;7"]
    assert list(parse_all("\n\n".join(sparse))) == list(map(parse, sparse))
    assert outline(f"3;;\n{lines(THREE, ';')}" * 2) == [3, 3]
    assert list(parse_all("a,b,c,d,e,f,g,h,i\n" + flat(THREE, ",") * 3)) == [THREE] * 3


FAULTS = {
    "every cell": lambda rows: [[f"{value}z1" for value in row] for row in rows],
    "a word": lambda rows: [rows[0], ["oops", *rows[1][1:]], *rows[2:]],
    "a row of words": lambda rows: [rows[0], ["oops"] * len(rows), *rows[2:]],
    "a cell short": lambda rows: [*rows[:-1], rows[-1][1:]],
    "a cell over": lambda rows: [[*rows[0], 1], *rows[1:]],
    "one cell left": lambda rows: [rows[0], rows[1][:1], *rows[2:]],
    "a row short": lambda rows: rows[1:],
    "algebra": lambda rows: [["2x", *rows[0][1:]], *rows[1:]],
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("layout", ["blank lines", "orders", "titles", "rules", "a list a line"])
def test_a_broken_square_is_named_by_its_line_and_spoils_no_other(fault, layout):
    chance = random.Random(fault + layout)
    for rows in (THREE, FOUR, FIVE):
        parts = [LAYOUTS[layout](rows, number) for number in range(1, 5)]
        at = chance.randrange(4)
        parts[at] = LAYOUTS[layout](FAULTS[fault](rows), at + 1)
        found = list(parse_all("".join(parts)))
        error = found.pop(at)
        assert found == [rows] * 3
        line = "".join(parts[:at]).count("\n") + 1 + (layout in ("orders", "titles"))
        assert error.details["line"] == line
        assert str(error).startswith(f"Line {line}: ")


@pytest.mark.parametrize("count", [3, 9, 12])
def test_a_broken_line_spoils_no_other(count):
    text = flat(THREE) + "1 2 3 4 5 6 7 8\n" + flat(THREE) * (count - 2)
    assert outline(text) == [3, -2] + [3] * (count - 2)


def test_a_text_without_squares_has_none_and_bytes_are_refused():
    assert outline("") == outline("Nothing here\n\n") == []
    with pytest.raises(MagicError, match="Decode"):
        parse_all(b"1")


def test_pieces_have_titles_and_letters():
    first, second = read_all(f"Ann\n{lines(THREE)}Bob\n2x x+1\n3 x")
    assert (first.title, second.title, second.line) == ("Ann", "Bob", 6)
    assert str(second.found.rows) == "[[2*x, x + 1], [3, x]]"


@pytest.mark.parametrize("layout", ["blank lines", "orders", "nothing between", "a line each"])
def test_each_line_is_read_a_few_times_at_most(layout):
    squares = ([[value + more for value in row] for row in THREE] for more in range(300))
    text, lengths = "".join(LAYOUTS[layout](rows, 1) for rows in squares), []

    def read(part):
        lengths.append(len(part))
        return read_problem(part)

    assert len(list(read_all(text, read))) == 300
    assert sum(lengths) < 2 * len(text)
