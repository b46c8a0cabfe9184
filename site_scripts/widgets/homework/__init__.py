"""A homework as its pupil sees it: its exercises, how far each has come, and handing in.

The pupil's name and work stay with the script, which writes the file.
"""

from site_scripts.components.homework_link import homework_in
from site_scripts.components.progress import route
from site_scripts.engine.request import Answer, Request

IS_TOOL = True
DEFAULTS = {"homework": "", "pasted": ""}
ADDRESS = ("homework",)
LINKED_AS = "homework"
LONGEST_NAME = 60


def answer(request: Request) -> Answer:
    say = request.say
    homework = homework_in(request, "pasted") or homework_in(request)
    if homework is None:
        return Answer({"route": None})
    way, title = route(request, homework), homework.title
    total = len(way.stages)
    data = way.data | {
        "homework": {"title": title, "exercises": [each.id for each in homework.exercises]},
        "filename": title or say("progress.homework"),
        "handed": [say("homework.handed", count=n, total=total) for n in range(total + 1)],
        "sentences": {key: say(f"homework.said.{key}") for key in say.keys("homework.said")},
    }
    return Answer({"route": way, "longest_name": LONGEST_NAME}, title, data)
