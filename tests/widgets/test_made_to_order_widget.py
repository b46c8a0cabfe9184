from itertools import chain

import pytest

from magiclib import parse, verify
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place

DURER = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1"


def made(language="en", changed=(), **fields):
    return draw("made-to-order", fields, place=Place(language=language), changed=changed)[1].context


def rows(**fields):
    return parse(made(**fields)["grid"])


@pytest.mark.parametrize(
    ("top", "texts"),
    [
        ([22, 12, 18, 87], ["22/12/1887", " 22.12.1887", "22-12-1887", "22 12 1887", "22121887"]),
        ([22, 12, 18, 87], ["1887-12-22", "22 Dec. 1887", "the 22nd of December, 1887."]),
        ([22, 12, 18, 87], ["22 12 18 87", "(22, 12, 18, 87)", "22,12,18,87", "22-12-18-87"]),
        ([22, 12, 18, 87], ["22/12/18/87", "22;12;18;87", "22\N{NO-BREAK SPACE}décembre 1887"]),
        ([12, 22, 18, 87], ["12/22/1887", "December 22nd, 1887"]),
        ([1, 8, 20, 9], ["01/08/2009", "le 1er août 2009", "1 AOUT 2009"]),
        ([-4, 1000, 3, 9], ["-4 1,000 3 9", "−4; 1000; 3; 9"]),
    ],
)
def test_a_birthday_is_read_as_people_type_it(top, texts):
    for text in texts:
        assert rows(top=text)[0] == top, text


@pytest.mark.parametrize(
    ("top", "sentences"),
    [
        ("5/5/1987", ["already repeats", "The number 5 appears more than once."]),
        ("25/12/2000", ["already has a number below 1", "It contains 0, which is below 1."]),
        ("9 1 2 30", ["bottom corners must add up to 3"]),
        ("1 9 30 2", ["bottom row must add up to 3"]),
        ("1 2 5 6", ["tried everything"]),
    ],
)
def test_blemishes_are_explained_and_the_square_is_still_magic(top, sentences):
    card = made(top=top)
    assert verify(parse(card["grid"])).verdict == "magic"
    for sentence in [*sentences, "still magic"]:
        assert sentence in " ".join(card["blemishes"])


def test_each_pattern_reaches_the_sum_and_can_be_lit():
    card = made()
    square = parse(card["grid"])
    assert card["blemishes"] == []
    assert len(card["patterns"]) >= 8
    for index, (cells, equation) in enumerate(card["patterns"]):
        numbers = [square[row][column] for row, column in cells]
        assert sum(numbers) == 139
        assert equation.endswith(" + ".join(map(str, numbers)) + " = 139")
        lit = made(changed=["pattern"], pattern=str(index), grid=card["grid"])
        assert (lit["grid"], lit["equation"]) == (card["grid"], equation)


@pytest.mark.parametrize(("order", "text", "constant"), [(3, "99", 99), (12, "1,000", 1000)])
def test_a_chosen_sum_is_reached_with_distinct_positive_numbers(order, text, constant):
    square = rows(make="constant", order=str(order), constant=text)
    assert (verify(square).verdict, verify(square).constant) == ("magic", constant)
    assert len({number for number in chain(*square) if number > 0}) == order**2


@pytest.mark.parametrize(
    ("wish", "other"),
    [
        ({"make": "birthday", "top": "16 3 2 13"}, {"top": "22/12/1887"}),
        ({"make": "constant", "order": "4", "constant": "34"}, {"constant": "35"}),
        ({"make": "random", "order": "4"}, {"order": "5"}),
    ],
)
def test_a_link_keeps_its_square_until_the_wish_changes(wish, other):
    assert made(changed=["grid"], grid=DURER, **wish)["grid"] == DURER
    assert made(changed=list(other), grid=DURER, **wish | other)["grid"] != DURER


@pytest.mark.parametrize(
    ("fields", "blamed", "message"),
    [
        ({"top": "22/12/87"}, "top", "full year"),
        ({"top": "22 jui 1887"}, "top", "full year"),
        ({"top": "on 22 May 1887"}, "top", "full year"),
        ({"top": "1 2 3 ?"}, "top", "four whole numbers"),
        ({"top": "1 " * 100_000}, "top", "four whole numbers"),
        ({"top": "1 2 3 4.5"}, "top", "not 4.5"),
        ({"title": "x" * 61}, "title", "60"),
        ({"make": "constant", "constant": ""}, "constant", "Type the sum"),
        ({"make": "constant", "constant": "64"}, "constant", "at least 65"),
        ({"make": "constant", "constant": "70.5"}, "constant", "cannot add up"),
        ({"make": "constant", "order": "3"}, "constant", "99 or 102"),
        ({"make": "random", "order": "51"}, "order", "50"),
        ({"make": "cake"}, "make", "cake"),
        ({"grid": DURER[:-2]}, "grid", "cut short"),
        ({"grid": DURER.replace("16", "61")}, "grid", "cut short"),
        ({"grid": "1 " * 1_000_000}, "grid", "cut short"),
    ],
)
def test_a_refusal_gives_its_reason_beside_the_field(fields, blamed, message):
    with pytest.raises(BadInput, match=message) as refusal:
        made(**fields)
    assert refusal.value.field == blamed


@pytest.mark.parametrize(
    ("top", "remarked"), [("31/02/2020", True), ("29/02/2020", False), ("31 2 20 20", False)]
)
def test_a_date_that_no_calendar_has_gets_a_remark(top, remarked):
    assert ("no such date" in (made(changed=["top"], top=top)["remark"] or "")) == remarked


def test_a_link_without_a_square_still_gets_the_remark_on_its_date():
    page, _ = draw("made-to-order", {"top": "31/02/2020"}, changed=["top"], linked=True)
    assert "no such date" in page
    assert "has no square" in page
