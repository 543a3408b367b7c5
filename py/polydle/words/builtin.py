"""The dictionaries that come with Polydle, for CPython and Pyodide.

Only entry points load one. Everything else is handed its dictionary.
"""

from functools import cache

from polydle.words.catalogue import DEFAULT as DEFAULT
from polydle.words.catalogue import listing_of
from polydle.words.dictionary import Dictionary
from polydle.words.languages import LANGUAGES
from polydle.words.lists import FOLDER, added_words, folder_of, read_pairs, word_list
from polydle.words.packing import build_dictionary

_EXAMPLES = {
    "en4": "sale",
    "en5": "crane",
    "en6": "planet",
    "en7": "picture",
    "en8": "triangle",
    "es5": "playa",
    "pt5": "festa",
    "fr5": "route",
}


def load_dictionary(id: str = DEFAULT) -> Dictionary:
    """A built-in dictionary, which is the same object every time."""
    return _loaded(id)


@cache
def _loaded(id: str) -> Dictionary:
    """The worker is given the default packed. Elsewhere it is built from the lists."""
    packed = FOLDER / f"{listing_of(id).id}.bin"
    return Dictionary(packed.read_bytes()) if packed.exists() else _from_lists(id)


def _from_lists(id: str) -> Dictionary:
    language = LANGUAGES[listing_of(id).language]
    rarities = {word: int(rarity) for word, rarity in read_pairs("weights.tsv", id).items()}
    # Added words go last, and likelier words come first, so they weigh as little as any.
    rarities |= dict.fromkeys(added_words(id), max(rarities.values()))
    added = [language.folded(word) for word in added_words(id)]
    written = {language.folded(word): word for word in rarities}
    return build_dictionary(
        id,
        written.keys(),
        added=added,
        common=word_list("common", id),
        answers=word_list("answers", id),
        unsure=[*word_list("unsure", id), *added],
        offensive=word_list("offensive", id),
        vulgar=word_list("vulgar", id),
        retired=read_pairs("retired.txt", id) if (folder_of(id) / "retired.txt").exists() else {},
        rarities={word: rarities[writing] for word, writing in written.items()},
        written=written,
        alphabet=language.alphabet,
        key_rows=language.key_rows.split(),
        folding=language.folding,
        example=_EXAMPLES[id],
    )
