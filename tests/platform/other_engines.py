"""Solve, play and reload offline in Firefox and WebKit. Run by `python3 build.py engines`."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

GAME = "#/play/classic/4/seed-engines"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH. docs/development.md says how to install it."
    return str(found)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    assert os.environ.get("DISPLAY"), "WebKit needs a display: run this under xvfb-run."
    options = webdriver.WebKitGTKOptions()
    places = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *places)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options=options, service=WebKitService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")  # or Selenium looks for drivers to download
    with request.param() as started:
        yield started


def wait_for(driver, selector):
    wait = WebDriverWait(driver, timeout=120, poll_frequency=0.2)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def solve(driver, rows):
    driver.execute_script("location.hash = arguments[0]", f"#/solve/{rows}")
    wait_for(driver, f"[data-testid=tile][data-letter={rows[0]}]")
    wait_for(driver, "[data-testid=suggestions][data-state=ready] [data-testid=suggestion]")


def play(driver, word, guesses):
    driver.execute_script("location.hash = arguments[0]", GAME)
    wait_for(driver, f"[data-testid=game][data-guesses='{guesses - 1}']")
    webdriver.ActionChains(driver).send_keys(word + Keys.RETURN).perform()
    wait_for(driver, f"[data-testid=game][data-guesses='{guesses}']")


def test_solve_play_and_reload_offline(site, driver):
    driver.get(site.url)
    wait_for(driver, "html[data-ready]")
    solve(driver, "crane:bybbg")
    play(driver, "crane", guesses=1)
    wait_for(driver, "html[data-offline=ready]")

    site.stop()
    # Not driver.refresh(), which in Firefox is a hard reload that skips the service worker.
    driver.execute_script("document.documentElement.id = 'before'; location.reload()")
    wait_for(driver, "html[data-ready]:not(#before)")
    assert driver.execute_script("return navigator.serviceWorker.controller !== null")
    play(driver, "moist", guesses=2)
    solve(driver, "slate:bbybb")
