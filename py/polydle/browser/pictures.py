"""Looking into a file, decoding a picture, and taking what was shared to the installed app."""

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
    """A file's first bytes, or none if it cannot be read. Base64 is the fast way into Python."""

    def loaded(event: Any) -> None:
        on_bytes(from_base64((event.target.result or "").partition(",")[2]))

    reader = js.FileReader.new()
    reader.onloadend = loaded
    reader.readAsDataURL(file.slice(0, count))


def decode(file: Any, canvas: Element, longest: int, on_pixels: Callable[[Any], None]) -> None:
    """Draws a picture on a canvas, and passes on its RGBA bytes, or None if it is damaged."""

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
        on_pixels(image.data if worked else None)

    promised(attempt(js.window, "createImageBitmap", file), draw, lambda _: on_pixels(None))


def take_shared(on_file: Callable[[Any], None]) -> None:
    """What static/scripts/sw.js has kept from another app's share sheet, or None."""

    async def take() -> None:
        try:
            cache = await optional(js.window, "caches").open("polydle-shared:" + address("./"))
            file = await (await cache.match("shared")).blob()
            await cache.delete("shared")
        except Exception:
            file = None
        on_file(file)

    asyncio.create_task(take())  # noqa: RUF006  (The page's loop holds on to its tasks.)
