"""How often a word is used, according to the wordfreq package."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType

from polydle.words.errors import BadInput


def zipf_tenths(word: str) -> int:
    """Ten times the Zipf frequency in English: 30 is once in a million words, and 0 unknown."""
    zipf: float = _wordfreq().zipf_frequency(word, "en")
    return round(10 * zipf)


def shares(language: str) -> Mapping[str, float]:
    """Every word that wordfreq knows in a language, with its share of all text."""
    by_word: Mapping[str, float] = _wordfreq().get_frequency_dict(language, "large")
    return by_word


def _wordfreq() -> ModuleType:
    try:
        return import_module("wordfreq")  # Large, and needed by nothing else in the project.
    except ModuleNotFoundError:
        raise BadInput(
            "wordfreq is missing: pip install -r py/wordtools/requirements.txt"
        ) from None
