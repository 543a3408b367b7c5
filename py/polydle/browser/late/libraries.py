"""Fetches the worker's optional libraries. Once downloaded, each is kept for use offline."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import js

from polydle.browser.download import Download
from polydle.browser.guard import attempt, promised
from polydle.browser.release import RELEASE

if TYPE_CHECKING:
    from collections.abc import Callable


def fetch_detector(on_blob: Callable[[Any], None]) -> None:
    """Passes on chardet, which detects encodings, or None."""
    _fetch("detector", on_blob)


def fetch_qr_library(on_blob: Callable[[Any], None]) -> None:
    """Passes on segno, which draws QR codes, or None."""
    _fetch("qr", on_blob)


def _fetch(name: str, on_blob: Callable[[Any], None]) -> None:
    url, size = RELEASE[name]

    def failed(_error: str) -> None:
        on_blob(None)

    def read(response: Any) -> None:
        promised(attempt(response, "blob"), on_blob, failed)

    def downloaded(event: str, _fraction: float) -> None:
        if event == "done":
            promised(attempt(js.window, "fetch", url), read, failed)
        elif event == "failed":
            on_blob(None)

    download = Download({url: size})
    download.watchers.append(downloaded)
    download.start()
