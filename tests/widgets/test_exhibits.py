"""What the history, the applications and the questions say beside each exhibit."""

import re
from itertools import combinations, pairwise, product
from pathlib import Path

import pytest

from magiclib import generate, verify
from site_scripts.components.exhibits import history
from site_scripts.components.exhibits.applications import codewords
from site_scripts.components.exhibits.tours import cells_of, famous
from site_scripts.components.player import cell_key, lines_after
from site_scripts.engine.rendering import draw
from site_scripts.engine.request import BadInput, Place
from site_scripts.locales import LANGUAGES, Locale
from site_scripts.widgets.exhibit import EXHIBITS

DOCS = Path(__file__).parents[2] / "docs"
LO_SHU = [[4, 9, 2], [3, 5, 7], [8, 1, 6]]


def tour(exhibit, name, language="en"):
    return EXHIBITS[exhibit][name](Locale(language))


def listed(rows):
    return [list(row) for row in rows]


def cells(keys):
    return [tuple(map(int, key.split(","))) for key in keys]


def lit(shown):
    """The numbers that each frame but the closing one lights."""
    return [[shown.rows[r][c] for r, c in cells(frame["marks"])] for frame in shown.frames[:-1]]


def totals(shown):
    return [sum(group) for group in lit(shown)]


def replay(frames):
    texts = {}
    for frame in frames:
        texts |= frame.get("writes", {})
        yield texts


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_exhibit_is_on_its_page_and_each_stop_has_its_anchor(language):
    pages = [DOCS / language / f"{name}.md" for name in ("history", "applications", "questions")]
    texts = [page.read_text("utf-8") for page in pages]
    assert re.findall(r"::widget exhibit name=(\S+)", "".join(texts)) == list(EXHIBITS)
    assert re.findall(r"\{#(.*)\}", texts[0]) == [*history.EXHIBITS, "sources"]
    for text in texts:
        assert set(re.findall(r"\[\^(\w+)\](?!:)", text)) == set(re.findall(r"\[\^(\w+)\]:", text))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("exhibit", EXHIBITS)
def test_a_film_ends_on_the_board_at_rest(exhibit, language):
    _, answer = draw("exhibit", {"name": exhibit}, place=Place(language=language))
    for _, board, film in answer.context["tours"].values():
        at_rest = {cell_key(tile[:2]): tile.text for row in board.tiles for tile in row}
        *_, written = replay(film.frames)
        assert written.items() <= at_rest.items()
        assert "band" not in lines_after(film.frames)
        assert all(frame["caption"] for frame in film.frames)


@pytest.mark.parametrize(
    ("exhibit", "name", "count", "total"),
    [
        ("lo-shu", "dots", 8, 15),
        ("varahamihira", "lines", 10, 18),
        ("varahamihira", "blocks", 16, 18),
        ("khajuraho", "broken", 8, 34),
        ("khajuraho", "blocks", 16, 34),
        ("durer", "patterns", 12, 34),
        ("durer", "fours", 86, 34),
        ("franklin", "bent", 32, 260),
        ("franklin", "halves", 32, 130),
        ("euler", "euler", 10, 8515),
        ("fifteen", "hands", 8, 15),
        ("subirachs", "lines", 10, 33),
        ("opposite-cells", "durer", 8, 17),
    ],
)
def test_the_groups_that_are_lit_differ_and_share_one_total(exhibit, name, count, total):
    shown = tour(exhibit, name)
    assert totals(shown) == [total] * count
    assert len({frozenset(frame["marks"]) for frame in shown.frames[:-1]}) == count


@pytest.mark.parametrize(
    ("exhibit", "name", "verdict", "wrong"),
    [
        ("misprint", "copied", "not-magic", [12, 12]),
        ("misprint", "mended", "normal", []),
        ("whole-columns", "copied", "semi-magic", [84, 138]),
        ("whole-columns", "mended", "normal", []),
        ("semi-magic", "franklin", "semi-magic", [228, 292]),
        ("semi-magic", "beverley", "semi-magic", [282, 210]),
        ("semi-magic", "parker", "semi-magic", [4107]),
        ("bottom-row", "copied", "not-magic", [75, 70, 60, 55]),
        ("bottom-row", "mended", "normal", []),
        ("fives", "lines", "magic", []),
        ("computers", "order-6", "normal", []),
    ],
)
def test_an_error_fails_where_the_text_says(exhibit, name, verdict, wrong):
    report = verify(tour(exhibit, name).rows)
    assert report.verdict == verdict
    assert [line.total for line in report.lines if not line.ok] == wrong


def test_no_whole_columns_work_and_no_pair_at_khajuraho_makes_17():
    assert (
        tour("whole-columns", "copied")
        .frames[-1]["caption"]
        .endswith("64 ways to choose which columns to swap, 0 give a magic square.")
    )
    assert 17 not in totals(tour("opposite-cells", "khajuraho"))


def test_the_lo_shu_has_as_many_dots_as_each_number():
    drawn = tour("lo-shu", "dots").texts
    for cell, value in cells_of(LO_SHU).items():
        assert drawn[cell].count("<circle") == value
        assert ("hollow" in drawn[cell]) == (value % 2 == 1)


