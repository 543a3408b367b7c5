"""How often a word is used, according to the wordfreq package."""

from importlib import import_module

from polydle.words.errors import BadInput


def zipf_tenths(word: str) -> int:
    """Ten times the Zipf frequency: 30 is once in a million words, 40 ten times, 0 unknown."""
    try:
        wordfreq = import_module("wordfreq")  # Large, and needed by nothing else in the project.
    except ModuleNotFoundError:
        raise BadInput(
            "wordfreq is missing: pip install -r py/wordtools/requirements.txt"
        ) from None
    zipf: float = wordfreq.zipf_frequency(word, "en")
    return round(10 * zipf)
