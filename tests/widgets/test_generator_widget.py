import re

import pytest

from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place


def generator(**fields):
    return draw("generator", fields)


@pytest.mark.parametrize(
    ("order", "having", "method", "badge"),
    [
        ("9", "pandiagonal", "latin", "Pandiagonal"),
        ("8", "associative", "doubly-even", "Associative"),
        ("28", "most-perfect", "most-perfect", "Most-perfect"),
        ("6", "bordered", "bordered", "Bordered"),
    ],
)
def test_a_wanted_property_picks_a_method_and_is_checked(order, having, method, badge):
    html, answer = generator(order=order, having=having)
    assert answer.context["method"] == method
    assert f'data-icon="tick">{badge}<' in html


def test_a_method_may_have_a_property_that_it_does_not_claim():
    html, _ = generator(order="9", method="product", having="associative")
    assert 'data-icon="tick">Associative<' in html


@pytest.mark.parametrize(
    ("fields", "blamed", "cause"),
    [
        ({"order": "6", "having": "pandiagonal"}, "having", "n’existe pas"),
        ({"order": "6", "having": "associative", "method": "lux"}, "having", "n’existe pas"),
        ({"order": "5", "having": "<b>"}, "having", "<b>"),
        ({"order": "5", "having": "pandiagonal", "method": "siamese"}, "method", "cavalier"),
    ],
)
def test_a_refusal_stands_beside_the_field_to_change(fields, blamed, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        draw("generator", fields, place=Place(language="fr"))
    assert refusal.value.field == blamed


def test_the_path_joins_the_numbers_in_order():
    html, _ = generator(order="3", path="on")
    points = re.search(r'class="board-path" points="([^"]*)"', html)[1]
    assert points.strip() == "1,0 2,2 0,1 0,2 1,1 2,0 2,1 0,0 1,2"


@pytest.mark.parametrize("path", ["", "off", "0"])
def test_there_is_no_path_unless_it_is_asked_for(path):
    assert "board-path" not in generator(order="3", path=path)[0]
