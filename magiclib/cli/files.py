"""The file, or standard input, that a command reads its grid from."""

import argparse
import json
import sys
from pathlib import Path

from magiclib.errors import MagicError
from magiclib.text.reading import MAX_TEXT, text_too_long


def add_file_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        default="-",
        help="a grid as text, CSV, JSON, Markdown, LaTeX...; - or none is standard input",
    )


def read_text(file: str) -> str:
    """The text of a file in UTF-8 or UTF-16, with bad bytes replaced; `-` is standard input."""
    name = "standard input" if file == "-" else file
    try:
        data = _standard_input() if file == "-" else _file(file)
    except OSError as error:
        message = f"Cannot read {name}: {error.strerror}."
        raise MagicError("unreadable-file", message, name=name, reason=error.strerror) from None
    if len(data) > MAX_TEXT:
        raise text_too_long()
    # Nothing here is JSON: that module has the standard library's test for byte-order marks.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text:
        raise _not_text(name)
    return text


def _file(file: str) -> bytes:
    with Path(file).open("rb") as stream:
        return stream.read(MAX_TEXT + 1)


def _standard_input() -> bytes:
    if sys.stdin is None:  # The shell closed it.
        return b""
    if sys.stdin.isatty():
        end = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Type or paste the grid, then press {end} on a new line.", file=sys.stderr)
    return sys.stdin.buffer.read(MAX_TEXT + 1)


def _not_text(name: str) -> MagicError:
    message = f"Cannot read {name}: it is not text in UTF-8 or UTF-16. Save it as CSV UTF-8."
    return MagicError("not-a-text-file", message, name=name)
