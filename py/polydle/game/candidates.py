"""The common words that still fit a game's boards, which is what hints are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game

if TYPE_CHECKING:
    from collections.abc import Iterator


class Candidates:
    """For one turn. All but `most_telling_place` follows from the clues alone."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._counts: dict[int, int] = {}

    def words(self, board: int) -> int:
        """A board's words, less any that were played and so cannot be its answer."""
        game = self._game
        struck = game.dictionary.set_of([game.moves[turn] for turn in game.strikes])
        return game.fitting(board, game.possible ^ struck)

    def count(self, board: int) -> int:
        if board not in self._counts:
            self._counts[board] = self._game.dictionary.count(self.words(board))
        return self._counts[board]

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

    def most_telling_place(self, board: int) -> int:
        """The position, not yet green, whose letter would leave the board fewest words.

        Of equals, a letter that has not been found is worth more than a yellow one.
        """
        game, dictionary = self._game, self._game.dictionary
        answer, words = game.answers[board], self.words(board)
        greens, loose = game.known(board)
        places = dictionary.traits_of(answer)
        return min(
            (dictionary.count(words & dictionary.having(places[at])), answer[at] in loose, at)
            for at in range(dictionary.length)
            if not greens[at]
        )[2]


def clue_rows(game: Game, boards: list[int]) -> list[tuple[str, list[str]]]:
    """The guesses that told any of these open boards something, each with their clues."""
    turns = game.telling_turns(boards)
    return [(game.moves[turn], [game.clue(board, turn) for board in boards]) for turn in turns]
