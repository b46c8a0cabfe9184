"""Which folder of a zip, or of a folder that was dropped, is a pupil's."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from site_scripts.exercises.catalogue import course
from site_scripts.widgets.marking.records import Json
from site_scripts.widgets.marking.scripts import answered, defined_names, named_by

# It starts a folder's name, as in `Zoé Martin_123456_assignsubmission_file_`, or else a file's.
_MOODLE = re.compile(r"(?:^|/)([^/]+)_(\d+)_assignsubmission_")


def with_owners(documents: Sequence[Json]) -> list[Json]:
    """The same documents, with `folder` and `number` where their paths name a pupil.

    >>> with_owners([{"path": "a.zip/Zoé_12_assignsubmission_file/b.py", "code": ""}])[0]["folder"]
    'Zoé'
    """
    found = [dict(each) for each in documents]
    chosen = defaultdict(list)
    for each in found:
        if moodle := _MOODLE.search(each["path"]):
            each |= {"folder": moodle[1], "number": moodle[2]}
        elif "refused" not in each and len(parts := _parts(each)) > 1:
            chosen[parts[0]].append(each)
    for together in chosen.values():
        _name_folders(together)
    return found


def _parts(document: Json) -> tuple[str, ...]:
    return PurePosixPath(document["path"]).parts


def _name_folders(documents: list[Json]) -> None:
    """The pupils' folders are the first in which the paths differ, under any that wrap them all."""
    folders = [_parts(each)[:-1] for each in documents]
    levels = list(zip(*folders, strict=False))
    shared = next((n for n, names in enumerate(levels) if len(set(names)) > 1), len(levels))
    if len(set(folders)) == 1 and _is_one_pupil_s(documents, folders[0]):
        shared -= 1
    for each, path in zip(documents, folders, strict=True):
        if len(path) > shared:
            each["folder"] = re.sub(r"(?i)\.zip$", "", path[shared])


def _is_one_pupil_s(documents: list[Json], folder: tuple[str, ...]) -> bool:
    """Whether a folder alone is a pupil's. A class's has several answers to the same thing."""
    is_bare_zip = len(folder) == 1 and folder[0].lower().endswith(".zip")
    if is_bare_zip and not all(named_by(each["path"], course()) for each in documents):
        return False  # Its files bear their pupils' names.
    subjects = [_subject(each) for each in documents]
    return len(set(subjects)) == len(subjects)


def _subject(document: Json) -> frozenset[str] | None:
    if "code" not in document:
        return None
    exercises = answered(document["path"], document["code"], course())
    return frozenset([each.id for each in exercises] or defined_names(document["code"]))
