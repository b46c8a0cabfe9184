"""Nine stated numbers, placed by listing their sums: a corner is in three, an edge cell in two.

Nine different numbers that pair up around the middle one make a magic square just when eight
triples of them make the constant. So no search is needed. Positive products behave alike.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations

from magiclib.algebra import Value
from magiclib.algebra.operations import combined
from magiclib.deduction.telling import result_line
from magiclib.deduction.worked_step import WorkedStep, both
from magiclib.deduction.working import terms_from, totalled
from magiclib.homework.advancing import advance
from magiclib.homework.effort import Effort
from magiclib.prose import Either, Formula, Note

_CORNERS = ((0, 0), (0, 2), (2, 0), (2, 2))
_CENTRE = (1, 1)


def applies(effort: Effort) -> bool:
    values, assignment = effort.assignment.values, effort.assignment
    positive = assignment.operation == "sum" or values[0] > 0
    return assignment.order == 3 and len(values) == 9 and positive and not assignment.having


def place_nine(effort: Effort) -> None:
    """Finish an effort whose constant and centre are known."""
    operation, values = effort.assignment.operation, effort.assignment.values
    constant, centre = effort.partial.constant, effort.cells[_CENTRE]
    triples = [
        triple
        for triple in combinations(values, 3)
        if combined(((value, 1) for value in triple), operation) == constant
    ]
    listed = tuple(Formula(totalled, terms_from(triple), operation) for triple in triples)
    effort.take(WorkedStep("triples", Note(f"answers.nine.{operation}", constant=constant), listed))
    counts: Counter[Value] = Counter(chain(*triples))
    if len(triples) < 8 or counts[centre] < 4:
        through = counts[centre]
        key = "few-triples" if len(triples) < 8 else "few-through-centre"
        return effort.stop_at(key, count=len(triples) if len(triples) < 8 else through)

    corners = [value for value in values if counts[value] == 3]
    edges = [value for value in values if counts[value] == 2]
    reason = Note("answers.nine.places", corners=corners, edges=edges)
    effort.take(WorkedStep("corners-and-edges", reason, cells=_CORNERS))
    for cell, value in effort.cells.items():
        if cell != _CENTRE and (cell in _CORNERS) != (value in corners):
            key = "not-a-corner" if cell in _CORNERS else "not-an-edge"
            return effort.stop_at(key, cell, value=value)
    while not effort.is_over:
        _choose_corner(effort, corners, triples)
        advance(effort, with_fits=False)
    return None


def _choose_corner(
    effort: Effort, corners: Sequence[Value], triples: Sequence[Sequence[Value]]
) -> None:
    """The lines force nothing while the known cells lie on one line, so the choice is free."""
    known = effort.cells
    row, column = cell = next(corner for corner in _CORNERS if corner not in known)
    options = [value for value in corners if value not in known.values()]
    beside = [edge for edge in ((row, 1), (1, column)) if edge in known]
    for edge in beside:
        options = [o for o in options if any({o, known[edge]} <= {*triple} for triple in triples)]
    reason = Note("answers.nine.choice", options=Either(options))
    for edge in beside:
        reason = both(Note("answers.nine.beside", value=known[edge]), reason)
    working = (result_line(cell, options[0], effort.assignment.names),)
    effort.only = False
    effort.take(WorkedStep("corner", reason, working, ((*cell, options[0]),), cells=(*beside,)))
