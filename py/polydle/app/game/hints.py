"""The hints for one turn of a game. Looking at them is free, and each one taken is counted."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from polydle.app.adviser import FAILED, PENDING, STAND_IN, Adviser, Question
from polydle.app.game.grid import Grid
from polydle.app.game.play import Play
from polydle.app.notice import Notice
from polydle.app.scope import Scope
from polydle.game.candidates import Candidates, clue_rows
from polydle.i18n import _, number_text
from polydle.words.hard_mode import ULTRA
from polydle.words.nouns import Board
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.protocol import RankRequest

COUNTS, BOARD, LETTER, GUESS = STEPS = ("counts", "board", "letter", "guess")
_OFFER = _("If you use any of these, your result will say that you had help.")
_LETTERS_ONLY = _(
    "A word here is not in our list, so the only hint is a letter. It counts as a hint."
)
_LISTED_BOARDS = 4
_SEARCHED_BOARDS = 32
_PATIENCE_MS = 1500


class Hints:
    """One turn's hints. The game drops them, with their scope, at the next move."""

    def __init__(self, scope: Scope, play: Play, grid: Grid) -> None:
        self.scope, self._play, self._grid = scope, play, grid
        self._made_for = self._position()
        self._task = scope.task()
        self._advising = scope.child()
        self._start_afresh()
        self._spoken = ""
        self.is_open = False
        self.showing = ""
        scope.on("take-hint", self.take)

    def _start_afresh(self) -> None:
        """Forget all that was worked out, as a revealed letter changes the words left."""
        self._advising = self.scope.child(self._advising)
        self._adviser: Adviser | None = None
        self._candidates = Candidates(self._play.game)
        self._tightest: list[int] = []
        """The open boards with the fewest words left, fewest first, once a step has needed them."""
        self._certain_board: Board | None = None
        """The board whose only word is the suggested guess, if there is one."""
        self._fitting_word = ""
        """A word that could solve a board, to suggest if the adviser ends with nothing."""

    def _position(self) -> object:
        game = self._play.game
        return (game, len(game.moves), game.over, game.difficulty)

    def is_stale(self) -> bool:
        """Whether the game has moved on, and needs new hints."""
        return self._made_for != self._position()

    @property
    def taken(self) -> list[str]:
        """The steps paid for."""
        return self._play.hints_this_turn()

    def settle(self, notice: Notice) -> None:
        """Have a screen reader say the text whenever it changes."""
        text = self.text() if self.is_open else ""
        if text and text != self._spoken:
            notice.say("", text)
        self._spoken = text

    # Taking a step

    def steps(self) -> list[str]:
        """The steps that would tell the player something."""
        game = self._play.game
        open_boards, has_clues = game.open_boards(), bool(game.coverage.turns)
        has_hidden_letters = any(not game.is_spelled_out(board) for board in open_boards)
        is_useful = {
            COUNTS: has_clues,
            BOARD: has_clues and len(open_boards) > 1,
            LETTER: LETTER in self.taken or has_hidden_letters,
            GUESS: True,
        }
        offered = [step for step in STEPS if is_useful[step] and self._is_true(step)]
        return [] if game.required_word else offered

    def _is_true(self, step: str) -> bool:
        """Whether a step can be trusted. All but a letter take the answers to be listed words."""
        return step == LETTER or not self._play.game.has_unlisted

    def offers_solver(self) -> bool:
        return not self._play.game.has_unlisted

    def take(self, step: str) -> None:
        """Show a step. Showing it again in the same turn is free."""
        if not self._is_true(step):
            return
        if step != LETTER:  # A letter is counted once it has been revealed.
            self._play.take_hint(step)
        self.showing = step
        if self._tightest:
            self._work_out(self._tightest)
        elif step != COUNTS and not self.is_stale():
            self._task.run(self._candidates.tightest(_SEARCHED_BOARDS), self._work_out)

    def _work_out(self, tightest: list[int]) -> None:
        self._tightest = tightest
        if self.showing == BOARD:
            self._grid.point_at(tightest[0])
        if self.showing == LETTER and LETTER not in self.taken:
            self._reveal_letter()
        elif GUESS in self.taken and not self._adviser:
            self._suggest()

    def _reveal_letter(self) -> None:
        """Reveal one on the board that the player has chosen, or else the nearest to solved."""
        game, chosen = self._play.game, self._play.focus()
        boards = ([] if chosen is None else [chosen]) + self._tightest + game.open_boards()
        board = next(board for board in boards if not game.is_spelled_out(board))
        self._play.reveal(board, self._candidates.most_telling_place(board))
        self._play.take_hint(LETTER)
        self._grid.point_at(board)
        self._start_afresh()

    def _suggest(self) -> None:
        """Find a guess. After a letter is revealed, it is a word that could solve that board."""
        game, hinted = self._play.game, self._candidates.board_with_unplayed_letter()
        boards = self._tightest if hinted is None else [hinted]
        if self._candidates.count(boards[0]) == 1:
            self._certain_board = boards[0]
            return
        words = [self._candidates.words(board) for board in boards]
        familiar = words[0] & game.dictionary.suggestible or words[0]
        self._fitting_word = game.dictionary.word(next(game.dictionary.indexes(familiar)))
        request: RankRequest = {
            "kind": "rank",
            "pool": "wordle" if game.puzzle.is_made else "game",
            "difficulty": game.difficulty,
            "any_word": self._play.settings.is_on("any_word"),
            "strategy": "fewest",
            "boards": len(boards),
            "rows": clue_rows(game, boards),
            "dismissed": game.moves[-500:],
            "limit": 1,
        }
        if hinted is not None:  # No row shows the letter, so the words that have it are listed.
            request["among"], request["difficulty"] = game.dictionary.words(words[0]), ULTRA
        question = Question(request, words)
        self._adviser = Adviser(self._advising, game.dictionary, question, _PATIENCE_MS)

    # What the player sees

    def shows_counts(self) -> bool:
        return COUNTS in self.taken

    def count(self, board: Board) -> int | None:
        """How many words are left on a board, once that has been paid for."""
        is_shown = self.shows_counts() and not self._play.game.is_solved(board)
        return self._candidates.count(board) if is_shown else None

    def guess(self) -> str:
        if self._certain_board is not None:
            return self._play.game.answers[self._certain_board]
        suggestions = self._adviser.suggestions if self._adviser else []
        if suggestions:
            return cast("str", suggestions[0]["word"])
        return self._fitting_word if self._adviser and self._adviser.state != PENDING else ""

    def is_working(self) -> bool:
        if self.showing == GUESS:
            return not self.guess() or bool(self._adviser and self._adviser.state == PENDING)
        if self.showing == LETTER:
            return LETTER not in self.taken
        return self.showing == BOARD and not self._tightest

    def text(self) -> str:
        if not self.showing:
            offer = _OFFER if self.offers_solver() else _LETTERS_ONLY
            return (
                _("Hints begin after the first word.") if self._play.game.required_word else offer
            )
        if self.showing == COUNTS:
            return self._counts_text()
        if self.showing == GUESS:
            return self._guess_text() if self.guess() else _("Looking for a guess…")
        if self.is_working():
            return _("Looking…")
        return self._letter_text() if self.showing == LETTER else self._board_text()

    def _board_text(self) -> str:
        board, count = self._tightest[0] + 1, self._candidates.count(self._tightest[0])
        if count > 1:
            return _(
                "Look at board {board}: it has the fewest words, {words}.", board=board, words=count
            )
        if self._play.puzzle.is_made:
            return _("Look at board {board}: only one word fits.", board=board)
        return _("Look at board {board}: only one common word fits.", board=board)

    def _letter_text(self) -> str:
        game = self._play.game
        board, at = divmod(game.revealed[-1], game.dictionary.length)
        letter = capitals(game.answers[board][at])
        if len(game.answers) == 1:
            return _("Letter {place} is {letter}.", place=at + 1, letter=letter)
        return _(
            "On board {board}, letter {place} is {letter}.",
            board=board + 1,
            place=at + 1,
            letter=letter,
        )

    def _counts_text(self) -> str:
        game, count = self._play.game, self._candidates.count
        boards, is_made = game.open_boards(), game.puzzle.is_made
        if len(boards) > _LISTED_BOARDS and is_made:
            return _("Each board now shows how many words fit it.")
        if len(boards) > _LISTED_BOARDS:
            return _("Each board now shows how many common words fit it.")
        if game.shows_one_board:
            counts = number_text(count(boards[0]))
        else:
            # Translators: an item of a list, as in "Words left: 12 on board 1, 3 on board 2."
            each = [
                _("{words} on board {board}", words=count(one), board=one + 1) for one in boards
            ]
            counts = ", ".join(each)
        if is_made:
            return _("Words left: {counts}.", counts=counts)
        return _("Common words left: {counts}.", counts=counts)

    def _guess_text(self) -> str:
        adviser, word = self._adviser, self._play.game.dictionary.in_sentence(self.guess())
        if not adviser:
            return self._certain_text(word)
        if not adviser.suggestions:
            return _("Try {word}: it could be an answer.", word=word)
        if adviser.state == FAILED:
            return _("Try {word}: a quick choice, as the solver is not available.", word=word)
        if adviser.source == STAND_IN:
            return _(
                "Try {word}: a quick choice, while the solver works on a better one.", word=word
            )
        if adviser.state == PENDING:
            return _("Try {word}: the best so far.", word=word)
        return _("Try {word}: the solver would play it.", word=word)

    def _certain_text(self, word: str) -> str:
        """The advice to play a board's only word."""
        board, is_made = (self._certain_board or 0) + 1, self._play.puzzle.is_made
        if self._play.puzzle.boards == 1:
            if is_made:
                return _("Try {word}: no other word fits.", word=word)
            return _("Try {word}: no other common word fits.", word=word)
        if is_made:
            return _("Try {word}: no other word fits board {board}.", word=word, board=board)
        return _("Try {word}: no other common word fits board {board}.", word=word, board=board)
