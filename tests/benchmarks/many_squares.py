"""`parse_all` on files of 1,000 and 10,000 squares."""

from itertools import cycle, islice

from magiclib import all_squares, export, parse_all
from tests.benchmarks.measuring import best_times, duration


def reading():
    for count in (1_000, 10_000):
        squares = [square.tolist() for square in islice(cycle(all_squares(4)), count)]
        text = "\n".join(export(square, "text") for square in squares)
        assert list(parse_all(text)) == squares
        (seconds,) = best_times(lambda text=text: list(parse_all(text)), runs=3)
        print(f"parse_all, {count:,} squares of order 4: {duration(seconds)}", flush=True)
