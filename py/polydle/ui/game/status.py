"""The bar at the top of a game: the words left, and the guesses, strikes or time."""

from polydle.app.game.challenge import pace, to_beat
from polydle.app.game.screen import GameScreen
from polydle.game.difficulty import TITLES
from polydle.ui.kit.view import View
from polydle.words.phrases import clock_text


class Status(View):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__("game-bar")
        play = self._play = screen.play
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
        self.attribute("menu", "aria-label", f"Game menu, {badge}" if badge else "Game menu")
        self.show("hint-button", not game.over)

    def draw_clock(self) -> None:
        """Draw what a race's clock changes: the time, and a friend's pace."""
        seconds = self._play.stopwatch.seconds
        if self._play.puzzle.rules.timed or self.changed("moves", len(self._play.game.moves)):
            self.attribute("timer", "data-seconds", str(seconds))
            self.text("timer", clock_text(seconds))
        friend, game = self._play.friend, self._play.game
        self.show("friend", bool(friend) and not game.over)
        if friend:
            self.text("to-beat", to_beat(friend, game))
            self.text("pace", pace(friend, game, seconds))
