"""The review screen. Rows appear as the worker judges them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.app.review import Review
from polydle.app.review_subjects import linked_subject
from polydle.browser.clock import Task
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import View
from polydle.ui.kit.word_list import WordList, word_item
from polydle.ui.review import wording
from polydle.ui.review.chart import Chart
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_PAGE = 150
_REDRAW_MS = 100
_UNKNOWN = "The solver can play this puzzle once each board is solved or down to one word."


class ReviewScreen(Screen):
    name = "review"
    title = "Review"

    def __init__(self, context: Context, link: Link) -> None:
        subject = linked_subject(link, context.data, context.today)
        super().__init__(context, "review")
        self._review = Review(subject, context.searches, self._on_findings)
        self._chart = Chart(self.part("chart"))
        self._rival_words = WordList("rival")
        self._redraw = Task()
        self._redraw_due = False
        self._drawn, self._room = 0, _PAGE
        self.actions = {
            "cancel": self._cancel,
            "restart": lambda _: self.opened(),
            "more-rows": self._show_more,
        }
        self.actions.update(self._rival_words.actions)
        self.text("subject", subject.title)
        self.text("guesses", f"{len(subject.rows):,}")
        self.text("back", "Back to the " + ("game" if subject.is_game else "solver"))
        self.attribute("back", "href", subject.link)

    def opened(self) -> None:
        self._review.start()
        self.draw()

    def closed(self) -> None:
        self._review.cancel()
        self._redraw.cancel()
        self._rival_words.stop()

    def on_worker(self) -> None:
        self.draw()

    def _cancel(self, _button: Element) -> None:
        self._review.cancel()
        self.draw()

    def _show_more(self, _button: Element) -> None:
        self._room += _PAGE
        self.draw()

    def _on_findings(self) -> None:
        """They come faster than the chart is worth drawing."""
        if self._review.done:
            self._draw_rival()
            self.draw()
            self.context.notice.say("", "The review is complete.")
        elif not self._redraw_due:
            self._redraw_due = True
            self._redraw.later(_REDRAW_MS, self.draw)
        self._draw_rows()

    def draw(self) -> None:
        review, self._redraw_due = self._review, False
        working, guesses = not (review.done or review.halted), len(review.subject.rows)
        self.attribute("review", "data-state", "ready" if review.done else "pending")
        self.text("status", review.status())
        self.show("cancel", working)
        self.show("findings", bool(review.words_at_first))
        self.show("rival-game", review.done)
        self.show("restart", bool(review.halted))
        self.show("progress", working)
        self.attribute("progress", "value", str(len(review.rows) / guesses))
        self.text("skill", _score(review.average("skill")))
        self.text("luck", _score(review.average("luck")))
        self.text("rival", f"{len(review.rival):,}" if review.done and review.rival else "–")
        first = [review.words_at_first]
        player = first + [row["after"] for row in review.rows]
        self._chart.draw(player, first + [move["after"] for move in review.rival], guesses)
        self._draw_rows()

    def _draw_rows(self) -> None:
        judged = len(self._review.rows)
        if judged < self._drawn:  # It has started again.
            self._drawn = 0
            self.fill("rows", [])
        while self._drawn < min(judged, self._room):
            self.part("rows").append(self._row(self._drawn))
            self._drawn += 1
        self.show("more", self._drawn < judged)

    def _row(self, turn: int) -> Element:
        row, subject, view = self._review.rows[turn], self._review.subject, View("review-row")
        word, verdict, clue = subject.rows[turn]
        view.fill("guess", [picture_row(word, clue, verdict)])
        for name, score in (("skill", row.get("skill")), ("luck", row.get("luck"))):
            view.text(name, _score(score))
            view.style(name + "-meter", "--share", f"{score or 0:.0f}%")
        view.text("summary", wording.summary(row, subject))
        view.text("remark", wording.remark(row, verdict, subject))
        view.show("details", len(subject.numbers) > 1 and bool(row["boards"]))
        view.text("boards", wording.board_by_board(row, subject))
        return view.root

    def _draw_rival(self) -> None:
        rival, numbers = self._review.rival, self._review.subject.numbers
        took = f"Seeing only its own clues, it takes {counted(len(rival), 'guess', 'guesses')}."
        self.text("rival-note", took if rival else _UNKNOWN)
        if len(numbers) == 1:
            self.fill("rival-words", [picture_row(move["word"], move["clue"]) for move in rival])
            return
        items = (
            word_item(m["word"], "" if m["solved"] is None else f"✓ #{numbers[m['solved']]}")
            for m in rival
        )
        self._rival_words.start(items, len(rival))
        self.fill("rival-words", [self._rival_words.root])


def _score(score: float | None) -> str:
    return "–" if score is None else f"{score:.0f}"
