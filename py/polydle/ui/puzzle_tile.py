"""A link to a puzzle that shows where the player stands on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.progress import standing
from polydle.browser import dom

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.game.puzzle import Puzzle
    from polydle.game.stats import Result


def new_tile(label: str, link: str) -> Element:
    tile = dom.make("a", "", {"href": link})
    tile.append(dom.make("b", label), dom.make("small"))
    return tile


def mark_tile(
    tile: Element, name: str, puzzle: Puzzle, result: Result | None, started: bool
) -> None:
    state, brief, full = standing(puzzle.mode, result, started)
    tile.setAttribute("data-state", state)
    tile.setAttribute("aria-label", f"{name}, {full}")
    tile.lastChild.textContent = brief
