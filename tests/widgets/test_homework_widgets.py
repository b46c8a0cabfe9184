"""Setting a homework, and what its pupil is shown."""

import json
import re
from dataclasses import asdict
from html import unescape

import pytest

from site_scripts.engine.request import BadInput
from site_scripts.exercises import grade
from site_scripts.exercises.catalogue import find
from site_scripts.exercises.homework import Homework, read_homework
from tests.exercises.authoring import ID, drawn, published

MARKUP = '<img src=x> & "{title}"'
OWN = published(title=MARKUP, statement=MARKUP).exercises[0]
HOMEWORK = Homework(MARKUP, (find("rows_are_magic"), OWN), hints=False, solutions=True)
LINKED = {"homework": HOMEWORK.word}


def links(html):
    return [unescape(link) for link in re.findall(r'href="([^"]*)"', html)]


def set_from(fields, **parts):
    return read_homework(drawn("homework-form", fields, **parts)[1].context["links"]["homework"])


def test_the_link_holds_what_is_ticked_in_the_course_s_order():
    made = set_from({"title": "Monday", "pick-is_magic": "on", "pick-rows_are_magic": "on"})
    assert made == Homework("Monday", (find("rows_are_magic"), find("is_magic")), True, False)


def test_a_link_fills_the_form_in_place_of_what_it_held():
    made = set_from(LINKED | {"title": "Old", "pick-is_magic": "on"}, linked=True)
    assert made.word == HOMEWORK.word


def test_a_pasted_link_adds_its_exercises_and_names_only_an_untitled_form():
    fields = {"pick-is_magic": "on", "pasted": f"https://example.org/#homework={HOMEWORK.word}"}
    made = set_from(fields | {"title": "Mine"})
    assert [each.id for each in made.exercises] == ["rows_are_magic", "is_magic", ID]
    assert (made.title, set_from(fields).title) == ("Mine", MARKUP)


def test_an_own_exercise_that_is_unticked_leaves_the_link_but_not_the_form():
    html, answer = drawn("homework-form", {"own": Homework("", (OWN,)).word})
    assert answer.context["homework"].exercises == ()
    assert f'name="pick-{ID}"' in html


@pytest.mark.parametrize(
    ("widget", "fields"),
    [
        ("homework", {}),
        ("homework-form", {}),
        ("course", {"current": "rows_are_magic"}),
        ("statement", {"exercise": ID}),
    ],
)
def test_texts_stay_text_and_every_link_keeps_the_homework_after_its_hash(widget, fields):
    html, _ = drawn(widget, LINKED | fields, linked=True)
    assert "<img" not in html
    assert MARKUP in unescape(html)
    assert links(html)
    for link in links(html):
        assert "?" not in link
        assert read_homework(link).word == HOMEWORK.word


def test_the_pupil_sees_these_exercises_alone_and_the_help_that_is_allowed():
    html, answer = drawn("homework", LINKED)
    assert re.findall(r'data-exercise="(.*?)"', html) == ["rows_are_magic", ID]
    assert answer.data["allowed"] == "solutions"


def test_passing_leads_to_the_next_exercise_of_the_homework_then_to_handing_in():
    reply = json.dumps(asdict(grade("is_magic", find("is_magic").lesson("en").reference)))
    passed = LINKED | {"action": "grade", "reply": reply}
    following = drawn("workbench", passed | {"exercise": "rows_are_magic"})[1].context["following"]
    assert following["link"].startswith(f"../own-exercise/#exercise={ID}&homework=")
    following = drawn("workbench", passed | {"exercise": ID, "linked": "on"})[1].context[
        "following"
    ]
    assert following == {"link": f"../homework/#homework={HOMEWORK.word}", "words": "hand-in"}


@pytest.mark.parametrize("fields", [{"homework": HOMEWORK.word[:-9]}, {"exercise": "is_magic"}])
def test_a_wrong_link_to_an_own_exercise_is_said_once(fields):
    fields = LINKED | {"exercise": ID} | fields
    with pytest.raises(BadInput, match="cut short or changed"):
        drawn("statement", fields)
    html, _ = drawn("workbench", fields | {"linked": "on"})
    assert html.strip() == '<p class="aside">The editor comes here, with the exercise.</p>'
