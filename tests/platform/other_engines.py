"""What matters most, in Firefox, and in WebKit posing as an iPhone.

Run by `python3 build.py engines`.
"""

import os
import shutil
from pathlib import Path

import pytest
from drawn import draw_game, png_claiming
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

GAME = "#/play/classic/4/seed-engines"
# Pyodide takes other paths when it sees this.
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)

# The controls that have no documented hook. All else is found by data-testid.
SETTINGS = "[data-action=settings]"
EXPORT = "dialog [data-action=export]"
IMPORT_FILE = "[aria-label='File to import']"
CLOSE = "dialog [data-action=close]"
UPDATE = "#update"

# WebKit's test browser asks a person where to save a download, so the file is caught on its way.
CATCH_DOWNLOAD = """
const files = new Map();
const createObjectURL = URL.createObjectURL;
URL.createObjectURL = (file) => {
  const address = createObjectURL(file);
  files.set(address, file);
  return address;
};
HTMLAnchorElement.prototype.click = async function () {
  window.downloaded = [this.download, await files.get(this.href).text()];
};
"""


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
    options.add_argument(f"--user-agent={IPHONE}")
    return webdriver.WebKitGTK(options=options, service=WebKitService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def launch(request, monkeypatch):
    """Starts the browser with a fresh profile."""
    monkeypatch.setenv("SE_OFFLINE", "true")  # or Selenium looks for drivers to download
    return request.param


def wait_until(driver, condition, message):
    return WebDriverWait(driver, timeout=120, poll_frequency=0.2).until(condition, message)


def wait_for(driver, selector):
    return wait_until(driver, lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def click(driver, selector):
    def visible(_):
        found = driver.find_elements(By.CSS_SELECTOR, selector)
        return next((element for element in found if element.is_displayed()), None)

    wait_until(driver, visible, selector).click()


def visit(driver, url):
    driver.get(url)
    wait_for(driver, "html[data-ready]")


def release(driver):
    return driver.execute_script(
        "return JSON.parse(document.getElementById('release').textContent).id"
    )


def await_new_page(driver, cause):
    driver.execute_script("document.documentElement.id = 'before'")
    cause()
    wait_for(driver, "html[data-ready]:not(#before)")


def reload(driver):
    # Not driver.refresh(), which in Firefox is a hard reload that skips the service worker.
    await_new_page(driver, lambda: driver.execute_script("location.reload()"))


def solve(driver, rows):
    driver.execute_script("location.hash = arguments[0]", f"#/solve/{rows}")
    wait_for(driver, f"[data-testid=tile][data-letter={rows[0]}]")
    wait_for(driver, "[data-testid=suggestions][data-state=ready] [data-testid=suggestion]")


def play(driver, word, guesses):
    driver.execute_script("location.hash = arguments[0]", GAME)
    wait_for(driver, f"[data-testid=game][data-guesses='{guesses - 1}']")
    webdriver.ActionChains(driver).send_keys(word + Keys.RETURN).perform()
    wait_for(driver, f"[data-testid=game][data-guesses='{guesses}']")


def choose_file(driver, path):
    chooser = wait_for(driver, "input[type=file]")
    driver.execute_script("arguments[0].hidden = false", chooser)
    chooser.send_keys(str(path))


def wait_for_message(driver, words):
    said = "return document.querySelector('[data-testid=message]').textContent"
    wait_until(driver, lambda _: words in driver.execute_script(said), words)


@pytest.mark.parametrize("launch", [webkit], indirect=True)
def test_a_worker_takes_webkit_for_an_iphone(site, launch):
    ask_a_worker = """
        const source = URL.createObjectURL(new Blob(["postMessage(navigator.userAgent)"]));
        new Worker(source).onmessage = (event) => arguments[0](event.data);
    """
    with launch() as driver:
        visit(driver, site.url)
        assert driver.execute_async_script(ask_a_worker) == IPHONE


def test_solve_play_and_reload_offline(site, launch):
    with launch() as driver:
        visit(driver, site.url)
        solve(driver, "crane:bybbg")
        play(driver, "crane", guesses=1)
        wait_for(driver, "html[data-offline=ready]")

        site.stop()
        reload(driver)
        assert driver.execute_script("return navigator.serviceWorker.controller !== null")
        play(driver, "moist", guesses=2)
        solve(driver, "slate:bbybb")


def test_a_picture_is_read_in_another_dictionary(site, launch, tmp_path):
    picture = tmp_path / "game.png"
    draw_game(["playa"], ["hotel"]).save(picture)
    with launch() as driver:
        visit(driver, site.url + "#/solve?dict=es5")
        choose_file(driver, picture)
        wait_until(driver, lambda _: "playa:bybbb" in driver.current_url, "the picture's row")


def test_a_huge_picture_is_refused(site, launch, tmp_path):
    (tmp_path / "huge.png").write_bytes(png_claiming(9000))
    with launch() as driver:
        visit(driver, site.url + "#/solve")
        choose_file(driver, tmp_path / "huge.png")
        wait_for_message(driver, "50 megapixels")


def test_an_update_in_mid_game_waits_and_loses_nothing(site, launch, new_code):
    with launch() as driver:
        visit(driver, site.url)
        play(driver, "crane", guesses=1)
        wait_for(driver, "html[data-offline=ready]")
        old = release(driver)

        site.folder = new_code
        driver.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        wait_until(driver, lambda _: wait_for(driver, UPDATE).is_displayed(), "no update offered")
        play(driver, "moist", guesses=2)
        assert release(driver) == old

        site.stop()
        await_new_page(driver, lambda: click(driver, UPDATE))
        assert release(driver) != old
        play(driver, "pudgy", guesses=3)
        solve(driver, "slate:bbybb")


def test_an_export_carries_a_game_to_another_profile(site, launch, tmp_path):
    with launch() as driver:
        visit(driver, site.url)
        play(driver, "crane", guesses=1)
        play(driver, "moist", guesses=2)
        driver.execute_script(CATCH_DOWNLOAD)
        click(driver, SETTINGS)
        click(driver, EXPORT)
        name, text = wait_until(
            driver, lambda _: driver.execute_script("return window.downloaded"), "no export"
        )
    (tmp_path / name).write_text(text, encoding="utf-8")

    with launch() as driver:
        visit(driver, site.url)
        assert "crane" not in driver.execute_script("return JSON.stringify({ ...localStorage })")
        click(driver, SETTINGS)
        wait_for(driver, IMPORT_FILE).send_keys(str(tmp_path / name))
        wait_for_message(driver, "Imported")
        click(driver, CLOSE)
        play(driver, "pudgy", guesses=3)


def test_another_project_gets_the_port(site, launch, tmp_path):
    (tmp_path / "index.html").write_text("<h1 id=mine>Mine</h1>", encoding="utf-8")
    with launch() as driver:
        visit(driver, site.url)
        wait_for(driver, "html[data-offline=ready]")
        site.folder = tmp_path
        driver.execute_script("location.reload()")
        assert wait_for(driver, "#mine").text == "Mine"
