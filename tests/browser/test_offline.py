import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from magiclib import generate
from site_scripts.builder.assets import gather_assets
from site_scripts.builder.editions import write_service_worker
from tests.browser.auditing import follow_faults
from tests.browser.gestures import SAVE_DATA, search
from tests.browser.hosting import SITE, SUB_PATH, Host, built_pages, unpack_folder_edition
from tests.browser.reading import as_text, settle, values, widget
from tests.browser.student import report


def offline_state(page, state):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", state)


def save_by_button(page, address):
    page.goto(address)
    page.get_by_role("button", name="Save the site for offline use").click()
    offline_state(page, "ready")


def python_answers(page, address):
    page.goto(address + "?order=6")
    return values(settle(widget(page, "generator"))) == as_text(generate(6))


@pytest.fixture
def reader(new_context):
    return new_context(reduced_motion="reduce").new_page()


@pytest.fixture
def next_version(tmp_path):
    """The site as a later deployment: each page is marked, and the main script has a new name."""
    site = shutil.copytree(SITE, tmp_path / "next", ignore=shutil.ignore_patterns("*.zip"))
    script = next(site.glob("assets/main-*.js"))
    script.rename(script.with_name("main-next.js"))
    for page in site.rglob("index.html"):
        html = page.read_text(encoding="utf-8").replace(script.name, "main-next.js")
        page.write_text(html.replace("<body ", "<body data-next "), encoding="utf-8")
    write_service_worker(site, gather_assets("assets", (), None))
    return site


def test_after_one_visit_everything_works_without_the_server_in_a_restarted_browser(
    browser_type, browser_type_launch_args, tmp_path
):
    def start_browser():
        return browser_type.launch_persistent_context(tmp_path, **browser_type_launch_args)

    with Host() as host, start_browser() as browser:
        page = browser.new_page()
        page.goto(f"{host.url}generator/")
        offline_state(page, "ready")
        assert page.locator("body > [data-toast]").text_content() == ""
        devtools = browser.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        devtools.send("Network.clearBrowserCache")

    with start_browser() as browser:
        page = browser.new_page()
        assert python_answers(page, f"{host.url}fr/generator")
        expect(search(page, "siamoise").first).to_contain_text("iamoise")
        fetched = page.evaluate(
            "pages => Promise.all(pages.map(async page => (await fetch(page)).text()))",
            [host.url + path for path in built_pages()],
        )
        assert fetched == [(SITE / p / "index.html").read_bytes().decode() for p in built_pages()]


def test_a_new_deployment_arrives_by_the_next_load_and_disturbs_nothing(reader, host, next_version):
    save_by_button(reader, f"{host.url}teachers/")
    host.mounts = {SUB_PATH: next_version}

    # First, a download that breaks half way.
    host.tamper = lambda path, body, kind: (body[:99] if "siamese" in path else body, kind)
    outcome = reader.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            await registration.update();
            const worker = registration.installing;
            return new Promise(resolve => { worker.onstatechange = () => resolve(worker.state); });
        }"""
    )
    assert outcome == "redundant"
    assert python_answers(reader, f"{host.url}generator/")
    expect(reader.locator("body[data-next]")).to_have_count(0)

    host.tamper = lambda path, body, kind: (body, kind)
    host.requested.clear()
    reader.goto(f"{host.url}verifier/")
    old_script = reader.locator("script[src*='assets/main-']").evaluate("script => script.src")
    reader.locator("textarea").fill("1 2 3")
    expect(reader.locator("[data-offline]")).to_contain_text("A new version of the site is ready")
    assert reader.locator("body > [data-toast]").text_content() == ""
    expect(reader.locator("textarea")).to_have_value("1 2 3")
    assert reader.evaluate("async url => (await fetch(url, {cache: 'no-store'})).ok", old_script)
    assert not any("python-" in path for path in host.requested)

    host.stop()
    assert python_answers(reader, f"{host.url}generator/")
    expect(reader.locator("body[data-next]")).to_have_count(1)


def test_two_copies_on_one_origin_leave_each_other_alone(reader, next_version):
    with Host({"/": SITE, "/inner/": next_version}) as host:
        for copy in ("/", "/inner/"):
            reader.goto(f"{host.origin}{copy}generator/")
            offline_state(reader, "ready")
    for copy, marks in (("/", 0), ("/inner/", 1)):
        reader.goto(f"{host.origin}{copy}constant/")
        expect(reader.locator("h1")).to_have_text("The magic constant")
        expect(reader.locator("body[data-next]")).to_have_count(marks)


def test_under_save_data_nothing_is_downloaded_until_asked(reader, host):
    reader.add_init_script(SAVE_DATA)
    for page in ("teachers/", "generator/"):
        reader.goto(host.url + page, wait_until="networkidle")
    offline_state(reader, "ask")
    assert not [path for path in host.requested if re.search("python-|sw.js", path)]
    reader.get_by_role("button", name="Save the site for offline use").click()
    offline_state(reader, "ready")


def test_the_downloaded_folder_works_with_no_server(reader, site, tmp_path):
    reader.goto(f"{site}teachers/")
    with reader.expect_download() as download:
        reader.get_by_role("link", name="Download the site").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path / "clé USB")
    folder = tmp_path / "clé USB" / "magic-squares"

    for page in folder.rglob("*.html"):
        links = re.findall(r'(?:href|src)="(?![a-z]+:)([^"?#]+)', page.read_text(encoding="utf-8"))
        assert [link for link in links if not (page.parent / link).is_file()] == [], page

    faults = []
    reader.on("pageerror", lambda error: faults.append(error))
    reader.on("requestfailed", lambda request: faults.append(request.url))
    assert python_answers(reader, (folder / "generator" / "index.html").as_uri())
    reader.get_by_role("link", name="Français").click()
    settle(widget(reader, "generator")).get_by_role("link", name="Strachey").click()
    expect(reader.locator("h1")).to_have_text("Méthode de Strachey")
    search(reader, "constante").first.click()
    expect(reader).to_have_url(re.compile(r"/fr/.*index\.html"))
    assert faults == []


def test_the_folder_works_from_a_web_server_that_only_serves_files(reader, tmp_path):
    unpack_folder_edition(tmp_path)
    with Host({"/pluginfile.php/7/cours de 3e/": tmp_path / "magic-squares"}) as host:
        host.tamper = lambda path, body, kind: (None if path.endswith("/") else body, kind)
        faults = follow_faults(reader, host.origin)
        reader.on("response", lambda response: response.ok or faults.append(response.url))
        assert python_answers(reader, f"{host.url}generator/index.html")
        reader.get_by_role("link", name="Français").click()
        settle(widget(reader, "generator")).get_by_role("link", name="Strachey").click()
        search(reader, "constante").first.click()
        expect(reader).to_have_url(re.compile(r"/fr/constant/index\.html"))
        reader.goto(f"{host.url}exercises/rows_are_magic/index.html")
        expect(report(reader, "grade")).to_contain_text("Not yet")
    assert faults == []
