"""A step as it is shown: what is said, what is written, and what is lit."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from magiclib.algebra import Notation, Value
from magiclib.grids import Cell
from magiclib.lines import Line
from magiclib.prose import Note, Voice


@dataclass(frozen=True, slots=True)
class WorkedStep:
    """One step of an explanation. Only `str(step)`, `rule` and `writes` are promised to last.

    Attributes:
        rule: A name for its kind of reasoning.
        reason: Why it can be taken.
        working: Its mathematics, a line each.
        writes: `(row, column, value)` for each cell that it fills or changes.
        lines: The lines that it uses.
        cells: The cells that it reads.
        labels: What stands in empty cells during this step alone.
        culprits: The cells that show a grid to be impossible.
        notation: How `str` writes its values.
    """

    rule: str
    reason: Note
    working: tuple[Note, ...] = ()
    writes: tuple[tuple[int, int, Value], ...] = ()
    lines: tuple[Line, ...] = ()
    cells: tuple[Cell, ...] = ()
    labels: Mapping[Cell, str] = field(default_factory=dict)
    culprits: tuple[Cell, ...] = ()
    notation: Notation = field(default_factory=Notation)

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.reason, *self.working

    def __str__(self) -> str:
        say = Voice(notation=self.notation)
        return "\n".join(note.told(say) for note in self.notes)

    def __repr__(self) -> str:
        return f"<WorkedStep {self.rule}: {' '.join(str(self).split())}>"


def both(first: Note, second: Note) -> Note:
    """Two sentences, one after the other."""
    return Note("steps.both", first=first, second=second)


def labelled(label: object, working: object) -> Note:
    """A line of working after what it is about, as in "Row 1: 8 + 1 + 6 = 15"."""
    return Note("steps.result", subject=label, working=working)
