"""The least that makes an Office Open XML document, which Word, Writer and Pages all read.

Word refuses properties that are not in the order of the standard. Lengths are in twentieths of a
point, and type sizes in halves.
"""

from collections.abc import Iterator
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from site_scripts.widgets.worksheets.editable.document import (
    GridTable,
    Paragraph,
    TableRow,
    blocks_of,
)
from site_scripts.widgets.worksheets.editable.fitting import Room, Sheets
from site_scripts.widgets.worksheets.handout import Handout

_SCHEMAS = "http://schemas.openxmlformats.org"
_WORD = f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"'
_TYPE = "application/vnd.openxmlformats-"
_TYPES = (
    f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>'
    '<Override PartName="/word/document.xml" '
    f'ContentType="{_TYPE}officedocument.wordprocessingml.document.main+xml"/>'
    '<Override PartName="/word/styles.xml" '
    f'ContentType="{_TYPE}officedocument.wordprocessingml.styles+xml"/></Types>'
)
_RELATION = (
    f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" '
    f'Type="{_SCHEMAS}/officeDocument/2006/relationships/{{}}" Target="{{}}"/></Relationships>'
)
_STYLES = (
    f"<w:styles {_WORD}><w:docDefaults><w:rPrDefault><w:rPr>"
    '<w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="22"/><w:lang w:val="{}"/>'
    "</w:rPr></w:rPrDefault></w:docDefaults></w:styles>"
)
# A4, with margins that leave 180 by 245 millimetres even on Letter.
_ROOM = Room(180, 200, 228)
_PAGE = (
    '<w:sectPr><w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1134" w:right="850" '
    'w:bottom="794" w:left="850" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr>'
)
_SIDES = ("top", "left", "bottom", "right")
_BORDERS = "".join(f'<w:{side} w:val="single" w:sz="6" w:color="000000"/>' for side in _SIDES)
_PADDING = "".join(f'<w:{side} w:w="0" w:type="dxa"/>' for side in _SIDES)


def as_docx(handout: Handout, sheets: Sheets) -> bytes:
    blocks, language = blocks_of(handout, sheets, _ROOM), handout.wording.say.language
    body = "".join(_paragraph(b) if isinstance(b, Paragraph) else _table(b) for b in blocks)
    parts = {
        "[Content_Types].xml": _TYPES,
        "_rels/.rels": _RELATION.format("officeDocument", "word/document.xml"),
        "word/_rels/document.xml.rels": _RELATION.format("styles", "styles.xml"),
        "word/document.xml": f"<w:document {_WORD}><w:body>{body}{_PAGE}</w:body></w:document>",
        "word/styles.xml": _STYLES.format(language),
    }
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, xml in parts.items():
            declared = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{xml}'
            archive.writestr(ZipInfo(name), declared, ZIP_DEFLATED)
    return file.getvalue()


def _table(table: GridTable) -> str:
    columns = "".join(f'<w:gridCol w:w="{width * 20:.0f}"/>' for width in table.columns)
    rows = "".join(f"<w:tr>{''.join(_row(table, row))}</w:tr>" for row in table.rows)
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{sum(table.columns) * 20:.0f}" w:type="dxa"/>'
        f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{_PADDING}</w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{columns}</w:tblGrid>{rows}</w:tbl>"
    )


def _row(table: GridTable, row: TableRow) -> Iterator[str]:
    if row.height:
        yield f'<w:trPr><w:cantSplit/><w:trHeight w:val="{row.height * 20:.0f}"/></w:trPr>'
    for cell, width in table.widths(row):
        properties = [
            f'<w:tcW w:w="{width * 20:.0f}" w:type="dxa"/>',
            f'<w:gridSpan w:val="{cell.across}"/>' * (cell.across > 1),
            '<w:vMerge w:val="restart"/>' if cell.down > 1 else "<w:vMerge/>" * (not cell.down),
            f"<w:tcBorders>{_BORDERS}</w:tcBorders>" * cell.ruled,
            '<w:vAlign w:val="center"/>' * (row.height > 0 and cell.down == 1),
        ]
        yield f"<w:tc><w:tcPr>{''.join(properties)}</w:tcPr>"
        yield from (*map(_paragraph, cell.paragraphs), "</w:tc>")


def _paragraph(paragraph: Paragraph) -> str:
    inset = paragraph.inset * 20
    size = f'<w:sz w:val="{paragraph.size * 2}"/><w:szCs w:val="{paragraph.size * 2}"/>'
    properties = [
        "<w:keepNext/>" * paragraph.bound,
        "<w:pageBreakBefore/>" * paragraph.starts_page,
        "<w:bidi/>" * paragraph.is_right_to_left,
        f'<w:spacing w:before="{paragraph.above * 20}"/>' * (paragraph.above > 0),
        f'<w:ind w:left="{inset}" w:right="{inset}"/>' * (inset > 0),
        '<w:jc w:val="center"/>' * paragraph.centred,
        f"<w:rPr>{size}</w:rPr>",
    ]
    runs = (
        f"<w:r><w:rPr>{'<w:b/><w:bCs/>' * run.bold}{size}"
        + '<w:vertAlign w:val="superscript"/>' * run.raised
        + f'</w:rPr><w:t xml:space="preserve">{escape(run.text)}</w:t></w:r>'
        for run in paragraph.runs
    )
    return f"<w:p><w:pPr>{''.join(properties)}</w:pPr>{''.join(runs)}</w:p>"
