"""A finished game given as words alone, whose colours follow from its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.i18n import _, ngettext
from polydle.words.clues import score
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.reading.outcome import Row


def finished_game(words: list[str], dictionary: Dictionary, answer: str = "") -> list[Row]:
    """The rows of these guesses. The last is the answer, unless a lost game's is given apart."""
    if not words:
        raise BadInput(_("A game needs at least one guess."))
    words = [checked_word(word, dictionary) for word in words]
    answer = checked_word(answer, dictionary) if answer else words[-1]
    if answer in words[:-1]:
        raise BadInput(
            _("{word} is the answer, so no guess can come after it.", word=capitals(answer))
        )
    return [(word, [score(word, answer)]) for word in words]


def checked_word(text: str, dictionary: Dictionary) -> str:
    """One word, folded. It need not be listed."""
    word = dictionary.fold(text.strip())
    if not dictionary.is_well_formed(word):
        raise BadInput(
            ngettext(
                "{text} is not a word of {count} letter.",
                "{text} is not a word of {count} letters.",
                dictionary.length,
                text=quoted(word),
            )
        )
    return word
