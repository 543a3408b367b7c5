"""Making a puzzle of one's own words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import puzzle_link
from polydle.app.review_links import listed_words
from polydle.browser import location
from polydle.game.made import made_code
from polydle.game.modes import MODES
from polydle.game.puzzle import MADE_PREFIX, Puzzle, parse_mode
from polydle.ui.kit.menus import mode_options
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.sharing import Sharing
from polydle.words.phrases import in_words

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class MakeScreen(Screen):
    name = "make"
    title = "Make a puzzle"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "make")
        dictionary = context.data.dictionary
        sharing = Sharing(self.part("link"), context.notice)
        self.actions = {
            "make": self._show_link,
            "share": lambda _: sharing.share(self._make()),
            "copy": lambda _: sharing.copy(self._make()),
        }
        self.text("length", in_words(dictionary.length))
        modes = [mode for mode in MODES if not mode.rules.always_forced]
        self.fill("mode", mode_options(dictionary, modes))

    def _show_link(self, _form: Element) -> None:
        self._make()

    def _make(self) -> str:
        """Sharing makes the link afresh, in case the words have been edited since."""
        dictionary = self.context.data.dictionary
        self.show("made", False)
        words = listed_words(self.part("words").value, dictionary)
        when = MADE_PREFIX + made_code(words, dictionary)
        puzzle = Puzzle(parse_mode(self.part("mode").value), len(words), when, dictionary.id)
        link = self.part("link").value = location.absolute(puzzle_link(puzzle))
        self.attribute("play", "href", puzzle_link(puzzle))
        self.show("made", True)
        self.context.notice.say(f"Your {puzzle.title()} is ready.")
        return link
