"""A finished game given as words alone, whose colours follow from its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.clues import score
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import capitals, in_words

if TYPE_CHECKING:
    from polydle.reading.outcome import Row


def finished_game(words: list[str], dictionary: Dictionary, answer: str = "") -> list[Row]:
    """The rows of these guesses. The last is the answer, unless a lost game's is given apart."""
    if not words:
        raise BadInput("A game needs at least one guess.")
    words = [checked_word(word, dictionary) for word in words]
    answer = checked_word(answer, dictionary) if answer else words[-1]
    if answer in words[:-1]:
        raise BadInput(f"{capitals(answer)} is the answer, so no guess can come after it.")
    return [(word, [score(word, answer)]) for word in words]


def checked_word(text: str, dictionary: Dictionary) -> str:
    """One word, folded. It need not be listed."""
    word = dictionary.fold(text.strip())
    if not dictionary.is_well_formed(word):
        raise BadInput(f"{quoted(word)} is not a word of {in_words(dictionary.length)} letters.")
    return word
