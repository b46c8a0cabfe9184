"""A square too large for a table, as a PNG with one pixel a cell."""

import struct
import zlib
from array import array
from base64 import b64encode
from collections.abc import Iterable, Sequence
from itertools import pairwise

from magiclib.algebra import Expression, Value

# From the smallest numbers to the largest, as the tiles' tint goes, but deeper.
_RAMP = [(255, 243, 205), (250, 176, 120), (222, 96, 130), (126, 62, 168), (36, 32, 96)]
_HOLE = 255


def picture_url(rows: Sequence[Sequence[Value | None]]) -> str:
    """A `data:` address of the grid coloured by value. Holes and letters are grey."""
    numbers = [
        row if isinstance(row, array) else [None if isinstance(v, Expression) else v for v in row]
        for row in rows
    ]
    filled = [
        row if isinstance(row, array) else [value for value in row if value is not None]
        for row in numbers
    ]
    low = min((min(row) for row in filled if row), default=0)
    span = max((max(row) for row in filled if row), default=0) - low or 1
    shades = (
        bytes([_HOLE if value is None else (value - low) * 254 // span for value in row])
        for row in numbers
    )
    return "data:image/png;base64," + b64encode(png(shades, len(rows))).decode()


def png(rows: Iterable[bytes], size: int) -> bytes:
    """A square PNG from rows of shades, 0 to 254 along the ramp."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 3, 0, 0, 0)),
            chunk(b"PLTE", _palette()),
            chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 3)),
            chunk(b"IEND", b""),
        ]
    )


def _palette() -> bytes:
    colours = [
        bytes(a + (b - a) * step // 64 for a, b in zip(start, end, strict=True))
        for start, end in pairwise(_RAMP)
        for step in range(64)
    ]
    return b"".join(colours[:_HOLE]) + bytes([160, 160, 160])
