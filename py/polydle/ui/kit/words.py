"""How a word is shown: with its accents, and marked with its language for screen readers.

The page shows one dictionary at a time, so the shell names it here and no view has to pass it on.
"""

from __future__ import annotations

from polydle.browser.dom import Element
from polydle.ui.kit.view import View
from polydle.words.catalogue import is_own, listing_of
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Word

_dictionary: Dictionary | None = None


def use_dictionary(dictionary: Dictionary) -> None:
    global _dictionary
    _dictionary = dictionary


def language() -> str:
    """The words' language, such as "es". Nobody has said what a player's own list is in: ""."""
    if _dictionary is None or is_own(_dictionary.id):
        return ""
    return listing_of(_dictionary.id).language


def written(word: Word) -> str:
    """A word with its accents. Any other text comes back as it is."""
    return _dictionary.written(word) if _dictionary else word


def on_tiles(word: Word) -> str:
    """A word with its accents and one letter for each tile, so Œ stays as O and E."""
    letters = written(word)
    if len(letters) != len(word):
        letters = letters.replace("œ", "oe").replace("æ", "ae")
    return letters if len(letters) == len(word) else word


def mark_language(element: Element) -> Element:
    """Marks an element that holds only words or letters. A sentence keeps the page's language."""
    element.setAttribute("lang", language())
    return element


def draw_word(view: View, part: str, word: Word) -> None:
    """Fills a part of a view that holds one word and nothing else."""
    view.text(part, written(word))
    view.attribute(part, "lang", language())
