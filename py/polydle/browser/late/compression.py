"""Compresses and decompresses with the browser's gzip, whose CRC also shows any damage."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser.guard import attempt, promised
from polydle.browser.late import text_files
from polydle.browser.late.pictures import read_head

if TYPE_CHECKING:
    from collections.abc import Callable

_PIECE_BYTES = 256
"""A browser inflates all that it is handed at once, and gzip can grow a thousandfold."""


def compress(text: str, on_bytes: Callable[[bytes], None]) -> None:
    stream = text_files.blob(text).stream().pipeThrough(js.CompressionStream.new("gzip"))
    js.Response.new(stream).blob().then(lambda blob: read_head(blob, blob.size, on_bytes))


def decompress(
    data: bytes, most_bytes: int, on_text: Callable[[str], None], on_refusal: Callable[[bool], None]
) -> None:
    """Passes on the text, and stops as soon as that is over `most_bytes`.

    `on_refusal` is told whether it was too large, rather than damaged.
    """
    reader = _in_pieces(data).pipeThrough(js.DecompressionStream.new("gzip")).getReader()
    pieces, size = js.Array.new(), 0

    def read() -> None:
        promised(attempt(reader, "read"), take, lambda _error: on_refusal(False))

    def take(piece: Any) -> None:
        nonlocal size
        if piece.done:
            js.Blob.new(pieces).text().then(on_text)
            return
        size += piece.value.length
        if size > most_bytes:
            promised(attempt(reader, "cancel"), lambda _: None, lambda _: None)
            on_refusal(True)
        else:
            pieces.push(piece.value)
            read()

    read()


def _in_pieces(data: bytes) -> Any:
    """A stream of the bytes, a few at a time."""

    def start(stream: Any) -> None:
        for at in range(0, len(data), _PIECE_BYTES):
            numbers = js.JSON.parse(json.dumps(list(data[at : at + _PIECE_BYTES])))
            stream.enqueue(js.Uint8Array.new(numbers))
        stream.close()

    return js.ReadableStream.new(to_js({"start": start}))
