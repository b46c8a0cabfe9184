"""A square beside the text that speaks of it. All its tours are built in, so none waits."""

from site_scripts.components.exhibits import applications, history, questions
from site_scripts.components.player import Film
from site_scripts.engine.request import Answer, Request

EXHIBITS = {**history.EXHIBITS, **applications.EXHIBITS, **questions.EXHIBITS}

DEFAULTS = {"name": "lo-shu", "tour": ""}
CHOICES = {"name": EXHIBITS}


def answer(request: Request) -> Answer:
    say = request.say
    exhibit = EXHIBITS[request.choice("name", list(EXHIBITS))]
    chosen = request.choice("tour", ["", *exhibit]) or next(iter(exhibit))
    tours = {}
    for name, make in exhibit.items():
        tour = make(say)
        # A page of squares that all start by themselves could not be read.
        start = "end" if name == chosen else "play"
        film = Film(tour.frames, say("exhibit.opening"), tour.pace, start)
        tours[name] = (tour, tour.board(say), film)
    # A reader takes a square of history away. The others only illustrate their paragraph.
    is_historic = request["name"] in history.EXHIBITS
    return Answer({"tours": tours, "chosen": chosen, "is_historic": is_historic})
