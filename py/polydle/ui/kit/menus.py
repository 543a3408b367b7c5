"""Controls that are made from the lists of modes and of dictionaries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.game.modes import MODES, Mode
from polydle.saves.data import PlayerData
from polydle.words.catalogue import CATALOGUE, is_own
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from polydle.browser.dom import Element

MANAGE_LISTS = "words"


def mode_options(dictionary: Dictionary, modes: list[Mode] = MODES) -> list[Element]:
    offered = modes[:1] if is_own(dictionary.id) else modes
    return [dom.make("option", mode.wording.title, {"value": mode.name}) for mode in offered]


def fill_dictionaries(menu: Element, data: PlayerData) -> None:
    """The last choice leads to the screen for the player's own lists."""
    choices = [(listing.id, listing.title) for listing in CATALOGUE]
    choices += [(own.id, own.name) for own in data.lists.all()]
    choices.append((MANAGE_LISTS, "Your own words…"))
    menu.replaceChildren(*[dom.make("option", title, {"value": id}) for id, title in choices])
    menu.value = data.dictionary.id
