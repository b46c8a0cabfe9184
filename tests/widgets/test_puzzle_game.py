import html
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from magiclib import parse, verify
from magiclib.puzzles.recipe import NUMBERS, TASKS
from site_scripts.components.puzzle_sheet.presets import PRESETS
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.locales import LANGUAGES
from site_scripts.widgets.puzzles.moves import Moves

pytestmark = pytest.mark.usefixtures("seeded_draws")

LO_SHU = {"grid": "8 1 ? / ? 5 ? / ? ? ?", "constant": "15"}


class Player:
    """Sends the form back each time, as the page does."""

    def __init__(self, language="en", **link):
        self.place, self.fields = Place(language=language), {}
        self.send(**link)

    def send(self, **changes):
        fields = self.fields | changes
        self.page, self.reply = draw("puzzles", fields, place=self.place, changed=list(changes))
        chosen = re.findall('(?s)<select[^>]* name="(.*?)".*?value="([^"]*)" selected', self.page)
        inputs = re.findall('<input[^>]* name="(.*?)"[^>]* value="(.*?)"', self.page)
        self.fields = {name: html.unescape(value) for name, value in inputs + chosen}
        return self

    def type(self, row, column, text):
        return self.send(**{f"cell-{row}-{column}": text})

    @property
    def rows(self):
        return parse(" ".join(v or "?" for v in re.findall('data-value="(.*?)"', self.page)))

    def marked(self, mark):
        return re.findall(f'data-cell="([^"]*)"[^>]* data-mark="{mark}"', self.page)

    @property
    def keys(self):
        return "".join(re.findall('data-key="(.*?)"', self.page)).removeprefix("1234567890")

    @property
    def sums(self):
        return re.findall('data-line="[^>]*><span>([^<?]+)<', self.page)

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


WRONG_CORNER = {"task": "mistake", "grid": "8 1 6 / 3 5 7 / 4 9 12"}
FIND_X = {"task": "find-x", "grid": "x+2 ? x / ? 8 ? / ? ? 2x-1", "constant": "24"}
ANY_TURN = {"task": "place", "grid": "? ? ? / ? ? ? / ? ? ?", "values": "1 2 3 4 5 6 7 8 9"}


@pytest.mark.parametrize("level", "123")
@pytest.mark.parametrize("task", [task for task in TASKS if task != "check"])
@pytest.mark.parametrize(("language", "age", "order"), [("fr", "11", "3"), ("en", "12", "4")])
def test_hints_win_every_task_and_are_counted_and_its_link_gives_it_again(
    language, age, order, task, level
):
    player = Player(language, age=age, task=task, level=level, order=order)
    link = html.unescape(re.search('data-puzzle-link="(.*?)"', player.page)[1])
    assert Player(language, **dict(parse_qsl(urlsplit(link).query))).page == player.page
    hints = 0
    while "data-won" not in player.page:
        assert (hints := hints + 1) <= 16
        player.send(act="hint")
    assert re.search(f"{hints} (hints|indices)", player.reply.announce)
    assert ('value="harder"' in player.page) == (level != "3")


def test_a_win_counts_the_hints_that_were_undone_and_leads_to_the_next_level():
    player = Player(grid="8 1 6 / 3 5 7 / 4 ? ?", constant="15", holes="6")
    player.send(act="hint").send(act="undo").send(act="check").type(2, 1, "9").type(2, 2, "2")
    assert player.reply.announce.endswith("You took one hint.")
    harder = player.send(act="harder").fields
    kept = [harder[name] for name in ("level", "holes", "constant", "hints", "moves")]
    assert kept == ["2", "5", "", "", ""]


def test_an_empty_line_has_no_sum_and_the_others_can_be_hidden():
    player = Player(**LO_SHU)
    assert (player.total("r2"), player.total("c2")) == (("open", ""),) * 2
    assert player.type(2, 2, "0").total("r2") == ("open", "0")
    assert "data-line=" not in player.send(sums="").page
    assert player.rows[2][2] == 0


@pytest.mark.parametrize(
    ("choices", "keys"),
    [
        *zip(({"age": age} for age in PRESETS), ["", "", "", ",", "/", "−", "−^", ""], strict=True),
        ({"task": "expressions"}, "−+x"),
        ({"grid": "? ? 0.5 / ? 0.8 ? / ? ? 0.9"}, ","),
    ],
)
def test_the_keypad_has_the_signs_that_the_puzzle_needs(choices, keys):
    assert Player("fr", **choices).keys == keys


@pytest.mark.parametrize(
    ("grid", "right", "reason"),
    [
        ("8 1 6 / 3 5 7 / 4 9 2", "yes", "up to 15"),
        ("1 8 6 / 3 5 7 / 4 9 2", "no", "15, but column 1 to 8"),
    ],
)
def test_a_square_to_check_hides_its_sums_until_a_hint_or_a_reply(grid, right, reason):
    player = Player(task="check", grid=grid)
    assert player.sums == []
    assert player.send(act="hint").sums == ["15"] * 3
    for reply in ("yes", "no"):
        answered = Player(task="check", grid=grid).send(reply=reply)
        assert ("data-won" in answered.page, len(answered.sums)) == (reply == right, 8)
        assert reason in answered.reply.announce
        assert ("data-won" in answered.send(reply=right).page) == (reply == right)


def test_only_the_wrong_number_may_change():
    player = Player(**WRONG_CORNER)
    assert player.sums == []
    assert player.type(0, 0, "-2").send(act="check").marked("wrong") == ["0,0"]
    assert "data-won" not in player.type(2, 2, "2").page
    assert "data-won" in player.type(0, 0, "").page


def test_x_must_be_found_too_and_a_cell_may_be_written_with_it():
    player = Player(**FIND_X)
    assert player.total("d0") == ("open", "3x + 9")
    assert player.send(reply="4").total("d0") == ("off", "21")
    assert "not the value of x" in player.send(act="check").reply.announce
    player.send(reply="")
    for cell, text in {(0, 1): "22 - 2X", (1, 0): "6", (1, 2): "10", (2, 0): "11"}.items():
        player.type(*cell, text)
    assert "value of x" in player.type(2, 1, "4").reply.announce
    assert "data-won" in player.send(reply="5").page


@pytest.mark.parametrize("numbers", ["816357492", "294753618", "672159834"])
def test_any_turn_of_the_square_is_a_right_way_to_place_its_numbers(numbers):
    player = Player(**ANY_TURN)
    for place, text in enumerate(numbers):
        assert player.page.count("<s>") == place
        player.type(*divmod(place, 3), text)
    assert "data-won" in player.page


@pytest.mark.parametrize("task", [task for task in TASKS if task != "check"])
@pytest.mark.parametrize("text", ["9^999", "1e999", "0", "1/0", "1/x", "y", "x^9", "(", "10^-99"])
def test_whatever_is_typed_in_every_cell_is_only_a_mistake(task, text):
    player = Player(task=task, order="4")
    typed = {name: text for name in player.fields if name.startswith(("cell-", "reply"))}
    assert player.send(**typed).send(act="hint").marked("wrong")
