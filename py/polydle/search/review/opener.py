"""Judges a player's usual opener, or their fixed two or three, against the solver's own."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from polydle.protocol import OpenerFigures, OpenerReply
from polydle.search import ranking
from polydle.search.core.arrays import Indices, Work
from polydle.search.core.patterns import clue_of
from polydle.search.core.position import Position
from polydle.search.entropy.sweep import weights_in_bits
from polydle.search.fewest.many_boards.sampling import sample_answers
from polydle.words.errors import BadInput
from polydle.words.nouns import Clue, Word

_MOST_WORDS = 3
_MOST_BOARDS = 32
_DEALS_OF_ONE, _DEALS_OF_MANY = 256, 64
"""How many puzzles are sampled, where there are too many outcomes to try them all."""

Outcome = tuple[tuple[Clue, ...], ...]
"""The clues of some guesses in turn, each on every board."""


def judge_opener(
    start: Position, words: Sequence[Word], first_word: Word | None
) -> Iterator[OpenerReply | None]:
    """The figures of `words` beside those of the solver's opener, which `first_word` may name."""
    if not 1 <= len(words) <= _MOST_WORDS or len(start.boards) > _MOST_BOARDS:
        # Not translated: the page checks this before it asks.
        raise BadInput(f"Give one, two or three openers, for up to {_MOST_BOARDS} boards.")
    best = first_word or (yield from ranking.rank(start, limit=1))[0]["word"]
    yours = yield from _figures(start, words)
    solvers = yield from _figures(start, [best])
    yield {"yours": yours, "best": solvers, "done": True}


def _figures(start: Position, words: Sequence[Word]) -> Work[OpenerFigures]:
    """The figures for starting with `words`, and playing as the solver would from then on."""
    groups = _groups(start, words)
    chances = np.bincount(groups, start.chances)
    common = np.bincount(groups, start.pool.common[start.words])
    mass = np.bincount(groups, weights_in_bits(start.pool, start.words))  # as in the ranking
    shares = mass / mass.sum()
    return {
        "words": list(words),
        "expected": (yield from _expected(start, words)),
        "bits": round(len(start.boards) * float((shares * np.log2(1 / shares)).sum()), 6),
        "left": float((chances * np.maximum(common, 1)).sum()),
    }


def _groups(start: Position, words: Sequence[Word]) -> Indices:
    """For each possible answer, a number that it shares with those that give the same clues."""
    groups = np.zeros_like(start.sets)
    for word in words:
        outcomes = groups * start.pool.scorer.span + start.patterns(word)
        groups = np.unique(outcomes, return_inverse=True)[1]
    return groups


def _expected(start: Position, words: Sequence[Word]) -> Work[float]:
    """The guesses that a game should take if it starts with `words`.

    The last word is assessed after each outcome of those before it.
    """
    *leading, last = words
    total = 0.0
    for outcome, chance in _outcomes(start, leading).items():
        position = start
        for word, clues in zip(leading, outcome, strict=True):
            position = position.after(word, clues) if position.open_boards else position
        rest = (
            (yield from ranking.assess(position, last))["expected"] if position.open_boards else 0
        )
        total += chance * (len(position.guesses) + rest)
        yield
    return total


def _outcomes(start: Position, words: Sequence[Word]) -> dict[Outcome, float]:
    """The outcomes of some guesses, with chances: all for one word on one board, else a sample."""
    boards, length = len(start.boards), start.pool.dictionary.length
    if not words:
        return {(): 1.0}
    if boards == len(words) == 1:
        chances = np.bincount(start.patterns(words[0]), start.chances)
        occurring = np.flatnonzero(chances).tolist()
        return {((clue_of(pattern, length),),): float(chances[pattern]) for pattern in occurring}
    # With the answers in order of their group's size, an even sample has each size in proportion.
    groups = _groups(start, words)
    order = np.lexsort((groups, np.bincount(groups, start.weights)[groups]))
    count = _DEALS_OF_ONE if boards == 1 else _DEALS_OF_MANY
    deals = order[np.array(sample_answers(start.weights[order], range(boards), count)).T]
    patterns = [start.patterns(word) for word in words]
    seen = Counter(
        tuple(tuple(clue_of(one, length) for one in row[deal].tolist()) for row in patterns)
        for deal in deals
    )
    return {outcome: times / count for outcome, times in seen.items()}
