"""The review screen. Rows appear as the worker judges them."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from polydle.app.links import link_to, with_option
from polydle.app.review import Review
from polydle.app.review_links import linked_subject
from polydle.app.review_subjects import GameSubject
from polydle.browser import dom, location
from polydle.browser.clock import Task
from polydle.ui.kit.groups import Charts
from polydle.ui.kit.line_chart import LineChart
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.sharing import Sharing
from polydle.ui.kit.word_list import WordList, definition_link, word_item
from polydle.ui.review import wording
from polydle.ui.review.row import RowView, move_rows
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_PAGE = 150
_REDRAW_MS = 100
_UNKNOWN = "The solver can play this puzzle once each board is solved or down to one word."
_LEVELS = ((0, "0"), (10, "10"), (100, "100"), (1000, "1,000"), (10**4, "10k"), (10**5, "100k"))


class ReviewScreen(Screen):
    name = "review"
    title = "Review"

    def __init__(self, context: Context) -> None:
        self._subject = subject = linked_subject(location.fragment(), context.data, context.today)
        super().__init__(context, "review")
        self._review = Review(subject.request, context.searches, self._on_findings)
        self._odds = subject.odds()
        self._charts = Charts(lambda: self._odds)
        where = " on the fullest board" if len(subject.numbers) > 1 else ""
        self._chart = LineChart(f"Words left{where} after each guess", "you", "the solver")
        self._rival_words = WordList("rival")
        self._rows: list[RowView] = []
        self._redraw = Task()
        self._redraw_due = False
        self._room = _PAGE
        sharing = Sharing(self.part("share-text"), context.notice)
        self.actions = {
            "cancel": self._cancel,
            "restart": lambda _: self.opened(),
            "more-rows": self._show_more,
            "compare": lambda summary: self._row_of(summary).compare(),
            "choose-board": lambda menu: self._row_of(menu).choose_board(),
            "what-if": self._what_if,
            "share": lambda _: sharing.share(self._share_text()),
        }
        for part in (self._rival_words, self._charts):
            self.actions.update(part.actions)
        self.fill("chart", [self._chart.root])

    def opened(self) -> None:
        subject, dictionary = self._subject, self.context.data.dictionary
        self.text("subject", subject.title)
        self.text("outcome", subject.outcome)
        if len(subject.answers) == 1:
            self.fill("define", [definition_link(subject.answers[0], dictionary, "Define")])
        self.text("guesses", f"{len(subject.guesses):,}")
        is_game = isinstance(subject, GameSubject)
        self.text("back", "Back to the game" if is_game else "Open in the solver")
        self.attribute("back", "href", subject.link)
        self.attribute("history", "href", link_to("analyse", dictionary.id))
        self._clear_rows()
        self._review.start()
        self.draw()

    def closed(self) -> None:
        self._review.cancel()
        self._redraw.cancel()
        self._rival_words.stop()
        self._clear_rows()

    def setting(self, name: str) -> str:
        if name == "hard" and not isinstance(self._subject, GameSubject):
            return "on" if self._subject.request["difficulty"] else "off"
        return super().setting(name)

    def on_setting(self, name: str) -> None:
        """Hard mode chosen here overrules the link's, and the history's."""
        context, fragment = self.context, location.fragment()
        if name == "hard" and not isinstance(self._subject, GameSubject):
            fragment = with_option(fragment, "hard", str(int(context.data.settings.is_on("hard"))))
            location.replace(fragment)
        subject = linked_subject(fragment, context.data, context.today)
        if subject.request != self._subject.request:
            self._subject, self._review.request = subject, subject.request
            self.opened()

    def on_worker(self) -> None:
        self.draw()

    def _cancel(self, _button: Element) -> None:
        self._review.cancel()
        self.draw()

    def _show_more(self, _button: Element) -> None:
        self._room += _PAGE
        self.draw()

    def _row_of(self, element: Element) -> RowView:
        return self._rows[dom.number(element.closest("[data-testid=review-row]"))]

    def _what_if(self, form: Element) -> None:
        self.context.notice.say()
        self._row_of(form).ask_what_if()

    def _share_text(self) -> str:
        link = location.absolute(link_to("analyse", self.context.data.dictionary.id))
        return wording.share_text(self._subject, self._review, link)

    def _on_findings(self) -> None:
        """They come faster than the chart is worth drawing."""
        context = self.context
        if self._review.done:
            self._review.note(self._subject, context.data.reviews, context.today)
            self._draw_rival()
            self.draw()
            context.notice.say("", "The review is complete.")
        elif not self._redraw_due:
            self._redraw_due = True
            self._redraw.later(_REDRAW_MS, self.draw)
        self._draw_rows()

    def draw(self) -> None:
        review, self._redraw_due = self._review, False
        self.attribute("review", "data-state", "ready" if review.done else "pending")
        self.text("status", review.status())
        self.show("cancel", review.working)
        self.show("findings", bool(review.rows))
        self.show("rival-game", review.done)
        self.show("share", review.done)
        self.show("restart", bool(review.halted))
        self.show("progress", review.working)
        self.attribute("progress", "value", str(len(review.rows) / len(self._subject.guesses)))
        self.text("skill", wording.score(review.average("skill")))
        self.text("luck", wording.score(review.average("luck")))
        self.text("rival", f"{len(review.rival):,}" if review.done and review.rival else "–")
        if review.rows:
            self._draw_chart()
        self._draw_rows()

    def _draw_chart(self) -> None:
        """The scale is logarithmic, so that the ending shows."""
        review = self._review
        first = review.rows[0]["fullest"][0]

        def heights(counts: list[int]) -> list[float]:
            return [log(count + 1) / log(first + 2) for count in counts]

        span = max(len(self._subject.guesses), len(review.rival))
        player = heights([first] + [row["fullest"][1] for row in review.rows])
        rival = heights([first] + [move["fullest"] for move in review.rival])
        levels = [(heights([count])[0], label) for count, label in _LEVELS if count <= first]
        steps = [(turn, str(turn)) for turn in range(0, span + 1, span // 9 + 1)]
        self._chart.draw((player, rival), span, levels, steps)

    def _draw_rows(self) -> None:
        judged = self._review.rows
        if len(judged) < len(self._rows):  # It has started again.
            self._clear_rows()
        for turn in range(len(self._rows), min(len(judged), self._room)):
            row = RowView(self._subject, turn, judged[turn], self._charts, self.context.searches)
            self._rows.append(row)
            self.part("rows").append(row.root)
        self.show("more", len(self._rows) < len(judged))

    def _clear_rows(self) -> None:
        for row in self._rows:
            row.stop()
        self._rows = []
        self._charts.clear()
        self.fill("rows", [])

    def _draw_rival(self) -> None:
        rival, numbers = self._review.rival, self._subject.numbers
        took = f"Seeing only its own clues, it takes {counted(len(rival), 'guess', 'guesses')}."
        self.text("rival-note", took if rival else _UNKNOWN)
        if len(numbers) == 1:
            self.fill("rival-words", move_rows(rival))
            return
        items = (
            word_item(m["word"], "" if m["solved"] is None else f"✓ #{numbers[m['solved']]}")
            for m in rival
        )
        self._rival_words.start(items, len(rival))
        self.fill("rival-words", [self._rival_words.root])
