"""What a teacher can ask of a sheet: a preset, a task, levels, an instruction, one new puzzle."""

import html
import re
from fractions import Fraction
from itertools import chain
from urllib.parse import parse_qsl, urlsplit

import pytest

from magiclib.puzzles.problem import key_of
from magiclib.puzzles.recipe import TASKS
from site_scripts.components.puzzle_sheet.presets import PRESETS
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.widgets.worksheets.sheet_link import unpack
from tests.library.test_puzzle_tasks import check_key, shapes
from tests.widgets.test_worksheets_widget import grids

pytestmark = pytest.mark.usefixtures("seeded_draws")

# Teachers keep links for years: these must always give these puzzles and these answers.
FORMAT_2 = [
    (
        "task=find-x&level=3&progress=rising&count=2&sheets=2.eJwVy0sKgDAMANG9V-m4SNII4nX8FaSCLszxbT"
        "ezeDDGd97XhrGXuo4BAjzlLfUYhKwNnBkiOb2ZRXHBApnQSNIdadsPGPgSyg",
        "? 15 9 ? x + 5 ? ? x + 4 ?|3*x 16 2*x + 15 ? ? ? 11 ? ?"
        "|18 15 9 5 14 23 19 13 10|12 16 23 28 17 6 11 18 22",
    ),
    (
        "task=powers&numbers=signed&count=1"
        "&sheets=2.eJwz1inOTM9LTdEx1CnIL08tKtYBsnR0uAx1jOKMgVjXBMgzijPXAVO6xjoAWVcMbg",
        "1/16 ? ? 128 ? ? ? 1/8 ?|1/16 32 4 128 2 1/32 1 1/8 64",
    ),
    (
        "task=place&numbers=fraction&denominator=8&largest=20&holes=4&count=1&sheets=2.eJwVh0EKgDAMBO"
        "--ZSBN0mK_U4pCQayI_8f0sLMzzvm2_o15ozxX6weWQjOVTXGXipYALhld01Wwx5VoF8PC7AfPwRDh",
        "15/8 ? 3/4 1/4 11/8 ? ? ? 7/8|15/8 3/2 3/4 1/4 11/8 5/2 2 5/4 7/8",
    ),
    (
        "task=mistake&multiple=5&count=1"
        "&sheets=2.eJwFwTEOgCAURMHes7ziL7gSjmNBAgFjoYnXdybz9Xs1xDWe95wNDGwiKahBMbtJpgSSqeYw2T-1_Q1x",
        "90 75 45 25 70 115 95 65 35|90 75 45 25 70 115 95 65 50",
    ),
    (
        "task=check&count=1"
        "&sheets=2.eJwNxrEJACAMRcHeWV7hjwZ0niAICpaur1dd4c6zByLmiMUPJFENNeR0rKCKo45-8wNSxgui",
        "18 15 9 23 14 5 19 13 10|18 15 9 23 14 5 19 13 10",
    ),
    (
        "task=expressions&count=1"
        "&sheets=2.eJwz1inPyM9J1THUSa0oKEotLs7MzyvWAXJ1dLgMdcwqtI11KrTNdEDAqELb0ABIG1fomgAA0BIO8g",
        "x + 6 ? ? ? ? 2*x + 10 ? ? 3*x - 4"
        "|x + 6 4*x x - 3 2*x - 8 2*x + 1 2*x + 10 3*x + 5 2 3*x - 4",
    ),
    (
        "task=products&count=1&sheets=2.eJwz1inPyM9J1THUKSjKTylNLinWAbJ1dLgMdUwtjI2ALEsdC6CACZAFAB-pCyQ",
        "? ? 9 81 ? 4 ? ? ?|2 324 9 81 18 4 36 1 162",
    ),
]
# By age: the largest sum, the unit of the numbers, and the empty cells of a grid to complete.
LIMITS = {
    "7": (20, 1, 4),
    "8": (100, 1, 5),
    "9": (1000, 10, 5),
    "10": (20, Fraction(1, 10), 5),
    "11": (10, Fraction(1, 8), 5),
    "12": (20, 1, 5),
    "13": (20, 1, 5),
    "14": (100, 1, 5),
}


