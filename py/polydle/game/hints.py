"""Hints in three steps, worked out from the clues alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game

if TYPE_CHECKING:
    from collections.abc import Iterator

COUNTS, BOARD, GUESS = 1, 2, 3


class Outlook:
    """The common words that fit each open board at one turn."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.counts: dict[int, int] = {}

    def words(self, board: int) -> int:
        """A board's words, less any that were played and so cannot be its answer."""
        game = self._game
        struck = game.dictionary.set_of([game.moves[turn] for turn in game.strikes])
        return game.fitting(board, game.dictionary.common ^ struck)

    def count(self, board: int) -> int:
        if board not in self.counts:
            self.counts[board] = self._game.dictionary.count(self.words(board))
        return self.counts[board]

    def tightest(self, limit: int) -> Iterator[list[int] | None]:
        """In short steps, the `limit` open boards with fewest words, fewest first.

        It stops at a board with one word, which needs no search.
        """
        best: list[tuple[int, int]] = []
        for board in self._game.open_boards():
            entry = (self.count(board), board)
            if len(best) < limit or entry < best[-1]:
                best = sorted(best + [entry])[:limit]
            if best[0][0] == 1:
                break
            yield None
        yield [board for _, board in best]


def clue_rows(game: Game, boards: list[int]) -> list[tuple[str, list[str]]]:
    """The guesses that told any of these open boards something, each with their clues."""
    told: set[int] = set()
    for board in boards:
        told.update(game.coverage.telling_turns(game.answers[board]))
    turns = [turn for turn in game.coverage.turns if turn in told]
    return [(game.moves[turn], [game.clue(board, turn) for board in boards]) for turn in turns]
