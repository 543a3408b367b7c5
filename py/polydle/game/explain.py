"""Perfect, explained: why each strike was one, and how the rest was forced."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game
from polydle.words.phrases import capitals, shouted

if TYPE_CHECKING:
    from collections.abc import Iterator

_NAMED = 4


def forced_board(game: Game, boards: list[int]) -> int:
    """The first of `boards` with one common word left. A Perfect deal always has one."""
    for board in boards:
        if game.coverage.forces(game.answers[board]):
            return board
    return boards[0]


def explain_strike(game: Game, turn: int) -> str:
    """Why the move was a strike, from what was known before it."""
    then, word = game.replayed(game.moves[:turn]), game.moves[turn]
    boards = then.open_boards()
    forced = forced_board(then, boards)
    instead = f"board {forced + 1} was forced: {capitals(then.answers[forced])}."
    # The word fits a board exactly when the clues cannot tell it from that board's answer.
    alike = game.dictionary.words(then.coverage.fitting(word, game.dictionary.common))
    fitted = [board for board in boards if then.answers[board] in alike]
    if not fitted:
        return f"{capitals(word)} fitted no board, while {instead}"
    struck = [then.moves[strike] for strike in then.strikes] + [word]
    others = [other for other in alike if other not in struck]
    named = shouted(others[:_NAMED])
    if len(others) > _NAMED:
        named += f" and {len(others) - _NAMED:,} more"
    return (
        f"{capitals(word)} fitted board {fitted[0] + 1}, which still had {named}, while {instead}"
    )


class PlayOut:
    """The rest of a lost game, in an order in which each word was forced."""

    def __init__(self, lost: Game) -> None:
        self._game = lost.replayed(lost.clue_words() or lost.openers)
        self.boards: list[int] = []

    def steps(self) -> Iterator[None]:
        """Fills `boards`, a word at a time."""
        game = self._game
        waiting = game.open_boards()
        while waiting:
            board = forced_board(game, waiting)
            waiting.remove(board)
            self.boards.append(board)
            game.play(game.answers[board])
            yield None

    def forcing_clues(self, step: int) -> list[tuple[str, str, int]]:
        """The guesses that narrowed a step's word, each with its clue and the words it left."""
        game, dictionary = self._game, self._game.dictionary
        board = self.boards[step]
        rows = []
        words = dictionary.common
        for turn in game.coverage.telling_turns(game.answers[board]):
            guess, clue = game.moves[turn], game.clue(board, turn)
            narrowed = words & dictionary.fitting(guess, clue)
            if narrowed != words and turn < game.solved_on[board]:
                words = narrowed
                rows.append((guess, clue, dictionary.count(words)))
        return rows
