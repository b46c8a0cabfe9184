"""A result as text for `print`, and as HTML for a notebook, from one description of it."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from magiclib.algebra import Notation, Value
from magiclib.prose import Note, Voice


class Printout(NamedTuple):
    """What is shown, in this order. Each step is its reason, then its lines of working."""

    opening: Sequence[Note] = ()
    steps: Sequence[Sequence[Note]] = ()
    rows: Sequence[Sequence[Value | None]] = ()
    closing: Sequence[Note] = ()
    notation: Notation = Notation()

    def lines(self) -> Iterator[str]:
        """In English and ASCII."""
        say = Voice(notation=self.notation)
        yield from (note.told(say) for note in self.opening)
        for number, (reason, *working) in enumerate(self.steps, start=1):
            yield f"{number}. {reason.told(say)}"
            yield from (f"{' ' * len(str(number))}  {line.told(say)}" for line in working)
        yield from grid_lines(self.rows, self.notation)
        yield from (note.told(say) for note in self.closing)

    def html(self) -> str:
        say = Voice(notation=self.notation, typeset=True)

        def paragraphs(notes: Sequence[Note]) -> str:
            return "".join(f"<p>{escape(note.told(say))}</p>" for note in notes)

        steps = ("<br>".join(escape(note.told(say)) for note in step) for step in self.steps)
        items = "".join(f"<li>{step}</li>" for step in steps)
        cells = (("" if v is None else escape(say.cell(v)) for v in row) for row in self.rows)
        rows = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in cells)
        middle = (f"<ol>{items}</ol>" if items else "") + (f"<table>{rows}</table>" if rows else "")
        return paragraphs(self.opening) + middle + paragraphs(self.closing)


class Printable:
    """Gives a result its `str` and its drawing."""

    __slots__ = ()

    def _printout(self) -> Printout:
        raise NotImplementedError

    def __str__(self) -> str:
        return "\n".join(self._printout().lines())

    def _repr_html_(self) -> str:
        return self._printout().html()


def grid_lines(rows: Sequence[Sequence[Value | None]], notation: Notation) -> list[str]:
    """A grid in columns, as a text that reads back.

    >>> grid_lines([[10, None], [-1, 2]], Notation())
    ['10  ?', '-1  2']
    """
    texts = [["?" if value is None else notation.compact(value) for value in row] for row in rows]
    width = max((len(text) for row in texts for text in row), default=0)
    return [" ".join(text.rjust(width) for text in row) for row in texts]
