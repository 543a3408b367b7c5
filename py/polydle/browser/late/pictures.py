"""Opens pictures with the browser's APIs, from a file, the clipboard or a share sheet."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser.bundles import from_base64
from polydle.browser.guard import attempt, optional, promised
from polydle.browser.release import address

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element


def read_head(file: Any, count: int, on_bytes: Callable[[bytes], None]) -> None:
    """Pass on a file's first bytes, or none if it cannot be read.

    They travel as Base64, which is the fastest way from JavaScript into MicroPython.
    """

    def loaded(event: Any) -> None:
        on_bytes(from_base64((event.target.result or "").partition(",")[2]))

    reader = js.FileReader.new()
    reader.onloadend = loaded
    reader.readAsDataURL(file.slice(0, count))


def measure(file: Any, on_size: Callable[[tuple[int, int] | None], None]) -> None:
    """Pass on a picture's width and height, or None if the browser cannot open it.

    An image that is never shown is never decoded, so this is quick even for a huge one.
    """
    # A slice has no type, so the browser goes by the content and not by the file's name.
    image, source = js.Image.new(), js.URL.createObjectURL(file.slice())

    def settled(event: Any) -> None:
        size = (image.naturalWidth, image.naturalHeight) if event.type == "load" else None
        image.onload = image.onerror = None
        js.URL.revokeObjectURL(source)
        on_size(size)

    image.onload = image.onerror = settled
    image.src = source


def decode(file: Any, longest: int, on_picture: Callable[[Element, Any], None]) -> None:
    """Pass on a canvas with the picture, and its RGBA bytes, or None if it is damaged."""
    canvas = js.document.createElement("canvas")

    def draw(bitmap: Any) -> None:
        scale = min(1.0, longest / max(bitmap.width, bitmap.height))
        width, height = [max(1, round(side * scale)) for side in (bitmap.width, bitmap.height)]
        canvas.width, canvas.height = width, height
        pen = canvas.getContext("2d", to_js({"willReadFrequently": True}))
        pen.fillStyle, pen.imageSmoothingQuality = "#fff", "high"
        pen.fillRect(0, 0, width, height)
        pen.drawImage(bitmap, 0, 0, width, height)
        bitmap.close()
        worked, image = attempt(pen, "getImageData", 0, 0, width, height)
        on_picture(canvas, image.data if worked else None)

    promised(
        attempt(js.window, "createImageBitmap", file), draw, lambda _: on_picture(canvas, None)
    )


def read_clipboard(on_file: Callable[[Any], None], on_refusal: Callable[[], None]) -> None:
    """Pass on the clipboard's picture or else its text, as a file, or None if it has neither.

    Call it straight from a tap: browsers refuse at any other time.
    """

    def choose(items: Any) -> None:
        for wanted in ("image/", "text/plain", "text/uri-list"):
            for item in items:
                for kind in item.types:
                    if kind.startswith(wanted):
                        promised(attempt(item, "getType", kind), on_file, lambda _: on_refusal())
                        return
        on_file(None)

    promised(attempt(optional(js.navigator, "clipboard"), "read"), choose, lambda _: on_refusal())


def take_shared(on_file: Callable[[Any], None]) -> None:
    """Pass on the file that static/scripts/sw.js has kept from a share sheet, or None."""

    async def take() -> None:
        try:
            cache = await optional(js.window, "caches").open("polydle-shared:" + address("./"))
            file = await (await cache.match("shared")).blob()
            await cache.delete("shared")
        except Exception:
            file = None
        on_file(file)

    asyncio.create_task(take())  # noqa: RUF006  (The page's loop holds on to its tasks.)
