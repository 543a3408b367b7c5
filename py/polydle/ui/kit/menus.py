"""Controls that are made from the list of modes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.game.modes import MODES

if TYPE_CHECKING:
    from polydle.browser.dom import Element


def mode_options() -> list[Element]:
    return [dom.make("option", mode.wording.title, {"value": mode.name}) for mode in MODES]
