"""Makes running text name the colours that the theme really shows.

Markup writes a clue's colour as `<span data-colour="green">green</span>`.
"""

from polydle.browser import dom

_IN_HIGH_CONTRAST = {"green": "orange", "yellow": "blue"}


def name_colours(theme: str) -> None:
    for name in dom.select_all(dom.document, "[data-colour]"):
        colour = name.getAttribute("data-colour")
        name.textContent = _IN_HIGH_CONTRAST[colour] if theme.startswith("contrast") else colour
