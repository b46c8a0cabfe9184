"""This project's own site: its widgets as in any other, plus its skin, course and editions."""

import shutil
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from site_scripts.builder import course_pages, editions, manual
from site_scripts.builder.any_site import AnySite
from site_scripts.builder.assets import Assets, gather_assets
from site_scripts.builder.embedding import Embedding, templates
from site_scripts.builder.formulas import typeset_formulas
from site_scripts.builder.mistakes import Mistake, reading
from site_scripts.builder.notices import write_notices
from site_scripts.builder.prose import Prose
from site_scripts.builder.settings import Settings
from site_scripts.locales import LANGUAGES, Locale
from site_scripts.theme import branding, headings, material, search


class WholeSite(AnySite):
    def __init__(self, config: MkDocsConfig, settings: Settings, *, serving: bool) -> None:
        super().__init__(config, settings, serving=serving)
        say = Locale(self.language)
        config.site_name, config.site_description = say("site.name"), say("site.description")
        material.dress(config.theme)
        self.wheel = Path(config.extra["wheel"]) if config.extra.get("wheel") else None
        with reading(Path(config.config_file_path).name):
            if self.wheel and not (self.wheel.is_file() and config.site_url):
                raise Mistake(f"the wheel {str(self.wheel)!r} must exist, and needs a site_url")

    def declare_files(self, files: Files) -> None:
        """Declare a page for each exercise, as if it were in docs/, so that i18n places it."""
        super().declare_files(files)
        config, unlisted = self.config, InclusionLevel.NOT_IN_NAV
        index = files.get_file_from_path(f"{LANGUAGES[0]}/{course_pages.INDEX}")
        if index is None or index.inclusion is InclusionLevel.EXCLUDED:
            return
        folders = config.docs_dir, config.site_dir, config.use_directory_urls
        for language in LANGUAGES:
            for path in course_pages.paths():
                files.append(File(f"{language}/{path}", *folders, inclusion=unlisted))
        if config.nav:
            config.nav = course_pages.with_exercises(config.nav, self.language)

    def fill_files(self, files: Files) -> None:
        """Give those pages their text, which i18n would have dropped had it come earlier."""
        for path, exercise in course_pages.paths().items():
            if file := files.src_uris.get(f"{self.language}/{path}"):
                file.content_string = course_pages.page(exercise, self.language)

    def prepare_page(self, markdown: str, page: Page) -> str:
        """A page with `jinja: true` is a template, which knows where the project is published."""
        self.use_extension(Prose(_prose_language(page)))
        if not page.meta.get("jinja"):
            return markdown
        pages = Environment(trim_blocks=True, undefined=StrictUndefined)
        return pages.from_string(markdown).render(
            repository=self.config.extra.get("repository", "").rstrip("/"),
            wheel=self.wheel and f"{self.config.site_url}{self.wheel.name}",
            manual=manual,
        )

    def draw_page(self, page: Page, context: dict[str, Any]) -> None:
        path = page.url.removeprefix(_prefix(self.language)).removeprefix("./")
        translations = {
            language: get_relative_url(_prefix(language) + path or ".", page.url)
            for language in LANGUAGES
            if language != self.language
        }
        context.update(
            self.page_parts(page, self.draw_widgets(page)),
            parts=templates().get_template("page.html").module,
            locale_of=Locale,
            home=self._home(page),
            translations=translations,
            offered_languages=self._offered_languages(page),
            folder_edition=editions.ZIP_NAME,
        )

    def finish_page(self, html: str, page: Page) -> str:
        searched = material.has_search(self.config)
        say, language = Locale(self.language), _prose_language(page)
        return material.mend_page(html, say, language, self._home(page), searched=searched)

    def finish(self) -> None:
        """Add what is not a page, then make the two offline editions."""
        # i18n builds the other languages from inside this event, so it comes once for each.
        if getattr(self.config.plugins["i18n"], "building", False):
            return
        site = Path(self.config.site_dir)
        material.check_names()
        material.drop_unused(site)
        if material.has_search(self.config):
            search.split_by_language(site)
        headings.pair_headings(site)
        typeset_formulas(site)
        self.assets.copy_to(site)
        branding.write_icons_and_manifests(site)
        write_notices(site / "licences.txt", [material.LICENCES], material.DISTRIBUTION)
        if self.wheel:
            shutil.copyfile(self.wheel, site / self.wheel.name)
        editions.write_folder_edition(site, self.assets)
        editions.write_service_worker(site, self.assets)

    @cached_property
    def assets(self) -> Assets:
        return gather_assets("assets", ("guest", "guest-styles"), self.settings.exercises)

    def anchor_for(self, widget: Embedding) -> str:
        return widget.section

    def _offered_languages(self, page: Page) -> list[str]:
        """Those in which a page is really written. A reader who left the first one chose to."""
        if self.language != LANGUAGES[0]:
            return []
        path = page.file.src_uri.partition("/")[2]
        if exercise := course_pages.paths().get(path):
            return [each for each in exercise.languages if each != self.language]
        return [each for each in LANGUAGES[1:] if Path(self.config.docs_dir, each, path).is_file()]

    def _home(self, page: Page) -> str:
        return get_relative_url(_prefix(self.language) or ".", page.url).rstrip("/") + "/"


def _prefix(language: str) -> str:
    return "" if language == LANGUAGES[0] else f"{language}/"


def _prose_language(page: Page) -> str:
    return str(page.meta.get("language") or getattr(page.file, "locale", LANGUAGES[0]))
