"""The drawing of Help."""

from polydle.app.late.help import HelpScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.modes import MODES, Mode
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ScreenView

_IN_HIGH_CONTRAST = {"green": "orange", "yellow": "blue"}


class HelpView(ScreenView):
    def __init__(self, screen: HelpScreen) -> None:
        super().__init__("help")
        self._settings = screen.settings
        self.show("back", bool(screen.way_back))
        self.text("back-link", screen.way_back_label)
        self.attribute("back-link", "href", screen.way_back or "#/")
        self.fill("modes", [part for mode in MODES for part in _section(mode)])

    def draw(self) -> None:
        """Name the colours as the theme shows them."""
        is_contrast = self._settings.get("theme").startswith("contrast")
        if self.changed("contrast", is_contrast):
            for name in dom.select_all(self.root, "[data-colour]"):
                colour = name.getAttribute("data-colour")
                name.textContent = _IN_HIGH_CONTRAST[colour] if is_contrast else colour


def _section(mode: Mode) -> list[Element]:
    parts = [dom.make("h2", mode.wording.title)]
    for piece in mode.wording.help:
        if isinstance(piece, str):
            parts.append(dom.make("p", piece))
        else:
            parts.append(dom.make("div", "", {"class": "example"}))
            parts[-1].append(picture_row(piece[0], "", piece[1]))
    return parts
