"""Which of the words typed in Make can be played, and why each of the others cannot."""

from __future__ import annotations

from collections import OrderedDict

from polydle.game.made import MOST_WORDS, dictionary_for
from polydle.i18n import _, ngettext
from polydle.reading.chosen_words import JOINERS, without_accents, written_words
from polydle.words.dictionary import LONGEST, SHORTEST, Dictionary
from polydle.words.errors import quoted
from polydle.words.nouns import Word
from polydle.words.phrases import capitals

MOST_CHARACTERS = 2000
_TOO_LONG = ngettext(
    "That is too much text. A puzzle takes up to {count} word.",
    "That is too much text. A puzzle takes up to {count} words.",
    MOST_WORDS,
)


class Choice:
    """The words chosen from a text, for a puzzle in a dictionary's language."""

    def __init__(self, text: str, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.words: list[Word] = []
        """As they are played, in the order given."""
        self.typed: dict[Word, str] = {}
        """How each of them was written."""
        self.left_out: list[str] = []
        """What is not played, with a line for each reason."""
        if len(text) > MOST_CHARACTERS:
            self.left_out.append(_TOO_LONG)
            return
        words, headings = written_words(text)
        self.left_out += [
            _("{line} looks like a heading. To play it, put it last.", line=quoted(line))
            for line in headings
        ]
        refused: OrderedDict[str, list[str]] = OrderedDict()
        for typed in words:
            word = self._played(typed)
            rule = self._rule_broken_by(word)
            if not rule:
                self.words.append(word)
                self.typed[word] = typed
            elif quoted(typed) not in refused.setdefault(rule, []):
                refused[rule].append(quoted(typed))
        self.left_out += [rule + " " + ", ".join(names) for rule, names in refused.items()]

    def _played(self, typed: str) -> Word:
        """A word in small letters, without any accent that the dictionary has no key for."""
        fold, alphabet = self._dictionary.fold, self._dictionary.alphabet
        return "".join([c if c in alphabet else fold(without_accents(c)) for c in fold(typed)])

    def _rule_broken_by(self, word: Word) -> str:
        """Why a word is left out, or "" if it is not. All that break one rule share a line."""
        dictionary = self._dictionary
        strangers = [char for char in word if char not in dictionary.alphabet]
        if strangers and strangers[0] in JOINERS:
            # Translators: each of these rules is followed by the words that break it.
            return _("Type words without apostrophes or hyphens:")
        if strangers:
            return _(
                "The game's keyboard has no {character}:", character=quoted(capitals(strangers[0]))
            )
        if not dictionary_for(len(word), dictionary):
            if not has_every_length(dictionary):
                return ngettext(
                    "A word needs {count} letter in this dictionary:",
                    "A word needs {count} letters in this dictionary:",
                    dictionary.length,
                )
            if len(word) < SHORTEST:
                return ngettext(
                    "A word needs at least {count} letter:",
                    "A word needs at least {count} letters:",
                    SHORTEST,
                )
            return ngettext(
                "A word can have at most {count} letter:",
                "A word can have at most {count} letters:",
                LONGEST,
            )
        if word in self.typed:
            return _("A word is played only once:")
        if len(self.words) == MOST_WORDS:
            return ngettext(
                "A puzzle takes at most {count} word:",
                "A puzzle takes at most {count} words:",
                MOST_WORDS,
            )
        return ""

    def respelled(self, word: Word, dictionary: Dictionary) -> str:
        """A sentence, if the game will show a word with other accents than it was typed with."""
        shown, typed = capitals(dictionary.written(word)), self.typed[word]
        if shown == capitals(typed):
            return ""
        return _("{typed} will be shown as {shown}.", typed=quoted(typed), shown=shown)


def has_every_length(dictionary: Dictionary) -> bool:
    """Whether its language has a dictionary for every length, as only English does."""
    return bool(dictionary_for(SHORTEST, dictionary) and dictionary_for(LONGEST, dictionary))
