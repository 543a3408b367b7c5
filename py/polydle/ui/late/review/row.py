"""One guess of a review, which opens onto the words of that turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.review import wording
from polydle.app.late.review.comparison import Comparison
from polydle.app.late.review.explaining import row_line
from polydle.app.late.review.naming import named
from polydle.app.late.review.screen import ReviewScreen
from polydle.app.review import Review
from polydle.app.subject import Subject
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, ngettext
from polydle.ui.kit.charts import SplitView, word_line
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.words import written
from polydle.words.clues import score
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.protocol import ReviewRow, RivalMove

_LISTED_MOVES = 40


def move_rows(moves: list[RivalMove], subject: Subject) -> list[Element]:
    """The solver's moves on one board."""
    return [picture_row(named(move["word"], subject), move["clue"]) for move in moves]


class RowView(View):
    """A guess with its skill, its luck and its one line."""

    def __init__(self, screen: ReviewScreen, turn: int, row: ReviewRow) -> None:
        super().__init__("review-row")
        self._screen, self._turn, subject = screen, turn, screen.subject
        self._comparison: ComparisonView | None = None
        many, verdict = len(subject.numbers) > 1, subject.verdicts[turn]
        self.fill(
            "guess", [picture_row(row["word"], "" if many else subject.clue(0, turn), verdict)]
        )
        for name, value in (("skill", row.get("skill")), ("luck", row.get("luck"))):
            self.text(name, wording.score(value))
            self.style(name + "-meter", "--share", f"{value or 0:.0f}%")
        self.text("summary", wording.summary(row, subject))
        self.text("line", row_line(turn, row, verdict, subject))
        self.flag("line", "data-mistake", "mistake" in row)
        self.attribute(ROOT, "data-part", f"row-{turn}")
        self.show("compare", bool(row["boards"]))
        self.args("compare", turn)
        self.show("try-again", "best" in row)
        self.args("try-again", turn)
        if many:
            self.fill("boards", [self._board(*entry) for entry in _most_changed(row)])
            unseen = len(row["boards"]) - wording.COLOURED_BOARDS
            self.text("other-boards", _more_boards(unseen) if unseen > 0 else "")

    def draw(self) -> None:
        comparison = self._screen.comparisons.get(self._turn)
        if comparison is None:
            return
        if not self._comparison:
            self._comparison = ComparisonView(self._screen, comparison)
            self.root.append(self._comparison.root)
        self.boolean("compare", "aria-expanded", comparison.is_open)
        self._comparison.draw()

    def _board(self, board: int, before: int, after: int, won: bool) -> Element:
        view, subject = View("review-board"), self._screen.subject
        clue = subject.clue(board, self._turn)
        view.fill("clue", [picture_row("", clue)] if clue else [])
        view.text("words", wording.board_change(subject.numbers[board], before, after, won))
        return view.root


class ComparisonView(View):
    """What Compare opens under a guess."""

    def __init__(self, screen: ReviewScreen, comparison: Comparison) -> None:
        super().__init__("comparison")
        self._screen, self._comparison, numbers = screen, comparison, screen.subject.numbers
        for board, before, after, won in comparison.row["boards"]:
            label = wording.board_change(numbers[board], before, after, won)
            self.part("board").append(dom.make("option", label, {"value": str(board)}))
        self.part("board").value = str(comparison.board)
        self._played_before = comparison.what_if if comparison.has_played_out else None
        """A what-if from an earlier visit, which needs no scrolling to."""
        self.show("boards", len(numbers) > 1)
        self.args("board", comparison.turn)
        self.args("what-if", comparison.turn)
        self.attribute("word", "name", f"what-if-{comparison.turn}")

    def draw(self) -> None:
        comparison, what_if = self._comparison, self._comparison.what_if
        if self.changed("splits", comparison.splits):
            self._draw_board()
        self.show(ROOT, comparison.is_open)
        self._before.draw()
        self._after.draw()
        for chart in self._charts:
            chart.draw()
        self.text("what-if-text", comparison.what_if_text())
        self.boolean("what-if-text", "aria-busy", bool(what_if and what_if.working))
        finished = what_if if comparison.has_played_out else None
        if self.changed("played-out", finished):
            self.fill("played-out", self._played_out(finished) if finished else [])
            if finished and finished is not self._played_before:
                dom.bring_into_view(self.part("what-if-text"), self.part("played-out"))

    def _draw_board(self) -> None:
        screen, comparison, subject = self._screen, self._comparison, self._screen.subject
        name, answer = f"{comparison.turn} {comparison.board}", comparison.answer
        before, after = comparison.words, comparison.words_after
        count = subject.dictionary.count
        self.text("count", _("Before this guess") + " · " + _words(count(before), subject))
        self.text("count-after", _("After this guess") + " · " + _words(count(after), subject))
        self._before = word_line(screen, name, comparison.odds, before, answer)
        self._after = word_line(screen, name + " after", comparison.odds, after, answer)
        self._charts = [SplitView(screen, f"{name} {one.guess}", one) for one in comparison.splits]
        self.fill("words", [self._before.root])
        self.fill("left", [self._after.root])
        self.show("solvers", len(self._charts) > 1)
        for part, split, chart in zip(("yours", "best"), comparison.splits, self._charts):
            self.text(part + "-word", capitals(written(split.guess)))
            self.fill(part, [chart.root])

    def _played_out(self, what_if: Review) -> list[Element]:
        subject = self._screen.subject
        word, moves, answers = what_if.rows[0]["word"], what_if.rival, subject.answers
        if len(answers) == 1:
            return [picture_row(word, score(word, answers[0]))] + move_rows(moves, subject)
        text = capitals(
            " ".join([written(named(move["word"], subject)) for move in moves[:_LISTED_MOVES]])
        )
        text += "…" if len(moves) > _LISTED_MOVES else ""
        return [dom.make("p", text, {"class": "aside", "translate": "no"})]


def _words(count: int, subject: Subject) -> str:
    if subject.is_common_only:
        return ngettext("{count} common word", "{count} common words", count)
    return ngettext("{count} word", "{count} words", count)


def _more_boards(count: int) -> str:
    return ngettext(
        # Translators: Compare is the button under a guess.
        "Compare shows {count} more board.",
        "Compare shows {count} more boards.",
        count,
    )


def _most_changed(row: ReviewRow) -> list[tuple[int, int, int, bool]]:
    """The boards that a guess solved or narrowed most, in their own order."""
    boards = row["boards"]
    ranks = [
        (not won, after / before, at) for at, (_board, before, after, won) in enumerate(boards)
    ]
    return [
        boards[at] for at in sorted([rank[2] for rank in sorted(ranks)[: wording.COLOURED_BOARDS]])
    ]
