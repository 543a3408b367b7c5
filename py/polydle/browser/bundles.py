"""Fetches bundles into the page's file system after it has started, and converts Base64."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
import ubinascii  # The built-in, as `binascii` here is slow Python.

from polydle.browser.guard import attempt, promised
from polydle.browser.release import RELEASE

if TYPE_CHECKING:
    from collections.abc import Callable


def from_base64(text: str) -> bytes:
    return bytes(ubinascii.a2b_base64(text))


def to_base64(data: bytes) -> str:
    return str(ubinascii.b2a_base64(data, newline=False).decode())


class Bundle:
    def __init__(self, url: str) -> None:
        self._url = url
        self._waiting: list[Callable[[bool], None]] = []
        self.is_loaded = False

    def load(self, then: Callable[[bool], None]) -> None:
        """Fetches and unpacks it, and tells `then` whether that worked: at once if it is loaded."""
        if self.is_loaded:
            then(True)
            return
        self._waiting.append(then)
        if len(self._waiting) == 1:
            unpacking = attempt(js.window, "polydleUnpack", self._url)
            promised(unpacking, lambda _: self._settle(True), lambda _: self._settle(False))

    def _settle(self, worked: bool) -> None:
        waiting, self._waiting, self.is_loaded = self._waiting, [], worked
        for then in waiting:
            then(worked)


late_bundle = Bundle(RELEASE["later"])
"""The modules that Home, a game and the solver do not need to take input."""
