"""The programming course: one folder an exercise under `course/`, and the code that grades them.

This package exports `grade`, and all that an exercise's `checks.py` needs. That file defines
`check(attempt)`, which returns if the student's code is right and raises `Wrong` if not:

```python
from site_scripts.exercises import Attempt, check_answers, squares


def check(attempt: Attempt) -> None:
    check_answers(attempt, squares())
```
"""

from site_scripts.exercises.attempt import Attempt, Wrong, copied
from site_scripts.exercises.cases import check_like_solution
from site_scripts.exercises.display import is_grid, show
from site_scripts.exercises.functions import (
    check_answers,
    check_calls,
    check_construction,
    with_printout,
    wrong_printout,
)
from site_scripts.exercises.grading import Grade, grade
from site_scripts.exercises.grids import (
    FLAWS,
    Rows,
    blind_to,
    flaws,
    in_order,
    normal,
    ragged,
    sees_only,
    squares,
    transposed,
    wants_15,
)
from site_scripts.exercises.parts import check_parts
from site_scripts.exercises.printouts import is_aligned, printed_rows
from site_scripts.exercises.programs import check_even_orders, check_odd_orders, check_real_time
from site_scripts.exercises.sandbox import Outcome
from site_scripts.exercises.verdicts import check_verdict

__all__ = [
    "FLAWS",
    "Attempt",
    "Grade",
    "Outcome",
    "Rows",
    "Wrong",
    "blind_to",
    "check_answers",
    "check_calls",
    "check_construction",
    "check_even_orders",
    "check_like_solution",
    "check_odd_orders",
    "check_parts",
    "check_real_time",
    "check_verdict",
    "copied",
    "flaws",
    "grade",
    "in_order",
    "is_aligned",
    "is_grid",
    "normal",
    "printed_rows",
    "ragged",
    "sees_only",
    "show",
    "squares",
    "transposed",
    "wants_15",
    "with_printout",
    "wrong_printout",
]
