"""Reads the player's text files: as text if they are UTF-8, or as bytes for the worker."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser.guard import attempt, promised, works

if TYPE_CHECKING:
    from collections.abc import Callable


def blob(text: str) -> Any:
    return js.Blob.new(js.Array.of(text))


def read_bytes(blobs: list[Any], on_bytes: Callable[[Any], None]) -> None:
    reading = attempt(js.Blob.new(js.Array.of(*blobs)), "arrayBuffer")
    promised(reading, lambda data: on_bytes(js.Uint8Array.new(data)), lambda _: on_bytes(None))


def is_utf_8(data: Any) -> bool:
    """Whether the bytes are UTF-8. The text stays in JavaScript, or it would swell the heap."""
    decoder = js.TextDecoder.new("utf-8", to_js({"fatal": True}))
    return not data.includes(0) and works(decoder, "decode", data)


def text(data: Any) -> str:
    return str(js.TextDecoder.new().decode(data))
