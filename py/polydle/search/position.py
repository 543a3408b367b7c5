"""What is known of every board after some rows.

Boards that have had the same clues have the same candidates, and boards that have not share
none. So the words left fall into disjoint cells, and a row costs one pass over the pool however
many boards there are.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from polydle.search.arrays import Floats, Indices, Mask
from polydle.search.demands import Referee, demands
from polydle.search.patterns import PATTERN_OF, PATTERNS, WON
from polydle.search.pool import Pool
from polydle.words.clues import SKIPPED

CLOSED = -1
"""In place of a cell, for a board that is solved or that no word fits."""


@dataclass(frozen=True, eq=False)
class Position:
    pool: Pool
    hard: bool
    guesses: tuple[str, ...]
    words: Indices
    """The candidates of all open boards, cell by cell, the likeliest first in each."""
    cells: Indices
    """The cell of each of `words`."""
    boards: Indices
    """The cell of each board, or CLOSED."""

    @classmethod
    def start(
        cls,
        pool: Pool,
        boards: int = 1,
        rows: Iterable[tuple[str, Sequence[str]]] = (),
        hard: bool = False,
    ) -> "Position":
        """The position after `rows`, each a guess and a clue for every board."""
        words = pool.answers
        position = cls(pool, hard, (), words, np.zeros_like(words), np.zeros(boards, np.intp))
        for guess, clues in rows:
            position = position.after(guess, clues)
        return position

    def after(self, guess: str, clues: Sequence[str]) -> "Position":
        """The position one row on. The clue of a closed board is ignored."""
        seen = np.array([WON if clue == SKIPPED else PATTERN_OF[clue] for clue in clues], np.intp)
        wanted = np.where(
            (self.boards == CLOSED) | (seen == WON), -1, self.boards * PATTERNS + seen
        )
        outcomes = self.outcomes(guess)
        kept = np.flatnonzero(np.isin(outcomes, wanted))
        kept = kept[np.argsort(outcomes[kept], kind="stable")]
        found, cells = np.unique(outcomes[kept], return_inverse=True)
        boards = np.where(np.isin(wanted, found), np.searchsorted(found, wanted), CLOSED)
        guesses = (*self.guesses, guess)
        return replace(self, guesses=guesses, words=self.words[kept], cells=cells, boards=boards)

    def among(self, words: Collection[str]) -> "Position":
        """The start of a game, had the solver been told that its answers are among `words`."""
        kept = self.words[self.pool.mask(words)[self.words]]
        boards = self.boards if len(kept) else np.full_like(self.boards, CLOSED)
        return replace(self, words=kept, cells=np.zeros_like(kept), boards=boards)

    def outcomes(self, guess: str) -> Indices:
        """For each of `words`, one number for its cell and the pattern it gives `guess`."""
        outcomes: Indices = self.cells * PATTERNS + self.pool.scorer.patterns(guess, self.words)
        return outcomes

    def candidates(self, board: int) -> dict[str, float]:
        """The words that fit a board and their chances, likeliest first. Empty if it is closed."""
        fits = self.cells == self.boards[board]
        spelt = [self.pool.words[word] for word in self.words[fits]]
        return dict(zip(spelt, self.chances[fits].tolist(), strict=True))

    def members(self, cell: int) -> Indices:
        """The candidates in one cell, likeliest first."""
        return self.words[self.starts[cell] : self.starts[cell] + self.sizes[cell]]

    @property
    def guesses_left(self) -> int:
        """Before the limit of five more guesses than boards, which is Wordle's six for one."""
        return len(self.boards) + 5 - len(self.guesses)

    @cached_property
    def open_boards(self) -> int:
        return int(np.count_nonzero(self.boards != CLOSED))

    @cached_property
    def sizes(self) -> Indices:
        """How many words each cell has."""
        return np.bincount(self.cells)

    @cached_property
    def fullest(self) -> int:
        """The first of the open boards with most words."""
        return int(np.where(self.boards == CLOSED, 0, self.sizes[self.boards]).argmax())

    @cached_property
    def starts(self) -> Indices:
        """Where in `words` each cell begins."""
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def sharers(self) -> Indices:
        """How many boards each cell has."""
        return np.bincount(self.boards[self.boards != CLOSED])

    @cached_property
    def weights(self) -> Floats:
        return self.pool.weights[self.words]

    @cached_property
    def chances(self) -> Floats:
        """For each of `words`, the chance that it is the answer of one board of its cell."""
        return self.weights / np.bincount(self.cells, self.weights)[self.cells]

    @cached_property
    def wins(self) -> Floats:
        """For each word of the pool, the chance that it solves a board now.

        Answers are distinct, so k boards that share k words leave nothing to chance. The formula
        is exact there, for a board alone in its cell and for equal weights.
        """
        size, sharers = self.sizes[self.cells], self.sharers[self.cells]
        spare = np.maximum(size - sharers, 0) / np.maximum(size - 1, 1)
        claim = sharers * self.chances
        wins = np.zeros(len(self.pool.words))
        wins[self.words] = claim / (claim + (1 - self.chances) * spare)
        return wins

    def win(self, word: str) -> float:
        """The chance that any five letters solve a board now."""
        return float(self.wins[self.pool.index[word]]) if word in self.pool.index else 0.0

    @cached_property
    def legal(self) -> Mask:
        """The words of the pool that may be played: in hard mode, those that suit an open board."""
        legal = np.full(len(self.pool.words), not self.hard)
        if self.hard:
            referee = Referee(self.pool.scorer, np.arange(len(legal)))
            for word in self.words[self.starts]:
                shown = (demands(guess, self.pool.words[word]) for guess in self.guesses)
                legal |= referee.allowed(frozenset().union(*shown))
        return legal

    def winners(self, dismissed: Collection[str] = ()) -> Mask:
        """The candidates worth suggesting: the presentable ones, or all where a cell has none."""
        offered = ~self.pool.mask(dismissed)[self.words]
        presentable = offered & self.pool.presentable[self.words]
        last_resort = np.bincount(self.cells, presentable)[self.cells] == 0
        winners = np.zeros(len(self.pool.words), np.bool_)
        winners[self.words[presentable | (offered & last_resort)]] = True
        return winners

    def choices(self, dismissed: Collection[str] = ()) -> Mask:
        """Every word worth suggesting."""
        probes = self.pool.probes & self.legal & ~self.pool.mask(dismissed)
        return probes | self.winners(dismissed)
