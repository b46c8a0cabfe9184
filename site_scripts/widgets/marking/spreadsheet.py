"""The table as a CSV file, for a spreadsheet in the page's language."""

import csv
import re
from io import StringIO

from site_scripts.locales import Locale
from site_scripts.widgets.marking.gradebook import Gradebook

# A spreadsheet would work out `=1+1` or `-2+3`, and take a comment such as `8/10` for a date.
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_DATE = re.compile(r"\s*\d+(\s*[/:-]\s*\d+)+\s*")
# Without it, Excel does not read the file as UTF-8.
_BYTE_ORDER_MARK = "\ufeff"


def as_csv(book: Gradebook, say: Locale) -> str:
    """The comments come last, so that the first columns paste into a register."""
    titles = [*book.titles.values()]
    comments = [say("marking.csv.comment-on", exercise=title) for title in titles]
    pupil, passed, out_of, comment = (
        say(f"marking.csv.{key}") for key in ("pupil", "passed", "out-of", "comment")
    )
    lines: list[list[str | int]] = [[pupil, *titles, passed, out_of, *comments, comment]]
    for row in book.rows:
        marks = [say(f"review.marks.{cell.mark}") for cell in row.cells]
        written = [each.comment for each in row.cells] + [row.comment]
        lines.append([row.pupil.label, *marks, row.passed, len(titles), *written])
    file = StringIO()
    # Every text is quoted, since Calc cuts a line at both commas and semicolons.
    delimiter = ";" if say.mark("decimal") == "," else ","
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, line) for line in lines)
    return _BYTE_ORDER_MARK + file.getvalue()


def _inert(value: str | int) -> str | int:
    if isinstance(value, str) and (_FORMULA.match(value) or _DATE.fullmatch(value)):
        return f"'{value}"
    return value
