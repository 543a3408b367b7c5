"""The hints for one turn of a game. Looking at them is free, and each one taken is counted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.adviser import FAILED, PENDING, QUICK, Adviser, Question
from polydle.app.play import Play
from polydle.app.searches import SearchQueue
from polydle.game.candidates import Candidates, clue_rows
from polydle.words.phrases import capitals, ordinal

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.app.tasks import Task

COUNTS, BOARD, LETTER, GUESS = STEPS = ("counts", "board", "letter", "guess")
_OFFER = "Taking a hint, or opening the solver, marks this game as hinted."
_LISTED_BOARDS = 4
_SEARCHED_BOARDS = 32
_PATIENCE_MS = 1500


class Hints:
    """`point_at` is given the board that a hint is about."""

    def __init__(
        self,
        play: Play,
        searches: SearchQueue,
        new_task: Callable[[], Task],
        on_change: Callable[[], None],
        point_at: Callable[[int], object],
    ) -> None:
        self._play = play
        self._noun = "word" if play.puzzle.is_made else "common word"
        self._on_change = on_change
        self._point_at = point_at
        self._task = new_task()
        self._adviser = Adviser(play.game.dictionary, searches, new_task(), _PATIENCE_MS, on_change)
        self.reset()

    def reset(self) -> None:
        """A move makes every hint stale."""
        self._task.cancel()
        self._adviser.forget()
        self.is_open = False
        self.taken: list[str] = []
        """The steps paid for."""
        self.showing = ""
        self._candidates = Candidates(self._play.game)
        self._tightest: list[int] = []
        self._letter = ""
        self._certain_word = ""

    def resume(self, taken: list[str]) -> None:
        """Takes up a turn's hints again. A revealed letter is on its board, and another costs."""
        self.taken = [step for step in taken if step != LETTER]

    # What is on offer

    def steps(self) -> list[str]:
        """Those that would tell the player something."""
        game = self._play.game
        if game.required_word:
            return []
        open_boards, has_clues = game.open_boards(), bool(game.coverage.turns)
        useful = {
            COUNTS: has_clues,
            BOARD: has_clues and len(open_boards) > 1,
            LETTER: bool(self._letter)
            or any(not game.is_spelled_out(board) for board in open_boards),
            GUESS: True,
        }
        return [step for step in STEPS if useful[step]]

    def take(self, step: str) -> None:
        """Shows a step. Showing it again in the same turn is free."""
        if step not in self.taken:
            self.taken.append(step)
            self._play.take_hint()
        self.showing = step
        if self._tightest:
            self._work_out(self._tightest)
        elif step != COUNTS:
            self._task.run(self._candidates.tightest(_SEARCHED_BOARDS), self._work_out)
        self._on_change()

    def _work_out(self, tightest: list[int]) -> None:
        self._tightest = tightest
        if self.showing == BOARD:
            self._point_at(tightest[0])
        if LETTER in self.taken and not self._letter:
            self._reveal_letter()
        if GUESS in self.taken:
            self._suggest()
        self._on_change()

    def _reveal_letter(self) -> None:
        """On the board that the player has chosen, or else the one nearest to being solved."""
        game, chosen = self._play.game, self._play.focus()
        boards = ([] if chosen is None else [chosen]) + self._tightest + game.open_boards()
        board = next(board for board in boards if not game.is_spelled_out(board))
        at = self._candidates.most_telling_place(board)
        where = f" of board {board + 1}" if len(game.answers) > 1 else ""
        self._letter = (
            f"The {ordinal(at + 1)} letter{where} is {capitals(game.answers[board][at])}."
        )
        self._play.reveal(board, at)
        self._point_at(board)

    def _suggest(self) -> None:
        game, boards = self._play.game, self._tightest
        words = [self._candidates.words(board) for board in boards]
        if self._candidates.count(boards[0]) == 1:
            self._certain_word = game.dictionary.words(words[0])[0]
            return
        question = Question(
            {
                "kind": "rank",
                "pool": "wordle" if game.puzzle.is_made else "game",
                "difficulty": game.difficulty,
                "any_word": self._play.settings.is_on("any_word"),
                "strategy": "fewest",
                "boards": len(boards),
                "rows": clue_rows(game, boards),
                "dismissed": game.moves[-500:],
                "limit": 1,
            },
            words,
        )
        self._adviser.ask(question)

    # What the player sees

    def count(self, board: int) -> int | None:
        """The words left on a board, once that has been paid for."""
        shown = COUNTS in self.taken and not self._play.game.is_solved(board)
        return self._candidates.count(board) if shown else None

    def guess(self) -> str:
        suggestions = self._adviser.suggestions
        return self._certain_word or (suggestions[0]["word"] if suggestions else "")

    def is_working(self) -> bool:
        step = self.showing or COUNTS
        if step == GUESS and not self._certain_word:
            return self._adviser.state == PENDING or not self.guess()
        return step != COUNTS and not self._tightest

    def text(self) -> str:
        game = self._play.game
        if not self.showing:
            return "Hints begin after the first word." if game.required_word else _OFFER
        step = self.showing
        if step == COUNTS:
            return self._counts_text()
        if step == GUESS:
            guess = capitals(self.guess())
            return f"Try {guess}: {self._reason()}." if guess else "Looking for a guess…"
        if not self._tightest:
            return "Looking…"
        if step == LETTER:
            return self._letter
        count = self._candidates.count(self._tightest[0])
        left = (
            f"only one {self._noun} fits" if count == 1 else f"it has the fewest words, {count:,}"
        )
        return f"Look at board {self._tightest[0] + 1}: {left}."

    def _counts_text(self) -> str:
        boards, count = self._play.game.open_boards(), self._candidates.count
        left = capitals(self._noun[0]) + self._noun[1:] + "s left"
        if self._play.game.shows_one_board:
            return f"{left}: {count(boards[0]):,}."
        if len(boards) > _LISTED_BOARDS:
            return f"Each board now shows how many {self._noun}s fit it."
        listed = ", ".join([f"{count(board):,} on board {board + 1}" for board in boards])
        return f"{left}: {listed}."

    def _reason(self) -> str:
        adviser = self._adviser
        if self._certain_word:
            where = f" board {self._tightest[0] + 1}" if len(self._play.game.answers) > 1 else ""
            return f"no other {self._noun} fits{where}"
        if adviser.state == FAILED:
            return "a quick choice, as the solver is not available"
        if adviser.source == QUICK:
            return "a quick choice, while the solver works on a better one"
        return "the best so far" if adviser.state == PENDING else "the solver would play it"