class Teacher:
    """Opens a link, then sends the form back each time, as the page does."""

    def __init__(self, language="en", **link):
        self.place = Place(language=language, pages={"solver": ["../solver/"]})
        self.fields = {}
        self.send(linked=True, **link)

    def send(self, *, linked=False, **changes):
        self.page, self.reply = draw(
            "worksheets", self.fields | changes, place=self.place, changed=[*changes], linked=linked
        )
        state = re.findall('name="(shown|sheets|spare|instructed)" value="(.*?)"', self.page)
        self.fields = {**self.reply.context["asked"].fields, **dict(state)}
        return self

    @property
    def versions(self):
        return unpack(self.fields["sheets"])[1]

    def text(self, part):
        pages = re.findall(
            f'(?s)data-sheet="{part}"[^>]*>(.*?class="sheet-foot".*?)</p>', self.page
        )
        return " ".join(html.unescape(re.sub("<.*?>", "", " ".join(pages))).split())


@pytest.mark.parametrize(("link", "expected"), FORMAT_2)
def test_a_link_of_format_2_keeps_its_sheets(link, expected):
    assert "|".join(grids(Teacher(**dict(parse_qsl(link))).page)) == expected


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("age", PRESETS)
def test_every_preset_and_task_keeps_its_limits_and_has_a_true_key(age, task):
    # With nothing changed, this is the seeded example.
    page, answer = draw("worksheets", {"age": age, "task": task}, place=Place(language="fr"))
    plan, (problems,) = unpack(answer.context["word"])
    largest, unit, holes = LIMITS[age]
    assert len(set(problems)) == int(PRESETS[age]["count"])
    keys = [" ".join(map(str, chain(*key_of(problem).rows))) for problem in problems]
    assert grids(page)[len(problems) :] == keys
    for problem in problems[:2]:
        check_key(problem)
    for problem in problems if TASKS[plan.recipe.task].has_limits else ():
        cells = [*chain(*key_of(problem).rows)]
        assert abs(key_of(problem).constant) <= largest
        assert len(set(cells)) == 9
        assert all(cell % unit == 0 for cell in cells)
        assert problem.task != "complete" or len(problem.holes) == holes
    assert len(shapes(problems)) == len(problems)


@pytest.mark.parametrize("level", "123")
@pytest.mark.parametrize("task", TASKS)
def test_every_task_comes_back_from_its_link_and_opens_in_the_solver(task, level):
    first = Teacher("fr", age="10", task=task, level=level, count="4", steps="on")
    assert Teacher("fr", **first.fields).page == first.page
    links = re.findall('class="sheet-opener" href="(.*?)"', first.page)
    for link, problem in zip(links, first.versions[0] * 2, strict=True):
        fields = dict(parse_qsl(urlsplit(html.unescape(link)).query))
        page, _ = draw("solver", fields, place=first.place, changed=[*fields], linked=True)
        key = key_of(problem)
        shown = problem.rows if task in ("check", "mistake") else key.rows
        assert grids(page)[0] == " ".join(map(str, chain(*shown)))


def test_primary_sheets_say_tu_and_the_teacher_can_say_otherwise():
    openings = [
        re.search("Compl\\w+", Teacher("fr", age=a).text("puzzles"))[0] for a in ("10", "11")
    ]
    assert openings == ["Complète", "Complétez"]
    teacher = Teacher(age="7").send(instruction=" <b>Go</b> &\n{{ on }} ")
    assert "<b>Go</b> & {{ on }}" in teacher.text("puzzles")
    assert "missing numbers" not in teacher.text("puzzles")
    assert "missing numbers" in teacher.send(instruction=" ").text("puzzles")


