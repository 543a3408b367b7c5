"""The words that still fit a game's boards, from which its hints are made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game
from polydle.words.nouns import Board, Row, WordSet

if TYPE_CHECKING:
    from collections.abc import Iterator


class Candidates:
    """The words left on each board. It remembers counts, so make a new one as the game changes.

    Only `most_telling_place` gives away more than the clues and hints have shown.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._counts: dict[Board, int] = {}

    def words(self, board: Board) -> WordSet:
        """The words that fit a board's clues and revealed letters, less any strikes."""
        game = self._game
        struck = game.dictionary.set_of([game.moves[turn] for turn in game.strikes])
        words = game.fitting(board, game.possible ^ struck)
        for hinted, at in self._revealed():
            if hinted == board:
                words &= game.dictionary.having(game.dictionary.traits_of(game.answers[board])[at])
        return words

    def board_with_unplayed_letter(self) -> Board | None:
        """The open board, if any, with the latest revealed letter that no row has shown green."""
        game = self._game
        for board, at in self._revealed()[::-1]:
            greens, _ = game.coverage.known(game.answers[board])
            if not (game.is_solved(board) or greens[at]):
                return board
        return None

    def _revealed(self) -> list[tuple[Board, int]]:
        """The board and position of each letter that a hint has shown."""
        return [divmod(letter, self._game.dictionary.length) for letter in self._game.revealed]

    def count(self, board: Board) -> int:
        if board not in self._counts:
            self._counts[board] = self._game.dictionary.count(self.words(board))
        return self._counts[board]

    def tightest(self, limit: int) -> Iterator[list[Board] | None]:
        """The `limit` open boards with fewest words left, fewest first.

        It yields None after each short step, and last the boards. It stops early at a board with
        one word, since that word is then the best guess.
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

    def most_telling_place(self, board: Board) -> int:
        """The position, not yet green, whose letter would leave the board fewest words.

        A tie goes to a letter that the player has not seen, rather than a yellow one.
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


def clue_rows(game: Game, boards: list[Board]) -> list[Row]:
    """The rows that told any of these open boards something new, with a clue for each board."""
    turns = game.telling_turns(boards)
    return [(game.moves[turn], [game.clue(board, turn) for board in boards]) for turn in turns]
