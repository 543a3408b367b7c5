"""A link to a puzzle that shows where the player stands on it."""

from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.i18n import _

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
        # Translators: of a game, on a small tile. At most 8 letters.
        brief = "✓ " + score if result.won else _("lost")
        full = _("done: {score}", score=puzzle.summary(result))
        return "done", brief + ("*" if result.hints else ""), full
    if started:
        # Translators: of a game, on a small tile. At most 8 letters.
        return "playing", _("playing"), _("in progress")
    # Translators: of a game that has not been started.
    return "new", "", _("new")
