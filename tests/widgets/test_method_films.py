"""Every method's film, as the page receives it."""

import json
import re

import pytest

from magiclib import METHODS, generate
from site_scripts.components.player import lines_after
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import Place
from site_scripts.locales import LANGUAGES, Locale

CELL = re.compile(r'data-board="([^"]*)"|data-cell="([^"]*)" data-value="[^"]*"[^>]*>([^<]*)')


def drawn(method, order, language="en"):
    fields = {"method": method, "order": str(order)}
    return draw("method", fields, place=Place(language=language))[0]


def frames_of(html):
    return json.loads(re.search(r"data-frames>(.*?)</template>", html)[1])


def cells_of(html):
    """The text of each cell of every board, by the name that frames give it."""
    cells, prefix = {}, ""
    for board, cell, text in CELL.findall(html):
        if cell:
            cells[prefix + cell] = text
        else:
            prefix = board and f"{board}:"
    return cells


def replay(frames):
    texts = {}
    for frame in frames:
        texts |= frame.get("writes", {})
    return {key: text for key, text in texts.items() if text}


def orders_of(method):
    return [order for order in range(1, 26) if METHODS[method].supports(order)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("method", METHODS)
def test_at_every_order_the_frames_replay_to_the_square_and_its_side_boards(method, language):
    rules = set()
    for order in orders_of(method):
        html = drawn(method, order, language)
        frames, cells = frames_of(html), cells_of(html)
        square = generate(order, method)
        assert replay(frames) == cells
        assert {key: text for key, text in cells.items() if ":" not in key} == {
            f"{r},{c}": str(value) for r, row in enumerate(square) for c, value in enumerate(row)
        }
        assert all(frame["caption"].endswith(".") for frame in frames)
        assert html.count("badge good") == 3 + len(METHODS[method].claims)
        rules |= {frame["rule"] for frame in frames if "rule" in frame}
    assert rules == set(Locale(language).keys(f"methods.{method}.rules"))


@pytest.mark.parametrize("method", METHODS)
def test_arrows_and_travels_end_on_a_tile_or_a_ghost(method):
    for order in orders_of(method)[:4]:
        html = drawn(method, order)
        tiles = cells_of(html).keys()
        for frame in frames_of(html):
            moves = frame.get("arrows", []) + frame.get("travels", [])
            assert {key for move in moves for key in move[:2]} <= {*tiles, *frame.get("marks", ())}


def test_a_terrace_is_named_in_the_language_of_the_page():
    assert "terrasse du haut" in frames_of(drawn("terraces", 3, "fr"))[0]["caption"]


@pytest.mark.parametrize(("method", "position"), [("siamese", 10), ("lozenge", 18)])
def test_the_band_covers_the_run_from_6_to_10_and_nothing_else(method, position):
    cells = {(2, 1), (1, 2), (0, 3), (4, 4), (3, 0)}
    band = lines_after(frames_of(drawn(method, 5))[:position])["band"]
    assert {(int(y), int(x)) for x, y in re.findall(r"(\d+) (\d+)", band)} == cells


def test_each_closed_ring_is_announced_with_its_own_constant():
    captions = [frame["caption"] for frame in frames_of(drawn("bordered", 7))]
    closed = [re.findall(r"\d+", caption) for caption in captions if "finished" in caption]
    assert closed == [["3", "75"], ["5", "125"]]


def test_a_pandiagonal_method_ends_by_lighting_a_broken_diagonal():
    example = frames_of(drawn("knight", 5))[-2]
    assert example["marks"].keys() == {"0,1", "1,2", "2,3", "3,4", "4,0"}
    assert "65" in example["caption"]


def test_lux_draws_an_l_or_an_x_in_two_strokes_and_a_u_in_three():
    strokes = lines_after(frames_of(drawn("lux", 10)))["stroke"]
    assert strokes.count("M") == 15 * 2 + 5 * 3 + 5 * 2
