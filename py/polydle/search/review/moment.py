"""One guess of a reviewed game, with what the player knew when they made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from polydle.protocol import BrokenClue
from polydle.search.core.arrays import Indices, Mask, evenly_spaced
from polydle.search.core.position import Position
from polydle.words.clues import GRAY, GREEN, copies_shown, score
from polydle.words.nouns import Board, Clue, Turn, Word

LIKELY = 0.05
"""A word is likely if it has at least this share of the weight of its board's likeliest."""
_SAMPLED = 100
"""The most words that are scored against every everyday word, to find one that splits them."""


def likely(position: Position) -> Mask:
    """Which of a position's `words` are likely."""
    heaviest = position.weights[position.starts][position.sets]
    return position.weights >= LIKELY * heaviest


@dataclass(frozen=True)
class Moment:
    """A guess, and the position before it. Nothing here depends on the colours that it got."""

    turn: Turn
    guess: Word
    position: Position
    clue_turns: Sequence[Turn]
    """The turn of each of the position's `guesses`. A strike takes a turn but is not among them."""

    @cached_property
    def likely(self) -> Mask:
        return likely(self.position)

    @cached_property
    def nearest(self) -> Board:
        """The open board nearest to being solved: its likeliest word has the best chance."""
        position = self.position
        chances = np.append(position.chances[position.starts], 0)
        return int(chances[position.boards].argmax())

    def likely_words(self, board: Board) -> list[Word]:
        """A board's likely words, the likeliest first."""
        position = self.position
        members = position.words[self.likely & (position.sets == position.boards[board])]
        return [position.pool.words[word] for word in members.tolist()]

    def chance(self, board: Board, word: Word) -> float:
        """The chance that a word is a board's answer."""
        position = self.position
        is_word = position.words == position.pool.index.get(word, -1)
        return float(position.chances[is_word & (position.sets == position.boards[board])].sum())

    def board_of(self, word: Word) -> Board | None:
        """The first open board that has this word among its candidates."""
        position = self.position
        sets = position.sets[position.words == position.pool.index.get(word, -1)]
        return int((position.boards == sets[0]).argmax()) if len(sets) else None

    def history(self, board: Board) -> list[tuple[Turn, Word, Clue]]:
        """An open board's rows. Any of its candidates gives the same clues as its answer."""
        position = self.position
        candidate = position.pool.words[position.members(position.boards[board])[0]]
        rows = zip(self.clue_turns, position.guesses, strict=False)
        return [(turn, guess, score(guess, candidate)) for turn, guess in rows]

    def words_left(self, word: Word) -> float:
        """How many likely words a guess can be expected to leave on an average open board."""
        position = self.position
        groups = np.unique(position.outcomes(word), return_inverse=True)[1]
        left = np.maximum(np.bincount(groups, self.likely), 1)[groups]
        left[position.words == position.pool.index.get(word, -1)] = 0
        total = (left * position.chances * position.sharers[position.sets]).sum()
        return float(total / position.open_boards)

    def is_familiar(self, word: Word) -> bool:
        """Whether a lesson may recommend a word: it is common, and not vulgar."""
        pool = self.position.pool
        at = pool.index.get(word)
        return at is not None and bool(pool.common[at] and pool.presentable[at])

    def is_everyday(self, word: Word) -> bool:
        """Whether a word is familiar, and among the best known too."""
        pool = self.position.pool
        return self.is_familiar(word) and bool(pool.everyday[pool.index[word]])

    def splitter(self, words: Sequence[Word]) -> Word | None:
        """The everyday word, allowed now, that gets the most different clues from `words`.

        Among equals it is the one likeliest to win, and then the weightiest.
        """
        position, pool = self.position, self.position.pool
        choices = np.flatnonzero(pool.everyday & pool.presentable & position.legal)
        if not len(choices):
            return None
        targets: Indices = np.array([pool.index[word] for word in words])
        targets = evenly_spaced(targets, min(len(targets), _SAMPLED))
        patterns = np.sort(pool.scorer.against(targets).patterns(choices), axis=1, kind="stable")
        groups = np.count_nonzero(patterns[:, 1:] != patterns[:, :-1], axis=1)
        tied = choices[groups == groups.max()]
        tied = tied[position.wins[tied] == position.wins[tied].max()]
        return pool.words[int(tied[pool.weights[tied].argmax()])]


def broken_clue(
    word: Word, history: Sequence[tuple[Turn, Word, Clue]], hard_mode_only: bool = False
) -> BrokenClue | None:
    """The plainest clue that rules `word` out on a board, or None if it fits them all.

    With `hard_mode_only`, only the clues that hard mode enforces count.
    """
    plainest_first = ["green", "missing"] + ([] if hard_mode_only else ["gray", "extra", "yellow"])
    broken = [
        clue
        for turn, guess, colours in history
        for clue in _broken_in_row(word, turn, guess, colours)
        if clue["fault"] in plainest_first
    ]
    return min(broken, key=lambda clue: plainest_first.index(clue["fault"]), default=None)


def _broken_in_row(word: Word, turn: Turn, guess: Word, colours: Clue) -> list[BrokenClue]:
    broken = []
    for at, (letter, colour) in enumerate(zip(guess, colours, strict=True)):
        shown = copies_shown(letter, guess, colours)
        if colour == GREEN and word[at] != letter:
            broken.append(BrokenClue(turn=turn, fault="green", letter=letter, number=at + 1))
        elif word.count(letter) < shown:
            broken.append(BrokenClue(turn=turn, fault="missing", letter=letter, number=shown))
        elif colour == GRAY and word.count(letter) > shown == 0:
            broken.append(BrokenClue(turn=turn, fault="gray", letter=letter, number=0))
        elif colour == GRAY and word.count(letter) > shown:
            broken.append(BrokenClue(turn=turn, fault="extra", letter=letter, number=shown))
        elif colour != GREEN and word[at] == letter:
            broken.append(BrokenClue(turn=turn, fault="yellow", letter=letter, number=at + 1))
    return broken
