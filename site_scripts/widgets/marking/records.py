"""A class as this device keeps it: texts under keys, which `records.ts` puts in IndexedDB.

In format 1, whose number is in the database's name:

| Key | Text |
|---|---|
| `homework` | The link that the teacher gave |
| `file:TIME:RANK` | A document, as JSON. Keys sort in the order in which the files came |
| `comment:PUPIL:EXERCISE` | The teacher's comment. Without an exercise, it is on the whole work |
| `grade:DIGEST` | What `job.mark` replied, or `{"ended": REASON}`, as JSON. It can be made again |

A document has a `path`, in which a zip is a folder; the `folder` that names its pupil, if any, with
Moodle's `number`; and one of `code` (a `.py` file's), `work` (with `handIn`, as in
`components/work/archive.ts`) and `refused` (a key of `marking.reasons`).
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
Records: TypeAlias = Mapping[str, str]

READ_KINDS = (".py", ".json", ".zip")
# A class of 40 that hands in the whole course as `.py` files has 600, and about 1 MB.
MAX_FILES = 2000
MAX_BYTES = 100 * 10**6


def documents(records: Records) -> dict[str, Json]:
    return {key: json.loads(records[key]) for key in sorted(records) if key.startswith("file:")}


def comment_key(pupil: str, exercise: str = "") -> str:
    return f"comment:{pupil}:{exercise}"


def digest(*parts: object) -> str:
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]
