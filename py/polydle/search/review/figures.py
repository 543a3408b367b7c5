"""The searches that a review needs. Those of a game's first move are remembered.

That move takes longer to judge than all the rest together, and it is the same question every day:
a player keeps to one opener, and a game is reviewed once for its result and again on its own page.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from polydle.protocol import Suggestion
from polydle.search import ranking
from polydle.search.core.arrays import Work
from polydle.search.core.pool import Pool
from polydle.search.core.position import Position
from polydle.words.nouns import Word


@dataclass
class _Known:
    """What has been worked out about one position."""

    ranked: list[Suggestion] | None = None
    assessed: dict[Word, Suggestion] = field(default_factory=dict)


def best(position: Position) -> Work[Suggestion | None]:
    """The solver's guess, or None if it has nothing to suggest."""
    known = _known(position)
    if known.ranked is None:
        known.ranked = yield from ranking.rank(position, limit=1)
    return known.ranked[0] if known.ranked else None


def assess(position: Position, word: Word) -> Work[Suggestion]:
    """As `ranking.assess`."""
    assessed = _known(position).assessed
    if word not in assessed:
        assessed[word] = yield from ranking.assess(position, word)
    return assessed[word]


def _known(position: Position) -> _Known:
    if position.guesses:
        return _Known()
    terms = (position.difficulty, position.any_word)
    return _opening(position.pool, terms, position.boards.tobytes(), position.words.tobytes())


@lru_cache(maxsize=4)
def _opening(_pool: Pool, _terms: tuple[int, bool], _boards: bytes, _words: bytes) -> _Known:
    """The same record for the same arguments, which are all that an opening depends on."""
    return _Known()
