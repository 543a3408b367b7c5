"""Explains a game of Perfect: why each strike was a mistake, and how the rest was forced."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game
from polydle.i18n import _, ngettext
from polydle.words.nouns import Board, Clue, Turn, Word
from polydle.words.phrases import capitals, shouted

if TYPE_CHECKING:
    from collections.abc import Iterator

_NAMED = 4
"""The most words that an explanation lists."""


def forced_board(game: Game, boards: list[Board]) -> Board:
    """The first of `boards` with one common word left. A Perfect deal always has one."""
    for board in boards:
        if game.coverage.forces(game.answers[board]):
            return board
    return boards[0]


def explain_strike(game: Game, turn: Turn) -> str:
    """Two sentences on why the move on `turn` was a strike, given what was known before it."""
    then, word = game.replayed(game.moves[:turn]), game.moves[turn]
    boards = then.open_boards()
    forced = forced_board(then, boards)
    # The word fits a board exactly when the clues cannot tell it from that board's answer.
    alike = game.dictionary.words(then.coverage.fitting(word, game.dictionary.common))
    fitted = [board for board in boards if then.answers[board] in alike]
    struck = [then.moves[strike] for strike in then.strikes] + [word]
    written = game.dictionary.written
    others = [written(other) for other in alike if other not in struck]
    chance = _(
        "Board {board} had to be {word}.",
        word=capitals(written(then.answers[forced])),
        board=forced + 1,
    )
    if not fitted:
        return _("{word} fitted no board.", word=capitals(written(word))) + " " + chance
    return _doubt(written(word), fitted[0], others) + " " + chance


def _doubt(word: Word, board: Board, others: list[Word]) -> str:
    """A sentence that names the other words which fitted a board as well as `word` did."""
    named, more = shouted(others[:_NAMED]), len(others) - _NAMED
    if more <= 0:
        # Translators: {others} is one word, or a list of them.
        return _(
            "{word} fitted board {board}, but so did {others}.",
            word=capitals(word),
            board=board + 1,
            others=named,
        )
    return ngettext(
        "{word} fitted board {board}, but so did {others} and {count} more.",
        "{word} fitted board {board}, but so did {others} and {count} more.",
        more,
        word=capitals(word),
        board=board + 1,
        others=named,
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
