"""Adds the templates and styles of static/markup/late and static/css/late to the page."""

from polydle.browser import dom
from polydle.browser.release import START

_FILE = "late.html"
"""The build puts it in the late bundle. A catalogue has its own."""


def add_late_markup() -> None:
    """Does nothing if they are there already."""
    if dom.by_id("late-styles") is None:
        dom.document.body.insertAdjacentHTML("beforeend", _markup())


def _markup() -> str:
    if START.catalogueUrl:
        return str(START.catalogue.late)
    with open(_FILE) as file:
        return file.read()
