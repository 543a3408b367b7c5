"""One turn of a review, opened up: the player's guess beside the solver's, and "what if?"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review import wording
from polydle.app.late.review.naming import may_name
from polydle.app.review import Review
from polydle.app.scope import Scope
from polydle.app.split import Split
from polydle.app.subject import Subject
from polydle.reading.finished import checked_word
from polydle.words.errors import BadInput
from polydle.words.nouns import Board, Turn

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow


class Comparison:
    """The words of one turn, as the player's guess and the solver's would each split them."""

    def __init__(self, scope: Scope, subject: Subject, turn: Turn, row: ReviewRow) -> None:
        self._scope, self._subject, self.odds = scope, subject, subject.odds()
        self.turn, self.row = turn, row
        self._asking = scope.child()
        self.what_if: Review | None = None
        self._problem = ""
        self.is_open = True
        self.choose(row["boards"][0][0])

    def choose(self, board: Board) -> None:
        """Compare on a board: the words that fitted it, and how each guess would split them."""
        subject, guess = self._subject, self.row["word"]
        self.board, self.words = board, subject.words(board, self.turn)
        self.answer = subject.answers[board] if subject.answers else ""
        self.words_after = subject.words(board, self.turn + 1)
        best = self.row.get("best", guess)
        best = best if may_name(best, subject) else guess
        self.splits = [
            Split(self._scope, self.odds, self.words, word, self.answer)
            for word in ([guess] if best == guess else [guess, best])
        ]

    def resume(self, earlier: Comparison) -> None:
        """Take up where the player left this turn on an earlier visit to the review."""
        self.is_open, self.what_if = earlier.is_open, earlier.what_if
        if earlier.board != self.board:
            self.choose(earlier.board)
        if earlier.what_if and not earlier.what_if.done:
            self.what_if = Review(self._asking, earlier.what_if.request)

    def ask_what_if(self, text: str) -> None:
        self._asking, self.what_if = self._scope.child(self._asking), None
        try:
            word = checked_word(text, self._subject.dictionary)
            self.what_if = Review(self._asking, self._subject.what_if(self.turn, word))
        except BadInput as problem:  # The page's own message is far above, out of sight.
            self._problem = str(problem)
            raise

    @property
    def has_played_out(self) -> bool:
        return bool(self.what_if and self.what_if.done)

    def what_if_text(self) -> str:
        review = self.what_if
        if not review:
            return self._problem
        return wording.what_if(review, self.turn, self._subject) if review.done else review.status()
