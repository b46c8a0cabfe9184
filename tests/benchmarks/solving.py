"""Time `solve` beside OR-Tools CP-SAT with one worker, on the same grids, in CPU seconds.

CP-SAT's model has a variable for each hole, over the spare values, with AllDifferent and the line
sums. A property adds its own sums; for bimagic, over a second variable a hole, which a table holds
to the square of the first. A product in place of the table is slower, and a Boolean for each hole
and value far slower. Each side is timed from the grid to its answer.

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
GRIDS_AN_ORDER = 60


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
        ours = f"{self.job}, {self.grids} grid{'s' * (self.grids > 1)}: magiclib {self.ours:.3g} s"
        if self.peer is None:
            return f"{ours}; CP-SAT is missing (pip install ortools)"
        ratio = f"{ours}, CP-SAT {self.peer:.3g} s, ratio {self.peer / self.ours:.1f}"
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


def parity():
    """Empty grids whose values no square can hold, for their remainders by 2."""
    primes = [n for n in range(2, 224) if all(n % factor for factor in range(2, n))]
    cases = {7: [*primes, 239], 5: [*range(2, 47, 2), 1, 7]}
    for order, values in cases.items():
        job = f"parity, order {order}"
        instance = {"id": job, "rows": [[None] * order] * order, "solvable": False}
        yield compare(job, [instance], values=values)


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


def compare(job, instances, having=None, values=None):
    """Time both solvers, and fail on a wrong square or on verdicts that differ."""
    ours = peer = unfinished = 0
    for instance in instances:
        rows = instance["rows"]
        square, seconds = timed(solve, rows, having=having, values=values)
        ours += seconds
        solvable = square is not None
        assert not solvable or completes(square, rows, having), f"{instance['id']}: a wrong square"
        assert instance.get("solvable", solvable) == solvable, f"{instance['id']}: a wrong verdict"
        if cp_model is not None:
            verdict, seconds = timed(cp_sat_verdict, rows, having=having, values=values)
            peer += seconds
            unfinished += verdict is None
            assert verdict in (None, solvable), f"{instance['id']}: CP-SAT disagrees"
    return Timing(job, len(instances), ours, None if cp_model is None else peer, unfinished)


def timed(function, rows, **options):
    start = process_time()
    return function(rows, **options), process_time() - start


def completes(square, rows, having):
    pairs = zip(chain(*rows), chain(*square), strict=True)
    wanted = {"normal", "magic", having or "magic"}
    return wanted <= properties(square) and all(clue in (None, cell) for clue, cell in pairs)


def cp_sat_verdict(rows, having, values):
    """Whether the grid has a solution; `None` if CP-SAT runs out of time."""
    order = len(rows)
    values = values or range(1, order**2 + 1)
    clues = list(chain(*rows))
    spare = sorted(set(values).difference(clues))
    model = cp_model.CpModel()

    def cells(power):
        domain = cp_model.Domain.from_values([value**power for value in spare])
        return [
            clue**power if clue else model.new_int_var_from_domain(domain, "") for clue in clues
        ]

    holes = [at for at, clue in enumerate(clues) if clue is None]
    powers = {1: cells(1)}
    model.add_all_different(powers[1][at] for at in holes)
    if having == "bimagic":
        powers[2], table = cells(2), [(value, value**2) for value in spare]
        for at in holes:
            model.add_allowed_assignments([powers[1][at], powers[2][at]], table)
    for pattern in PATTERNS["magic"] + PATTERNS.get(having, ()):
        whole = sum(number**pattern.power for number in values)
        for group in pattern.groups(order):
            total = sum(powers[pattern.power][at] for at in group)
            model.add(total == whole * len(group) // order**2)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = PEER_SECONDS_A_GRID
    verdicts = {"OPTIMAL": True, "FEASIBLE": True, "INFEASIBLE": False, "UNKNOWN": None}
    return verdicts[solver.status_name(solver.solve(model))]
