"""Explains a game of Perfect: why each strike was a mistake, and how the rest was forced."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game
from polydle.words.nouns import Board, Clue, Turn, Word
from polydle.words.phrases import capitals, shouted

if TYPE_CHECKING:
    from collections.abc import Iterator

_NAMED = 4
"""The most words that an explanation lists."""
_FITTED_NO_BOARD = "{word} fitted no board, while board {forced} was forced: {answer}."
_FITTED_AMONG_FEW = (
    "{word} fitted board {board}, which still had {others}, "
    "while board {forced} was forced: {answer}."
)
_FITTED_AMONG_MANY = (
    "{word} fitted board {board}, which still had {others} and {more:,} more, "
    "while board {forced} was forced: {answer}."
)


def forced_board(game: Game, boards: list[Board]) -> Board:
    """The first of `boards` with one common word left. A Perfect deal always has one."""
    for board in boards:
        if game.coverage.forces(game.answers[board]):
            return board
    return boards[0]


def explain_strike(game: Game, turn: Turn) -> str:
    """A sentence on why the move on `turn` was a strike, given what was known before it."""
    then, word = game.replayed(game.moves[:turn]), game.moves[turn]
    boards = then.open_boards()
    forced = forced_board(then, boards)
    # The word fits a board exactly when the clues cannot tell it from that board's answer.
    alike = game.dictionary.words(then.coverage.fitting(word, game.dictionary.common))
    fitted = [board for board in boards if then.answers[board] in alike]
    struck = [then.moves[strike] for strike in then.strikes] + [word]
    others = [other for other in alike if other not in struck]
    if not fitted:
        sentence = _FITTED_NO_BOARD
    elif len(others) > _NAMED:
        sentence = _FITTED_AMONG_MANY
    else:
        sentence = _FITTED_AMONG_FEW
    return sentence.format(
        word=capitals(word),
        board=fitted[0] + 1 if fitted else None,
        others=shouted(others[:_NAMED]),
        more=len(others) - _NAMED,
        forced=forced + 1,
        answer=capitals(then.answers[forced]),
    )


class PlayOut:
    """The rest of a lost game, in an order in which each word was forced."""

    def __init__(self, lost: Game) -> None:
        self._game = lost.replayed(lost.clue_words() or lost.openers)
        self.boards: list[Board] = []

    def steps(self) -> Iterator[None]:
        """Plays the rest of the game, one word a step, and lists each word's board in `boards`."""
        game = self._game
        waiting = game.open_boards()
        while waiting:
            board = forced_board(game, waiting)
            waiting.remove(board)
            self.boards.append(board)
            game.play(game.answers[board])
            yield None

    def forcing_clues(self, step: int) -> list[tuple[Word, Clue, int]]:
        """The guesses that narrowed a step's board, each with its clue and how many words fit."""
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
