"""Exports `named_pool` under the public path that docs/reference.md gives."""

from collections.abc import Collection

from polydle.search.core.pool import Pool, pool_of, with_past
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Word


def named_pool(
    name: str, dictionary: Dictionary | None = None, past: Collection[Word] = ()
) -> Pool:
    """The pool for a real Wordle (`wordle`) or for Polydle's own puzzles (`game`).

    The dictionary is the built-in English unless another is given. The words of `past` have been
    answers before, and so are less likely.
    """
    return with_past(pool_of(dictionary or load_dictionary(), name), past)
