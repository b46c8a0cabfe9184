import pytest

from magiclib import deduce, explain, make_puzzle, verify

THREE_CLUES = "? ? 5 / ? 8 ? / ? ? 9"


def lines(step):
    return str(step).splitlines()[1:]


def test_a_combination_of_lines_is_written_as_equations():
    step = explain("32 ? ? 26 / 10 ? 22 16 / ? 12 ? ? / ? ? ? ?").steps[1]
    assert lines(step) == [
        "Column 4: 26 + 16 + c + d = S",
        "The falling diagonal: 32 + a + b + d = S",
        "First group: a + b + c + 2*d + 74 = 2*S",
        "Row 2: 10 + a + 22 + 16 = S",
        "Row 3: 18 + 12 + b + c = S",
        "Second group: a + b + c + 78 = 2*S",
        "Take away: (a + b + c + 2*d + 74) - (a + b + c + 78) = 2*S - 2*S",
        "What is left: 2*d - 4 = 0",
        "2*d = 4",
        "Row 4, column 4: 4 / 2 = 2",
    ]
    assert step.labels == {(1, 1): "a", (2, 2): "b", (2, 3): "c", (3, 3): "d"}


def test_fractions_are_brought_to_one_denominator():
    step = explain("2/3 ? ? / ? ? ? / 1/3 3/4 ?", constant="5/4").steps[0]
    assert lines(step) == [
        "Row 3, column 3: 5/4 - (1/3 + 3/4) = 15/12 - (4/12 + 9/12) = 2/12 = 1/6"
    ]


def test_a_bracket_is_taken_away_term_by_term():
    step = explain("a-1 2-b ? / ? ? ? / ? ? ?", constant="3a").steps[0]
    assert lines(step) == [
        "Row 1, column 3: 3*a - (a - 1) - (2 - b) = 3*a - a + 1 - 2 + b = 2*a + b - 1"
    ]


@pytest.mark.parametrize(
    "problem",
    [
        "2(x+1) ? ? / ? x^2 ? / x(x-1) ? ?",
        [["2(x+1)", "", ""], ["", "x^2", ""], ["x(x-1)", "", ""]],
    ],
)
def test_brackets_are_expanded_first(problem):
    assert lines(explain(problem).steps[0]) == ["2(x + 1) = 2*x + 2", "x(x - 1) = x^2 - x"]


def test_a_letter_that_names_a_hole_is_answered_by_name():
    found = explain("A 1 6 / 3 B 7 / 4 9 C")
    assert found.letters == {"A": 8, "B": 5, "C": 2}
    assert "So A = 8, B = 5 and C = 2." in str(found)


def test_a_grid_that_is_magic_for_one_x_is_not_magic_as_given():
    found = explain("2x 1 x+2 / 3 x+1 2x-1 / x 9 x-2")
    assert (found.status, found.verdict) == ("solved", "not-magic")
    assert [*map(str, found.notes)] == ["This grid is magic only when x = 4."]


def test_a_conflict_lights_only_the_lines_of_its_reason():
    last = explain("1 2 3 / 4 5 6 / ? ? ?").steps[-1]
    assert [(line.kind, line.number) for line in last.lines] == [("row", 1)]
    assert str(last).startswith("Row 2 is full")


def test_a_full_grid_gets_its_totals_then_a_hint_then_its_mistake():
    found = explain("2 7 6 / 6 5 1 / 4 3 8")
    assert [step.rule for step in found.steps] == ["check", "hint", "mistake"]
    assert "both 3 short, so the 6 where they cross should be 9" in str(found.steps[-1])
    assert (found.status, found.constant, found.rows[1][0]) == ("impossible", 15, 6)


def test_whole_numbers_whose_total_cannot_be_shared_stop_at_once():
    found = explain("", values="1, 3, 5, 7, 9, 11, 13, 15, 19")
    assert [*map(str, found.steps)][1:] == [
        "The numbers are all whole, so no line can add up to 83/3."
    ]


def test_products_that_agree_are_pointed_out():
    assert "every line multiplies to 216" in str(*explain("2 36 3 / 9 6 4 / 12 1 18").notes)


@pytest.mark.parametrize(
    ("result", "text"),
    [
        (explain(THREE_CLUES), " 7 12  5\n 6  8 10\n11  4  9\n"),
        (deduce([[None, None, 5], [None, 8, None], [None, None, 9]]), "8 + 9 - 5 = 12"),
        (verify([[8, 1, 6], [3, 5, 7], [4, 9, 2]]), "15"),
        (make_puzzle(3, seed=1), "Complete this magic square."),
    ],
    ids=["explanation", "deduction", "report", "puzzle"],
)
def test_a_result_prints_as_text_and_draws_itself(result, text):
    assert text in str(result)
    assert type(result).__name__ not in str(result)
    assert "<p>" in result._repr_html_()


def test_a_drawing_escapes_the_text_that_it_quotes():
    drawing = explain(f"<b>Exercise 2</b>\n{THREE_CLUES.replace('/', chr(10))}")._repr_html_()
    assert "<b>" not in drawing
    assert "&lt;b&gt;Exercise 2" in drawing
