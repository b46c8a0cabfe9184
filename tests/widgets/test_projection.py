"""A worksheet, one puzzle at a time."""

import pytest

from magiclib.puzzles.problem import key_of
from magiclib.puzzles.recipe import TASKS
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place


def project(fields, version="0", language="en"):
    """The sheets that these fields deal, and the answer to a press on Project."""
    place = Place(language=language)
    dealt = draw("worksheets", fields, changed=list(fields), place=place)[1].context
    fields = fields | {"sheets": dealt["word"], "shown": dealt["shown"], "project": version}
    html, answer = draw("worksheets", fields, changed=["project"], place=place)
    assert answer.context["word"] == dealt["word"]
    return dealt["handout"], answer.context["projection"], html


def shown_at(slide, position):
    """The text of each cell after so many frames, as the player shows it."""
    texts = {f"{tile.row},{tile.column}": tile.text for row in slide.board.tiles for tile in row}
    for frame in slide.film.frames:
        texts |= {key: slide.film.before.get(key, "") for key in frame.get("writes", {})}
    for frame in slide.film.frames[:position]:
        texts |= frame.get("writes", {})
    return list(texts.values())


@pytest.mark.parametrize(("level", "language"), [("1", "en"), ("2", "fr"), ("3", "en")])
@pytest.mark.parametrize("task", TASKS)
def test_a_slide_goes_from_the_sheet_s_puzzle_to_its_key(task, level, language):
    handout, projection, _ = project({"task": task, "level": level, "count": "3"}, "0", language)
    puzzles, keys = map(handout.figures, handout.pages)
    parts = zip(projection.slides, puzzles, keys, handout.versions[0], strict=True)
    for slide, puzzle, key, problem in parts:
        assert shown_at(slide, 0) == [box.text for row in puzzle.boxes for box in row]
        assert shown_at(slide, None) == [box.text for row in key.boxes for box in row]
        assert (slide.film.start, slide.film.opening, slide.board.sums) == ("beginning", "", {})
        assert len(slide.film.frames) == len(key_of(problem).steps) + 1
        for label, value in (key.caption, *key.notes):
            assert f"{label} {value}".strip() in slide.film.frames[-1]["caption"]


def test_each_version_has_its_own_slides_and_no_other_exists():
    handout, projection, _ = project({"versions": "3", "count": "2"}, "2")
    assert (projection.version, projection.versions) == (2, 3)
    assert [shown_at(slide, 0) for slide in projection.slides] == [
        ["" if value is None else str(value) for row in problem.rows for value in row]
        for problem in handout.versions[2]
    ]
    with pytest.raises(BadInput):
        project({"versions": "3"}, "3")


def test_a_teacher_s_instruction_stays_text_and_comes_with_what_the_sheet_gives():
    fields = {"task": "place", "count": "1", "instruction": "<b>Go</b>", "title": "<i>4B"}
    handout, projection, html = project(fields)
    (problem,), (slide,) = handout.versions[0], projection.slides
    assert slide.given == [f"Sum: {problem.constant}", handout.wording.to_place(problem)]
    slides = html[html.index("<dialog") :]
    assert "&lt;b&gt;Go&lt;/b&gt;" in slides
    assert "<b>" not in slides
    assert "<i>" not in slides
