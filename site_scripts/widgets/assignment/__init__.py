"""A homework as its pupil sees it: its exercises, how far each has come, and handing in.

The pupil's name and work stay with the script, which writes the file.
"""

from site_scripts.components.homework_link import assignment_in
from site_scripts.components.progress import route
from site_scripts.engine.request import Answer, Request

IS_TOOL = True
DEFAULTS = {"homework": "", "pasted": ""}
ADDRESS = ("homework",)
LINKED_AS = "assignment"
LONGEST_NAME = 60


def answer(request: Request) -> Answer:
    say = request.say
    assignment = assignment_in(request, "pasted") or assignment_in(request)
    if assignment is None:
        return Answer({"route": None})
    way, title = route(request, assignment), assignment.title
    total = len(way.stages)
    data = way.data | {
        "homework": {"title": title, "exercises": [each.id for each in assignment.exercises]},
        "filename": title or say("progress.homework"),
        "handed": [say("assignment.handed", count=n, total=total) for n in range(total + 1)],
        "sentences": {key: say(f"assignment.said.{key}") for key in say.keys("assignment.said")},
    }
    return Answer({"route": way, "longest_name": LONGEST_NAME}, title, data)
