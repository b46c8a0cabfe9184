"""A pupil's feedback, on paper and as a link."""

import json
import re

import pytest

from site_scripts.components.report.feedback import feedback_word
from site_scripts.engine.packing import pack_text, unpack_text
from site_scripts.engine.rendering import draw
from tests.marking.classroom import WRONG_ROWS, book_of, marked, page, records_of, solution, zipped

# Pupils keep such links. Never edit it.
VERSION_1 = (
    "1.eJx9kUtOw0AMhq9izQqkqIIus2TRXQWLrmijymScZMTEE-ZBW1WVuA7n6MXwhELohtnN78f_2T6qIQ3GqlI9u_MnLN"
    "FHw6pQ0URLoi6ch6VjjQcRa9f3xFHk8wd4enfGi7pz_jWocn38LVp1BN7tggR79K-iNGgs6bGFzhmamjFji562Pbamvg"
    "lvST635YZBnqeYPMPKJ9pkHtoPFhmjcSzlVywPhriAa_zWY_Y5qgFDEOOyQRtIcCgEbDPBI0PsTIDWG13AwSUPTeI6G0"
    "DoXLL6h2ExlsJLimDiRQwj2QwukwJKjDXt4Q5Q6wBpgOhgXgC7CPczITI8pJiJsqFsaz2vqtM4F9UxE8r6aJ_nGf2UxF"
    "oX_8jZMKu1x9CpkpO1hXIpjm1VjoTU5zsoAVLSe7rHkzc8wjNhtIfpLL0JwXA73eX_TU-L_Xa_GFan6vQFTTrDwg"
)


def text_of(word):
    return " ".join(re.sub("<[^>]*>", " ", draw("feedback", {"feedback": word})[0]).split())


def test_a_link_of_version_1_still_opens():
    text = text_of(VERSION_1)
    assert text.startswith("Zoé Martin For Monday 0 of 2 passed Your teacher’s comment À revoir")
    assert "The rows Failed Your teacher’s comment Bien, Zoé Martin" in text
    assert "return True" in text
    assert re.search("Tried with .* Expected False Yours True Print it neatly Missing", text)


def test_feedback_names_no_classmate_even_one_with_the_same_code():
    code = solution("columns_are_magic") + WRONG_ROWS
    records = marked(records_of({"Anatole.py": code, "Bérénice.py": code}))
    first, second = book_of(records).rows
    records |= {first.cells[0].comment_key: "<b>Look</b>", second.comment_key: "Not for him"}
    word = re.search(r'"\.\./feedback/#feedback=([^"]*)', page(records, open=first.key)[0])[1]
    carried = unpack_text(word, [1], 10**6)[1]
    assert "Anatole" in carried
    assert not re.search("Bérénice|Not for him|outline", carried)
    assert "1 of 2 passed The rows Failed Your teacher’s comment &lt;b&gt;Look" in text_of(word)

    sheets = page(records, wanted="print")[0].split('class="feedback-sheet"')[1:]
    names = [set(re.findall("Anatole|Bérénice", sheet)) for sheet in sheets]
    assert names == [{"Anatole"}, {"Bérénice"}]
    assert page(records, wanted="print", open=first.key)[0].count('class="feedback-sheet"') == 1


def edited(**changes):
    fields = json.loads(unpack_text(VERSION_1, [1], 10**6)[1])
    fields["works"][0] |= changes
    return pack_text(1, json.dumps(fields))


@pytest.mark.parametrize(
    ("word", "said"),
    [
        (VERSION_1[:-9], "cut short"),
        ("2" + VERSION_1[1:], "newer version"),
        (pack_text(1, " " * 1_000_001), "too long"),
        (pack_text(1, "[]"), "cut short"),
        (edited(mark='" onclick="'), "cut short"),
        (edited(code=None), "cut short"),
        (edited(grade={"passed": False}), "cut short"),
        (edited(sums=3), "cut short"),
    ],
    ids=range(8),
)
def test_an_unsound_link_is_refused_in_words(word, said):
    assert said in text_of(word)


def test_a_pupil_whose_file_could_not_be_marked_is_told_that_it_arrived():
    files = {"Ana_1_assignsubmission_file_/a.py": "def row_are_magic(square): pass"}
    files |= {"Bob_2_assignsubmission_file_/a.py": WRONG_ROWS}
    book = book_of(marked(records_of({"class.zip": zipped(files)})))
    told = ["could not be marked" in text_of(feedback_word(book.sheet(row))) for row in book.rows]
    assert told == [True, False]
