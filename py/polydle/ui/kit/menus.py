"""Controls that are made from the lists of modes and of dictionaries."""

from polydle.app.router import MANAGE_LISTS
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.modes import MODES, Mode
from polydle.i18n import _
from polydle.saves.data import PlayerData
from polydle.words.catalogue import CATALOGUE, is_own
from polydle.words.dictionary import Dictionary


def mode_options(dictionary: Dictionary, modes: list[Mode] = MODES) -> list[Element]:
    offered = modes[:1] if is_own(dictionary.id) else modes
    return [dom.make("option", mode.wording.title, {"value": mode.name}) for mode in offered]


def fill_dictionaries(menu: Element, data: PlayerData) -> None:
    """Fill a menu with every dictionary, and last the way to the player's own lists."""
    choices = [(listing.id, listing.own_title) for listing in CATALOGUE]
    choices += [(own.id, own.name) for own in data.lists.all()]
    choices.append((MANAGE_LISTS, _("Your own words…")))
    options = [dom.make("option", title, {"value": id}) for id, title in choices]
    for listing, option in zip(CATALOGUE, options):
        option.lang = listing.language
    menu.replaceChildren(*options)
    menu.value = data.dictionary.id
