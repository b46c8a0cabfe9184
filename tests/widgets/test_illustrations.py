"""Which squares come with Copy and Export."""

import pytest

from site_scripts.engine.rendering import draw

ILLUSTRATIONS = [
    ("square", {}),
    ("square", {"export": "off"}),
    ("property-card", {}),
    ("opposites", {}),
    ("order-three", {}),
    ("exhibit", {"name": "misprint"}),
    ("exhibit", {"name": "fifteen"}),
]
TO_TAKE_AWAY = [
    ("square", {"export": "on"}),
    ("exhibit", {"name": "durer"}),
    *((name, {}) for name in ("gallery", "showcase", "method", "order-four", "three-parameters")),
    *((name, {}) for name in ("generator", "verifier", "solver", "made-to-order", "transformer")),
]


def buttons(name, options):
    html, _ = draw(name, options)
    return " data-copy " in html or " data-copy>" in html, " data-share" in html


@pytest.mark.parametrize(("name", "options"), ILLUSTRATIONS)
def test_an_illustration_has_neither(name, options):
    assert buttons(name, options) == (False, False)


@pytest.mark.parametrize(("name", "options"), TO_TAKE_AWAY)
def test_a_tool_or_a_square_to_take_away_has_both(name, options):
    assert buttons(name, options) == (True, True)
