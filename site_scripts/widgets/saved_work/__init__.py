"""Export, import and erase. The work is in the browser's storage, so the script does all three."""

from site_scripts.engine.request import Answer, Request
from site_scripts.exercises.catalogue import course

DEFAULTS = {"beside": ""}
CHOICES = {"beside": ("homework",)}
LINKED_AS = "saved-work/{beside}"
LINKED_AT = "work"


def answer(request: Request) -> Answer:
    say = request.say
    titles = {f"exercises/{each.id}": each.lesson(say.language).title for each in course()}
    titles["playground"] = say("saved-work.playground")
    titles["own"] = say("saved-work.own")
    sentences = {key: say(f"saved-work.said.{key}") for key in say.keys("saved-work.said")}
    filename = say("saved-work.filename")
    return Answer(data={"titles": titles, "sentences": sentences, "filename": filename})
