"""The programs themselves read these copies in tests/engines."""

import re
from base64 import b64decode
from html import unescape
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from magiclib.puzzles.recipe import TASKS
from site_scripts.builder.forms import Form
from site_scripts.engine.rendering import draw
from site_scripts.widgets.worksheets.editable import file_name
from site_scripts.widgets.worksheets.editable.latex_text import sentence, verbatim
from tests.widgets.editable import TITLES, made, unbanded

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
KINDS = [{"task": task} for task in TASKS] + [{"age": "10"}, {"age": "11"}, {"order": "5"}]


def word_document(copies):
    with ZipFile(BytesIO(b64decode(copies["docx"]))) as archive:
        parts = {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}
    return parts["word/document.xml"]


def word_text(element):
    return "".join(
        "^" * (run.find(f".//{W}vertAlign") is not None) + run.findtext(f"{W}t")
        for run in element.iter(f"{W}r")
    )


def html_grids(html, order):
    for table in re.findall("(?s)<table.*?</table>", html.replace("<sup>", "^")):
        rows = [re.findall('solid #000">(.*?)</td>', row) for row in table.split("<tr>")]
        texts = [[re.sub("<.*?>|&nbsp;", "", cell) for cell in row] for row in rows if row]
        yield from unbanded(texts, order)


def word_grids(document, order):
    for table in document.iter(f"{W}tbl"):
        rows = [row.findall(f".//{W}tcBorders/../..") for row in table.iter(f"{W}tr")]
        yield from unbanded([[*map(word_text, row)] for row in rows if row], order)


def latex_grids(latex):
    def plain(cell):
        cell = re.sub(r"\\frac\{(\w+)\}\{(\d+)\}", r"\1/\2", cell)
        return re.sub(r"\\found|[{}]", "", cell).strip().replace("-", "−")

    for grid in re.findall(r"(?s)\\begin\{grid\}.*?\n(.*?)\\end\{grid\}", latex):
        yield [[*map(plain, row.split("&"))] for row in grid.split(r"\\ \hline")[:-1]]


@pytest.mark.parametrize("fields", KINDS, ids=str)
@pytest.mark.parametrize(("language", "steps"), [("en", ""), ("fr", "on")])
def test_every_copy_has_the_grids_and_the_pages_of_the_screen(fields, language, steps):
    sheets = made(language, **fields, count="5", versions="2", steps=steps)
    copies, order, pages = sheets.copies, len(sheets.grids[0]), len(sheets.pages)
    document = word_document(copies)
    assert len(sheets.grids) == 20
    assert list(html_grids(copies["html"], order)) == sheets.grids
    assert list(word_grids(document, order)) == sheets.grids
    assert list(latex_grids(copies["latex"])) == sheets.grids
    assert copies["html"].count("page-break-before") == pages - 1
    assert len(document.findall(f".//{W}pageBreakBefore")) == pages - 1
    assert len(re.findall(r"(?m)^\\(?:sheet|key)heading", copies["latex"])) == pages


def test_every_step_of_the_working_is_copied():
    sheets = made(order="6", level="3", count="2", steps="on")
    steps = sheets.screen.count("<li>")
    assert sheets.copies["latex"].count("  \\step ") == steps > 16
    assert len(re.findall(r'9pt">\d+\. ', sheets.copies["html"])) == steps


def test_the_fullest_key_keeps_cells_that_can_be_read():
    html = made(count="24", progress="rising").copies["html"]
    pixels = [int(side) for side in re.findall(r'height="(\d+)" style="border', html)]
    assert min(pixels) * 25.4 / 96 > 6


def test_a_level_is_not_written_as_a_power():
    text = made(task="powers", progress="rising").copies["text"]
    assert set(re.findall("Level (.*)", text)) == {"1", "2", "3"}


def test_the_plain_text_has_tabs_between_the_cells():
    sheets = made("fr", age="7", title="CE1")
    title, name, instruction, _, caption, *rows = sheets.copies["text"].splitlines()[:8]
    assert (title, name[:3], instruction[:8], caption[:8]) == ("CE1", "Nom", "Complète", "1. Somme")
    assert [row.replace("…", "").split("\t") for row in rows] == sheets.grids[0]


@pytest.mark.parametrize("title", TITLES)
def test_the_teacher_s_texts_stay_texts(title):
    copies = made(title=title, instruction=f"{title}\n\n{title}", count="1").copies
    html = [unescape(text) for text in re.findall("<p[^>]*>(?:<b>)?([^<]*)", copies["html"])]
    word = [word_text(paragraph) for paragraph in word_document(copies).iter(f"{W}p")]
    for paragraphs in (html, word):
        assert (paragraphs[0], paragraphs[2]) == (title, f"{title} {title}")
    assert copies["latex"].count(r"\end{document}") == 1
    assert re.fullmatch("[a-z0-9-]{1,60}", copies["name"])


def test_what_no_document_may_hold_becomes_a_space():
    copies = made(title="a\0b\x1bc\ud83cd\uffffe\n\nf", count="1").copies
    assert word_text(word_document(copies).find(f".//{W}p")) == "a b c d e f"
    assert r"\newcommand{\sheettitle}{a b c d e f}" in copies["latex"]


def test_only_the_characters_that_pdflatex_lacks_are_named():
    assert made(title="Œil é π ≤ 幻🎲\ufe0f幻", count="1").copies["lacking"] == "幻 🎲"
    assert r"\missing" not in made("fr", count="1").copies["latex"]


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("$_#{&}", r"\$\_\#\{\&\}"),
        ("l'an 3/4 x", "l'an 3/4 x"),
        ("<<''", r"\textless{}\/\textless{}'\/'"),
        ("«\u00a0π\u202f?\u00a0»", r"«~$\pi$\,?~»"),
    ],
)
def test_a_teacher_s_text_is_escaped_for_latex(text, latex):
    assert verbatim(text) == latex


@pytest.mark.parametrize(
    ("text", "latex"),
    [
        ("Ligne 1\u00a0: 2³ ÷ (2⁻⁴ × 2¹⁰)", r"Ligne 1~: $2^{3} \div (2^{-4} \times 2^{10})$"),
        ("? + (2x − 3) = 7", "$? + (2x - 3) = 7$"),
        ("1/8, 3/8", r"$\frac{1}{8}$, $\frac{3}{8}$"),
        ("A row has a sum of −3.5. Why?", "A row has a sum of $-3.5$. Why?"),
        ("x =", "$x =$"),
    ],
)
def test_calculations_are_set_as_mathematics_and_words_are_not(text, latex):
    assert sentence(text) == latex


@pytest.mark.parametrize("title", ["", "..", "NUL", "com1", "🎲"])
def test_a_title_that_cannot_name_a_file_gives_way(title):
    assert file_name(title, "Carrés magiques") == "carres-magiques"


def test_the_copies_are_made_only_when_asked_for_and_change_nothing():
    html, answer = draw("worksheets", {"age": "9"}, changed=["age"])
    form = Form(html)
    assert answer.data is None
    assert "<dialog" not in html
    assert "editable" not in {press.name for press in form.presses}
    again, _ = draw("worksheets", form.fields | {"editable": ""}, changed=["editable"])
    assert Form(again).fields == form.fields
    assert "<dialog" in again
    assert "data-cell" not in again
