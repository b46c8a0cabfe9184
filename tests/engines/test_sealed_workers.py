"""In other engines too, a reader's code reaches no host."""

from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.hosting import Host, unpack_folder_edition
from tests.browser.ways_out import OPEN_POLICY, WAYS, framing, heard, program, serve_with_policy
from tests.engines.test_smoke import press, wait_for

TYPE = """
    const [editor, source] = arguments;
    editor.focus();
    getSelection().selectAllChildren(editor);
    document.execCommand("insertText", false, source);
"""


def tries_every_way(driver, host):
    driver.execute_script(TYPE, wait_for(driver, ".cm-content"), program(host))
    press(driver, '[data-do="run"]')
    WebDriverWait(driver, 120).until(lambda _: wait_for(driver, "[data-output]").text == "tried")


def test_without_the_policy_the_ways_reach_the_host(driver):
    with Host() as host:
        serve_with_policy(host, OPEN_POLICY)
        driver.get(f"{host.url}playground/")
        tries_every_way(driver, host)
    # Policy or not, WebKit loads no font for this worker.
    assert heard(host) == WAYS - ({"font"} if driver.name == "MiniBrowser" else set())


def test_no_way_leads_out_of_the_site_or_the_folder(driver, tmp_path):
    with Host() as host:
        for top in (host.url, unpack_folder_edition(tmp_path)):
            driver.get(f"{top}playground/index.html")
            tries_every_way(driver, host)
            assert heard(host) == set(), top


def test_no_way_leads_out_of_a_sandboxed_page(driver, tmp_path):
    with Host() as host, Host() as blog:
        host.headers = {"Access-Control-Allow-Origin": "*"}
        driver.get(framing(blog, tmp_path, f"{host.url}playground/", "allow-scripts allow-forms"))
        driver.switch_to.frame(0)
        tries_every_way(driver, host)
    assert heard(host) == set()
