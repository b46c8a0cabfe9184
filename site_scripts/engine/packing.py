"""A text as one word of a link: its format's version, a dot, then a zlib stream of its UTF-8 in
URL-safe Base64 without padding. The stream ends with a checksum, so a link that was cut is noticed.
"""

import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Collection


class UnreadableLink(Exception):
    """Its `reason` is `"damaged"`, `"too-long"` or `"newer"`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def pack_text(version: int, text: str) -> str:
    stream = zlib.compress(text.encode(errors="replace"))
    return f"{version}.{urlsafe_b64encode(stream).decode().rstrip('=')}"


def unpack_text(word: str, versions: Collection[int], longest: int) -> tuple[int, str]:
    """What `pack_text` was given. The text may have `longest` bytes, and the word half as many.

    >>> unpack_text(pack_text(2, "Zoé"), (1, 2), 100)
    (2, 'Zoé')
    """
    if len(word) > longest // 2:
        raise UnreadableLink("too-long")
    label, dot, body = word.partition(".")
    if label not in map(str, versions):
        raise UnreadableLink("newer" if dot and label.isdecimal() else "damaged")
    try:
        return int(label), _inflated(body, longest)
    except (ValueError, zlib.error) as error:
        raise UnreadableLink("damaged") from error


def _inflated(body: str, longest: int) -> str:
    stream = b64decode(body + "=" * (-len(body) % 4), altchars="-_", validate=True)
    inflater = zlib.decompressobj()
    text = inflater.decompress(stream, longest + 1)
    if len(text) > longest:
        raise UnreadableLink("too-long")
    if not inflater.eof:
        raise ValueError("The stream stops before its checksum")
    return text.decode()
