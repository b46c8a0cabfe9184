"""A class's files, as they come, and the marking page's work on them done in CPython."""

import json
from base64 import b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from site_scripts.exercises.catalogue import find
from site_scripts.exercises.homework import Homework
from site_scripts.locales import Locale
from site_scripts.widgets.marking import intake, job
from site_scripts.widgets.marking.gradebook import Gradebook

WRONG_ROWS = "def rows_are_magic(square):\n    return True\n"
RETURN_IN_LOOP = """def lignes_magiques(carre):
    n = len(carre)
    for ligne in carre:
        return sum(ligne) == n * (n * n + 1) // 2
"""


def solution(name, language="en"):
    return find(name).lesson(language).reference


def homework(*names, title="For Monday"):
    return Homework(title, tuple(map(find, names)))


def export(**codes):
    work = {f"exercises/{name}": {"code": code, "passed": "yes"} for name, code in codes.items()}
    return json.dumps({"format": "magic-squares-work", "version": 1, "work": work})


def hand_in(pupil, time="2026-12-29T16:00:00.000Z", **codes):
    head = {"format": "magic-squares-hand-in", "pupil": pupil, "time": time}
    subject = {"homework": {"title": "For Monday", "exercises": [*codes]}}
    return json.dumps(json.loads(export(**codes)) | head | subject)


def zipped(files, compression=ZIP_DEFLATED):
    archive = BytesIO()
    with ZipFile(archive, "w", compression) as out:
        for name, content in files.items():
            out.writestr(name, content)
    return archive.getvalue()


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def take_in(files, held=0):
    sent = [
        {"path": path, "size": len(data), "base64": b64encode(data).decode()}
        for path, data in zip(files, map(as_bytes, files.values()), strict=True)
    ]
    return intake.take_in({"files": sent, "held": held}, lambda news: None)


def records_of(*choices):
    """What the page keeps of these choices of files, whose exports must be sound."""
    records = {}
    for time, files in enumerate(choices):
        for rank, document in enumerate(take_in(files)["documents"]):
            if "json" in document:
                file = json.loads(document.pop("json"))
                document["work"] = file["work"]
                if "pupil" in file:
                    document["handIn"] = {key: file[key] for key in ("pupil", "time", "homework")}
            records[f"file:{time}:{rank:04}"] = json.dumps(document)
    return records


def book_of(records, given=None, language="en"):
    return Gradebook(records, given, Locale(language))


def marked(records, given=None, language="en"):
    """The same records, with a grade for each answer."""
    fields = {"homework": given.word if given else "", "language": language}
    tasks = book_of(records, given, language).to_do()
    return records | {task["key"]: json.dumps(job.mark(task | fields, print)) for task in tasks}


def page(records, language="en", **fields):
    place = Place(language=language, pages={"feedback": ["../feedback/"]})
    return draw("marking", {"records": json.dumps(records), **fields}, place=place)
