"""The plugin in someone else's site, as far as its files show."""

import json
import re

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from site_scripts.builder import manual
from site_scripts.exercises import catalogue
from tests.builder.hosts import I18N, MATERIAL, PLAIN, copy_exercise, write_site

FACTS = b"chapter = 'checking'\nposition = 35\n"


@pytest.fixture
def built(tmp_path):
    """Builds a site, and returns a function that reads its files."""

    def make(pages, **config):
        build(load_config(str(write_site(tmp_path, pages, strict=True, **config))))
        return lambda path="index.html": (tmp_path / "site" / path).read_text(encoding="utf-8")

    yield make
    catalogue.include()


@pytest.fixture
def refusal(built, caplog):
    def message(*parts, **config):
        with pytest.raises(Abort):
            built(*parts, **config)
        return caplog.messages[-1]

    return message


def widgets(html):
    return re.findall(r'data-widget="([\w-]+)"', html)


def links(html):
    return re.findall(r'<a [^>]*href="([^"]*)"', html.split('class="widget', 1)[1].split("<nos")[0])


def site_files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("theme", [PLAIN, MATERIAL], ids=["plain", "material"])
def test_only_pages_with_a_widget_change_and_the_search_reads_no_grid(built, tmp_path, theme):
    pages = {"index.md": "# Home\n\nIt's ours : all of it.", "tool.md": "# Tool\n\nA tool."}
    read = built(pages, theme=theme, plugins=["search"])
    home, index, files = read(), read("search/search_index.json"), site_files(tmp_path / "site")

    pages["tool.md"] += "\n::widget generator"
    read = built(pages, theme=theme, plugins=["search", "magic-squares"])
    undated = re.compile("Build Date.*")
    assert undated.sub("", read()) == undated.sub("", home)
    assert read("search/search_index.json") == index
    added = site_files(tmp_path / "site") - files
    folders = {path.rpartition("/")[0] for path in added}
    assert folders == {"assets/magic-squares", "assets/magic-squares/answers"}
    assert widgets(read("tool/index.html")) == ["generator", "export"]


def test_a_site_without_a_widget_gains_no_file(built, tmp_path):
    built({"index.md": "# Home"})
    assert not (tmp_path / "site/assets").exists()


def test_a_search_finds_the_gallery_s_squares_but_no_solution(built):
    pages = {"index.md": "# Home\n\n::widget gallery\n\n::exercise rows_are_magic"}
    read = built(pages, plugins=["search", "magic-squares"])
    text = " ".join(page["text"] for page in json.loads(read("search/search_index.json"))["docs"])
    assert "Sagrada" in text
    assert "return True" not in text
    assert "data-magic-squares-caption" not in read()


def test_every_widget_can_stand_alone_on_a_site_that_has_none_of_our_pages(built):
    for_links = {"course", "gallery", "generator", "method", "order-four", "saved-work", "verifier"}
    for_links |= {"timeline", "worksheets", "exercise-form"}
    names = [name for name in manual.offered_widgets() if name not in for_links]
    read = built({f"{name}.md": f"::widget {name}" for name in names} | {"index.md": ""})
    assert len(names) > 20
    for name in names:
        assert widgets(read(f"{name}/index.html")) == [name, "export"]
        assert links(read(f"{name}/index.html")) == [], name


@pytest.mark.parametrize(
    "name", ["course", "gallery", "generator", "method", "verifier", "worksheets"]
)
def test_a_widget_that_links_to_others_does_without_them(built, name):
    assert links(built({"index.md": f"::widget {name}"})()) == []


def test_links_lead_to_the_host_s_own_pages_whatever_their_names(built):
    pages = {
        "index.md": "::widget calculator order=6\n::widget course",
        "generator.md": "# Not ours",
        "week/one.md": "::widget solver\n\n::widget generator\n\n::exercise is_magic",
    }
    exercise = "week/one.html#exercise-is_magic"
    found = links(built(pages, use_directory_urls=False)())
    assert found == ["week/one.html?generator-1.order=6#generator-1", exercise, exercise]


def test_a_puzzle_s_link_leads_back_to_its_own_widget(built):
    read = built({"a.md": "::widget puzzles", "index.md": "::widget puzzles\n::widget puzzles"})
    first, second = re.findall(r'data-puzzle-link="([^"]*)"', read())
    assert first.startswith("?grid=")
    assert re.fullmatch(r"\?puzzles-2\.grid=.*#puzzles-2", second)


def test_a_directive_is_text_in_code_and_a_widget_in_an_admonition(built):
    text = "```\n::widget solver\n```\n\n    ::widget gallery\n\n!!! note\n    ::widget square\n"
    html = built({"index.md": text}, markdown_extensions=["admonition"])()
    assert widgets(html) == ["square", "export"]
    assert "::widget solver" in html
    assert "::widget gallery" in html


