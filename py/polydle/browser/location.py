"""The address bar."""

import js

from polydle.browser.guard import attempt


def fragment() -> str:
    return str(js.location.hash)


def go(link: str) -> None:
    js.location.hash = link


def replace(link: str) -> None:
    """Changes the address without a step in the history. Safari throws if this is too frequent."""
    attempt(js.history, "replaceState", None, "", link)


def absolute(link: str) -> str:
    return str(js.location.origin + js.location.pathname) + link
