"""The letters of a player's own list, and the dictionary made with them. It is not for MicroPython.

A stored list is rebuilt from its words each time it is opened, so a change here must keep the
order of the words and the `link_letters`: deals and links depend on them.
"""

import unicodedata
from collections.abc import Set
from itertools import pairwise

from polydle.words.dictionary import MOST_LETTERS, STEPS_PER_HALVING, Dictionary
from polydle.words.key_rows import usual_keys
from polydle.words.packing import build_dictionary

TURKISH = {"İ": "i", "I": "ı"}
"""Turkish has a dotted and a dotless I, each with its own capital."""
FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
"""How Greek and Hebrew write some letters at the end of a word. Their games make no difference."""
GREEK_STRESSES = dict(zip("άέήίόύώΆΈΉΊΌΎΏΐΰ", "αεηιουωαεηιουωϊϋ", strict=True))
"""Words in capitals go without them, and so do word games."""

_UNLIKELY = 6 * STEPS_PER_HALVING
"""The rarity of a word that is not among the likely answers, which weigh 64 times as much."""
_BLOCK = 128
"""Unicode keeps an alphabet's letters together, within about this many codes."""
_ACCENTED_LATIN = range(0xDF, 0x180)


def dictionary_of(id: str, words: Set[str], likely: Set[str]) -> Dictionary:
    """A dictionary of words as they are stored: in small letters, and with their final forms."""
    written = sorted(words | likely)
    letters = "".join(sorted(set("".join(written))))
    finals = _finals_to_fold(written)
    table = str.maketrans(finals)
    played = {word: word.translate(table) for word in written}
    common = {played[word] for word in likely or words}
    folding = {**(TURKISH if "ı" in letters else {}), "ς": "σ", **finals, **GREEK_STRESSES}
    alphabet = _with_usual_keys(set(letters.translate(table)), folding.keys())
    return build_dictionary(
        id,
        played.values(),
        common=common,
        rarities={word: 0 if word in common else _UNLIKELY for word in played.values()},
        written={word: writing for writing, word in played.items()},
        alphabet=alphabet,
        guest_letters=_rest_of_script(alphabet, folding.keys()),
        link_letters=letters.translate(table),
        folding=folding,
    )


def _finals_to_fold(written: list[str]) -> dict[str, str]:
    """All of them, unless that would merge or reorder the sorted words, and so change the deals.

    Only a list stored by an earlier release can be like that, with ΛΟΓΟΣ in it twice, say.
    """
    table = str.maketrans(FINAL_FORMS)
    played = (word.translate(table) for word in written)
    return FINAL_FORMS if all(first < second for first, second in pairwise(played)) else {}


def _with_usual_keys(letters: set[str], folded: Set[str]) -> str:
    """A short list has no J, but the game that the solver is helping with may well allow one."""
    widened = letters | (usual_keys(letters) - folded)
    return "".join(sorted(widened if len(widened) <= MOST_LETTERS else letters))


def _rest_of_script(alphabet: str, folded: Set[str]) -> str:
    """The other small letters of the same scripts, such as ü for a list with a to z."""
    scripts = set(map(_script, alphabet))
    blocks = {ord(letter) // _BLOCK for letter in alphabet}
    codes = {code for block in blocks for code in range(block * _BLOCK, (block + 1) * _BLOCK)}
    near = map(chr, sorted(codes | set(_ACCENTED_LATIN)))
    return "".join(
        char
        for char in near
        if char.isalpha() and _script(char) in scripts
        if char == char.lower() and char.upper().casefold() == char.casefold()  # Not Turkish ı.
        if char not in alphabet and char not in folded
    )


def _script(letter: str) -> str:
    """Such as LATIN or HEBREW."""
    return unicodedata.name(letter, "").partition(" ")[0]
