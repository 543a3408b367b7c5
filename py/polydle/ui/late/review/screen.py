"""The drawing of a review."""

from math import log

from polydle.app.late.review import wording
from polydle.app.late.review.naming import named
from polydle.app.late.review.screen import ReviewScreen
from polydle.app.routes import Route
from polydle.i18n import _, ngettext, number_text, pgettext
from polydle.ui.kit.view import ScreenView
from polydle.ui.kit.word_list import WordList, define_link, word_item
from polydle.ui.late.line_chart import LineChart
from polydle.ui.late.review.lesson import LessonView
from polydle.ui.late.review.row import RowView, move_rows

_PAGE = 150
_CHART_STEPS = 20
"""How many times the chart is drawn as the rows come, since they can come by the thousand."""
_LEVELS = (0, 10, 100, 1000, 10_000, 100_000)


class ReviewView(ScreenView):
    def __init__(self, screen: ReviewScreen) -> None:
        super().__init__("review")
        self._screen, subject = screen, screen.subject
        caption = _("Words left after each guess")
        if len(subject.numbers) > 1:
            caption = _("Words left on the fullest board after each guess")
        self._chart = LineChart(
            caption, pgettext("chart legend", "you"), pgettext("chart legend", "the solver")
        )
        self._rival_words = WordList(screen, "rival", self.part("rival-list"))
        self._rows: list[RowView] = []
        self.fill("chart", [self._chart.root])
        if len(subject.answers) == 1:
            self.fill("define", [define_link(subject.answers[0])])
        self.text("outcome", subject.outcome)
        self.text("guesses", number_text(len(subject.guesses)))
        is_a_game = subject.route.screen == "play"
        self.text("back", _("Back to the game") if is_a_game else _("Open in the solver"))
        self.link("history", Route("analyse", "", subject.dictionary.id))

    def draw(self) -> None:
        subject, review = self._screen.subject, self._screen.review
        progress = len(review.rows) / len(subject.guesses)
        self.text("subject", subject.title)
        self.link("back", subject.route)
        self.attribute("review", "data-state", "ready" if review.done else "pending")
        self.text("status", review.status())
        self.show("cancel", review.working)
        self.show("restart", bool(review.halted))
        self.show("progress", review.working)
        self.attribute("progress", "value", str(progress))
        self.show("findings", bool(review.rows))
        self.show("rival-game", review.done)
        self.show("share", review.done)
        self.text("rival", number_text(len(review.rival)) if review.done and review.rival else "–")
        if self.changed(
            "figures", (review, review.done, int(progress * _CHART_STEPS), bool(progress))
        ):
            self._draw_figures()
        if self.changed("lesson", (review, review.lesson is None)):
            self._draw_lesson()
        self._draw_rows()
        self._rival_words.draw()

    def _draw_lesson(self) -> None:
        subject, review = self._screen.subject, self._screen.review
        lesson = review.lesson
        self.fill("lesson", [LessonView(lesson, review, subject).root] if lesson else [])

    def _draw_figures(self) -> None:
        review = self._screen.review
        self.text("skill", wording.score(review.average("skill")))
        self.text("luck", wording.score(review.average("luck")))
        if review.rows:
            self._draw_chart()
        if review.done:
            self._draw_rival()

    def _draw_chart(self) -> None:
        """Chart the words left. The scale is logarithmic, so that the ending shows."""
        review = self._screen.review
        first = review.rows[0]["fullest"][0]

        def heights(counts: list[int]) -> list[float]:
            return [log(count + 1) / log(first + 2) for count in counts]

        span = max(len(self._screen.subject.guesses), len(review.rival))
        player = heights([first] + [row["fullest"][1] for row in review.rows])
        rival = heights([first] + [move["fullest"] for move in review.rival])
        levels = [(heights([count])[0], number_text(count)) for count in _LEVELS if count <= first]
        steps = [(turn, str(turn)) for turn in range(0, span + 1, span // 9 + 1)]
        self._chart.draw((player, rival), span, levels, steps)

    def _draw_rows(self) -> None:
        screen, judged = self._screen, self._screen.review.rows
        shown = screen.shown.get("rows", _PAGE)
        if self.changed("review", screen.review) or len(judged) < len(self._rows):
            self._rows = []
            self.fill("rows", [])
        for turn in range(len(self._rows), min(len(judged), shown)):
            self._rows.append(RowView(screen, turn, judged[turn]))
            self.part("rows").append(self._rows[-1].root)
        if screen.shown or screen.comparisons:  # Until then, a row stays as it was first drawn.
            for row in self._rows:
                row.draw()
        self.show("more", shown < len(judged))
        self.args("more", "rows", shown + _PAGE)

    def _draw_rival(self) -> None:
        subject = self._screen.subject
        rival, numbers = self._screen.review.rival, subject.numbers
        self.text("rival-note", _rival_note(len(rival)))
        if len(numbers) == 1:
            self.fill("rival-rows", move_rows(rival, subject))
            return
        notes = [
            "" if move["solved"] is None else f"✓ #{numbers[move['solved']]}" for move in rival
        ]
        items = (word_item(named(move["word"], subject), note) for move, note in zip(rival, notes))
        self._rival_words.start(items, len(rival))


def _rival_note(guesses: int) -> str:
    if not guesses:
        return _("The solver can play this puzzle once each board is solved or down to one word.")
    return ngettext(
        "Seeing only its own clues, the solver takes {count} guess.",
        "Seeing only its own clues, the solver takes {count} guesses.",
        guesses,
    )
