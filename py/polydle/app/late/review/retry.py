"""Try that turn again: the player makes one guess from a position of a reviewed game.

It is only a "what if?" with a keyboard, so it stores nothing and touches no statistics.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.app import App
from polydle.app.key_marks import KeyMarks
from polydle.app.late.review import explaining, wording
from polydle.app.late.review.naming import named
from polydle.app.late.review.sheet_subject import subject_of
from polydle.app.late.review.sound_play import has_solved
from polydle.app.review import Review
from polydle.app.routes import Route
from polydle.app.screen import Screen, is_typing
from polydle.game.rules import CLUE
from polydle.i18n import _
from polydle.solver.deduce import letter_colours
from polydle.words.clues import GREEN, YELLOW
from polydle.words.errors import BadInput, quoted
from polydle.words.nouns import Board, BoardRow, Turn
from polydle.words.phrases import capitals, too_short

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow

BOARDS_AT_A_TIME = 32
_MARKED_BOARDS = 8
"""The keys show the colours of this many boards at most."""
_THE_SAME = 2
"""A difference in skill that is within the error of the estimates."""
_AS_GOOD_AS_THE_SOLVER = 98


class RetryScreen(Screen):
    """The boards as they stood before a turn, a guess being typed, and then how it compares."""

    name = "retry"
    title = _("Try that turn again")

    def __init__(self, app: App, route: Route) -> None:
        self.review_route = route.but(turn=None)
        self.subject = subject = subject_of(self.review_route, app.data, app.today)
        self.turn = self._turn_named(route.turn or "")
        super().__init__(app.new_scope())
        self.app = app
        self.boards = subject.open_boards(self.turn)
        self.typed = ""
        self.attempt: Review | None = None
        """The judging of the new guess, once it has been made."""
        self._judging = self.scope.child()
        self.played: ReviewRow | None = None
        """What the review made of the guess that was really played."""
        self._judge_what_was_played()
        self.scope.on("key", self._press)
        self.scope.on("again", self._start_again)

    def _turn_named(self, number: str) -> Turn:
        guesses = self.subject.guesses
        turn = int(number) - 1 if number.encode().isdigit() and len(number) < 6 else -1
        if not 0 <= turn < len(guesses):
            raise BadInput(_("This game has no guess {turn} to try again.", turn=quoted(number)))
        if guesses[turn] in self.subject.request.get("opener", []):
            raise BadInput(
                _("Guess {turn} was played for you, so it cannot be tried again.", turn=turn + 1)
            )
        return turn

    def _judge_what_was_played(self) -> None:
        """Take its row from the review that the player came from, or else ask for it."""
        for left in self.app.left_reviews:
            if left.subject.is_same_as(self.subject):
                self._note_played(left.review.rows[self.turn])
                return
        request = self.subject.what_if(self.turn, self.subject.guesses[self.turn])
        request["no_rival"] = True
        review: Review = Review(self.scope, request, lambda: self._note_played(review.rows[0]))

    def _note_played(self, row: ReviewRow) -> None:
        """Keep the row, and make sure that the board of its mistake is among those shown."""
        self.played = row
        board = row["mistake"].get("board") if "mistake" in row else None
        if board is not None and board in self.boards[BOARDS_AT_A_TIME:]:
            self.boards = [board] + [other for other in self.boards if other != board]

    # The position

    def rows(self, board: Board) -> list[BoardRow]:
        return self.subject.rows_before(board, self.turn)

    def key_marks(self) -> KeyMarks:
        alphabet, boards = self.subject.dictionary.alphabet, self.boards[:_MARKED_BOARDS]
        played = zip(self.subject.guesses[: self.turn], self.subject.verdicts)
        tried = set("".join([word for word, verdict in played if verdict == CLUE]))
        marks = KeyMarks([letter in tried for letter in alphabet], len(self.boards), 0)
        for place, board in enumerate(boards):
            known = letter_colours(self.rows(board), alphabet)
            lit = {at: known[c] for at, c in enumerate(alphabet) if known[c] in (YELLOW, GREEN)}
            marks.add(place, self.subject.numbers[board], lit)
        return marks

    # Guessing

    def on_key(self, key: str, focused: str) -> bool:
        if not is_typing(key, self.subject.dictionary.alphabet):
            return False
        self._press(key)
        return True

    def _press(self, key: str) -> None:
        dictionary = self.subject.dictionary
        self.app.notice.say()
        if self.attempt and key == "enter":
            return  # A second press of Enter must not take the verdict away.
        if self.attempt:
            self._start_again()
        if key == "enter":
            self._submit()
        elif key == "backspace":
            self.typed = self.typed[:-1]
        else:
            self.typed = dictionary.letters_in(self.typed + key)[: dictionary.length]

    def _submit(self) -> None:
        dictionary, word = self.subject.dictionary, self.typed
        if len(word) < dictionary.length:
            raise BadInput(too_short(dictionary.length))
        if not dictionary.is_valid(word):
            raise BadInput(_("{word} is not in the word list.", word=capitals(word)))
        self.attempt = Review(self._judging, self.subject.what_if(self.turn, word), self._announce)

    def _announce(self) -> None:
        self.app.notice.say("", f"{self.verdict()} {self.remark()}")
        self.app.cue("reveal", "outcome")

    def _start_again(self) -> None:
        self._judging = self.scope.child(self._judging)
        self.attempt, self.typed = None, ""

    # How it compares

    @property
    def tried(self) -> ReviewRow | None:
        """The row of the new guess, once it has been judged."""
        return self.attempt.rows[0] if self.attempt and self.attempt.rows else None

    def verdict(self) -> str:
        """How the new guess compares with the one that was played, or what is being waited for."""
        tried, played = self.tried, self.played
        if tried is None:
            return self.attempt.status() if self.attempt else ""
        if "skill" not in tried:
            return _("That guess has no score.")
        if tried["skill"] >= _AS_GOOD_AS_THE_SOLVER:
            return _("You matched the solver.")
        if played is None or "skill" not in played:
            return _(
                "{word} scores {skill} for skill.",
                word=self.subject.dictionary.in_sentence(tried["word"]),
                skill=wording.score(tried["skill"]),
            )
        gain = tried["skill"] - played["skill"]
        old = self.subject.dictionary.in_sentence(played["word"])
        if tried["word"] == played["word"]:
            return _("That is what you played in the game.")
        if abs(gain) < _THE_SAME:
            return _("About the same as {word}.", word=old)
        if gain > 0:
            return _("Better than {word}.", word=old)
        if has_solved(tried):
            return _("It is right, but {word} was the better bet.", word=old)
        return _("Not as good as {word}.", word=old)

    def remark(self) -> str:
        """The new guess's line, and how the game would have gone on."""
        attempt, tried = self.attempt, self.tried
        if not (attempt and tried):
            return ""
        is_void = tried["word"] in attempt.request.get("void", [])
        notes = [_("It would have got no clues.")] if is_void else []
        notes.append(explaining.row_line(self.turn, tried, CLUE, self.subject))
        if attempt.done and attempt.rival and "skill" in tried:
            notes.append(wording.solvers_finish(self.turn + 1 + len(attempt.rival)))
        return " ".join(notes)

    def comparison(self) -> list[tuple[str, str, float | None]]:
        """The new guess, the game's and the solver's, each as a label, a word and its skill."""
        tried, played = self.tried, self.played
        if tried is None:
            return []
        # Translators: heads a row of a table: the guess that the player has just tried.
        lines = [(_("Now"), tried["word"], tried.get("skill"))]
        if played:
            lines.append((_("In the game"), played["word"], played.get("skill")))
        if "best" in tried and "skill" in tried:
            lines.append((_("The solver"), named(tried["best"], self.subject), 100))
        return lines
