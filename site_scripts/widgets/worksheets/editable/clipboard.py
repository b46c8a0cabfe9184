"""What goes on the clipboard: HTML as old as Word and Writer need it, and plain text.

Pasting keeps no style sheet, and a cell passes no style on, so each paragraph has its own.
"""

from collections.abc import Iterator
from html import escape

from site_scripts.widgets.worksheets.editable.document import (
    GridTable,
    Paragraph,
    TableRow,
    TextRun,
    blocks_of,
)
from site_scripts.widgets.worksheets.editable.fitting import BLANK, Room, Sheets, plain
from site_scripts.widgets.worksheets.handout import Handout

# The page that they are pasted into is not ours. With Word's margins, A4 leaves a width of 159
# millimetres, and Letter a height of 228. Writer also gives a whole line to the gap above a table.
_ROOM = Room(159, 182, 209, lost=3.5)


def as_html(handout: Handout, sheets: Sheets) -> str:
    blocks, language = blocks_of(handout, sheets, _ROOM), handout.wording.say.language
    body = "\n".join(_paragraph(b) if isinstance(b, Paragraph) else _table(b) for b in blocks)
    head = '<head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"></head>'
    return f'<!DOCTYPE html><html>{head}<body lang="{language}">\n{body}\n</body></html>'


def as_text(handout: Handout, sheets: Sheets) -> str:
    """With tabs between the cells, which a spreadsheet and a text editor both line up."""
    return "\n".join(_lines(handout, sheets))


def _lines(handout: Handout, sheets: Sheets) -> Iterator[str]:
    say = handout.wording.say
    for page, figures in sheets:
        yield " – ".join([handout.title, *handout.labels(page)])
        if not page.is_key:
            yield f"{say('worksheets.name')} {BLANK * 3} {say('worksheets.date')} {BLANK * 2}"
            yield handout.instruction
        for figure in figures:
            yield f"\n{figure.number}. {plain(figure.caption)}".rstrip()
            yield from ("\t".join(box.text or "…" for box in row) for row in figure.boxes)
            yield from map(plain, figure.notes)
            yield from (f"{rank}) {step}" for rank, step in enumerate(figure.steps, start=1))
        yield f"\n{' – '.join(handout.foot(page))}\n"


def _table(table: GridTable) -> str:
    columns = "".join(f'<col width="{_pixels(width)}">' for width in table.columns)
    rows = "\n".join(f"<tr>{''.join(_cells(table, row))}</tr>" for row in table.rows)
    return (
        f'<table width="{sum(map(_pixels, table.columns))}" border="0" cellspacing="0" '
        'cellpadding="0" style="border-collapse:collapse;table-layout:fixed;'
        f'page-break-inside:avoid">{columns}\n{rows}</table>'
    )


def _cells(table: GridTable, row: TableRow) -> Iterator[str]:
    for cell, width in table.widths(row):
        if not cell.down:
            continue
        has_height = row.height and cell.down == 1
        attributes = [
            f' width="{_pixels(width)}"',
            f' height="{_pixels(row.height)}"' if has_height else ' valign="top"',
            f' colspan="{cell.across}"' * (cell.across > 1),
            f' rowspan="{cell.down}"' * (cell.down > 1),
            ' style="border:1pt solid #000"' * cell.ruled,
        ]
        yield f"<td{''.join(attributes)}>{''.join(map(_paragraph, cell.paragraphs))}</td>"


def _paragraph(paragraph: Paragraph) -> str:
    # Writer misreads the shorthand `margin`, and skips a 0 without its unit.
    style = f"margin-top:{paragraph.above}pt;margin-bottom:0pt;line-height:100%"
    style += f";font-family:Arial,sans-serif;font-size:{paragraph.size}pt"
    if inset := paragraph.inset:
        style += f";margin-left:{inset}pt;margin-right:{inset}pt"
    style += ";page-break-before:always" * paragraph.starts_page
    attributes = ' align="center"' * paragraph.centred + ' dir="rtl"' * paragraph.is_right_to_left
    return f'<p{attributes} style="{style}">{"".join(map(_run, paragraph.runs)) or "&nbsp;"}</p>'


def _run(run: TextRun) -> str:
    html = f"<sup>{escape(run.text)}</sup>" if run.raised else escape(run.text)
    return f"<b>{html}</b>" if run.bold else html


def _pixels(points: float) -> int:
    return int(points * 4 / 3)
