"""The end of a game: how it went, what to play next, its words and its statistics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.dailies import next_daily
from polydle.app.links import puzzle_link, today_link
from polydle.app.play import Play
from polydle.app.review import Review
from polydle.app.review_subjects import GameSubject
from polydle.app.searches import SearchQueue
from polydle.browser import clock, dom, location
from polydle.game.explain import explain_strike
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.share import outcome, share_text
from polydle.game.stats import Stats
from polydle.saves.data import PlayerData
from polydle.ui.game.play_out import PlayOutView
from polydle.ui.kit.figures import figures
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.sharing import Sharing
from polydle.ui.kit.view import View
from polydle.ui.kit.word_list import WordList, definition_link, word_item
from polydle.words.phrases import counted, duration_text

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_CELEBRATION_MS = 700
"""Starting the search would make it stutter."""


class ResultPanel(View):
    def __init__(
        self, play: Play, data: PlayerData, searches: SearchQueue, notice: Notice, today: str
    ) -> None:
        super().__init__("result")
        game = play.game
        self._game, self._result = game, play.result()
        self._data = data
        self._searches = searches
        self._notice = notice
        self._stats_task, self._review_task = clock.Task(), clock.Task()
        self._solved, self._missed = WordList("solved"), WordList("missed")
        explained = game.left and game.moves and game.rules.always_forced
        self._play_out = PlayOutView(game, notice) if explained else None
        self._subject = GameSubject(game, data.settings.is_on("any_word")) if game.moves else None
        self._review = self._subject and Review(self._subject.request, searches, self._draw_skill)
        self._today = today
        sharing = Sharing(self.part("share-text"), notice)
        self.actions: Actions = {
            "share": lambda _: sharing.share(self._text()),
            "copy": lambda _: sharing.copy(self._text()),
            "practice": self._again,
            "read-on": lambda _: self.root.scrollIntoView(),
        }
        for part in (self._solved, self._missed, self._play_out):
            self.actions.update(part.actions if part else {})
        self._draw()
        self.draw_next(today)
        self._stats_task.later(0, lambda: self._draw_stats(today))  # There may be years to read.
        self._review_task.later(_CELEBRATION_MS, self._start_review)

    def announce(self) -> None:
        """For a game that has just ended."""
        headline = self._game.puzzle.wording.headline(self._game)
        self._notice.say("", f"{headline} {outcome(self._game, self._result)}")
        dom.focus_in_place(self.part("title"))

    def stop(self) -> None:
        for work in (self._stats_task, self._review_task, self._review):
            if work:
                work.cancel()
        for part in (self._solved, self._missed, self._play_out):
            if part:
                part.stop()

    # Drawing

    def _draw(self) -> None:
        game, puzzle = self._game, self._game.puzzle
        self.text("title", puzzle.wording.headline(game))
        self.text("outcome", outcome(game, self._result))
        self.show("review", bool(game.moves))
        self.attribute("review", "href", puzzle_link(puzzle, "review/play"))
        self.attribute("archive", "href", "#/archive/" + puzzle.series)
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

    def draw_next(self, today: str) -> None:
        puzzle = next_daily(self._data, today, self._game.puzzle)
        self.show("next", puzzle is not None)
        if puzzle:
            self.text("next", "Today's " + puzzle.title())
            self.attribute("next", "href", today_link(puzzle))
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
        link = location.absolute(puzzle_link(self._game.puzzle))
        return share_text(self._game, self._result, link)

    def _again(self, _button: Element) -> None:
        puzzle, seed = self._game.puzzle, SEED_PREFIX + clock.random_seed()
        location.go(puzzle_link(Puzzle(puzzle.mode, puzzle.boards, seed)))
