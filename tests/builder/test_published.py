"""The pages give the real commands where the project's address is known, and invent none."""

import re
import shutil
import subprocess
import sys
import zipfile

import yaml

from site_scripts.builder import manual
from site_scripts.builder.places import PROJECT

PAGES = (
    "en/hosting.md",
    "fr/hosting.md",
    "en/own-site.md",
    "fr/own-site.md",
    "en/library/index.md",
)
WHEEL = "magiclib-1-py3-none-any.whl"


def articles(folder, **config):
    """Those pages of this project's site, built alone and without a search."""
    for page in PAGES:
        (folder / "docs" / page).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / "docs" / page, folder / "docs" / page)
    languages = [{"locale": "en", "name": "en", "default": True}, {"locale": "fr", "name": "fr"}]
    plugins = [
        {"magic-squares": {"whole_site": True}},
        {"i18n": {"docs_structure": "folder", "languages": languages}},
    ]
    config |= {"site_name": "Ours", "theme": "material", "plugins": plugins}
    config["markdown_extensions"] = ["pymdownx.superfences"]
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=folder, check=True)
    paths = {page: re.sub(r"^en/|(/index)?\.md", "", page) for page in PAGES}
    texts = {
        p: (folder / "site" / path / "index.html").read_text("utf-8") for p, path in paths.items()
    }
    return {page: html.split("<article")[1].split("</article")[0] for page, html in texts.items()}


def test_a_published_site_links_to_its_repository_and_carries_its_wheel(tmp_path):
    (tmp_path / WHEEL).write_bytes(b"wheel")
    extra = {"repository": "https://forge.test/us/squares", "wheel": WHEEL}
    pages = articles(tmp_path, extra=extra, site_url="https://pages.test/squares")
    for page in PAGES[:2]:
        assert 'href="https://forge.test/us/squares' in pages[page]
    for page in PAGES[2:4]:
        assert f"magiclib[site] @ https://pages.test/squares/{WHEEL}" in pages[page]
        assert all(f"<code>{name}</code>" in pages[page] for name in manual.offered_widgets())
    assert "git+https://forge.test/us/squares" in pages[PAGES[4]]

    site = tmp_path / "site"
    assert (site / WHEEL).read_bytes() == b"wheel"
    assert WHEEL not in (site / "sw.js").read_text(encoding="utf-8")
    with zipfile.ZipFile(site / "magic-squares-offline.zip") as archive:
        assert not [name for name in archive.namelist() if name.endswith(".whl")]


def test_an_unpublished_site_invents_no_address(tmp_path):
    for page, html in articles(tmp_path).items():
        assert not re.search(r"git\+http|http\S*\.whl|github\.com|/fork", html), page