def test_khajuraho_is_drawn_digit_by_digit_without_a_font():
    shown, shapes = tour("khajuraho", "lines"), set()
    for cell, value in cells_of(shown.rows).items():
        assert shown.texts[cell].isascii()
        shapes |= set(zip(str(value), re.findall(r' d="(.*?)"', shown.texts[cell]), strict=True))
    assert len(shapes) == len({shape for _, shape in shapes}) == 10


def test_buzjanis_numbers_go_where_his_recipe_says():
    at = {value: cell for cell, value in cells_of(tour("buzjani", "recipe").rows).items()}
    for value in range(1, 5):
        assert at[9 - value] == (at[value][0], 3 - at[value][1])
    for value in range(1, 9):
        assert [abs(a - b) for a, b in zip(at[value], at[17 - value], strict=True)] == [2, 2]


def test_yang_huis_square_is_the_lo_shu_within_the_lo_shu():
    for (r, c), value in cells_of(tour("yang-hui", "nine").rows).items():
        assert value == LO_SHU[r // 3][c // 3] + 9 * (LO_SHU[r % 3][c % 3] - 1)


def test_the_walks_end_on_the_squares_that_the_text_names():
    assert tour("moschopoulos", "recipe").rows == listed(famous("agrippa-mars"))
    assert tour("la-loubere", "recipe").rows == generate(5, "siamese").tolist()
    assert tour("bottom-row", "mended").rows == generate(5, "siamese-down").tolist()


def test_durers_square_rests_on_its_year():
    shown = tour("durer", "date")
    assert [shown.rows[r][c] for r, c in shown.resting_marks] == [15, 14]
    assert lit(shown) == [[16, 1, 3, 2]]


def test_frenicles_film_shows_880_different_magic_squares():
    seen = {
        tuple(tuple(int(texts[f"{r},{c}"]) for c in range(4)) for r in range(4))
        for texts in replay(tour("frenicle", "all").frames)
    }
    assert len(seen) == 880
    assert {verify(rows).verdict for rows in seen} == {"normal"}


def test_beverleys_thread_is_one_chain_of_knights_moves():
    thread = tour("beverley", "path").board(Locale("en")).lines["thread"]
    moves = [tuple(map(int, move)) for move in re.findall(r"M(\d) (\d)L(\d) (\d)", thread)]
    assert [abs((x2 - x1) * (y2 - y1)) for x1, y1, x2, y2 in moves] == [2] * 63
    assert all(before[2:] == after[:2] for before, after in pairwise(moves))


def test_pfeffermanns_square_survives_squaring_but_not_cubing():
    for name, marks in (("squared", {"fair"}), ("cubed", {"unfair"})):
        assert set(tour("pfeffermann", name).resting_marks.values()) == marks


def test_the_winning_hands_are_the_lines_of_the_lo_shu():
    hands, lines = lit(tour("fifteen", "hands")), lit(tour("definition", "lines"))
    assert sorted(map(sorted, hands)) == sorted(map(sorted, lines))


def test_the_letters_are_orthogonal_latin_squares_that_spell_the_numbers():
    shown = tour("graeco-latin", "letters")
    assert len(set(shown.texts.values())) == 25
    for (r, c), (latin, greek) in shown.texts.items():
        assert shown.rows[r][c] == 5 * "ABCDE".index(latin) + "αβγδε".index(greek) + 1
    for frame in shown.frames[:-1]:
        assert [len(set(axis)) for axis in zip(*cells(frame["marks"]), strict=True)] == [5, 5]


def test_strips_favour_the_last_seed_and_a_latin_square_none():
    assert totals(tour("field", "strips")) == [15, 20, 25, 30, 35]
    assert totals(tour("field", "latin")) == [25] * 5


def test_any_two_places_of_the_words_show_all_nine_pairs():
    for first, second in combinations(range(4), 2):
        assert len({(word[first], word[second]) for word in codewords().values()}) == 9


def test_the_code_mends_any_one_wrong_digit():
    for word, place, digit in product(codewords().values(), range(4), "012"):
        _, answer = draw("codeword", {"word": word[:place] + digit + word[place + 1 :]})
        assert word in answer.announce
        assert (f"Digit {place + 1} is wrong" in answer.announce) == (digit != word[place])


@pytest.mark.parametrize("word", ["", "012", "01220", "0123", "<b>1", "٠١٢٢"])
def test_a_word_that_is_not_four_digits_is_refused(word):
    with pytest.raises(BadInput, match="four digits"):
        draw("codeword", {"word": word})


def test_the_cipher_reads_the_rows():
    closing = tour("cipher", "letters").frames[-1]["caption"]
    assert "TEEIMIDTMEANTHGM" in closing
    assert "7040" in closing


@pytest.mark.parametrize("name", EXHIBITS["magic-lines"])
def test_a_magic_path_is_the_same_after_half_a_turn(name):
    shown = tour("magic-lines", name)
    path = cells(key for frame in shown.frames[:-1] for key in frame["writes"])
    far = len(shown.rows) - 1
    assert [(far - r, far - c) for r, c in reversed(path)] == path


def test_subirachs_lowers_four_cells_of_durers_square_by_one():
    _, turned, *_, final = (dict(t) for t in replay(tour("subirachs", "from-durer").frames))
    assert sorted(int(turned[key]) - int(final[key]) for key in final) == [0] * 12 + [1] * 4
