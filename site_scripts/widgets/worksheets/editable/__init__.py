"""The sheets as a teacher can edit them: tables for a word processor, and a LaTeX file.

Every sentence comes from the `Handout`, and `fitting` sizes its grids. `document` lays them out for
a word processor, which gets them from `clipboard` or `docx`. `latex` writes the other copy, and
`editable.ts` hands them all out.
"""

import re
import unicodedata
from base64 import b64encode
from dataclasses import replace
from functools import cache
from itertools import count
from typing import TypedDict

from site_scripts.engine.request import Request
from site_scripts.widgets.worksheets.editable.clipboard import as_html, as_text
from site_scripts.widgets.worksheets.editable.docx import as_docx
from site_scripts.widgets.worksheets.editable.fitting import Sheets
from site_scripts.widgets.worksheets.editable.latex import latex_file
from site_scripts.widgets.worksheets.editable.latex_text import stand_in, unsettable
from site_scripts.widgets.worksheets.handout import Handout

_FORMATS = 4


class Copies(TypedDict):
    """`name` has no extension, `docx` is in base 64, and `lacking` is what pdfLaTeX cannot set."""

    name: str
    html: str
    text: str
    docx: str
    latex: str
    lacking: str


def editable_copies(handout: Handout, request: Request) -> Copies:
    handout = replace(handout, title=_line(handout.title), instruction=_line(handout.instruction))
    figures_of, done = cache(handout.figures), count()

    def sheets() -> Sheets:
        for page in handout.pages:
            request.progress(next(done), _FORMATS * len(handout.pages))
            yield page, figures_of(page)

    return {
        "name": file_name(handout.title, request.say("worksheets.default-title")),
        "html": as_html(handout, sheets()),
        "text": as_text(handout, sheets()),
        "docx": b64encode(as_docx(handout, sheets())).decode(),
        "latex": latex_file(handout, sheets()),
        "lacking": " ".join(sign for sign in unsettable(handout) if stand_in(sign).strip()),
    }


def file_name(title: str, otherwise: str) -> str:
    """A name that every disk and every TeX accepts.

    >>> file_name("../CM2 : Évaluation n°3", "Squares"), file_name("幻方", "Carrés magiques")
    ('cm2-evaluation-n-3', 'carres-magiques')
    >>> file_name("Aux", "Magic squares")
    'magic-squares'
    """
    letters = unicodedata.normalize("NFKD", title.casefold().replace("œ", "oe"))
    unaccented = "".join(sign for sign in letters if not unicodedata.combining(sign))
    name = "-".join(re.findall("[a-z0-9]+", unaccented))[:60]
    # Windows keeps these names for its devices.
    is_unfit = re.fullmatch(r"|con|prn|aux|nul|(com|lpt)\d", name)
    return file_name(otherwise, "sheets") if is_unfit else name


def _line(text: str) -> str:
    """Without what no document may hold, and only a link can bring: controls, half an emoji."""
    kept = (
        " " if unicodedata.category(sign) in ("Cc", "Cs") or sign in "\ufffe\uffff" else sign
        for sign in unicodedata.normalize("NFC", text)
    )
    return re.sub("[ \u2028\u2029]+", " ", "".join(kept)).strip()
