"""The game's title bar: how it stands, and what is at stake."""

from polydle.app.game.challenge import pace, to_beat
from polydle.app.game.screen import GameScreen
from polydle.game.difficulty import NAMES
from polydle.ui.kit.view import View
from polydle.words.catalogue import IDS, listing_of
from polydle.words.phrases import clock_text


class Status(View):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__("game-bar")
        play, today = screen.play, screen.app.today
        id = play.puzzle.dictionary
        language = listing_of(id).language if id in IDS else "en"
        self._language = "" if language == "en" else language.upper()
        self._play = play
        self.text("title", play.puzzle.title())
        self.text("occasion", play.puzzle.occasion())
        self.flag("occasion", "data-today", play.puzzle.date == today)
        self.show("timer", play.puzzle.rules.timed)

    def draw(self) -> None:
        game = self._play.game
        spare = None if game.over else game.spare_guesses
        left = f"{game.left:,} {'missed' if game.over else 'to find'}" if game.left else "All found"
        self.text("status", f"{left} · {game.tally()}")
        self.show("spare", spare is not None)
        if spare is not None:
            self.text("spare", f"{spare:,} spare" if spare >= 0 else "off target")
            self.flag("spare", "data-low", spare <= 0)
        badge = " ".join([self._language, NAMES[game.difficulty].replace(" mode", "")]).strip()
        self.show("badge", bool(badge))
        self.text("badge", badge)
        self.show("hint-button", not game.over)
        self.show("give-up", not game.over)
        self.show("choose-difficulty", self._play.may_choose_difficulty())
        self.part("choose-difficulty").value = str(game.difficulty)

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
