"""Other engines and old versions: hosted, offline and from a folder."""

import base64
import re
import subprocess

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from magiclib import generate
from tests.browser.hosting import Host, unpack_folder_edition


def wait_for(driver, selector):
    return WebDriverWait(driver, 120).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector)
    )


def generates_and_verifies(driver, top):
    driver.get(f"{top}generator/index.html?order=6")
    root = wait_for(driver, '[data-widget="generator"][data-state="ready"]')
    cells = root.find_elements(By.CSS_SELECTOR, "[data-cell]")
    assert [int(cell.get_attribute("data-value")) for cell in cells] == [*sum(generate(6), ())]
    driver.get(f"{top}fr/verifier/index.html")
    wait_for(driver, '[name="cell-0-0"]').send_keys("1")
    assert "Pas magique" in wait_for(driver, '[data-state="ready"] [data-verdict="not-magic"]').text


def marks_an_exercise(driver, top):
    driver.get(f"{top}exercises/rows_are_magic/index.html")
    wait_for(driver, ".cm-content")
    wait_for(driver, '[data-do="grade"]').click()
    assert "Not yet" in wait_for(driver, '[data-state="ready"] [data-report] .verdict').text


def test_hosted_then_offline(driver):
    with Host() as host:
        generates_and_verifies(driver, host.url)
        wait_for(driver, '[data-offline="ready"]')
    generates_and_verifies(driver, host.url)
    marks_an_exercise(driver, host.url)


def test_from_a_folder(driver, tmp_path):
    top = unpack_folder_edition(tmp_path)
    generates_and_verifies(driver, top)
    marks_an_exercise(driver, top)


def press(driver, selector):
    element = wait_for(driver, selector)
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
    element.click()


def printed_sheets(driver):
    pdf = base64.b64decode(driver.print_page())
    about = subprocess.check_output(["pdfinfo", "-"], input=pdf)
    return int(re.search(rb"Pages: *(\d+)", about)[1])


def test_styles_and_controls(driver):
    with Host() as host:
        driver.get(f"{host.url}made-to-order/")
        tile = wait_for(driver, '[data-cell="1,1"]')
        assert 40 < tile.size["height"] < 120
        assert abs(tile.size["width"] - tile.size["height"]) <= 2
        plain = tile.value_of_css_property("background-color")
        press(driver, '[name="tint"]')
        WebDriverWait(driver, 10).until(
            lambda _: tile.value_of_css_property("background-color") != plain
        )
        press(driver, '[value="constant"] + span')
        assert wait_for(driver, '[name="constant"]').is_displayed()
        assert not wait_for(driver, '[name="top"]').is_displayed()
        wait_for(driver, '[data-state="ready"] [data-undo][aria-disabled="false"]')

        driver.get(f"{host.url}solver/")
        assert wait_for(driver, '[data-action="first"]').size["width"] > 20
        press(driver, '[data-cell="0,1"]')
        wait_for(driver, '[data-cell="0,1"] input:focus')

        # WebKitGTK's driver cannot print.
        if driver.name != "MiniBrowser":
            for path, sheets in (("worksheets/", 2), ("fr/made-to-order/", 1)):
                driver.get(host.url + path)
                assert printed_sheets(driver) == sheets, path


PASTE_HERE = """
    const place = document.createElement("div");
    Object.assign(place, {contentEditable: "true", id: "pasted"});
    document.body.prepend(place);
    place.focus();
"""


def test_the_editable_copy_pastes_as_tables(driver):
    with Host() as host:
        driver.get(f"{host.url}worksheets/#age=13")
        wait_for(driver, '[data-widget="worksheets"][data-state="ready"]')
        press(driver, '[name="editable"]')
        wait_for(driver, 'dialog[open] [data-hand="tables"]').click()
        wait_for(driver, "dialog [data-toast]:not(:empty)")
        wait_for(driver, '[data-hand="nothing"]').click()
        driver.execute_script(PASTE_HERE)
        ActionChains(driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
        wait_for(driver, "#pasted td sup")
        shown = driver.find_elements(By.CSS_SELECTOR, "[data-cell]")
        pasted = driver.find_elements(By.CSS_SELECTOR, '#pasted td[style*="solid"]')
        assert len(pasted) == len(shown)
