"""The home page's square, which builds itself."""

from magiclib.generation import choose_method
from site_scripts.components.construction import construct
from site_scripts.engine.request import Answer, Request

IS_SHOWABLE = False
DEFAULTS = {"order": "5"}

ORDERS = (3, 4, 5, 6, 7, 8)


def answer(request: Request) -> Answer:
    order = request.order(max(ORDERS))
    construction = construct(order, choose_method(order).name, request.say, duration=7000)
    context = {"construction": construction, "orders": ORDERS}
    return Answer(context, announce=construction.film.frames[-1]["caption"])
