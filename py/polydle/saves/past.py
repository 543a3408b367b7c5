"""The player's list of answers that Wordle has already used, for each dictionary."""

from __future__ import annotations

from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.store import Store
from polydle.words.dictionary import Dictionary

KEY = "past"
FORMAT = JsonFormat()


class PastAnswers:
    def __init__(self, store: Store, dictionary: Dictionary) -> None:
        self.record = Record(store, KEY, FORMAT, "Your list of past answers")
        self._dictionary = dictionary
        self._split: tuple[str, list[str]] = ("", [])
        self._indexed: tuple[list[str], int] = ([], 0)

    def words(self) -> list[str]:
        """In the order in which they were added."""
        text = self.record.all().get(self._dictionary.id, "")
        if text != self._split[0]:
            # The first release kept final letters, such as ς.
            self._split = (text, self._dictionary.fold(text).split())
        return self._split[1]

    def as_set(self) -> int:
        words = self.words()
        if words != self._indexed[0]:
            self._indexed = (words, self._dictionary.set_of(words))
        return self._indexed[1]

    def add(self, words: list[str], dictionary_id: str = "") -> list[str]:
        """Returns those that were new."""
        name = dictionary_id or self._dictionary.id
        in_use = name == self._dictionary.id
        known = self.words() if in_use else self.record.all().get(name, "").split()
        seen = set(known)
        new = [word for word in words if word not in seen]
        if new:
            self.record.set(name, " ".join(known + new))
        return new

    def remove(self, words: list[str]) -> None:
        gone = set(words)
        kept = [word for word in self.words() if word not in gone]
        self.record.set(self._dictionary.id, " ".join(kept))
