"""The end of a game: how it went, what to play next, its words and its statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.dailies import next_daily
from polydle.app.links import game_link, puzzle_link, series_link
from polydle.app.play import Play
from polydle.app.review import Review
from polydle.app.review_subjects import GameSubject
from polydle.app.rivalry import verdict
from polydle.browser import clock, dom, location
from polydle.game.explain import explain_strike
from polydle.game.puzzle import SEED_PREFIX
from polydle.game.share import outcome, share_text
from polydle.game.stats import Stats
from polydle.ui.game.play_out import PlayOutView
from polydle.ui.kit.figures import figures
from polydle.ui.kit.screen import Context
from polydle.ui.kit.sharing import Sharing
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.word_list import WordList, definition_link, word_item
from polydle.words.catalogue import is_own
from polydle.words.phrases import counted, duration_text

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.game.versus import Versus
    from polydle.ui.kit.view import Actions

_CELEBRATION_MS = 700
"""Starting the search would make it stutter."""


class ResultPanel(View):
    """`with_later_code` runs what needs modules that may not have come yet."""

    def __init__(
        self, play: Play, context: Context, with_later_code: Callable[[Callable[[], None]], None]
    ) -> None:
        super().__init__("result")
        game, data, today = play.game, context.data, context.today
        self._play, self._game, self._result = play, game, play.result()
        self._data = data
        self._searches = searches = context.searches
        self._notice = notice = context.notice
        self._dialogs = context.dialogs
        self._versus: Versus | None = None
        self._stats_task, self._review_task, self._versus_task = [clock.Task() for _ in range(3)]
        self._solved, self._missed = WordList("solved"), WordList("missed")
        explained = game.left and game.moves and game.rules.always_forced
        self._play_out = PlayOutView(game, notice) if explained else None
        any_word = data.settings.is_on("any_word")
        self._subject = GameSubject(game, any_word, data.reviews) if game.moves else None
        self._review = self._subject and Review(self._subject.request, searches, self._draw_skill)
        self._today = today
        sharing = Sharing(self.part("share-text"), notice)
        self.actions: Actions = {
            "share": lambda _: sharing.share(self._text()),
            "copy": lambda _: sharing.copy(self._text()),
            "challenge": lambda _: with_later_code(self._challenge),
            "practice": self._again,
            "read-on": lambda _: self.root.scrollIntoView(),
        }
        for part in (self._solved, self._missed, self._play_out):
            self.actions.update(part.actions if part else {})
        self._draw()
        self.draw_next(today)
        self._stats_task.later(0, lambda: self._draw_stats(today))  # There may be years to read.
        self._review_task.later(_CELEBRATION_MS, self._start_review)
        if play.rival:
            self._versus_task.later(0, lambda: with_later_code(self._draw_versus))

    def announce(self) -> None:
        """For a game that has just ended."""
        headline = self.part("title").textContent
        self._notice.say("", f"{headline} {outcome(self._game, self._result)}")
        dom.focus_in_place(self.part("title"))

    def stop(self) -> None:
        for work in (self._stats_task, self._review_task, self._versus_task, self._review):
            if work:
                work.cancel()
        for part in (self._solved, self._missed, self._play_out, self._versus):
            if part:
                part.stop()

    # Drawing

    def _draw(self) -> None:
        game, puzzle = self._game, self._game.puzzle
        rival = self._play.rival
        headline = verdict(rival, game, self._result) if rival else game.headline()
        self.text("title", headline)
        self.text("outcome", outcome(game, self._result))
        self.show("review", bool(game.moves))
        self.attribute("review", "href", puzzle_link(puzzle, "review/play"))
        self.attribute("archive", "href", series_link(puzzle, "archive"))
        self.show("archive", not is_own(puzzle.dictionary))
        self.show("statistics", not puzzle.is_made)
        self.text("challenge", "Send yours back" if self._play.owes_reply else "Challenge")
        self.attribute("challenge", "class", "primary" if self._play.owes_reply else None)
        self.attribute("share", "class", None if self._play.owes_reply else "primary")
        for part in ("countdown", "home"):  # A player's own list has no dailies.
            self.show(part, not is_own(puzzle.dictionary))
        self.flag(ROOT, "data-versus", bool(self._play.rival))
        self.text("stats-title", "Your " + puzzle.title())
        self.show("strikes", bool(game.strikes))
        self.fill("reasons", [dom.make("li", explain_strike(game, turn)) for turn in game.strikes])
        self.fill("play-out", [self._play_out.root] if self._play_out else [])
        self._draw_words("solved", self._solved, game.solved)
        self._draw_words("missed", self._missed, [] if self._play_out else game.open_boards())

    def _draw_words(self, name: str, words: WordList, boards: list[int]) -> None:
        def item(board: int) -> Element:
            item = word_item("", f"board {board + 1}")
            item.append(definition_link(self._game.answers[board], self._game.dictionary))
            return item

        words.start(map(item, boards), len(boards))
        self.show(name, bool(boards))
        self.part(name).append(words.root)

    def _draw_versus(self) -> None:
        from polydle.ui.game.versus import Versus

        assert self._play.rival
        subject = self._subject
        any_word = subject.terms.any_word if subject else self._data.settings.is_on("any_word")
        self._versus = Versus(self._play, self._play.rival, self._searches, any_word)
        self.fill("versus", [self._versus.root])

    def draw_next(self, today: str) -> None:
        puzzle = next_daily(self._data, today, self._game.puzzle)
        self.show("next", puzzle is not None)
        if puzzle:
            self.text("next", "Today's " + puzzle.title())
            self.attribute("next", "href", series_link(puzzle))
        self.draw_countdown()

    def draw_countdown(self) -> None:
        self.text("countdown", "New puzzles in " + duration_text(clock.minutes_to_midnight()))

    def _draw_stats(self, today: str) -> None:
        puzzle, result = self._game.puzzle, self._result
        stats = Stats(puzzle, self._data.results.all(puzzle.series), today)
        self.fill("stats", [figures(stats, puzzle.rules.score(result) if result.won else None)])
        if puzzle.date and result.won and stats.wins.streak > 1:
            self.text("streak", f"{stats.wins.streak:,}-day streak")

    def _start_review(self) -> None:
        """It never starts a download, but one may be under way."""
        if self._review and self._searches.is_at_hand():
            self._review.start()
            self._draw_skill()
        elif self._review:
            self._review_task.later(_CELEBRATION_MS, self._start_review)

    def _draw_skill(self) -> None:
        review, parts = self._review, []
        if not (review and self._subject):
            return
        review.note(self._subject, self._data.reviews, self._today)
        skill = review.average("skill") if review.done else None
        if skill is not None:
            parts.append(f"Skill {skill:.0f}")
        if review.done and review.rival:
            parts.append("The solver takes " + counted(len(review.rival), "guess", "guesses"))
        self.text("skill", "Working out your skill…" if review.working else " · ".join(parts))
        self.boolean("skill", "aria-busy", review.working)

    # Sharing, and playing on

    def _text(self) -> str:
        link = location.absolute(game_link(self._game))
        return share_text(self._game, self._result, link)

    def _challenge(self) -> None:
        from polydle.ui.game.challenge_dialog import ChallengeDialog

        self._dialogs.open(ChallengeDialog(self._play, self._data.device, self._notice))

    def _again(self, _button: Element) -> None:
        location.go(puzzle_link(self._game.puzzle.on(SEED_PREFIX + clock.random_seed())))
