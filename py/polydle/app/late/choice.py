"""Which of the words typed in Make can be played, and why each of the others cannot."""

from __future__ import annotations

from polydle.game.made import MOST_WORDS, dictionary_for
from polydle.reading.chosen_words import JOINERS, without_accents, written_words
from polydle.words.catalogue import is_own, listing_of
from polydle.words.dictionary import LONGEST, SHORTEST, Dictionary
from polydle.words.errors import quoted
from polydle.words.nouns import Word
from polydle.words.phrases import capitals, counted

MOST_CHARACTERS = 2000
_TOO_LONG = f"That is too much text. A puzzle takes up to {MOST_WORDS} words."


class Choice:
    """The words chosen from a text, for a puzzle in a dictionary's language."""

    def __init__(self, text: str, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.words: list[Word] = []
        """As they are played, in the order given."""
        self.typed: dict[Word, str] = {}
        """How each of them was written."""
        self.left_out: list[str] = []
        """A sentence for each thing that is not played."""
        if len(text) > MOST_CHARACTERS:
            self.left_out.append(_TOO_LONG)
            return
        words, headings = written_words(text)
        self.left_out += [
            f"{quoted(line)} looks like a heading. To play it, put it last." for line in headings
        ]
        for typed in words:
            self._consider(typed)

    def _consider(self, typed: str) -> None:
        word = self._played(typed)
        reason = self._why_left_out(word, quoted(typed))
        if not reason:
            self.words.append(word)
            self.typed[word] = typed
        elif reason not in self.left_out:
            self.left_out.append(reason)

    def _played(self, typed: str) -> Word:
        """A word in small letters, without any accent that the dictionary has no key for."""
        fold, alphabet = self._dictionary.fold, self._dictionary.alphabet
        return "".join([c if c in alphabet else fold(without_accents(c)) for c in fold(typed)])

    def _why_left_out(self, word: Word, name: str) -> str:
        """A sentence about the word called `name`, or "" if it can be played."""
        dictionary, letters = self._dictionary, counted(len(word), "letter")
        strangers = [char for char in word if char not in dictionary.alphabet]
        if strangers and strangers[0] in JOINERS:
            return f"{name} has an apostrophe or a hyphen. Type it without."
        if strangers:
            return f"{name} has {quoted(capitals(strangers[0]))}, which is not on the keyboard."
        if not dictionary_for(len(word), dictionary):
            if has_every_length(dictionary):
                return f"{name} has {letters}, and a word needs {SHORTEST} to {LONGEST}."
            if is_own(dictionary.id):
                return f"{name} has {letters}, and this list's words have {dictionary.length}."
            language = listing_of(dictionary.id).title
            return f"{name} has {letters}, and our {language} words have {dictionary.length}."
        if word in self.typed:
            return f"{name} is there already, and is played once."
        if len(self.words) == MOST_WORDS:
            return f"{name} is past the limit of {MOST_WORDS} words."
        return ""

    def respelled(self, word: Word, dictionary: Dictionary) -> str:
        """A sentence, if the game will show a word with other accents than it was typed with."""
        shown, typed = capitals(dictionary.written(word)), self.typed[word]
        return "" if shown == capitals(typed) else f"{quoted(typed)} will be shown as {shown}."


def has_every_length(dictionary: Dictionary) -> bool:
    """Whether its language has a dictionary for every length, as only English does."""
    return bool(dictionary_for(SHORTEST, dictionary) and dictionary_for(LONGEST, dictionary))
