"""The keyboard, in both the game and the solver."""

import pytest
from player import key, letters
from playwright.sync_api import expect


@pytest.fixture(params=["#/play/classic/1/seed-a", "#/solve?strategy=quick"])
def screen(request):
    return request.param


def send(page, **event):
    """Whether the browser would still do what it usually does with this key."""
    return page.evaluate(
        "init => document.body.dispatchEvent(new KeyboardEvent('keydown', init))",
        event | {"bubbles": True, "cancelable": True},
    )


def test_enter_after_a_click_submits(open_page, screen):
    page = open_page(screen)
    page.keyboard.type("past")
    key(page, "a").click()
    page.keyboard.press("Enter")
    assert letters(page) == "pasta"
    assert key(page, "p").get_attribute("data-clue")  # Only a submitted guess colours the keys.


def test_browser_shortcuts_are_left_alone(open_page, screen):
    page = open_page(screen)
    assert send(page, key="r", code="KeyR", ctrlKey=True)
    assert send(page, key="R", code="KeyR", ctrlKey=True, shiftKey=True)
    assert send(page, key="l", code="KeyL", metaKey=True)
    assert send(page, key="ArrowLeft", code="ArrowLeft", altKey=True)
    assert letters(page) == ""


def test_other_keyboards(open_page, screen):
    page = open_page(screen)
    send(page, key="a", code="KeyQ")  # AZERTY
    send(page, key="B", code="KeyB")  # Caps Lock
    send(page, key="с", code="KeyC")  # Cyrillic
    send(page, key="d", code="KeyD", isComposing=True)
    send(page, key="Process", code="KeyE", keyCode=229)
    send(page, key=",", code="KeyM")  # AZERTY again
    assert letters(page) == "abc"


def test_keys_that_hold_no_letter_of_their_own_script(open_page, screen):
    page = open_page(screen)
    send(page, key="'", code="KeyQ")  # Dvorak's punctuation stays punctuation.
    send(page, key=";", code="KeyZ")
    send(page, key=";", code="KeyQ")  # Greek
    send(page, key="/", code="KeyQ")  # Hebrew
    send(page, key="'", code="KeyW")
    send(page, key="لا", code="KeyB")  # Arabic
    send(page, key="ı", code="KeyI")  # Turkish
    assert letters(page) == "qqwbi"


def test_letters_are_not_translated(open_page, screen):
    page = open_page(screen)
    page.keyboard.type("crane\nmo")
    letters_shown = page.locator(".tile, .key, .words li, .pick b, .greens")
    assert set(letters_shown.evaluate_all("all => all.map(one => one.translate)")) == {False}


def test_two_quick_taps_erase_two_letters_without_zooming(open_page, screen):
    page = open_page(screen, phone=True)
    page.keyboard.type("crane")
    box = key(page, "backspace").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    assert letters(page) == "cra"
    assert page.evaluate("visualViewport.scale") == 1
    expect(key(page, "backspace")).to_have_css("touch-action", "manipulation")
