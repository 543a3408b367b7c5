"""Real keys, from any keyboard. One listener serves the game and the solver."""

import re

import pytest
from player import board, colours, expect_message, go, key, letters, paste, typed, values
from playwright.sync_api import expect

from polydle.game.made import made_code
from polydle.words.builtin import load_dictionary

GAME, SOLVER = "#/play/classic/1/seed-a", "#/solve?strategy=quick"
TRANSLATED = """() => [...document.querySelectorAll("main *")].filter(
    (one) => one.translate && !one.children.length && one.checkVisibility()
).map((one) => one.textContent.trim())"""


def send(page, **event):
    """Whether the browser would still do what it usually does with this key."""
    return page.evaluate(
        "init => document.body.dispatchEvent(new KeyboardEvent('keydown', init))",
        event | {"bubbles": True, "cancelable": True},
    )


@pytest.mark.parametrize("screen", [GAME, SOLVER])
def test_the_keys_on_the_screen_take_no_focus_do_not_zoom_and_are_not_translated(open_app, screen):
    page = open_app(screen, phone=True)
    page.keyboard.type("past")
    key(page, "a").click()
    page.keyboard.press("Enter")
    assert key(page, "p").get_attribute("data-clue")  # Only a submitted guess colours the keys.

    if screen == SOLVER:
        page.get_by_test_id("tile").last.click()  # The empty row brings the keys back.
    page.keyboard.type("crane")
    box = key(page, "backspace").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    assert letters(page) == "pastacra"
    assert page.evaluate("visualViewport.scale") == 1
    expect(key(page, "backspace")).to_have_css("touch-action", "manipulation")

    translated = page.evaluate(TRANSLATED)
    assert translated
    assert [text for text in translated if re.fullmatch("[a-z]|[a-z·]{5}", text)] == []


def test_shortcuts_are_left_alone_and_other_keyboards_type_latin_letters(open_app):
    page = open_app(GAME)
    assert send(page, key="r", code="KeyR", ctrlKey=True)
    assert send(page, key="R", code="KeyR", ctrlKey=True, shiftKey=True)
    assert send(page, key="l", code="KeyL", metaKey=True)
    assert send(page, key="ArrowLeft", code="ArrowLeft", altKey=True)
    assert letters(page) == ""

    send(page, key="a", code="KeyQ")  # AZERTY
    send(page, key="B", code="KeyB")  # Caps Lock
    send(page, key="с", code="KeyC")  # Cyrillic
    send(page, key="d", code="KeyD", isComposing=True)
    send(page, key="Process", code="KeyE", keyCode=229)
    send(page, key=",", code="KeyM")  # AZERTY again
    assert letters(page) == "abc"

    go(page, SOLVER)
    assert send(page, key="r", code="KeyR", ctrlKey=True)
    send(page, key="'", code="KeyQ")  # Dvorak's punctuation stays punctuation.
    send(page, key=";", code="KeyZ")
    send(page, key=";", code="KeyQ")  # Greek
    send(page, key="/", code="KeyQ")  # Hebrew
    send(page, key="'", code="KeyW")
    send(page, key="لا", code="KeyB")  # Arabic
    send(page, key="ı", code="KeyI")  # Turkish
    send(page, key='"', code="Digit3")  # AZERTY's digits need Shift.
    assert (letters(page), colours(page)) == ("qqwbi", "gbbbb")


def test_accents_fold_however_they_are_typed_and_an_answer_shows_them(open_app):
    def press(*names):
        for name in names:
            send(page, key=name)

    code = made_code(["arbol"], load_dictionary("es5"))
    page = open_app(f"#/play/classic/1/made-{code}?dict=es5")
    press("Ñ", "n", "\u0303", "Dead", "é")
    send(page, key="Dead", code="KeyN", altKey=True)
    press("n")
    assert typed(page) == "ññeñ"
    press(*["Backspace"] * 4, "Á", *"rbol", "Enter")
    expect(board(page, 0).get_by_test_id("row")).to_have_text("árbol")
    go(page, "#/solve?dict=fr5&strategy=quick")
    expect(key(page, "a")).to_be_visible()
    assert values(page.get_by_test_id("key"), "data-key")[:6] == list("azerty")
    press("c", "œ", "u", "r", "Enter")
    paste(page, "E\u0301COLE ⬛⬛⬛⬛⬛")
    expect_message(page, "Added ECOLE")
    assert letters(page) == "coeurecole"
