"""The address bar."""

import js

from polydle.browser.guard import attempt


def fragment() -> str:
    return str(js.location.hash)


def push(link: str) -> None:
    """Changes the address, as a new step in the history. No `hashchange` event follows."""
    attempt(js.history, "pushState", None, "", link)


def replace(link: str) -> None:
    """Changes the address without a step in the history. Safari throws if this is too frequent."""
    attempt(js.history, "replaceState", None, "", link)


def absolute(link: str) -> str:
    return str(js.location.origin + js.location.pathname) + link
