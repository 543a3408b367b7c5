"""Reads the player's text files: as text if they are UTF-8, or as bytes for the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser.download import Download
from polydle.browser.guard import attempt, promised, works
from polydle.browser.release import RELEASE

if TYPE_CHECKING:
    from collections.abc import Callable


class TextFiles:
    """The browser's side of `app.file_reader.Files`."""

    def __init__(self) -> None:
        self._download: Download | None = None

    def blob(self, text: str) -> Any:
        return js.Blob.new(js.Array.of(text))

    def read_bytes(self, blobs: list[Any], on_bytes: Callable[[Any], None]) -> None:
        reading = attempt(js.Blob.new(js.Array.of(*blobs)), "arrayBuffer")
        promised(reading, lambda data: on_bytes(js.Uint8Array.new(data)), lambda _: on_bytes(None))

    def is_utf_8(self, data: Any) -> bool:
        """Whether the bytes are UTF-8 text.

        The text stays on JavaScript's side, as 10 MB of it would swell MicroPython's heap.
        """
        decoder = js.TextDecoder.new("utf-8", to_js({"fatal": True}))
        return not data.includes(0) and works(decoder, "decode", data)

    def text(self, data: Any) -> str:
        return str(js.TextDecoder.new().decode(data))

    def fetch_detector(self, on_blob: Callable[[Any], None]) -> None:
        """Passes on the bundle of the encoding detector, or None if it cannot be fetched.

        Like a dictionary, it is downloaded once and then kept for use offline.
        """
        url, size = RELEASE["detector"]

        def failed(_error: str) -> None:
            on_blob(None)

        def read(response: Any) -> None:
            promised(attempt(response, "blob"), on_blob, failed)

        def downloaded(event: str, _fraction: float) -> None:
            if event == "done":
                promised(attempt(js.window, "fetch", url), read, failed)
            elif event == "failed":
                on_blob(None)

        self._download = Download({url: size})
        self._download.watchers.append(downloaded)
        self._download.start()
