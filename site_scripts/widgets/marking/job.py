"""The call that a pupil's worker makes for each of that pupil's answers."""

from site_scripts.engine.bridge import Emit
from site_scripts.exercises import worker
from site_scripts.exercises.homework import find_in
from site_scripts.exercises.sandbox import MAX_SOURCE
from site_scripts.widgets.marking.likeness import outline
from site_scripts.widgets.marking.records import Json


def warm_up(fields: Json, emit: Emit) -> None:
    """Load all that `mark` needs, so that the deadline counts only the pupil's code."""
    worker.warm_up(fields, emit)


def mark(fields: Json, emit: Emit) -> Json:
    """The worker's reply to `grade`, with the code's `outline`.

    That is found here, since code can be nested deeply enough to kill the Python that parses it.
    """
    exercise, source = find_in(fields["homework"], fields["exercise"]), fields["source"]
    found = outline(exercise, source) if len(source) <= MAX_SOURCE else ""
    return worker.answer(fields | {"action": "grade"}, emit) | {"outline": found}
