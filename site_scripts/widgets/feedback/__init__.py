"""The feedback that a teacher sent a pupil. All of it is in the link, and none of it is run."""

from site_scripts.components.report.feedback import read_feedback
from site_scripts.engine.packing import UnreadableLink
from site_scripts.engine.request import Answer, Request

IS_TOOL = True
IS_SHOWABLE = False
LINKED_AS = "feedback"
DEFAULTS = {"feedback": ""}


def answer(request: Request) -> Answer:
    say, word = request.say, "".join(request["feedback"].split())
    try:
        sheet = read_feedback(word, say) if word else None
    except UnreadableLink as error:
        refusal = say(f"feedback.refused.{error.reason}")
        return Answer({"sheet": None, "refusal": refusal}, refusal)
    said = say("review.score", count=sheet.passed, total=len(sheet.works)) if sheet else ""
    return Answer({"sheet": sheet, "refusal": ""}, said)
