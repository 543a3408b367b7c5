"""Makes running text name the colours that the theme really shows.

Markup writes a clue's colour as `<span data-colour="green">green</span>`.
"""

from polydle.browser import dom
from polydle.i18n import _
from polydle.words.clues import COLOUR_NAMES, GRAY, GREEN, YELLOW
from polydle.words.nouns import Colour

# Translators: these replace yellow and green in the high-contrast themes, in any sentence.
_IN_HIGH_CONTRAST = {YELLOW: _("blue"), GREEN: _("orange"), GRAY: COLOUR_NAMES[GRAY]}
_IN_MARKUP = {"yellow": YELLOW, "green": GREEN}


def colour_names(theme: str) -> dict[Colour, str]:
    """What each colour of a clue looks like in a theme."""
    return _IN_HIGH_CONTRAST if theme.startswith("contrast") else COLOUR_NAMES


def name_colours(theme: str) -> None:
    """Rewrite every colour's name in the page's markup."""
    names = colour_names(theme)
    for name in dom.select_all(dom.document, "[data-colour]"):
        name.textContent = names[_IN_MARKUP[name.getAttribute("data-colour")]]
