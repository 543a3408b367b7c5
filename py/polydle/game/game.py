"""A game: a puzzle, its answers and the moves. Everything else is derived from those."""

from __future__ import annotations

from polydle.game.coverage import NEVER, Coverage
from polydle.game.modes import CLUE, STRIKE
from polydle.game.puzzle import Puzzle
from polydle.words.clues import score
from polydle.words.dictionary import Dictionary
from polydle.words.phrases import in_words

PLAYING, WON, LOST = "playing", "won", "lost"


class Game:
    """Moves are only ever added, and adding one costs the same at any size of game."""

    def __init__(
        self, puzzle: Puzzle, answers: list[str], opener: str, dictionary: Dictionary
    ) -> None:
        self.puzzle = puzzle
        self.mode = puzzle.mode
        self.answers = answers
        self.opener = opener
        self.dictionary = dictionary
        self.moves: list[str] = []
        self.verdicts: list[str] = []
        self.strikes: list[int] = []
        """The turns that were strikes."""
        self.solved: list[int] = []
        """The solved boards, in the order solved."""
        self.solved_on = [NEVER] * len(answers)
        """The turn that solved each board."""
        self.coverage = Coverage(dictionary)
        self._board_of = dict(zip(answers, range(len(answers))))

    @property
    def left(self) -> int:
        return len(self.answers) - len(self.solved)

    @property
    def status(self) -> str:
        if not self.left:
            return WON
        return LOST if 0 < self.mode.strike_limit <= len(self.strikes) else PLAYING

    @property
    def required_word(self) -> str:
        """The opener, until it has been played."""
        return "" if self.moves else self.opener

    def is_solved(self, board: int) -> bool:
        return self.solved_on[board] != NEVER

    def open_boards(self) -> list[int]:
        return [board for board, turn in enumerate(self.solved_on) if turn == NEVER]

    def refusal(self, word: str) -> str | None:
        """Why `word` cannot be played now, if it cannot. A refusal costs nothing."""
        if self.status != PLAYING:
            return "This game is over."
        if self.required_word not in ("", word):
            return f"Press Enter to begin with {self.opener.upper()}."
        if len(word) < self.dictionary.length:
            return f"A guess needs {in_words(self.dictionary.length)} letters."
        if word in self.moves:
            return f"You have already played {word.upper()}."
        if not self.dictionary.is_valid(word):
            return f"{word.upper()} is not in the word list."
        return None

    def play(self, word: str) -> None:
        """Makes a move that `refusal` allows."""
        turn = len(self.moves)
        board = self._board_of.get(word)
        if board is not None and self.solved_on[board] == NEVER:
            self.solved_on[board] = turn
            self.solved.append(board)
            verdict = CLUE
        elif word == self.opener:
            verdict = CLUE
        else:
            verdict = self.mode.verdict_on_miss(word, self.dictionary)
        if verdict == CLUE:
            self.coverage.add(word, turn)
        elif verdict == STRIKE:
            self.strikes.append(turn)
        self.moves.append(word)
        self.verdicts.append(verdict)

    def replayed(self, moves: list[str]) -> Game:
        """The same deal after other moves, up to the one that ends the game."""
        game = Game(self.puzzle, self.answers, self.opener, self.dictionary)
        game.play_all(moves)
        return game

    def play_all(self, moves: list[str]) -> None:
        boards, limit = len(self.answers), self.mode.strike_limit or NEVER
        for word in moves:
            if len(self.solved) == boards or len(self.strikes) == limit:
                return
            self.play(word)

    def row_count(self, board: int) -> int:
        """A solved board takes no more rows."""
        return min(self.solved_on[board] + 1, len(self.moves))

    def clue(self, board: int, turn: int) -> str:
        """A row's colours, or "" for a row that gives none."""
        return score(self.moves[turn], self.answers[board]) if self.verdicts[turn] == CLUE else ""

    def telling_rows(self, board: int) -> list[int]:
        """The turns left on a folded board: those that told it something, strikes and the last."""
        last = self.row_count(board) - 1
        turns = self.coverage.telling_turns(self.answers[board])
        turns = [turn for turn in turns + self.strikes if turn < last]
        return (sorted(turns) if self.strikes else turns) + [last] * (last >= 0)

    def fitting(self, board: int, words: int) -> int:
        """Those of `words` that fit a board's clues."""
        return self.coverage.fitting(self.answers[board], words)

    def clue_words(self) -> list[str]:
        """The moves that gave clues."""
        return [word for word, verdict in zip(self.moves, self.verdicts) if verdict == CLUE]
