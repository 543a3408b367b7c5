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
from polydle.words.nouns import Board, Clue, Row, Word

CLOSED = -1
"""In place of a candidate set, for a board that is solved or that no word fits."""
_SPARE_GUESSES = 5
"""A game's limit is its number of boards plus this, which for one board is Wordle's six."""


@dataclass(frozen=True, eq=False)
class Position:
    """The candidates of every board, and the rules that the next guess must keep. Immutable."""

    pool: Pool
    difficulty: Difficulty
    guesses: tuple[Word, ...]
    words: Indices
    """The candidates of all open boards, set by set, the likeliest first in each."""
    sets: Indices
    """The candidate set of each of `words`."""
    boards: Indices
    """The candidate set of each board, or CLOSED."""
    any_word: bool = False
    """Whether Fewest treats all words alike. By default it prefers familiar ones."""

    @classmethod
    def start(
        cls,
        pool: Pool,
        boards: int = 1,
        rows: Iterable[Row] = (),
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

    def after(self, guess: Word, clues: Sequence[Clue]) -> "Position":
        """The position after one more row. The clue of a closed board is ignored."""
        check_row(guess, clues, self.pool.dictionary)
        span, won = self.pool.scorer.span, self.pool.scorer.won
        seen = np.array([won if clue == SKIPPED else pattern_of(clue) for clue in clues], np.intp)
        # Each outcome that some board has seen becomes a candidate set.
        wanted = np.where((self.boards == CLOSED) | (seen == won), -1, self.boards * span + seen)
        outcomes = self.outcomes(guess)
        kept = np.flatnonzero(np.isin(outcomes, wanted))
        kept = kept[np.argsort(outcomes[kept], kind="stable")]
        occurring, sets = np.unique(outcomes[kept], return_inverse=True)
        boards = np.where(np.isin(wanted, occurring), np.searchsorted(occurring, wanted), CLOSED)
        guesses = (*self.guesses, guess)
        return replace(self, guesses=guesses, words=self.words[kept], sets=sets, boards=boards)

    def among(self, words: Collection[Word]) -> "Position":
        """This starting position, with only these `words` as its candidates."""
        kept = self.words[self.pool.mask(words)[self.words]]
        boards = self.boards if len(kept) else np.full_like(self.boards, CLOSED)
        return replace(self, words=kept, sets=np.zeros_like(kept), boards=boards)

    def patterns(self, guess: Word) -> Patterns:
        """The pattern that `guess` would get from each of `words`."""
        return self.pool.scorer.patterns(guess, self.words)

    def outcomes(self, guess: Word) -> Indices:
        """For each of `words`, one number for its candidate set and the pattern it gives."""
        outcomes: Indices = self.sets * self.pool.scorer.span + self.patterns(guess)
        return outcomes

    def candidates(self, board: Board) -> dict[Word, float]:
        """The words that fit a board and their chances, likeliest first. Empty if it is closed."""
        fits = self.sets == self.boards[board]
        spelt = [self.pool.words[word] for word in self.words[fits]]
        return dict(zip(spelt, self.chances[fits].tolist(), strict=True))

    def members(self, number: int) -> Indices:
        """The words of one candidate set, likeliest first."""
        return self.words[self.starts[number] : self.starts[number] + self.sizes[number]]

    @property
    def cells(self) -> Indices:
        """An earlier name for `sets`, kept for code that was written against a release."""
        return self.sets

    @property
    def guesses_left(self) -> int:
        """How many more guesses may be played within the limit."""
        return len(self.boards) + _SPARE_GUESSES - len(self.guesses)

    @cached_property
    def open_boards(self) -> int:
        """How many boards are neither solved nor left without a word."""
        return int(np.count_nonzero(self.boards != CLOSED))

    @cached_property
    def sizes(self) -> Indices:
        """How many words each candidate set has."""
        return np.bincount(self.sets)

    @cached_property
    def fullest(self) -> Board:
        """The open board with most words. A tie goes to the first."""
        return int(np.where(self.boards == CLOSED, 0, self.sizes[self.boards]).argmax())

    @cached_property
    def starts(self) -> Indices:
        """Where in `words` each candidate set begins."""
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def sharers(self) -> Indices:
        """How many boards share each candidate set."""
        return np.bincount(self.boards[self.boards != CLOSED])

    @cached_property
    def weights(self) -> Floats:
        """The weight of each of `words`."""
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

    def win(self, word: Word) -> float:
        """The chance that any well-formed word solves a board now."""
        return float(self.wins[self.pool.index[word]]) if word in self.pool.index else 0.0

    @cached_property
    def legal(self) -> Mask:
        """Which words of the pool the difficulty allows on at least one open board."""
        if self.difficulty == ULTRA:
            return self.wins > 0
        legal = np.full(len(self.pool.words), self.difficulty == NORMAL)
        if self.difficulty == HARD:
            hard_mode = HardModeFilter(self.pool.scorer, np.arange(len(legal)))
            for word in self.words[self.starts]:
                shown = (hard_mode.demands(guess, self.pool.words[word]) for guess in self.guesses)
                legal |= hard_mode.allowed(frozenset().union(*shown))
        return legal

    def winners(self, dismissed: Collection[Word] = ()) -> Mask:
        """Which words of the pool are candidates worth suggesting.

        They are the presentable ones, or all the words of a set that has none of those.
        """
        offered = ~self.pool.mask(dismissed)[self.words]
        presentable = offered & self.pool.presentable[self.words]
        last_resort = np.bincount(self.sets, presentable)[self.sets] == 0
        winners = np.zeros(len(self.pool.words), np.bool_)
        winners[self.words[presentable | (offered & last_resort)]] = True
        return winners

    def choices(self, dismissed: Collection[Word] = ()) -> Mask:
        """Which words of the pool are worth suggesting: the legal probes, and `winners`."""
        probes = self.pool.probes & self.legal & ~(self.pool.vulgar | self.pool.mask(dismissed))
        return probes | self.winners(dismissed)
