"""The drawing of Help."""

from polydle.app.late.help import HelpScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.modes import MODES, Mode
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ScreenView


class HelpView(ScreenView):
    def __init__(self, screen: HelpScreen) -> None:
        super().__init__("help")
        self.show("back", bool(screen.way_back))
        self.text("back-link", screen.way_back_label)
        self.attribute("back-link", "href", screen.way_back or "#/")
        self.fill("modes", [part for mode in MODES for part in _section(mode)])


def _section(mode: Mode) -> list[Element]:
    """A mode's heading, its tagline and its rules."""
    tagline = dom.make("p", mode.wording.tagline, {"class": "tagline"})
    parts = [dom.make("h3", mode.wording.title), tagline]
    for piece in mode.wording.help:
        if isinstance(piece, str):
            parts.append(dom.make("p", piece))
        else:
            parts.append(dom.make("div", "", {"class": "example"}))
            parts[-1].append(picture_row(piece[0], "", piece[1]))
    return parts
