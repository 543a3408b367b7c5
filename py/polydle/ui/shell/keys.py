"""Turns a key press on any keyboard into names: letters, or `enter`, `arrowleft`, `undo`, …"""

from polydle.browser.dom import Element, Event
from polydle.browser.guard import optional
from polydle.words.dictionary import Dictionary

_COMPOSING = 229
_AFTER_LATIN = 0x370
_STRAYS = {"KeyQ": ";:/", "KeyW": "'"}
"""The punctuation that Greek and Hebrew have where a Latin layout has a letter."""
_TILDE = "\u0303"
TEXT_FIELDS = "textarea, input:not([type=checkbox])"
_PRESSED_BY_ENTER = "a, summary, button:not(.tile, .key)"
_PRESSED_BY_SPACE = "summary, select, input, button:not(.tile)"


class Keys:
    """Names key presses. It applies a dead key itself, as some systems do so only in a field."""

    def __init__(self) -> None:
        self._accent = ""

    def names(self, event: Event, target: Element, dictionary: Dictionary) -> list[str]:
        """A key's names: two for Œ, and none if it is the browser's or a control's to handle."""
        key = optional(event, "key")
        if not key or target.matches(TEXT_FIELDS) or key == "Shift":
            return []
        accent, self._accent = self._accent, _TILDE if key == "Dead" and _is_tilde(event) else ""
        if event.isComposing or event.keyCode == _COMPOSING:
            return []
        letters = dictionary.letters_in(key + accent) if len(key) < 3 and key[-1] > "9" else ""
        is_plain = not (event.ctrlKey or event.metaKey or event.altKey)
        if letters and (is_plain or (event.altKey and key > "~")):  # AltGr and Option type letters.
            return list(letters)
        name = "" if event.altKey else _name(_latin(key, event.code), event, target)
        return [name] if name else []


def _name(name: str, event: Event, target: Element) -> str:
    if event.ctrlKey or event.metaKey:
        return _shortcut(name, event)
    if name == "enter":
        return "" if event.repeat or target.matches(_PRESSED_BY_ENTER) else name
    if name == " ":
        return "" if target.matches(_PRESSED_BY_SPACE) else "space"
    is_typing = name == "backspace" or (len(name) == 1 and "a" <= name <= "z")
    return name if is_typing or not target.matches("select") else ""


def _is_tilde(event: Event) -> bool:
    """Whether a dead key is where US layouts have the tilde. The event does not name its accent."""
    return bool(
        (event.code == "KeyN" and event.altKey) or (event.code == "Backquote" and event.shiftKey)
    )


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
