"""A link to a puzzle that shows where the player stands on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.game.modes import Mode

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.game.stats import Result

_UNSPOKEN = {"aria-hidden": "true"}


def mark_tile(
    tile: Element, face: str, name: str, mode: Mode, result: Result | None, started: bool
) -> None:
    """`face` is the number that it shows, and `name` what a screen reader calls it."""
    state, brief, full = _standing(mode, result, started)
    tile.setAttribute("data-state", state)
    spoken = dom.make("span", f"{name}, {full}", {"class": "spoken"})
    tile.replaceChildren(
        dom.make("b", face, _UNSPOKEN), dom.make("small", brief, _UNSPOKEN), spoken
    )


def _standing(mode: Mode, result: Result | None, started: bool) -> tuple[str, str, str]:
    """The state, a word or two for the tile, and the same in full."""
    if result:
        brief = "✓ " + mode.short_score(result.score(mode)) if result.won else "lost"
        return "done", brief + ("*" if result.hints else ""), "done: " + result.summary(mode)
    return ("playing", "playing", "in progress") if started else ("new", "new", "new")
