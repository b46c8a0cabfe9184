"""Time `solve` beside OR-Tools CP-SAT with one worker, on the same grids, in CPU seconds.

CP-SAT's model is AllDifferent plus the line sums. A property adds its own sums; for bimagic, over a
second variable a cell, held to the square of the first. Each side is timed from the grid to its
answer.

The CSPLib instances (problem 019, by Gilles Pesant) are not in this project: give a JSON file of
the form {"instances": [{"id": ..., "rows": ...}]}, with null for a hole.
"""

import json
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from random import Random
from time import process_time

from magiclib import properties, random_square, solve
from magiclib.patterns import PATTERNS
from tests.benchmarks.property_grids import cut, random_having

try:
    from ortools.sat.python import cp_model
except ImportError:
    cp_model = None

COMPLETION = Path(__file__).parents[1] / "library/data/completion.json"
PEER_SECONDS_A_GRID = 10
ORDERS_HAVING = {"pandiagonal": (5, 7, 8), "associative": (5, 7, 8), "bimagic": (8,)}
GRIDS_AN_ORDER = 20


@dataclass(frozen=True)
class Timing:
    """Total CPU seconds over some grids. `peer` is `None` where OR-Tools is not installed."""

    job: str
    grids: int
    ours: float
    peer: float | None
    unfinished: int
    """How many grids the peer was stopped on. Its total is then too low."""

    def __str__(self):
        ours = f"{self.job}, {self.grids} grids: magiclib {self.ours:.2f} s"
        if self.peer is None:
            return f"{ours}; CP-SAT is missing (pip install ortools)"
        ratio = f"{ours}, CP-SAT {self.peer:.2f} s, ratio {self.peer / self.ours:.1f}"
        if self.unfinished:
            return f"{ratio} at least (CP-SAT stopped on {self.unfinished})"
        return ratio


def completion():
    """The stored instances of orders 4 to 8, with 20, 40 or 60% of their cells given."""
    return compare("completion.json", read(COMPLETION))


def fresh(seed):
    """New instances in the same mix."""
    random = Random(seed)
    return compare(f"fresh, seed {seed}", [made_like(old, random) for old in read(COMPLETION)])


def with_properties(seed):
    """New instances with half their cells given, and one in four spoilt. A timing an order."""
    random = Random(seed)
    for having, orders in ORDERS_HAVING.items():
        for order in orders:
            job, instances = f"{having}, order {order}, seed {seed}", []
            for number in range(GRIDS_AN_ORDER):
                square, spoilt = random_having(order, having, random), number % 4 == 3
                rows = cut(square, order**2 // 2, random, spoilt=spoilt)
                known = {} if spoilt else {"solvable": True}
                instances.append({"id": f"{job}, grid {number}", "rows": rows, **known})
            yield compare(job, instances, having)


def csplib(path):
    """Instances of order 9, all solvable."""
    return compare("CSPLib", [{**instance, "solvable": True} for instance in read(path)])


def read(path):
    return json.loads(Path(path).read_bytes())["instances"]


def made_like(instance, random):
    """As many clues, cut from a random square. For an "alt", one becomes an unused value."""
    clues = sum(cell is not None for cell in chain(*instance["rows"]))
    square = random_square(len(instance["rows"]), seed=random.getrandbits(64))
    rows = cut(square, clues, random, spoilt="alt" in instance["id"])
    return {"id": instance["id"], "rows": rows}


def compare(job, instances, having=None):
    """Time both solvers, and fail on a wrong square or on verdicts that differ."""
    ours = peer = unfinished = 0
    for instance in instances:
        rows = instance["rows"]
        square, seconds = timed(solve, rows, having)
        ours += seconds
        solvable = square is not None
        assert not solvable or completes(square, rows, having), f"{instance['id']}: a wrong square"
        assert instance.get("solvable", solvable) == solvable, f"{instance['id']}: a wrong verdict"
        if cp_model is not None:
            verdict, seconds = timed(cp_sat_verdict, rows, having)
            peer += seconds
            unfinished += verdict is None
            assert verdict in (None, solvable), f"{instance['id']}: CP-SAT disagrees"
    return Timing(job, len(instances), ours, None if cp_model is None else peer, unfinished)


def timed(function, rows, having):
    start = process_time()
    return function(rows, having=having), process_time() - start


def completes(square, rows, having):
    pairs = zip(chain(*rows), chain(*square), strict=True)
    wanted = {"normal", "magic", having or "magic"}
    return wanted <= properties(square) and all(clue in (None, cell) for clue, cell in pairs)


def cp_sat_verdict(rows, having):
    """Whether the grid has a solution; `None` if CP-SAT runs out of time."""
    order = len(rows)
    model = cp_model.CpModel()
    cells = [model.new_int_var(clue or 1, clue or order**2, "") for clue in chain(*rows)]
    model.add_all_different(cells)
    powers = {1: cells}
    if having == "bimagic":
        powers[2] = [model.new_int_var(1, order**4, "") for _ in cells]
        for square, cell in zip(powers[2], cells, strict=True):
            model.add_multiplication_equality(square, [cell, cell])
    for pattern in PATTERNS["magic"] + PATTERNS.get(having, ()):
        whole = sum(number**pattern.power for number in range(1, order**2 + 1))
        for group in pattern.groups(order):
            total = sum(powers[pattern.power][at] for at in group)
            model.add(total == whole * len(group) // order**2)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = PEER_SECONDS_A_GRID
    verdicts = {"OPTIMAL": True, "FEASIBLE": True, "INFEASIBLE": False, "UNKNOWN": None}
    return verdicts[solver.status_name(solver.solve(model))]
