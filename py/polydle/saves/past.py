"""The player's list of answers that Wordle has already used, for each dictionary."""

from __future__ import annotations

from polydle.i18n import _
from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.store import Store
from polydle.words.dictionary import Dictionary

KEY = "past"
FORMAT = JsonFormat()


class PastAnswers:
    def __init__(self, store: Store, dictionary: Dictionary) -> None:
        self.record = Record(store, KEY, FORMAT, _("Your past answers could not be read."))
        self._dictionary = dictionary
        self._split: tuple[str, list[str]] = ("", [])
        self._indexed: tuple[list[str], int] = ([], 0)

    def words(self) -> list[str]:
        """The past answers in the dictionary in use, in the order in which they were added."""
        text = self.record.all().get(self._dictionary.id, "")
        if text != self._split[0]:
            # An earlier release kept final letters, such as ς.
            self._split = (text, self._dictionary.fold(text).split())
        return self._split[1]

    def as_set(self) -> int:
        """The same words as one of the dictionary's sets."""
        words = self.words()
        if words != self._indexed[0]:
            self._indexed = (words, self._dictionary.set_of(words))
        return self._indexed[1]

    def add(self, words: list[str]) -> list[str]:
        """Adds words to the list, and returns those that were new."""
        known = self.words()
        seen = set(known)
        new = [word for word in words if word not in seen]
        if new:
            self.record.set(self._dictionary.id, " ".join(known + new))
        return new

    def remove(self, words: list[str]) -> None:
        gone = set(words)
        kept = [word for word in self.words() if word not in gone]
        self.record.set(self._dictionary.id, " ".join(kept))
