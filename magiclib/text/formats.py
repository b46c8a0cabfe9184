"""From a grid to a text, in each format."""

from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

from magiclib.errors import MagicError, excerpt
from magiclib.exact import Exact, Speller, spell
from magiclib.grids import Grid, Row, exact_rows
from magiclib.text.drawing import svg


class Format(NamedTuple):
    """A way to write a grid, and how to label a file that holds it."""

    extension: str
    media_type: str
    pieces: Callable[[Sequence[Row], Speller], Iterator[str]]


def export(grid: Grid, format: str) -> str:
    """A grid, with or without holes, as a text that ends with a newline.

    Args:
        grid: Any rows of numbers.
        format: `"text"`, `"csv"`, `"tsv"`, `"json"`, `"python"`, `"matlab"`, `"markdown"` or
            `"latex"`, which `parse` reads back unchanged; or `"html"` or `"svg"`.

    Examples:
        >>> print(export([[1, 0.5], [None, -4]], "csv"), end="")
        1,0.5
        ?,-4
    """
    return "".join(export_pieces(grid, format))


def export_pieces(grid: Grid, format: str) -> Iterator[str]:
    """The text of `export`, a row or so at a time: a drawing of order 2,000 has over 400 MB."""
    if not isinstance(format, str) or format not in FORMATS:
        text, names = excerpt(format), list(FORMATS)
        message = f"No format is called {text!r}. Use: {', '.join(names)}."
        raise MagicError("unknown-format", message, text=text, formats=names)
    return FORMATS[format].pieces(exact_rows(grid), spell)


def _lines(
    rows: Sequence[Row],
    write: Speller,
    separator: str,
    *,
    hole: str = "?",
    quote: str = "",
    width: int = 0,
) -> Iterator[str]:
    """Each row as a line. `quote` goes around a fraction or a formula,
    and `width` aligns the cells."""

    def word(value: Exact | None) -> str:
        text = hole if value is None else write(value)
        is_number = not quote or value is None or text.lstrip("-").replace(".", "").isdecimal()
        return text if is_number else quote + text + quote

    # One % operation writes a whole row, and needs no help with a packed one.
    template = separator.join([f"%{width or ''}s"] * len(rows))
    for row in rows:
        yield template % tuple(row if isinstance(row, array) else map(word, row))


def _width(rows: Sequence[Row], write: Speller, hole: str = "?") -> int:
    def widest(row: Row) -> int:
        if isinstance(row, array):
            return len(str(max(row)))
        return max(len(hole if value is None else write(value)) for value in row)

    return max(map(widest, rows))


def aligned_text(rows: Sequence[Row], write: Speller = spell) -> Iterator[str]:
    width = _width(rows, write)
    return (f"{line}\n" for line in _lines(rows, write, " ", width=width))


def _csv(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    return (f"{line}\n" for line in _lines(rows, write, ","))


def _tsv(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    return (f"{line}\n" for line in _lines(rows, write, "\t"))


def _json(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    for index, line in enumerate(_lines(rows, write, ", ", hole="null", quote='"')):
        yield f"{',' if index else '['}\n  [{line}]"
    yield "\n]\n"


def _python(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    yield "[\n"
    yield from (f"    [{line}],\n" for line in _lines(rows, write, ", ", hole="None", quote='"'))
    yield "]\n"


def _matlab(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    for index, line in enumerate(
        _lines(rows, write, " ", hole="NaN", width=_width(rows, write, "NaN"))
    ):
        yield f";\n {line}" if index else f"[{line}"
    yield "]\n"


def _markdown(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    # Markdown has no table without a header, and a first row put there would be bold.
    width = max(_width(rows, write), len("--:"))
    header = " | ".join([" " * width] * len(rows))
    rule = " | ".join(["--:".rjust(width, "-")] * len(rows))
    return (
        f"| {line} |\n" for line in chain([header, rule], _lines(rows, write, " | ", width=width))
    )


def _latex(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    yield f"\\[\n\\begin{{array}}{{|{'c|' * len(rows)}}}\n\\hline\n"
    yield from (
        f"{line} \\\\ \\hline\n" for line in _lines(rows, write, " & ", width=_width(rows, write))
    )
    yield "\\end{array}\n\\]\n"


def _html(rows: Sequence[Row], write: Speller) -> Iterator[str]:
    yield "<table>\n"
    yield from (
        f"  <tr><td>{line}</td></tr>\n" for line in _lines(rows, write, "</td><td>", hole="")
    )
    yield "</table>\n"


FORMATS: Mapping[str, Format] = MappingProxyType(
    {
        "text": Format("txt", "text/plain", aligned_text),
        "csv": Format("csv", "text/csv", _csv),
        "tsv": Format("tsv", "text/tab-separated-values", _tsv),
        "json": Format("json", "application/json", _json),
        "python": Format("py", "text/x-python", _python),
        "matlab": Format("m", "text/x-matlab", _matlab),
        "markdown": Format("md", "text/markdown", _markdown),
        "latex": Format("tex", "application/x-tex", _latex),
        "html": Format("html", "text/html", _html),
        "svg": Format("svg", "image/svg+xml", svg),
    }
)
