"""The sheets as a complete LaTeX file. Its commands are defined in preamble.tex."""

from collections.abc import Iterator
from pkgutil import get_data

from site_scripts.components.board.latex import as_latex
from site_scripts.widgets.worksheets.editable.fitting import (
    Figures,
    Room,
    Sheets,
    bands,
    fit,
)
from site_scripts.widgets.worksheets.editable.latex_text import (
    sentence,
    stand_in,
    unsettable,
    verbatim,
)
from site_scripts.widgets.worksheets.figures import Labelled, SheetCell, SheetFigure
from site_scripts.widgets.worksheets.handout import Handout
from site_scripts.widgets.worksheets.pagination import Page

# In millimetres, what the heading and the foot leave of the 180 by 250 that both papers can print.
_ROOM = Room(180, 200, 228)
# A page can only end between two lists of steps.
_STEPS_TOGETHER = 8


def latex_file(handout: Handout, sheets: Sheets) -> str:
    pages = (line for page, figures in sheets for line in _page(handout, page, figures))
    return "\n".join([*_preamble(handout), r"\begin{document}", *pages, "", "\\end{document}\n"])


def _preamble(handout: Handout) -> Iterator[str]:
    say = handout.wording.say

    def comment(name: str) -> str:
        return f"% {say(f'worksheets.editable.comments.{name}')}"

    yield comment("engine")
    yield r"\documentclass[11pt,a4paper]{article} " + comment("paper")
    yield ""
    for name, text in {
        "sheettitle": verbatim(handout.title),
        "titlesize": r"\Large" if handout.has_long_title else r"\huge",
        "instruction": verbatim(handout.instruction),
        "namelabel": sentence(say("worksheets.name")),
        "datelabel": sentence(say("worksheets.date")),
    }.items():
        yield f"\\newcommand{{\\{name}}}{{{text}}}"
    yield ""
    # Its comments are only names, of sentences in the teacher's language.
    for line in (get_data(__name__, "preamble.tex") or b"").decode().splitlines():
        yield comment(line[2:]) if line.startswith("% ") else line
    if lacking := unsettable(handout):
        yield from ("", comment("missing"), r"\newcommand{\missing}{\fbox{?}}", r"\ifPDFTeX")
        for sign in lacking:
            yield f"  \\DeclareUnicodeCharacter{{{ord(sign):04X}}}{{{stand_in(sign)}}}"
        yield r"\fi"
    yield ""


def _page(handout: Handout, page: Page, figures: Figures) -> Iterator[str]:
    size = fit(page, figures, _ROOM, stacks=True)
    labels = "".join(f"\\badge{{{sentence(label)}}}" for label in handout.labels(page))
    yield f"\n% {'-' * 70}"
    yield f"\\{'key' if page.is_key else 'sheet'}heading{{{labels}}}"
    yield f"\\cells{{{size.width:g}mm}}{{{size.height:g}mm}}{{{size.cell_size}pt}}"
    if page.part == "worked":
        beside = max(size.width * handout.plan.recipe.order + 4, 38)
        for figure in figures:
            yield from ("", f"\\begin{{worked}}{{{beside:.0f}mm}}", *_figure(figure))
            yield from (r"\end{worked}", *_steps(figure))
    else:
        for band in bands(page, figures):
            yield "\n\\newrow"
            for figure in band:
                yield f"\\begin{{puzzle}}{{{page.layout.across}}}"
                yield from (*_figure(figure), r"\end{puzzle}")
        # A last page that is not full keeps the spacing of the others.
        yield r"\vfill" * (page.layout.down - len(bands(page, figures)))
    kind, number, *_ = *handout.foot(page), ""
    yield f"\\foot{{{sentence(kind)}}}{{{sentence(number)}}}"


def _figure(figure: SheetFigure) -> Iterator[str]:
    caption = _remark(figure.caption)
    yield f"  \\begin{{grid}}{{{len(figure.boxes)}}}{{{figure.number}}}{{{caption}}}"
    rows = [[_cell(box) for box in row] for row in figure.boxes]
    width = max(len(cell) for row in rows for cell in row)
    for row in rows:
        yield f"    {' & '.join(cell.rjust(width) for cell in row)} \\\\ \\hline"
    yield r"  \end{grid}"
    yield from (f"  \\note{{{_remark(note)}}}" for note in figure.notes)


def _steps(figure: SheetFigure) -> Iterator[str]:
    for first in range(0, len(figure.steps) or 1, _STEPS_TOGETHER):
        yield r"\begin{steps}"
        for step in figure.steps[first : first + _STEPS_TOGETHER]:
            yield f"  \\step {sentence(step.reason)}"
            yield from (f"    \\working{{{sentence(line)}}}" for line in step.working.splitlines())
        yield r"\end{steps}"


def _cell(box: SheetCell) -> str:
    return f"\\found{{{as_latex(box.text)}}}" if box.found else as_latex(box.text)


def _remark(remark: Labelled) -> str:
    value = remark.value and f"\\strong{{{sentence(remark.value)}}}"
    return " ".join(filter(None, (sentence(remark.label), r"\blank" if value is None else value)))
