"""The public home of `named_pool`, as docs/reference.md promises."""

from polydle.search.core.pool import Pool, pool_of
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import Dictionary


def named_pool(name: str, dictionary: Dictionary | None = None) -> Pool:
    """The pool for a real Wordle (`wordle`) or for Polydle's own puzzles (`game`).

    The dictionary is the built-in English unless another is given.
    """
    return pool_of(dictionary or load_dictionary(), name)
