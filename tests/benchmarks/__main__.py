"""Every job beside its peers, in one run. Each checks that the results agree."""

import argparse
import os
import platform
import random

from tests.benchmarks import browsing, building, counting, many_squares, marking, slow_line, solving
from tests.benchmarks.measuring import RUNS


def main():
    def solve():
        print(solving.completion(), solving.fresh(options.seed), sep="\n")
        print(solving.csplib(options.csplib) if options.csplib else "CSPLib: no --csplib given")

    def having():
        for timing in solving.with_properties(options.seed):
            print(timing, flush=True)

    jobs = {
        "generate": building.generating,
        "verify": building.verifying,
        "growth": building.growth,
        "many": many_squares.reading,
        "random": building.shuffling,
        "solve": solve,
        "having": having,
        "parity": lambda: print(*solving.parity(), sep="\n"),
        "order-4": counting.order_four,
        "order-5": counting.order_five,
        "start-up": browsing.starting,
        "drawing": browsing.drawing,
        "marking": marking.a_class,
        "slow-line": slow_line.slow_line,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=jobs, default=jobs)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of fresh grids")
    parser.add_argument("--csplib", metavar="PATH", help="see tests/benchmarks/solving.py")
    options = parser.parse_args()

    print(f"{platform.platform()}, {os.cpu_count()} cores, CPython {platform.python_version()}")
    print(f"Library: CPU time, least of up to {RUNS * 2 + 1} runs, or one run for long jobs.")
    print(f"Browser: elapsed time, median of {browsing.ROUNDS} rounds.")
    for name in options.only:
        print(flush=True)
        jobs[name]()


main()
