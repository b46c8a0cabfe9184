"""A teacher follows the page on adding an exercise, in each language, in a copy of the project."""

import shutil
import subprocess
import sys

from playwright.sync_api import expect

from site_scripts.builder.places import PROJECT as ROOT
from tests.browser.hosting import Host
from tests.browser.student import editor, report
from tests.exercises.teacher import add_exercise, copy_project


def copy_site(root):
    """All but the pages outside the course, which would only slow the build."""
    copy_project(root)
    (root / ".cache").symlink_to(ROOT / ".cache")
    shutil.copy(ROOT / "mkdocs.yml", root)
    for language in ("en", "fr"):
        shutil.copytree(
            ROOT / "docs" / language / "exercises", root / "docs" / language / "exercises"
        )


def test_a_copied_folder_gets_its_page_its_menu_entry_and_its_marking(new_context, tmp_path):
    copy_site(tmp_path)
    english, french = add_exercise(tmp_path, "corners", "en"), add_exercise(tmp_path, "coins", "fr")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=tmp_path, check=True)

    page = new_context(service_workers="block").new_page()
    with Host({"/": tmp_path / "site"}) as host:
        page.goto(f"{host.url}fr/exercises/rows_are_magic/")
        menu = page.locator(".md-sidebar--primary")
        menu.get_by_role("link", name="Les quatre coins").click()
        expect(page.locator('[data-widget="examples"] .value-text')).to_have_text("20")
        expect(editor(page)).to_contain_text("def somme_des_coins")
        expect(report(page, "grade")).to_contain_text("Pas encore")
        expect(report(page, "grade", french.reference)).to_contain_text("Réussi")

        menu.get_by_role("link", name="The four corners").click()
        expect(page.locator("article")).to_contain_text("existe qu’en anglais")
        expect(report(page, "grade", english.reference)).to_contain_text("Réussi")
