"""How the languages of the built-in dictionaries are typed. It is not for MicroPython."""

import unicodedata
from typing import NamedTuple

_ACCENTED = "àáâãäçèéêëìíîïñòóôõöùúûüÿ"
_PLAIN = {letter: unicodedata.normalize("NFD", letter)[0] for letter in _ACCENTED}
_PLAIN |= {"œ": "oe", "æ": "ae"}


class Language(NamedTuple):
    alphabet: str
    key_rows: str
    folding: dict[str, str]
    """The letters that stand for each other character in a game, such as "e" for "é"."""

    def folded(self, word: str) -> str:
        """A word of the lists, which have its accents, as it is played."""
        return word if word.isascii() else "".join(self.folding.get(char, char) for char in word)


_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
LANGUAGES = {
    "en": Language(_A_TO_Z, "qwertyuiop asdfghjkl zxcvbnm", {}),
    "es": Language(
        "abcdefghijklmnñopqrstuvwxyz", "qwertyuiop asdfghjklñ zxcvbnm", _PLAIN | {"ñ": "ñ"}
    ),
    "pt": Language(_A_TO_Z, "qwertyuiop asdfghjkl zxcvbnm", _PLAIN),
    "fr": Language(_A_TO_Z, "azertyuiop qsdfghjklm wxcvbn", _PLAIN),
}
