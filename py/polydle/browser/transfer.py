"""Text going out and coming in: the share sheet, the clipboard and files."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser import dom
from polydle.browser.guard import attempt, optional, promised

if TYPE_CHECKING:
    from collections.abc import Callable

    Callback = Callable[[], None]


def share(text: str, on_failure: Callback) -> None:
    """Opens the share sheet with some text, or calls `on_failure` where there is none."""
    _share(to_js({"text": text}), lambda: None, on_failure)


def copy(text: str, on_done: Callable[[bool], None]) -> None:
    call = attempt(optional(js.navigator, "clipboard"), "writeText", text)
    promised(call, lambda _: on_done(True), lambda _: on_done(False))


class OutgoingFile:
    """A JSON file, put together on JavaScript's side so that Python never holds all of it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._pieces = js.Array.new()

    def write(self, text: str) -> None:
        self._pieces.push(text)

    def hand_over(self, on_done: Callable[[str], None]) -> None:
        """Through the share sheet on a phone, where downloads are easily lost, or else as one.

        `on_done` gets the name that the file was given.
        """

        def download() -> None:
            address = js.URL.createObjectURL(self._file(self.name, "application/json"))
            dom.make("a", "", {"href": address, "download": self.name}).click()
            js.setTimeout(lambda: js.URL.revokeObjectURL(address), 60_000)
            on_done(self.name)

        # Chromium shares only some kinds of file: plain text is one, and JSON is not.
        data = to_js({})
        data.files = js.Array.of(self._file(self.name + ".txt", "text/plain"))
        if dom.is_touch_screen() and attempt(js.navigator, "canShare", data) == (True, True):
            _share(data, lambda: on_done(self.name + ".txt"), download)
        else:
            download()

    def _file(self, name: str, kind: str) -> Any:
        return js.File.new(self._pieces, name, to_js({"type": kind}))


def chosen_file(chooser: Any) -> Any:
    """The file of an `<input>`, or None. A hidden one is cleared, to take the same file again."""
    file = chooser.files.item(0)
    if chooser.hidden:
        chooser.value = ""
    return file


def read_file(file: Any, on_text: Callable[[str], None]) -> None:
    """Passes on a file's text, or "" if it is unreadable. A byte-order mark sets the encoding."""
    reader = js.FileReader.new()
    reader.onloadend = lambda event: on_text(event.target.result or "")
    reader.readAsText(file)


def utf_8(text: str) -> Any:
    """The text in UTF-8, as a JavaScript array of bytes."""
    return js.TextEncoder.new().encode(text)


def _share(data: Any, on_shared: Callback, on_failure: Callback) -> None:
    """Opens the share sheet. If the player closes it, neither callback is called."""
    promised(
        attempt(js.navigator, "share", data),
        lambda _: on_shared(),
        lambda error: None if error == "AbortError" else on_failure(),
    )
