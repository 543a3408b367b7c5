"""Turns a key press on any keyboard into a name: a letter, `enter`, `arrowleft`, `undo`, …"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser.guard import optional

if TYPE_CHECKING:
    from polydle.browser.dom import Element, Event

_COMPOSING = 229
_AFTER_LATIN = 0x370
_STRAYS = {"KeyQ": ";:/", "KeyW": "'"}
"""The punctuation that Greek and Hebrew have where a Latin layout has a letter."""
TEXT_FIELDS = "textarea, input:not([type=checkbox])"
_PRESSED_BY_ENTER = "a, summary, button:not(.tile, .key)"
_PRESSED_BY_SPACE = "summary, select, input, button:not(.tile)"


def key_name(event: Event, target: Element, alphabet: str) -> str:
    """The key's name, or "" for one that is the browser's or a control's to handle."""
    key = optional(event, "key")
    if not key or event.isComposing or event.keyCode == _COMPOSING or event.altKey:
        return ""
    name = key if key in alphabet else _latin(key, event.code)
    if target.matches(TEXT_FIELDS):
        return ""
    if event.ctrlKey or event.metaKey:
        return _shortcut(name, event)
    if name == "enter":
        return "" if event.repeat or target.matches(_PRESSED_BY_ENTER) else name
    if name == " ":
        return "" if target.matches(_PRESSED_BY_SPACE) else "space"
    if name not in alphabet and name != "backspace" and target.matches("select"):
        return ""
    return name


def is_letter(name: str, alphabet: str) -> bool:
    return len(name) == 1 and name in alphabet


def _latin(key: str, code: str) -> str:
    """The letter typed, or on a non-Latin layout the Latin letter on the same key."""
    if key in ("ı", "İ"):  # Turkish has two kinds of I.
        return "i"
    foreign = ord(key[0]) >= _AFTER_LATIN  # One key may type two letters, as Arabic's B does.
    if code.startswith("Key") and (foreign or key in _STRAYS.get(code, "")):
        return code[3:].lower()
    if key in '&é"' and code in ("Digit1", "Digit2", "Digit3"):  # AZERTY shifts its digits.
        return code[5:]
    return key.lower()


def _shortcut(name: str, event: Event) -> str:
    if name == "z":
        return "redo" if event.shiftKey else "undo"
    return "redo" if name == "y" and event.ctrlKey and not event.shiftKey else ""
