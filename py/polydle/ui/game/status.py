"""The bar at the top of a game: the words left, and the guesses, strikes or time."""

from polydle.app.game.screen import GameScreen
from polydle.browser import clock
from polydle.game.difficulty import TITLES
from polydle.game.stopwatch import race_text
from polydle.i18n import _
from polydle.ui.kit.view import View

_CLOCK_MS = 70
"""How often a running clock is drawn. It is no multiple of 50, so that every digit moves."""


class Status(View):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__("game-bar")
        play = self._play = screen.play
        self._screen, self._is_ticking = screen, False
        self.text("title", play.puzzle.title())
        self.text("occasion", play.puzzle.occasion())
        self.show("race", play.puzzle.rules.timed)
        self.show("tally", not play.puzzle.rules.timed)

    def draw(self) -> None:
        game = self._play.game
        for part, (figure, label) in (("left", game.words_left()), ("count", game.tally())):
            self.text(part, figure)
            self.text(part + "-label", label)
        self.flag("tally", "data-missed", game.progress().has_passed_target)
        badge = TITLES[game.difficulty] if game.difficulty else ""
        self.text("badge", badge)
        name = _("Game menu, {level}", level=badge) if badge else _("Game menu")
        self.attribute("menu", "aria-label", name)
        self.show("hint-button", not game.over)

    def draw_clock(self) -> None:
        """Draw what time changes: a race's clock and split, and a friend's pace."""
        rivals, game, race = self._screen.rivals, self._play.game, self._screen.race
        if not game.rules.timed:
            if self.changed("moves", len(game.moves)):
                self.attribute("timer", "data-seconds", str(self._play.stopwatch.seconds))
        elif game.over or not self._is_ticking:  # A key need not wait for a running clock.
            self._draw_time()
        if race:
            self.text("split", race.standing())
            self.flag("split", "data-behind", race.is_behind())
        self.show("friend", bool(rivals and rivals.leader) and not game.over)
        if rivals:
            self.text("to-beat", rivals.to_beat)
            self.text("pace", rivals.pace())

    def _draw_time(self) -> None:
        """Draw the clock, and keep it running on a timer of its own, which draws nothing else."""
        time, game = self._play.race_time(), self._play.game
        self.attribute("timer", "data-seconds", str(time // 100))
        text = game.puzzle.score_text(self._play.result()) if game.over else race_text(time)
        self.text("timer", text)
        is_running = self._play.stopwatch.at and not game.over
        if is_running and not self._is_ticking:
            self._is_ticking = True
            clock.set_timer(_CLOCK_MS, self._tick)

    def _tick(self) -> None:
        self._is_ticking = False
        if not self._screen.scope.is_closed:
            self._draw_time()
