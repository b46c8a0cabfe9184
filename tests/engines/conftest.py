"""The browsers that Selenium drives. See docs/en/develop/testing.md for the drivers."""

import os

import pytest
from selenium import webdriver

from tests.engines.programs import program


def firefox():
    options = webdriver.FirefoxOptions()
    named = os.environ.get("FIREFOX")
    options.binary_location = program(named) if named else program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program(os.environ.get("CHROMIUM") or "chromium")
    for argument in ("--headless=new", "--no-sandbox", "--disable-gpu"):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program(os.environ["CHROMEDRIVER"])))


# `CHROMIUM` alone names the browser of tests/browser, and so chooses nothing here.
_VARIABLES = {"FIREFOX": firefox, "CHROMEDRIVER": chromium}
_NAMED = [start for variable, start in _VARIABLES.items() if os.environ.get(variable)]


@pytest.fixture(params=_NAMED or [firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        print(driver.capabilities["browserName"], driver.capabilities["browserVersion"])
        yield driver