def test_levels_rise_along_a_sheet_and_only_the_key_names_them():
    teacher = Teacher(age="9").send(count="6").send(progress="rising")
    assert [problem.level for problem in teacher.versions[0]] == [1, 1, 2, 2, 3, 3]
    assert re.findall("Level (.)", teacher.text("key")) == [*"112233"]
    assert "level" not in teacher.text("puzzles").lower()
    before = teacher.versions[0]
    after = teacher.send(count="1").send(count="12").versions[0]
    assert [problem.level for problem in after] == [1] * 4 + [2] * 4 + [3] * 4
    assert set(before) < set(after)


def test_versions_differ_in_level_and_only_the_key_names_them():
    teacher = Teacher(age="9").send(count="6").send(progress="versions")
    assert [{problem.level for problem in version} for version in teacher.versions] == [
        {1},
        {2},
        {3},
    ]
    assert re.findall("level (.)", teacher.send(top="2").text("key")) == [*"121"]
    assert "level" not in teacher.text("puzzles").lower()


def test_a_progression_suits_the_class_and_its_holes_and_leaves_the_level_as_it_was():
    teacher = Teacher(age="7", holes="6").send(progress="rising")
    assert [(p.level, len(p.holes)) for p in teacher.versions[0]] == [(1, 6)] * 3 + [(2, 5)] * 3
    assert {problem.level for problem in teacher.send(progress="").versions[0]} == {1}


def test_each_answer_of_a_worked_key_names_its_version_and_its_level():
    text = Teacher(age="9", count="2", progress="versions", steps="on").text("worked")
    assert re.findall("Version (.) · Level (.)", text) == [(n, n) for n in "112233"]


def test_a_look_at_other_tasks_loses_neither_the_numbers_nor_the_instruction():
    teacher = Teacher(age="11").send(instruction="Add.")
    for task in ("products", "powers"):
        assert "written for another task" in teacher.send(task=task).page
    assert "written for another task" not in teacher.send(task="complete").page
    assert re.search(r"Add\..*/8", teacher.text("puzzles"))


def test_replacing_a_puzzle_keeps_the_others_and_those_out_of_sight():
    teacher = Teacher(age="9", count="3", versions="3")
    before = [*chain(*teacher.versions)]
    teacher.send(count="2").send(replace="3")
    assert len(grids(teacher.page)) == 4
    del teacher.fields["replace"]
    after = [*chain(*teacher.send(count="3").versions)]
    assert [at for at in range(9) if before[at] != after[at]] == [4]
    with pytest.raises(BadInput):
        teacher.send(replace="9")


def test_a_key_says_what_the_grid_alone_does_not():
    link = dict(parse_qsl(FORMAT_2[3][0]))
    assert "50 instead of 35" in Teacher(**link).text("key")
    assert "95 + 65 + 35 = 195" in Teacher(**link, steps="on").text("worked")
    assert "x = 9" in Teacher(**dict(parse_qsl(FORMAT_2[0][0]))).text("key")
    assert "Column 1 adds up to 60, not 42" in Teacher(**dict(parse_qsl(FORMAT_2[4][0]))).text(
        "key"
    )
    assert Teacher(task="place", level="3").text("key").count("Other answers are right") == 12
    assert "Other answers" not in Teacher(task="place", level="2").text("key")


def test_one_denominator_is_written_in_every_cell():
    cells = re.findall("<td [^>]*>(.*?)</td>", Teacher(age="11", count="24").page)
    assert {cell.partition("</i>")[2] for cell in cells if cell} == {"8</span>"}
    working = re.findall(
        'class="working">.*?: (.*?)</li>', Teacher(age="11", count="24", steps="on").page
    )
    assert len(working) == 24 * 6
    assert not re.search(r"\d", re.sub(r"\d+<i>/</i>8", "", "".join(working)))


def test_the_page_says_what_the_limits_have_forced():
    assert "sheet-notice" not in Teacher(age="7", order="3").page
    assert "only 8 different squares" in Teacher(age="7", count="12").page
    assert "only one magic square" in Teacher(numbers="normal").page
    assert re.search("Some numbers repeat.* 30", Teacher(age="7", order="4").page)
