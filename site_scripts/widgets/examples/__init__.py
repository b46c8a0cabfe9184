"""An exercise's visible examples: what its solution does with each."""

from site_scripts.components.figures import example_figures
from site_scripts.engine.request import Answer, Request
from site_scripts.exercises.catalogue import find
from site_scripts.exercises.examples import examples

DEFAULTS = {"exercise": "has_right_shape"}


def answer(request: Request) -> Answer:
    say, exercise = request.say, find(request["exercise"])
    return Answer({"cases": example_figures(examples(exercise, say.language), say, exercise.sums)})
