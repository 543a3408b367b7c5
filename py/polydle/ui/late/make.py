"""The drawing of Make: the words as they were read, what was left out, and the link."""

from polydle.app.late.make import MakeScreen
from polydle.browser import dom
from polydle.game.modes import MODES
from polydle.ui.kit.menus import mode_options
from polydle.ui.kit.view import ScreenView


class MakeView(ScreenView):
    def __init__(self, screen: MakeScreen) -> None:
        super().__init__("make")
        self._screen, dictionary = screen, screen.app.data.dictionary
        self.text("prompt", screen.prompt())
        self.fill("mode", mode_options(dictionary, [m for m in MODES if not m.rules.always_forced]))

    def draw(self) -> None:
        screen, summary = self._screen, self._screen.summary()
        if self.changed("rounds", summary):
            cells = [
                dom.make(tag, text) for line in summary for tag, text in zip(("dt", "dd"), line)
            ]
            self.fill("rounds", cells)
        self._draw_sentences("left-out", screen.choice.left_out)
        self._draw_sentences("remarks", screen.remarks())
        self.show("omissions", bool(screen.choice.left_out))
        for part in ("sending", "made"):
            self.show(part, bool(screen.rounds))
        if screen.rounds:
            self.link("play", screen.route())

    def _draw_sentences(self, part: str, sentences: list[str]) -> None:
        if self.changed(part, sentences):
            self.fill(part, [dom.make("li", sentence) for sentence in sentences])
