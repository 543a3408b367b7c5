"""The end of a game: how it went, what to play next, its statistics and its skill."""

from collections.abc import Callable
from typing import Any

from polydle.app.app import App
from polydle.app.dailies import next_daily, streak_text
from polydle.app.game.play import Play
from polydle.app.review import Review
from polydle.app.router import call_late
from polydle.app.scope import Scope
from polydle.app.subject import NO_REVIEW, GameSubject
from polydle.game.explain import PlayOut
from polydle.game.puzzle import Puzzle
from polydle.game.share import outcome
from polydle.game.stats import Stats
from polydle.i18n import _, ngettext

ROUND, DAILY, PRACTICE = "round", "next", "practice"
"""The steps that lead on from a result. Each is named as its button is."""
_CELEBRATION_MS = 700
"""How long the win animation runs. The review waits for it, as starting the worker drops frames."""
_FIRST_SLICE_MS = 60


class ResultPanel:
    """What is shown under a finished game, and the actions that it offers."""

    def __init__(self, app: App, scope: Scope, play: Play, rivals: Callable[[], Any]) -> None:
        """`rivals` gives the screen's `Rivals`, if it has any by then."""
        self._app, self._scope, self.play, self.rivals = app, scope, play, rivals
        game = play.game
        self.result = result = play.result()
        self.outcome = outcome(game, result)
        self.stats: Stats | None = None
        """It is read after the first drawing, as there may be years of results."""
        self.review: Review | None = None
        self.play_out = (
            PlayOut(game) if game.left and game.moves and game.rules.always_forced else None
        )
        """The rest of a lost Perfect game."""
        self.step: int | None = None
        """Which word of the play-out is being explained, once it has been worked out."""
        scope.on("share", lambda: call_late(app, scope, "friends.share.share", app, [game.puzzle]))
        scope.on("toggle-more", self._toggle_more)
        scope.on("step", lambda by: self._go_to_step((self.step or 0) + by))
        scope.on("go-to-step", self._go_to_step)
        self.find_next()
        self.next_round: Puzzle | None = None
        """For a made puzzle of mixed lengths. `app/late/rounds.py` sets it and `rounds_played`."""
        self.rounds_played = ""
        if game.puzzle.is_made:
            call_late(app, scope, "rounds.lead_on", self, app.data)
        scope.task().later(0, self._read_stats)
        self._waiting = scope.task()
        self.has_review = bool(game.moves) and not game.has_unlisted
        if self.has_review:
            self._waiting.later(_CELEBRATION_MS, self._start_review)
        if self.play_out:
            scope.task().run(self.play_out.steps(), self._begin_play_out, _FIRST_SLICE_MS)

    @property
    def headline(self) -> str:
        """How the player did against their friends, or else how the game ended."""
        rivals = self.rivals()
        return (rivals.verdict() if rivals else "") or self.play.game.headline()

    def share_label(self) -> str:
        rivals = self.rivals()
        return str(rivals.panel.share_label()) if rivals else _("Share")

    def announce(self) -> None:
        """Tell the player that the game has just ended."""
        self._app.notice.say("", f"{self.headline} {self.outcome}")
        self._app.cue("focus-in-place", "headline")
        self._app.platform.ask_to_persist()

    def find_next(self) -> None:
        self.next_daily = next_daily(self._app.data, self._app.today, self.play.puzzle)

    def next_step(self) -> str:
        """The one step that stands beside Share: ROUND, DAILY or PRACTICE."""
        puzzle = self.play.puzzle
        if self.next_round:
            return ROUND
        wants_another = puzzle.rules.timed or not (puzzle.date or puzzle.is_made)
        return PRACTICE if wants_another or not self.next_daily else DAILY

    def shows_more(self) -> bool:
        """Whether the rest of the result is unfolded. It stays as the player last left it."""
        return self.play.settings.is_on("whole_result")

    def _toggle_more(self) -> None:
        self.play.settings.set("whole_result", "off" if self.shows_more() else "on")
        if self.shows_more():
            self._app.cue("scroll-to", "result")

    def streak(self) -> str:
        days = self.stats.wins.streak if self.stats else 0
        is_news = self.play.puzzle.date and self.result.won and days > 1
        return streak_text(days) if is_news else ""

    def skill(self) -> str:
        review = self.review
        if self.play.game.has_unlisted:
            return NO_REVIEW
        if not (review and review.done):
            return _("Working out your skill…") if review and review.working else ""
        skill = review.average("skill")
        # Translators: a mark out of 100 for how well the player chose their guesses.
        parts = [] if skill is None else [_("Skill {skill}", skill=round(skill))]
        if review.rival:
            parts.append(
                ngettext(
                    "The solver takes {count} guess",
                    "The solver takes {count} guesses",
                    len(review.rival),
                )
            )
        return " · ".join(parts)

    def step_text(self) -> str:
        if self.step is None or not self.play_out:
            return _("Working it out…")
        game, board = self.play.game, self.play_out.boards[self.step]
        return _(
            "{step} of {steps}: these clues leave only {word} on board {board}.",
            step=self.step + 1,
            steps=game.left,
            word=game.dictionary.in_sentence(game.answers[board]),
            board=board + 1,
        )

    def _begin_play_out(self, _last: None) -> None:
        self.step = 0

    def _go_to_step(self, step: int) -> None:
        if self.step is not None:
            self.step = step % self.play.game.left
            self._app.notice.say("", self.step_text())

    def _read_stats(self) -> None:
        puzzle = self.play.puzzle
        self.stats = Stats(puzzle, self._app.data.results.all(puzzle.series), self._app.today)

    def _start_review(self) -> None:
        """Review the game once the worker is at hand. A result never starts its download."""
        app = self._app
        if not app.searches.is_at_hand():
            self._waiting.later(_CELEBRATION_MS, self._start_review)
            return
        subject = GameSubject(self.play.game, app.data)
        review = self.review = Review(
            self._scope,
            subject.request,
            lambda: review.add_to_history(subject, app.data.reviews, app.today),
        )
