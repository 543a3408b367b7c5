"""How to play. It leads back to wherever the player was typing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.browser import dom
from polydle.game.modes import MODES, Mode
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.tiles import picture_row

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_IN_HIGH_CONTRAST = {"green": "orange", "yellow": "blue"}


class HelpScreen(Screen):
    name = "help"
    title = "How to play"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "help")
        back = context.bookmark.link
        place = "game" if Link(back).screen == "play" else "solver"
        self.show("back", bool(back))
        self.text("back-link", "Back to the " + place)
        self.attribute("back-link", "href", back or "#/")
        self.fill("modes", [part for mode in MODES for part in _section(mode)])

    def draw(self) -> None:
        contrast = self.setting("theme").startswith("contrast")
        for name in dom.select_all(self.root, "[data-colour]"):
            colour = name.getAttribute("data-colour")
            name.textContent = _IN_HIGH_CONTRAST[colour] if contrast else colour

    def on_setting(self, name: str) -> None:
        self.draw()


def _section(mode: Mode) -> list[Element]:
    parts = [dom.make("h2", mode.wording.title)]
    for piece in mode.wording.help:
        if isinstance(piece, str):
            parts.append(dom.make("p", piece))
        else:
            parts.append(dom.make("div", "", {"class": "example"}))
            parts[-1].append(picture_row(piece[0], "", piece[1]))
    return parts
