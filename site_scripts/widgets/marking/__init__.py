"""Marks a class's files, and draws the table, the panel that is open and what is printed.

The page's script keeps the class (see `records`), has `intake` read each file and `job` mark each
answer, then asks for the widget again. Its form has no named field, so nothing of a class reaches
the address or the tab's own storage.

| Field | Holds |
|---|---|
| `records` | The class, as a JSON object |
| `homework` | The homework's link, if there is one |
| `edition` | The key of the runtime |
| `phase` | `running` or `stopped`, while answers wait |
| `open` | The key of a cell or of a pupil, whose panel is open |
| `wanted` | `csv`; `print`, for the feedback of the pupil whose panel is open, or else of all |
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from site_scripts.components.homework_link import homework_in
from site_scripts.components.report.feedback import FeedbackSheet, feedback_word
from site_scripts.engine.request import Answer, BadInput, Request
from site_scripts.exercises.homework import Homework
from site_scripts.widgets.marking.gradebook import Gradebook, MarkCell, PupilRow
from site_scripts.widgets.marking.overview import commonest_mistakes, not_compared, same_code
from site_scripts.widgets.marking.records import MAX_BYTES, MAX_FILES, READ_KINDS
from site_scripts.widgets.marking.spreadsheet import as_csv

IS_TOOL = True
IS_SHOWABLE = False
LINKED_AS = "marking"
DEFAULTS = dict.fromkeys(("records", "homework", "edition", "phase", "open", "wanted"), "")
# In seconds. The first keeps a class moving; the second is what a pupil's own editor allows.
DEADLINE, LONG_DEADLINE = 10, 40


def answer(request: Request) -> Answer:
    say = request.say
    homework, bad_link = _homework(request)
    book = Gradebook(json.loads(request["records"] or "{}"), homework, say, request["edition"])
    marks = [cell.mark for cell in book.cells() if cell.mark != "missing"]
    progress = {"done": len(marks) - marks.count("waiting"), "total": len(marks)}
    limits = {"files": MAX_FILES, "megabytes": MAX_BYTES // 10**6}
    panel = _panel(request, book)
    context = {
        "book": book,
        "homework": homework,
        "bad_link": bad_link,
        "limits": limits,
        "progress": progress,
        "mistakes": commonest_mistakes(book, say),
        "same": same_code(book, say),
        "not_compared": not_compared(book),
        "panel": panel,
        "sheets": _sheets(request, book, [panel["row"]] if panel else book.rows),
        "long_deadline": LONG_DEADLINE,
    }
    data = {
        "sentences": {k: say(f"marking.said.{k}", **limits) for k in say.keys("marking.said")},
        "limits": {"files": MAX_FILES, "bytes": MAX_BYTES, "kinds": READ_KINDS},
        "deadlines": [DEADLINE, LONG_DEADLINE],
        "homework": homework.word if homework else "",
        "toDo": book.to_do(),
        "csv": _csv(request, book) if request["wanted"] == "csv" else None,
    }
    if "waiting" in marks:
        return Answer(context, say("marking.stopped", **progress), data)
    return Answer(context, say("marking.finished", count=len(book.rows)) if book.rows else "", data)


def _homework(request: Request) -> tuple[Homework | None, str]:
    """The homework, or what is wrong with its link."""
    try:
        return homework_in(request), ""
    except BadInput as refusal:
        return None, str(refusal)


def _panel(request: Request, book: Gradebook) -> dict[str, Any] | None:
    """A pupil's row, the cell in it if one is open, and the same for the pupils on either side."""
    for rank, row in enumerate(book.rows):
        for place, each in enumerate(_openable(row)):
            if each.key == request["open"]:
                keys = ["", *(_openable(other)[place].key for other in book.rows), ""]
                panel = {"row": row, "before": keys[rank], "after": keys[rank + 2]}
                if isinstance(each, MarkCell):
                    return panel | {"cell": each, "work": each.marked_work(request.say)}
                link = _feedback_link(request, feedback_word(book.sheet(row)))
                return panel | {"cell": None, "link": link}
    return None


def _openable(row: PupilRow) -> list[PupilRow | MarkCell]:
    return [row, *row.cells]


def _feedback_link(request: Request, word: str) -> str:
    page = request.link("feedback").partition("#")[0]
    return f"{page}#feedback={word}" if page and word else ""


def _sheets(request: Request, book: Gradebook, rows: list[PupilRow]) -> Iterator[FeedbackSheet]:
    """They are made as the template draws them, so that a large class is never long silent."""
    for done, row in enumerate(rows if request["wanted"] == "print" else []):
        request.progress(done, len(rows))
        yield book.sheet(row)


def _csv(request: Request, book: Gradebook) -> dict[str, str]:
    name = " ".join([request.say("marking.csv.file-name"), *re.findall(r"\w+", book.title)])
    return {"name": f"{name[:80]}.csv", "text": as_csv(book, request.say)}
