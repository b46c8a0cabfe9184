"""The files that a teacher chose, with their zips opened, as the documents of `records`."""

import json
import unicodedata
import zlib
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import decode_source
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from site_scripts.engine import standard_library
from site_scripts.engine.bridge import Emit
from site_scripts.widgets.marking.folders import with_owners
from site_scripts.widgets.marking.records import MAX_BYTES, MAX_FILES, READ_KINDS, Json

# Far above what the grader reads of a program, or what a year's work exports.
_LARGEST = {".py": 400_000, ".json": 5_000_000, ".zip": MAX_BYTES}
# Moodle's zip, a pupil's own inside it, and one to spare.
_DEEPEST = 3
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
# Each entry of a zip's directory starts so. Folders and clutter have theirs, beside the files.
_ENTRY, _ENTRIES_A_FILE = b"PK\x01\x02", 10
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_DAMAGED = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


class PastLimit(Exception):
    """Its argument is `"too-many"` or `"too-large"`."""


class UnreadableFile(Exception):
    """Its argument is a key of `marking.reasons`."""


@dataclass
class Allowance:
    files: int
    size: int = MAX_BYTES

    def spend(self, files: int, size: int) -> None:
        self.files -= files
        self.size -= size
        if self.files < 0 or self.size < 0:
            raise PastLimit("too-many" if self.files < 0 else "too-large")


def take_in(question: Mapping[str, Any], emit: Emit) -> Json:
    """The `documents` in some files or, past a limit, `refused` and nothing else.

    Each of the `files` has a `path`, a `size` and, if it is of a kind that is read, its bytes in
    `base64`. The class already has `held` documents. An export's text is left under `json`, for
    `components/work/archive.ts` to read.
    """
    standard_library.require_whole()  # A coding line may name any encoding.
    allowance = Allowance(MAX_FILES - question["held"])
    documents: list[Json] = []
    try:
        for file in question["files"]:
            if not _is_clutter(file["path"]):
                if _kind(file["path"]) != ".zip":  # That one counts for what it holds.
                    allowance.spend(1, file["size"])
                documents += _documents(file["path"], file["size"], _reader(file), allowance, 0)
            emit({})
    except PastLimit as limit:
        return {"refused": str(limit)}
    return {"documents": with_owners(documents)}


def _reader(file: Json) -> Callable[[], bytes]:
    def read() -> bytes:
        if file.get("base64") is None:
            raise UnreadableFile("unreadable")
        return b64decode(file["base64"])

    return read


def _documents(
    path: str, size: int, read: Callable[[], bytes], allowance: Allowance, depth: int
) -> Iterator[Json]:
    path, kind = unicodedata.normalize("NFC", path), _kind(path)
    try:
        if kind not in READ_KINDS:
            raise UnreadableFile("online-text" if path.endswith("onlinetext.html") else "foreign")
        if not size:
            raise UnreadableFile("empty")
        if size > _LARGEST[kind]:
            raise UnreadableFile("large-file")
        if kind == ".zip":
            yield from _unzipped(path, read(), allowance, depth + 1)
        elif kind == ".py":
            yield {"path": path, "code": _source(read())}
        else:
            data = read()
            yield {"path": path, "json": data.decode(json.detect_encoding(data), "replace")}
    except UnreadableFile as reason:
        yield {"path": path, "refused": str(reason)}


def _source(data: bytes) -> str:
    """As Python itself would read the file."""
    try:
        source = decode_source(data)
    except (SyntaxError, ValueError, LookupError) as error:
        raise UnreadableFile("encoding") from error
    if "\0" in source:
        raise UnreadableFile("encoding")
    return source


def _unzipped(path: str, data: bytes, allowance: Allowance, depth: int) -> Iterator[Json]:
    if depth > _DEEPEST:
        raise UnreadableFile("deep-zip")
    if data.count(_ENTRY) > _ENTRIES_A_FILE * MAX_FILES:
        raise PastLimit("too-many")
    try:
        archive = ZipFile(BytesIO(data))
    except _DAMAGED as error:
        raise UnreadableFile("damaged-zip") from error
    named = [(_name(entry), entry) for entry in archive.infolist()]
    files = [each for each in named if not (each[0].endswith("/") or _is_clutter(each[0]))]
    if not files:
        raise UnreadableFile("empty")
    allowance.spend(len(files), sum(entry.file_size for _, entry in files))
    # Of two answers to one exercise, the later document is marked.
    files.sort(key=lambda each: (each[1].date_time, each[0].rpartition(".")[0]))
    for name, entry in files:
        read = _extractor(archive, entry)
        yield from _documents(f"{path}/{name}", entry.file_size, read, allowance, depth)


def _extractor(archive: ZipFile, entry: ZipInfo) -> Callable[[], bytes]:
    def read() -> bytes:
        if entry.flag_bits & _ENCRYPTED:
            raise UnreadableFile("encrypted")
        # `zipfile` bounds what it unpacks at once for these two methods alone.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise UnreadableFile("compression")
        try:
            # An entry that is larger than it says is cut there, and fails its checksum.
            with archive.open(entry) as file:
                return file.read(entry.file_size + 1)
        except _DAMAGED as error:
            raise UnreadableFile("damaged-zip") from error

    return read


def _name(entry: ZipInfo) -> str:
    """A Mac writes its names in UTF-8 without saying so, and Windows may write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _kind(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def _is_clutter(path: str) -> bool:
    parts = PurePosixPath(path).parts
    return any(part in _CLUTTER or (part.startswith(".") and part != "..") for part in parts)
