"""Judges a player's usual opener, or fixed pair of them, against the solver's own."""

from collections.abc import Iterator, Sequence

import numpy as np

from polydle.protocol import OpenerFigures, OpenerReply
from polydle.search import ranking
from polydle.search.core.arrays import Work
from polydle.search.core.patterns import clue_of
from polydle.search.core.position import Position
from polydle.words.errors import BadInput
from polydle.words.nouns import Word


def judge_opener(
    start: Position, words: Sequence[Word], first_word: Word | None
) -> Iterator[OpenerReply | None]:
    """The figures of `words` beside those of the solver's opener, which `first_word` may name."""
    if len(words) not in (1, 2) or len(start.boards) != 1:
        raise BadInput("Give one opener, or a pair of them, for one board.")
    best = first_word or (yield from ranking.rank(start, limit=1))[0]["word"]
    yours = yield from _figures(start, words)
    solvers = yield from _figures(start, [best])
    yield {"yours": yours, "best": solvers, "done": True}


def _figures(start: Position, words: Sequence[Word]) -> Work[OpenerFigures]:
    """The figures for starting with `words`, and playing as the solver would from then on."""
    outcomes = np.zeros_like(start.sets)
    for word in words:
        outcomes = outcomes * start.pool.scorer.span + start.patterns(word)
    groups = np.unique(outcomes, return_inverse=True)[1]
    chances = np.bincount(groups, start.chances)
    common = np.bincount(groups, start.pool.common[start.words])
    return {
        "words": list(words),
        "expected": (yield from _expected(start, words)),
        "bits": float((chances * np.log2(1 / chances)).sum()),
        "left": float((chances * np.maximum(common, 1)).sum()),
    }


def _expected(position: Position, words: Sequence[Word]) -> Work[float]:
    """The guesses that a game should take if it goes on with `words`.

    The last word is assessed after every clue that the one before it could get.
    """
    word, *rest = words
    if not rest:
        return (yield from ranking.assess(position, word))["expected"]
    chances = np.bincount(position.patterns(word), position.chances)
    total = 1.0
    for pattern in np.flatnonzero(chances).tolist():
        after = position.after(word, [clue_of(pattern, len(word))])
        if after.open_boards:
            total += float(chances[pattern]) * (yield from _expected(after, rest))
    return total