def test_several_exercises_share_a_page_and_no_id(built):
    html = built({"index.md": "::exercise has_right_shape\n\n::exercise est_magique"})()
    assert widgets(html).count("workbench") == 2
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("config", "path", "label"),
    [
        ({}, "index.html", "Method"),
        ({"plugins": [{"magic-squares": {"language": "fr"}}]}, "index.html", "Méthode"),
        ({"theme": PLAIN | {"locale": "fr"}}, "index.html", "Méthode"),
        ({"theme": MATERIAL | {"language": "fr"}}, "index.html", "Méthode"),
        ({"theme": MATERIAL | {"language": "de"}}, "index.html", "Method"),
        ({"plugins": ["magic-squares", I18N]}, "index.html", "Method"),
        ({"plugins": [I18N, "magic-squares"]}, "fr/index.html", "Méthode"),
    ],
)
def test_the_language_follows_the_page_the_option_or_the_theme(built, config, path, label):
    assert f">{label}</label>" in built({"index.md": "::widget generator"}, **config)(path)


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("::widget generater", "there is no widget called 'generater': try generator."),
        ("::widget", "there is no widget called '': try calculator, "),
        ("::widget export", "there is no widget called 'export'"),
        (
            "::widget generator ordre=7",
            "no option of the widget generator called 'ordre': try order",
        ),
        ("::widget generator order", "the option order of the widget generator needs a value"),
        ("::widget generator order=2", "the widget generator refuses its options: "),
        ("::widget method method=siam", "method of the widget method called 'siam': try siamese."),
        ("::widget worksheets key=no", "key of the widget worksheets called 'no': try on, off."),
        ("::widget explanation exercise=nope", "No exercise is called 'nope'."),
        ("::widget\xa0generater", "there is no widget called 'generater'"),
        ("- One\n    ::widget generater", "there is no widget called 'generater'"),
        ("::widget square grid='1 2", "lacks a closing quotation mark."),
        ("::widget square grid='1 3 / 4 2' expect=magic", "is not-magic, not magic."),
        ("::widget examples exercise=nope", "No exercise is called 'nope'."),
        ("::exercise row_are_magic", "no exercise called 'row_are_magic': try rows_are_magic."),
    ],
)
def test_a_wrong_line_stops_the_build_with_one_sentence(refusal, line, sentence):
    message = refusal({"index.md": "", "week/two.md": line})
    assert message.startswith("In week/two.md, ")
    assert sentence in message
    assert "\n" not in message


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({"langauge": "fr"}, "called 'langauge': try language."),
        ({"language": "de"}, "called 'de': try en, fr."),
        ({"exercises": "mine"}, "the folder of exercises 'mine' does not exist."),
        ({"exercises": "docs"}, "must hold one folder an exercise."),
    ],
)
def test_a_wrong_option_stops_the_build_with_one_sentence(refusal, options, sentence):
    message = refusal({"index.md": ""}, plugins=[{"magic-squares": options}])
    assert message.startswith("In mkdocs.yml, ")
    assert message.endswith(sentence)


@pytest.mark.parametrize(
    ("file", "content", "sentence"),
    [
        ("checks.py", None, "ours, checks.py is missing."),
        ("exercise.toml", None, "ours, exercise.toml is missing."),
        ("exercise.toml", b"chapter = checking", "ours, this is missing or wrong: exercise.toml"),
        (
            "exercise.toml",
            FACTS + b"name.en = 'rows_are_magic'\nexamples = [3]",
            "an example of exercise.toml fails",
        ),
        ("exercise.toml", FACTS + b"name.fr = 'lignes'", "exercise.toml (a name for en.md)."),
        ("en.md", b"# No code", "ours, this is missing or wrong: en.md (## starter, ## solution)."),
        ("en.md", "# Carré".encode("cp1252"), "ours, this is missing or wrong: en.md (UTF-8)."),
        ("checks.py", b"def check(:", "ours, checks.py raises SyntaxError"),
        ("checks.py", b"import nothing", "ours, checks.py raises Module"),
        (
            "checks.py",
            b"from site_scripts.exercises import Wrong\ndef check(a): raise Wrong('No.')",
            "ours, the solution of en.md does not pass checks.py: No.",
        ),
    ],
)
def test_a_broken_exercise_stops_the_build_with_one_sentence(
    refusal, tmp_path, file, content, sentence
):
    broken = copy_exercise(tmp_path / "mine/ours") / file
    broken.unlink()
    if content:
        broken.write_bytes(content)
    assert sentence in refusal({"index.md": ""}, plugins=[{"magic-squares": {"exercises": "mine"}}])


def test_an_exercise_cannot_take_the_name_under_which_another_s_work_is_saved(refusal, tmp_path):
    copy_exercise(tmp_path / "mine/is_magic")
    message = refusal({"index.md": ""}, plugins=[{"magic-squares": {"exercises": "mine"}}])
    assert message.endswith("has the name of an exercise of the course: rename it.")


def test_exercises_kept_among_the_pages_are_not_published_as_pages(built, tmp_path):
    copy_exercise(tmp_path / "docs/mine/ours")
    plugins = [{"magic-squares": {"exercises": "docs/mine"}}]
    assert "Our own rows" in built({"index.md": "::exercise ours"}, plugins=plugins)()
    assert not (tmp_path / "site/mine").exists()
