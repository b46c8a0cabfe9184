import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from magiclib.puzzles.recipe import NUMBERS

from magiclib import parse, verify
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.locales import LANGUAGES
from site_scripts.widgets.puzzles.moves import Moves

LO_SHU = {"grid": "8 1 ? / ? 5 ? / ? ? ?", "constant": "15"}


class Player:
    """Sends the form back each time, as the page does."""

    def __init__(self, language="en", **link):
        self.place, self.fields = Place(language=language), {}
        self.send(**link)

    def send(self, **changes):
        fields = self.fields | changes
        self.page, self.reply = draw("puzzles", fields, place=self.place, changed=list(changes))
        inputs = re.findall('<input[^>]* name="(.*?)"[^>]* value="(.*?)"', self.page)
        self.fields = {name: html.unescape(value) for name, value in inputs}
        return self

    def type(self, row, column, text):
        return self.send(**{f"cell-{row}-{column}": text})

    @property
    def rows(self):
        return parse(" ".join(v or "?" for v in re.findall('data-value="(.*?)"', self.page)))

    def marked(self, mark):
        return re.findall(f'data-cell="([^"]*)"[^>]* data-mark="{mark}"', self.page)

    def total(self, line):
        return re.search(
            f'data-line="{line}" data-sum="(\\w+)"[^>]*><span>(.*?)<', self.page
        ).groups()


def test_the_built_example_is_always_the_same():
    assert Player().page == Player().page


@pytest.mark.parametrize("level", "123")
@pytest.mark.parametrize("numbers", NUMBERS)
@pytest.mark.parametrize(("language", "order"), [("en", "3"), ("fr", "4")])
def test_hints_alone_win_any_kind_of_puzzle_one_cell_at_a_time(language, order, numbers, level):
    player = Player(language, order=order, numbers=numbers, level=level)
    for _ in range(player.fields["grid"].count("?")):
        assert "data-won" not in player.page
        assert len(player.send(act="hint").marked("current")) == 1
    assert "data-won" in player.page
    assert verify(player.rows).verdict in ("magic", "normal")


def test_a_hint_explains_with_arithmetic():
    player = Player(**LO_SHU).send(act="hint")
    assert player.reply.announce.endswith("Row 1, column 3: 15 − (8 + 1) = 6")


def test_sums_run_and_a_full_line_is_measured_against_the_constant():
    player = Player(**LO_SHU).type(1, 0, "−1,5").type(0, 2, "7")
    assert player.total("r1") == ("open", "3.5")
    assert player.total("r0") == ("off", "16")


def test_the_sums_do_not_give_away_a_hidden_constant():
    player = Player(grid="? ? 5 / ? 8 ? / ? ? 9").type(1, 2, "1")
    assert player.total("c2") == ("ok", "15")


@pytest.mark.parametrize("act", ["check", "hint"])
def test_mistakes_show_only_when_asked_for(act):
    player = Player(**LO_SHU).type(0, 2, "6").type(2, 2, "7").type(1, 0, "<b>")
    assert not player.marked("wrong")
    assert player.send(act=act).marked("wrong") == ["1,0", "2,2"]
    assert "<b>" not in player.page


def test_undo_takes_back_a_whole_number_at_a_time():
    player = Player(**LO_SHU).type(0, 2, "-").type(0, 2, "-1").type(0, 2, "-12").type(0, 2, "6")
    assert [player.send(act="undo").rows[0][2] for _ in range(3)] == [-12, None, None]


def test_a_long_game_keeps_a_short_address_and_every_number():
    moves = Moves().typing((2, 2), "9")
    for number in range(1000):
        moves = moves.typing((0, number % 2), str(number))
    read = Moves.read(str(moves), [(0, 0), (0, 1), (2, 2)])
    assert read.texts == {(2, 2): "9", (0, 0): "998", (0, 1): "999"}
    assert len(str(moves)) < 1500


def test_the_link_gives_the_puzzle_without_the_moves():
    player = Player(order="5", numbers="fraction", level="1")
    start = player.rows
    link = html.unescape(re.search('data-puzzle-link="(.*?)"', player.send(act="hint").page)[1])
    assert Player(**dict(parse_qsl(urlsplit(link).query))).rows == start != player.rows


def test_moves_cannot_change_a_clue():
    player = Player(**LO_SHU, moves="r1c1_3*r9c9_1*junk*r1c3_6")
    assert player.rows[0] == [8, 1, 6]


def test_changing_the_kind_deals_a_new_puzzle():
    player = Player(**LO_SHU).type(0, 2, "6").send(order="6")
    assert (len(player.rows), player.fields["moves"]) == (6, "")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("grid", ["8 1 ? / ? 5", "? ? ? / ? 5 ? / ? ? ?", "1", "text", "? " * 49])
def test_a_link_without_a_puzzle_is_refused(grid, language):
    with pytest.raises(BadInput) as refusal:
        Player(language, grid=grid)
    assert refusal.value.field == "grid"


def test_without_a_stated_constant_the_wrong_line_is_the_one_marked():
    player = Player(grid="? ? 5 / ? 8 ? / ? ? 9", level="3").type(1, 0, "6").type(1, 2, "1")
    player.type(2, 0, "11")
    assert (player.total("d1"), player.total("r1")) == (("ok", "24"), ("off", "15"))
