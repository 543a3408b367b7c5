"""A link to a puzzle that shows where the player stands on it."""

from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.i18n import pgettext

_UNSPOKEN = {"aria-hidden": "true"}


def puzzle_tile(
    puzzle: Puzzle, link: str, face: str, result: Result | None, started: bool, name: str = ""
) -> Element:
    """`face` is the number that it shows, and `name` what a screen reader calls it."""
    state, brief, full = _standing(puzzle, result, started)
    tile = dom.make("a", "", {"href": link, "data-state": state})
    spoken = dom.make("span", f"{name or puzzle.title()}, {full}", {"class": "spoken"})
    tile.append(dom.make("b", face, _UNSPOKEN), dom.make("small", brief, _UNSPOKEN), spoken)
    return tile


def _standing(puzzle: Puzzle, result: Result | None, started: bool) -> tuple[str, str, str]:
    """The state, a word or two for the tile, and the same in full."""
    if result:
        score = puzzle.wording.short_score(puzzle.rules.score(result))
        # Translators: the state of a puzzle, on a tile with room for eight letters.
        brief = "✓ " + score if result.won else pgettext("puzzle", "lost")
        full = pgettext("puzzle", "done: {result}", result=puzzle.summary(result))
        return "done", brief + ("*" if result.hints else ""), full
    if started:
        # Translators: the first is on a tile with room for eight letters.
        return "playing", pgettext("puzzle", "playing"), pgettext("puzzle", "in progress")
    return "new", "", pgettext("puzzle", "new")
