"""LibreOffice Writer opens the HTML of the clipboard, and the downloaded document."""

import re
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.engines.programs import ODF, attribute, converted, odf_tree, pdf_pages
from tests.engines.sheets import CASES, has_its_pages, sheets_of
from tests.widgets.editable import unbanded

# As narrow as A4 and as short as Letter, so what fits this page fits both. The margins are Word's.
HOST_PAGE = "<style>@page { size: 210mm 279mm; margin: 1in }</style></head>"
A4_HEIGHT, LETTER_HEIGHT = b'w:h="16838"', b'w:h="15840"'
FILTERS = {"html": "HTML (StarWriter)", "docx": "MS Word 2007 XML"}


def save(copies, file):
    if file.suffix == ".html":
        file.write_text(copies["html"].replace("</head>", HOST_PAGE), encoding="utf-8")
        return file
    with ZipFile(BytesIO(b64decode(copies["docx"]))) as ours, ZipFile(file, "w") as shorter:
        for name in ours.namelist():
            shorter.writestr(name, ours.read(name).replace(A4_HEIGHT, LETTER_HEIGHT))
    return file


@pytest.fixture(scope="module", params=FILTERS)
def opened(request, tmp_path_factory):
    """The folder where Writer has saved each case, as XML and as a PDF."""
    folder, kind = tmp_path_factory.mktemp(request.param), request.param
    files = [save(sheets_of(case).copies, folder / f"{case}.{kind}") for case in CASES]
    for extension in ("fodt", "pdf"):
        converted(files, extension, FILTERS[kind])
    return folder


def styles_with(tree, name, test):
    return {
        attribute(style, "style:name")
        for style in tree.iterfind(".//style:style", ODF)
        if any(test(attribute(properties, name) or "") for properties in style)
    }


def text_of(element, raised=()):
    own = " " * element.tag.endswith("}s") + "^" * (attribute(element, "text:style-name") in raised)
    inner = (text_of(child, raised) + (child.tail or "") for child in element)
    # Writer may cut an exponent in two after its sign.
    return (own + (element.text or "") + "".join(inner)).replace("^−^", "^−")


def grids_in(tree, order):
    ruled = styles_with(tree, "fo:border", lambda border: "solid" in border)
    raised = styles_with(tree, "style:text-position", re.compile("super|[1-9]").match)
    for table in tree.iterfind(".//table:table", ODF):
        rows = [
            [text_of(c, raised).strip() for c in row if attribute(c, "table:style-name") in ruled]
            for row in table.iterfind("table:table-row", ODF)
        ]
        yield from unbanded([row for row in rows if row], order)


@pytest.mark.parametrize("case", CASES)
def test_writer_has_the_title_real_tables_and_the_same_pages(opened, case):
    sheets, tree = sheets_of(case), odf_tree(opened / f"{case}.fodt")
    title, _, instruction, *_ = map(text_of, tree.iterfind(".//office:text/text:p", ODF))
    assert title.split(" –\u00a0Version")[0] == CASES[case]["title"]
    assert instruction == CASES[case]["instruction"].strip()
    assert list(grids_in(tree, len(sheets.grids[0]))) == sheets.grids
    assert has_its_pages(sheets, pdf_pages(opened / f"{case}.pdf"))
