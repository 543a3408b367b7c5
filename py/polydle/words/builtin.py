"""The dictionaries that come with Polydle, for CPython and Pyodide.

Only entry points load one. Everything else is handed its dictionary.
"""

from functools import cache
from string import ascii_lowercase

from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.lists import FOLDER, read_pairs, word_list
from polydle.words.packing import build_dictionary

DEFAULT = "en5"


def load_dictionary(id: str = DEFAULT) -> Dictionary:
    """A built-in dictionary, which is the same object every time."""
    if id not in _RECIPES:
        raise BadInput(f"There is no dictionary {quoted(id)}. Choose {' or '.join(_RECIPES)}.")
    return _loaded(id)


@cache
def _loaded(id: str) -> Dictionary:
    """The worker is given it packed. Elsewhere it is built from the lists."""
    packed = FOLDER / f"{id}.bin"
    return Dictionary(packed.read_bytes()) if packed.exists() else _RECIPES[id]()


def _english() -> Dictionary:
    return build_dictionary(
        "en5",
        word_list("valid"),
        common=word_list("common"),
        answers=word_list("answers"),
        unsure=word_list("unsure"),
        offensive=word_list("offensive"),
        retired=read_pairs("retired.txt"),
        rarities={word: int(rarity) for word, rarity in read_pairs("weights.tsv").items()},
        alphabet=ascii_lowercase,
        key_rows=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
        example="crane",
    )


_RECIPES = {"en5": _english}
