"""What is known of every board after some rows.

A *candidate set* is the words that fit one history of clues. Boards that have had the same clues
share a candidate set, and boards that have not share no word at all. So the sets are disjoint and
stand end to end in one array, and a row costs one pass over it however many boards there are.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Mask, Patterns
from polydle.search.core.checks import check_row
from polydle.search.core.hard_mode import HardModeFilter
from polydle.search.core.patterns import pattern_of
from polydle.search.core.pool import Pool
from polydle.words.clues import SKIPPED
from polydle.words.hard_mode import HARD, NORMAL, ULTRA, Difficulty

CLOSED = -1
"""In place of a candidate set, for a board that is solved or that no word fits."""
_SPARE_GUESSES = 5
"""The limit is this many more guesses than boards, which is Wordle's six for one."""


@dataclass(frozen=True, eq=False)
class Position:
    pool: Pool
    difficulty: Difficulty
    guesses: tuple[str, ...]
    words: Indices
    """The candidates of all open boards, set by set, the likeliest first in each."""
    sets: Indices
    """The candidate set of each of `words`."""
    boards: Indices
    """The candidate set of each board, or CLOSED."""
    any_word: bool = False
    """Whether Fewest may favour a word that nobody knows. By default it prefers common ones."""

    @classmethod
    def start(
        cls,
        pool: Pool,
        boards: int = 1,
        rows: Iterable[tuple[str, Sequence[str]]] = (),
        hard: bool = False,
        any_word: bool = False,
    ) -> "Position":
        """The position after `rows`, each a guess and a clue for every board."""
        sets = np.zeros_like(pool.answers)
        board_sets = np.zeros(boards, np.intp)
        difficulty = HARD if hard else NORMAL
        position = cls(pool, difficulty, (), pool.answers, sets, board_sets, any_word)
        for guess, clues in rows:
            position = position.after(guess, clues)
        return position

    def after(self, guess: str, clues: Sequence[str]) -> "Position":
        """The position one row on. The clue of a closed board is ignored."""
        check_row(guess, clues, self.pool.dictionary)
        span, won = self.pool.scorer.span, self.pool.scorer.won
        seen = np.array([won if clue == SKIPPED else pattern_of(clue) for clue in clues], np.intp)
        # Each outcome that some board has seen becomes a candidate set.
        wanted = np.where((self.boards == CLOSED) | (seen == won), -1, self.boards * span + seen)
        outcomes = self.outcomes(guess)
        kept = np.flatnonzero(np.isin(outcomes, wanted))
        kept = kept[np.argsort(outcomes[kept], kind="stable")]
        found, sets = np.unique(outcomes[kept], return_inverse=True)
        boards = np.where(np.isin(wanted, found), np.searchsorted(found, wanted), CLOSED)
        guesses = (*self.guesses, guess)
        return replace(self, guesses=guesses, words=self.words[kept], sets=sets, boards=boards)

    def among(self, words: Collection[str]) -> "Position":
        """The start of a game, had the solver been told that its answers are among `words`."""
        kept = self.words[self.pool.mask(words)[self.words]]
        boards = self.boards if len(kept) else np.full_like(self.boards, CLOSED)
        return replace(self, words=kept, sets=np.zeros_like(kept), boards=boards)

    def patterns(self, guess: str) -> Patterns:
        """What `guess` would get from each of `words`."""
        return self.pool.scorer.patterns(guess, self.words)

    def outcomes(self, guess: str) -> Indices:
        """For each of `words`, one number for its candidate set and the pattern it gives."""
        outcomes: Indices = self.sets * self.pool.scorer.span + self.patterns(guess)
        return outcomes

    def candidates(self, board: int) -> dict[str, float]:
        """The words that fit a board and their chances, likeliest first. Empty if it is closed."""
        fits = self.sets == self.boards[board]
        spelt = [self.pool.words[word] for word in self.words[fits]]
        return dict(zip(spelt, self.chances[fits].tolist(), strict=True))

    def members(self, number: int) -> Indices:
        """The words of one candidate set, likeliest first."""
        return self.words[self.starts[number] : self.starts[number] + self.sizes[number]]

    @property
    def cells(self) -> Indices:
        """The name under which `sets` was released."""
        return self.sets

    @property
    def guesses_left(self) -> int:
        """How many more guesses may be played within the limit."""
        return len(self.boards) + _SPARE_GUESSES - len(self.guesses)

    @cached_property
    def open_boards(self) -> int:
        return int(np.count_nonzero(self.boards != CLOSED))

    @cached_property
    def sizes(self) -> Indices:
        """How many words each candidate set has."""
        return np.bincount(self.sets)

    @cached_property
    def fullest(self) -> int:
        """The first of the open boards with most words."""
        return int(np.where(self.boards == CLOSED, 0, self.sizes[self.boards]).argmax())

    @cached_property
    def starts(self) -> Indices:
        """Where in `words` each candidate set begins."""
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def sharers(self) -> Indices:
        """How many boards each candidate set has."""
        return np.bincount(self.boards[self.boards != CLOSED])

    @cached_property
    def weights(self) -> Floats:
        return self.pool.weights[self.words]

    @cached_property
    def chances(self) -> Floats:
        """For each of `words`, the chance that it is the answer of one board of its set."""
        return self.weights / np.bincount(self.sets, self.weights)[self.sets]

    @cached_property
    def wins(self) -> Floats:
        """For each word of the pool, the chance that it solves a board now.

        Answers are distinct, so k boards that share k words leave nothing to chance. The formula
        is exact there, for a board alone in its set and for equal weights.
        """
        size, sharers = self.sizes[self.sets], self.sharers[self.sets]
        spare = np.maximum(size - sharers, 0) / np.maximum(size - 1, 1)
        claim = sharers * self.chances
        wins = np.zeros(len(self.pool.words))
        wins[self.words] = claim / (claim + (1 - self.chances) * spare)
        return wins

    def win(self, word: str) -> float:
        """The chance that any well-formed word solves a board now."""
        return float(self.wins[self.pool.index[word]]) if word in self.pool.index else 0.0

    @cached_property
    def legal(self) -> Mask:
        """The words of the pool that may be played: in hard mode, those that suit an open board."""
        if self.difficulty == ULTRA:
            return self.wins > 0
        legal = np.full(len(self.pool.words), self.difficulty == NORMAL)
        if self.difficulty == HARD:
            hard_mode = HardModeFilter(self.pool.scorer, np.arange(len(legal)))
            for word in self.words[self.starts]:
                shown = (hard_mode.demands(guess, self.pool.words[word]) for guess in self.guesses)
                legal |= hard_mode.allowed(frozenset().union(*shown))
        return legal

    def winners(self, dismissed: Collection[str] = ()) -> Mask:
        """The candidates worth suggesting: the presentable ones, or all where a set has none."""
        offered = ~self.pool.mask(dismissed)[self.words]
        presentable = offered & self.pool.presentable[self.words]
        last_resort = np.bincount(self.sets, presentable)[self.sets] == 0
        winners = np.zeros(len(self.pool.words), np.bool_)
        winners[self.words[presentable | (offered & last_resort)]] = True
        return winners

    def choices(self, dismissed: Collection[str] = ()) -> Mask:
        """Every word worth suggesting."""
        probes = self.pool.probes & self.legal & ~self.pool.mask(dismissed)
        return probes | self.winners(dismissed)
