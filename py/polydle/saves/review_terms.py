"""The settings under which each review was graded, so that reopening it gives the same grade.

They are stored in the record of reviews, beside the grades, under two kinds of name:

- `terms HASH` holds `DIFFICULTY ANY_WORD GUESSES PAST`, for the review whose link has that hash.
- `past ID-HASH` holds `BASE/ADDED/REMOVED`: past answers, as changes to an earlier list of them.

`GUESSES` is a hash. `PAST` and `BASE` are the `ID-HASH` of a list, or empty. Lists are stored as
changes because a player adds a word a day to one of thousands, and hundreds of reviews are kept.
"""

from __future__ import annotations

from hashlib import sha256

from polydle.words.hard_mode import Difficulty

TERMS, PAST = "terms ", "past "
_LONGEST_CHAIN = 200
"""After this many changes a list is stored whole again, so that the older ones can be dropped."""


class Terms:
    """Everything besides the moves that a grade depends on."""

    def __init__(self, difficulty: Difficulty, any_word: bool, past: list[str]) -> None:
        self.difficulty = difficulty
        self.any_word = any_word
        self.past = past


class StoredTerms:
    """Reads the terms out of the record's `texts`, and works out the texts to add for new ones."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts

    def find(self, link: str) -> Terms | None:
        """A review's terms. None if it was stored without them, as earlier releases did."""
        fields = self._fields(link)
        if not fields:
            return None
        words: list[str] = []
        for id in reversed(self._chain(fields[3])):
            _, added, removed = self._texts[PAST + id].split("/")
            if removed:
                gone = set(removed.split())
                words = [word for word in words if word not in gone]
            words += added.split()
        return Terms(int(fields[0]), fields[1] == "1", words)

    def is_of_other_guesses(self, link: str, guesses: list[str]) -> bool:
        """Whether the stored review is of another attempt at the same puzzle."""
        fields = self._fields(link)
        return bool(fields) and fields[2] != short_hash(" ".join(guesses))

    def names_for(self, links: list[str]) -> set[str]:
        """The names of all the texts that the terms of these reviews need."""
        names = set()
        for link in links:
            fields = self._fields(link)
            if fields:
                names.add(TERMS + short_hash(link))
                name = PAST + fields[3]
                while name in self._texts and name not in names:
                    names.add(name)
                    name = PAST + self._texts[name].partition("/")[0]
        return names

    def texts_for(
        self, link: str, guesses: list[str], terms: Terms, dictionary_id: str, earlier: list[str]
    ) -> dict[str, str]:
        """The texts to add for a new review. `earlier` holds the other reviews' links, in order."""
        id = f"{dictionary_id}-{short_hash(' '.join(terms.past))}" if terms.past else ""
        flags = f"{terms.difficulty} {int(terms.any_word)}"
        texts = {TERMS + short_hash(link): " ".join([flags, short_hash(" ".join(guesses)), id])}
        if id and not self._chain(id):
            texts[PAST + id] = self._as_changes(terms.past, dictionary_id, earlier)
        return texts

    def _as_changes(self, words: list[str], dictionary_id: str, earlier: list[str]) -> str:
        """Writes a list as changes to the last one used in its dictionary, if that is shorter."""
        whole = "/" + " ".join(words) + "/"
        for link in reversed(earlier):
            fields = self._fields(link)
            if fields and fields[3].startswith(dictionary_id + "-"):
                base = self.find(link)
                if base is None or len(self._chain(fields[3])) >= _LONGEST_CHAIN:
                    break
                old, new = set(base.past), set(words)
                added = " ".join([word for word in words if word not in old])
                removed = " ".join([word for word in base.past if word not in new])
                return min(whole, "/".join([fields[3], added, removed]), key=len)
        return whole

    def _fields(self, link: str) -> list[str]:
        fields = self._texts.get(TERMS + short_hash(link), "").split(" ")
        return fields if len(fields) == 4 and fields[0] in ("0", "1", "2") else []

    def _chain(self, id: str) -> list[str]:
        """A list's id, then that of its base, and so on. Empty if the chain is broken."""
        ids: list[str] = []
        while id:
            fields = self._texts.get(PAST + id, "").split("/")
            if len(fields) != 3 or len(ids) > len(self._texts):
                return []
            ids.append(id)
            id = fields[0]
        return ids


def short_hash(text: str) -> str:
    """Ten hexadecimal digits that stand for a text."""
    return sha256(text.encode()).digest()[:5].hex()
