"""Adds the templates and styles of static/markup/late and static/css/late to the page."""

from polydle.browser import dom

_FILE = "late.html"
"""The build puts it in the late bundle."""


def add_late_markup() -> None:
    """Does nothing if they are there already."""
    if dom.by_id("late-styles") is None:
        with open(_FILE) as file:
            dom.document.body.insertAdjacentHTML("beforeend", file.read())
