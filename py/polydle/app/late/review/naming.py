"""Which words a review may name, and how it lists them."""

from polydle.app.subject import Subject
from polydle.i18n import all_of
from polydle.words.nouns import Word
from polydle.words.phrases import capitals


def may_name(word: Word, subject: Subject) -> bool:
    """Whether a review may name a word. It names a vulgar one only if the player played it."""
    return word in subject.guesses or not subject.dictionary.is_vulgar(word)


def named(word: str, subject: Subject) -> str:
    """A word of the solver's, or dots in place of a vulgar one."""
    return word if may_name(word, subject) else "·" * len(word)


def listed(words: list[str]) -> str:
    """Words or letters in capitals, as in "A, B and C"."""
    return all_of([capitals(word) for word in words])
