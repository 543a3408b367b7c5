"""One guess of a review. It opens onto the words of that turn, and answers "what if?"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.review import Review
from polydle.app.review_subjects import Subject
from polydle.app.searches import SearchQueue
from polydle.browser import dom
from polydle.reading.finished import checked_word
from polydle.ui.kit.groups import Charts
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View
from polydle.ui.review import wording
from polydle.words.clues import score
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.protocol import ReviewRow, RivalMove

_COLOURED_BOARDS = 8
"""With more open, a row shows the colours of those that it changed most."""
_NAMED_TURNS = 12
_LISTED_MOVES = 40


def move_rows(moves: list[RivalMove]) -> list[Element]:
    return [picture_row(move["word"], move["clue"]) for move in moves]


class RowView(View):
    def __init__(
        self, subject: Subject, turn: int, row: ReviewRow, charts: Charts, searches: SearchQueue
    ) -> None:
        super().__init__("review-row")
        self._subject, self._turn, self._row = subject, turn, row
        self._charts = charts
        self._searches = searches
        self._panel: View | None = None
        self._what_if: Review | None = None
        many, verdict = len(subject.numbers) > 1, subject.verdicts[turn]
        self.attribute(ROOT, "data-value", str(turn))
        self.fill(
            "guess", [picture_row(row["word"], "" if many else subject.clue(0, turn), verdict)]
        )
        for name, value in (("skill", row.get("skill")), ("luck", row.get("luck"))):
            self.text(name, wording.score(value))
            self.style(name + "-meter", "--share", f"{value or 0:.0f}%")
        self.text("summary", wording.summary(row, subject))
        self.text("remark", wording.remark(row, verdict, subject))
        self.show("details", bool(row["boards"]))
        if many:
            self.fill("boards", [self._board(*entry) for entry in _most_changed(row)])
            unseen = len(row["boards"]) - _COLOURED_BOARDS
            self.text("other-boards", f"And {unseen:,} more, under Compare." if unseen > 0 else "")
        elif 0 < row["after"] < row["before"] and turn < _NAMED_TURNS:
            left = charts.words(subject.words(0, turn + 1), answer=self._answer(0))
            self.fill("left", [left])

    def stop(self) -> None:
        if self._what_if:
            self._what_if.cancel()

    def _board(self, board: int, before: int, after: int, won: bool) -> Element:
        view, subject = View("review-board"), self._subject
        clue = subject.clue(board, self._turn)
        view.fill("clue", [picture_row("", clue)] if clue else [])
        view.text("words", wording.board_change(subject.numbers[board], before, after, won))
        return view.root

    def _answer(self, board: int) -> str:
        return self._subject.answers[board] if self._subject.answers else ""

    # The words of this turn

    def compare(self) -> None:
        """Drawn when it is first opened, as it takes a moment."""
        if self._panel is None:
            self._panel = panel = View("comparison")
            numbers, boards = self._subject.numbers, self._row["boards"]
            options = [
                dom.make(
                    "option", wording.board_change(numbers[b[0]], *b[1:]), {"value": str(b[0])}
                )
                for b in boards
            ]
            panel.fill("board", options)
            panel.show("boards", len(numbers) > 1)
            self.part("details").append(panel.root)
            self.choose_board()

    def choose_board(self) -> None:
        panel, subject, row = self._panel, self._subject, self._row
        assert panel
        board = int(panel.part("board").value)
        words, answer = subject.words(board, self._turn), self._answer(board)
        count = counted(subject.dictionary.count(words), subject.noun)
        panel.text("count", f"Before this guess: {count}")
        panel.fill("words", [self._charts.words(words, answer=answer)])
        best = row.get("best", row["word"])
        panel.show("solvers", best != row["word"])
        for part, word in (("yours", row["word"]), ("best", best)):
            panel.text(part + "-word", capitals(word))
            wanted = part == "yours" or best != row["word"]
            panel.fill(part, [self._charts.groups(word, words, answer)] if wanted else [])

    # What if?

    def ask_what_if(self) -> None:
        panel, subject = self._panel, self._subject
        assert panel
        self.stop()
        panel.fill("played-out", [])
        try:
            word = checked_word(panel.part("word").value, subject.dictionary)
            request = subject.what_if(self._turn, word)
        except BadInput as problem:  # The page's own message is far above, out of sight.
            panel.text("verdict", str(problem))
            raise
        topic = f"what if {self._turn}"
        self._what_if = Review(request, self._searches, self._draw_what_if, topic)
        self._what_if.start()
        panel.part("word").blur()  # A phone's keyboard would cover the reply.
        self._draw_what_if()

    def _draw_what_if(self) -> None:
        panel, review, subject = self._panel, self._what_if, self._subject
        assert panel and review
        panel.boolean("verdict", "aria-busy", review.working)
        if not review.done:
            panel.text("verdict", review.status())
            return
        word, moves = review.rows[0]["word"], review.rival
        panel.text("verdict", wording.what_if(review, self._turn, subject))
        if len(subject.answers) == 1:
            shown = [picture_row(word, score(word, subject.answers[0]))] + move_rows(moves)
        else:
            words = [move["word"] for move in moves[:_LISTED_MOVES]]
            text = capitals(" ".join(words)) + "…" * (len(moves) > _LISTED_MOVES)
            shown = [dom.make("p", text, {"class": "aside", "translate": "no"})]
        panel.fill("played-out", shown)
        dom.bring_into_view(panel.part("verdict"), panel.part("played-out"))


def _most_changed(row: ReviewRow) -> list[tuple[int, int, int, bool]]:
    boards = row["boards"]
    ranks = sorted([(not b[3], b[2] / b[1], at) for at, b in enumerate(boards)])
    return [boards[at] for at in sorted([rank[2] for rank in ranks[:_COLOURED_BOARDS]])]
