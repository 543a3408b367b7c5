"""Text going out and coming in: sharing, the clipboard and files."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser import dom
from polydle.browser.guard import attempt, optional

if TYPE_CHECKING:
    from collections.abc import Callable


def share(text: str, on_copied: Callable[[], None], on_refused: Callable[[], None]) -> None:
    """Web Share, or else the clipboard. Closing the share sheet is no failure."""

    def copy() -> None:
        clipboard = optional(js.navigator, "clipboard")
        _promised(attempt(clipboard, "writeText", text), on_copied, lambda _name: on_refused())

    def not_shared(error_name: str) -> None:
        if error_name != "AbortError":
            copy()

    _promised(attempt(js.navigator, "share", to_js({"text": text})), lambda: None, not_shared)


def _promised(
    call: tuple[bool, Any], on_success: Callable[[], None], on_failure: Callable[[str], None]
) -> None:
    worked, outcome = call
    if worked:
        settled = js.Promise.resolve(outcome)
        settled.then(lambda *_: on_success(), lambda error: on_failure(optional(error, "name")))
    else:
        on_failure(outcome)


def save_file(name: str, text: str) -> None:
    blob = js.Blob.new(js.Array.of(text), to_js({"type": "application/json"}))
    address = js.URL.createObjectURL(blob)
    dom.make("a", "", {"href": address, "download": name}).click()
    js.setTimeout(lambda: js.URL.revokeObjectURL(address), 60_000)


def read_file(file: Any, on_text: Callable[[str], None]) -> None:
    """A file that cannot be read arrives as no text. A byte-order mark decides the encoding."""
    reader = js.FileReader.new()
    reader.onloadend = lambda event: on_text(event.target.result or "")
    reader.readAsText(file)
