"""One open game: typing, its clock, hints taken, and keeping its save in step with other tabs."""

from __future__ import annotations

from polydle.app.results import Results
from polydle.app.saves import Save, Saves
from polydle.game.game import PLAYING, WON, Game
from polydle.game.modes import OBSCURE, STRIKE
from polydle.game.puzzle import Puzzle
from polydle.game.stats import Result
from polydle.words.clues import spoken
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import counted

UNKNOWN, REPEATED, MISFIT = "unknown", "repeated", "misfit"
_CLOCK_SLACK = 5000
_IS_OBSCURE = " is obscure: no clue and no strike."


class Play:
    """Time arrives as `now`, in milliseconds of wall time."""

    def __init__(
        self, puzzle: Puzzle, save: Save, dictionary: Dictionary, saves: Saves, results: Results
    ) -> None:
        self.puzzle = puzzle
        self.game = Game(puzzle, save.answers, save.opener, dictionary)
        self.game.play_all(save.moves)
        self.typed = self.game.required_word
        self.selected: int | None = None
        self._elapsed, self._at, self.hints = save.elapsed, save.at, save.hints
        self._saves = saves
        self._results = results
        self._stored = saves.text(puzzle)
        if self.over:
            self._store()  # Completes a finish that a full store or an import cut short.

    @property
    def over(self) -> bool:
        return self.game.status != PLAYING

    @property
    def seconds(self) -> int:
        return self._elapsed // 1000

    def result(self) -> Result:
        game = self.game
        won, guesses, strikes = game.status == WON, len(game.moves), len(game.strikes)
        return Result(self.puzzle.when, won, guesses, self.seconds, strikes, self.hints)

    def focus(self) -> int | None:
        """The board that the player is working on: the selected one, or the only one."""
        return 0 if self.puzzle.boards == 1 else self.selected

    # Typing

    def type_letter(self, letter: str, now: int) -> None:
        if self.game.required_word:
            raise BadInput(self.game.refusal(letter))
        if not self.over:
            self._start_clock(now)
            self.typed = (self.typed + letter)[: self.game.dictionary.length]

    def type_word(self, word: str, now: int) -> None:
        self._start_clock(now)
        self.typed = self.game.required_word or word

    def erase(self) -> None:
        self.typed = self.game.required_word or self.typed[:-1]

    def flag(self, warn: bool) -> tuple[str, str]:
        """What is amiss with the word typed: its kind, and a sentence."""
        game, word, board = self.game, self.typed, self.focus()
        if len(word) < game.dictionary.length or game.required_word:
            return "", ""
        refusal = game.refusal(word)
        if refusal:
            return (REPEATED if word in game.moves else UNKNOWN), refusal
        if game.mode.verdict_on_miss(word, game.dictionary) == OBSCURE:
            return OBSCURE, word.upper() + _IS_OBSCURE
        if warn and board is not None and not game.is_solved(board):
            fitting = game.fitting(board, game.dictionary.everything)
            if not fitting & game.dictionary.set_of([word]):
                target = "the clues" if self.puzzle.boards == 1 else f"board {board + 1}"
                return MISFIT, f"{word.upper()} cannot fit {target}."
        return "", ""

    def submit(self, now: int) -> None:
        word = self.typed
        self.sync()
        refusal = self.game.refusal(word)
        if refusal:
            raise BadInput(refusal)
        self._start_clock(now)
        self.tick(now)
        self.game.play(word)
        self.typed = ""
        self._store()
        if self.over:
            self._saves.prune()

    def take_hint(self, now: int) -> None:
        self.sync()
        if not self.over:
            self._start_clock(now)
            self.hints += 1
            self._store()

    def last_move(self) -> tuple[str, str]:
        """What the last move did: a line to show, and more to say aloud."""
        game, board = self.game, self.focus()
        turn = len(game.moves) - 1
        word = game.moves[turn].upper()
        left = counted(game.left, "board") + " left."
        if game.verdicts[turn] == STRIKE:
            return f"{word} is strike {len(game.strikes)} of {game.mode.strike_limit}.", left
        if game.verdicts[turn] == OBSCURE:
            return word + _IS_OBSCURE, left
        if board is not None and game.row_count(board) > turn:
            left += f" Board {board + 1}, {spoken(word, game.clue(board, turn))}."
        if game.solved and game.solved_on[game.solved[-1]] == turn:
            return f"{word} solves board {game.solved[-1] + 1}.", left
        return "", f"{word} solves no board. {left}"

    # The clock

    def tick(self, now: int) -> bool:
        """Runs the clock on to `now`. True if the device's was set back, which costs nothing."""
        if not self._at or self.over:
            return False
        set_back = now < self._at - _CLOCK_SLACK
        self._elapsed += max(0, now - self._at)
        self._at = now
        if set_back and self.puzzle.mode.timed:
            self.sync()
            self._store()
        return set_back

    def _start_clock(self, now: int) -> None:
        if not self._at:
            self.sync()
            self._at = self._at or now
            if self.puzzle.mode.timed:
                self._store()

    # The save

    def sync(self) -> bool:
        """Takes in what another tab stored, keeping our own moves too. True if there was any."""
        text = self._saves.text(self.puzzle)
        if text == self._stored:
            return False
        theirs = self._saves.load(self.puzzle)
        self._stored = self._saves.text(self.puzzle)
        if theirs is None:
            return False
        game = self.game
        both = theirs.merged(self._save())
        if both.answers != game.answers or both.moves[: len(game.moves)] != game.moves:
            game = self.game = Game(self.puzzle, both.answers, both.opener, game.dictionary)
        game.play_all(both.moves[len(game.moves) :])
        ended_there = self.over and game.moves == theirs.moves
        kept = theirs if ended_there else both
        self._elapsed, self._at, self.hints = kept.elapsed, kept.at, kept.hints
        if self.over or (self.typed == game.opener and game.moves):
            self.typed = ""
        if game.moves != theirs.moves or self.hints != theirs.hints:
            self._store()
        return True

    def _save(self) -> Save:
        game = self.game
        return Save(game.answers, game.opener, game.moves, self._elapsed, self._at, self.hints)

    def _store(self) -> None:
        if self.over:
            self._results.record(self.puzzle, self.result())
        self._stored = self._save().encode()
        self._saves.store(self.puzzle, self._stored, self.over)
