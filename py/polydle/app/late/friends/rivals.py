"""Friends on the game's screen: the link's games, the score to beat, and the table at the end."""

from __future__ import annotations

from polydle.app.game.screen import GameScreen
from polydle.app.late.friends import wording
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.code import VERSION, reader_of, take_standings
from polydle.app.late.friends.first_code import take_first_standing
from polydle.app.late.friends.moves import game_of
from polydle.app.late.friends.panel import TablePanel
from polydle.app.router import follow_link
from polydle.app.routes import Route, puzzle_route
from polydle.game.codes import leading_code
from polydle.game.difficulty import DESCRIPTIONS
from polydle.game.standing import Standing
from polydle.i18n import _
from polydle.words.errors import BadInput


def join(screen: GameScreen, route: Route) -> None:
    """Give a game's screen its `rivals`, after storing any games that its link or save carries."""
    circle, sender = Circle(screen.app), None
    try:
        if screen.play.challenge:  # An earlier release kept a friend's game in the save.
            circle.take(screen.play.puzzle, _standings(screen, circle, screen.play.challenge))
        if route.challenge is not None:
            sender = _follow(screen, circle, route)
    except BadInput as problem:
        screen.app.notice.complain(str(problem) + " " + _("Here is the puzzle without it."))
    screen.rivals = Rivals(screen, sender)
    if sender and screen.rivals.panel.shows_words and not screen.play.game.over:
        screen.scope.task().later(0, lambda: _show_table(screen, sender))


def _standings(screen: GameScreen, circle: Circle, code: str) -> list[Standing]:
    game = screen.play.game
    reader = reader_of(code, game.puzzle)
    if reader.version == VERSION:
        return take_standings(reader, game.puzzle)
    return [take_first_standing(reader, game, circle.tables.of(game.puzzle))]


def _follow(screen: GameScreen, circle: Circle, route: Route) -> str | None:
    """Take in a link. Returns its sender's id, unless it is the player's own."""
    app, play, code = screen.app, screen.play, leading_code(route.challenge or "")
    standings = _standings(screen, circle, code)
    sender = standings[0]
    if circle.is_removed(sender.player):
        circle.bring_back(sender.player)
        app.notice.say(_("You had removed this friend. Their link has brought them back."))
    circle.take(play.puzzle, standings)
    circle.tables.trim()
    if circle.is_own(sender, play.puzzle):
        app.notice.say(_("That is your own link. Send it to a friend."))
        return None
    level = sender.difficulty
    sets_difficulty = not code.startswith(str(VERSION)) and route.difficulty is None
    if sets_difficulty and play.may_choose_difficulty() and play.game.difficulty != level:
        play.game.difficulty = level
        app.notice.say(DESCRIPTIONS[level])
    return sender.player


def _show_table(screen: GameScreen, sender: str) -> None:
    """Put the table in the game's place, for one who made the puzzle or finished it elsewhere."""
    app = screen.app
    app.replace_route(puzzle_route(screen.play.puzzle, "friends"))
    follow_link(app, lambda: app.act("compare", sender))


class Rivals:
    """The friends who have played this puzzle. `sender` is the one whose link was opened."""

    def __init__(self, screen: GameScreen, sender: str | None) -> None:
        self._play, self._sender = screen.play, sender
        self.panel = TablePanel(screen.app, screen.scope, screen.play.game)
        self._has_ended = False
        self._find_leader()
        self.settle()

    def read(self) -> None:
        """Read the table again, as another tab may have added to it."""
        self.panel.read()
        self._find_leader()

    def settle(self) -> None:
        """When the game ends, rank it, and open the sender's game or the only friend's."""
        if self._play.game.over and not self._has_ended:
            self._has_ended = True
            self.read()
            friends = self.panel.table.friends
            self.panel.open(friends[0].player if len(friends) == 1 else self._sender)

    def _find_leader(self) -> None:
        friends, game = self.panel.table.friends, self._play.game
        leader = self.leader = friends[0] if friends else None
        self._leaders_game = game_of(leader.standing, game) if leader else None
        self.to_beat = ""
        if leader:
            # Translators: the friend with the best score so far. Their score follows.
            name = _("To beat: {name}", name=leader.label)
            self.to_beat = wording.joined(name, wording.marked_score(game.puzzle, leader.standing))

    def pace(self) -> str:
        play, theirs = self._play, self._leaders_game
        return wording.pace(play.game, theirs, play.stopwatch.seconds) if theirs else ""

    def verdict(self) -> str:
        """The result's headline, or "" if there is nobody to compare with."""
        table = self.panel.table
        return wording.verdict(table, table.yours) if table.yours and table.friends else ""
