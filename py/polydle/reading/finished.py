"""A finished game given as words alone, whose colours follow from its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.clues import score
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import capitals, in_words

if TYPE_CHECKING:
    from polydle.reading.found import Row


def finished_game(words: list[str], dictionary: Dictionary, answer: str = "") -> list[Row]:
    """The rows of these guesses. The last is the answer, unless a lost game's is given apart."""
    if not words:
        raise BadInput("A game needs at least one guess.")
    words = [dictionary.fold(word) for word in words]
    answer = dictionary.fold(answer) or words[-1]
    for word in words + [answer]:
        if not dictionary.is_well_formed(word):
            raise BadInput(
                f"{quoted(word)} is not a word of {in_words(dictionary.length)} letters."
            )
    if answer in words[:-1]:
        raise BadInput(f"{capitals(answer)} is the answer, so no guess can come after it.")
    return [(word, [score(word, answer)]) for word in words]
