"""A puzzle's table as it is shown, with one friend's game opened beside the player's."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.late.friends import wording
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.moves import MOST_MOVES, game_of
from polydle.app.late.friends.table import Line
from polydle.app.review import Review
from polydle.app.scope import Scope
from polydle.app.subject import GameSubject
from polydle.game.game import Game
from polydle.i18n import _


class TablePanel:
    """`dealt` is any game of the puzzle. It supplies the answers, which are never shown early."""

    def __init__(self, app: App, scope: Scope, dealt: Game) -> None:
        self._app, self._scope, self._dealt = app, scope, dealt
        self._judging = scope.child()
        self.opened: str | None = None
        """The friend whose game stands beside the player's."""
        self.sides: list[Side] = []
        self.read()
        scope.on("compare", self._toggle)
        scope.on("pass-on", lambda choice: self.circle.choose_passing_on(choice))

    def read(self) -> None:
        """Read the table again."""
        app, puzzle = self._app, self._dealt.puzzle
        self.circle = Circle(app)
        self._own = self.circle.own_game(puzzle)
        self.table = self.circle.table(puzzle, self._own)
        self.shows_words = self._own is not None or app.data.device.has_made(puzzle)
        """Whether the player knows the words, having finished the puzzle or made it."""
        if not self.table.line_of(self.opened):
            self.open(None)

    def open(self, player: str | None) -> None:
        """Put a friend's game beside the player's, or with None, put it away."""
        line, yours = self.table.line_of(player), self.table.yours
        self._judging = self._scope.child(self._judging)
        self.opened, self.sides = None, []
        if line and self.shows_words:
            self.opened = player
            if yours and self._own:
                self.sides.append(self._side(yours, self._own.game))
            self.sides.append(self._side(line, game_of(line.standing, self._dealt)))

    def share_label(self) -> str:
        """Share is a reply if a friend's game has come, and the player has not shared theirs."""
        owes_reply = self.table.friends and not self._app.data.device.has_sent(self.table.puzzle)
        # Translators: shares the player's game, in reply to a friend's. It is half a phone wide.
        return _("Send yours back") if owes_reply else _("Share")

    def _toggle(self, player: str) -> None:
        self.open(None if player == self.opened else player)
        if self.sides:
            self._app.cue("reveal", "versus")

    def _side(self, line: Line, game: Game | None) -> Side:
        review = None
        if game and game.own_moves and not game.has_unlisted:
            review = Review(self._judging, GameSubject(game, self._app.data).request)
        score = wording.marked_score(self.table.puzzle, line.standing)
        return Side(line, score, game, review)


class Side:
    """One player's column of a comparison. `game` is None if its moves are not known."""

    def __init__(self, line: Line, score: str, game: Game | None, review: Review | None) -> None:
        self.line, self.score, self.game, self.review = line, score, game, review

    def remark(self) -> str:
        """Its skill and luck, or why there are no moves."""
        review = self.review
        if not review:
            return "" if self.game else self._why_no_moves()
        if not review.done:
            return review.halted or _("Judging…")
        skill, luck = review.average("skill"), review.average("luck")
        return wording.joined(
            "" if skill is None else _("Skill {skill}", skill=round(skill)),
            "" if luck is None else _("Luck {luck}", luck=round(luck)),
        )

    def _why_no_moves(self) -> str:
        standing = self.line.standing
        if not standing.player:
            return _("Your guesses are not stored on this device.")
        if standing.result.guesses > MOST_MOVES:
            return _("Too long a game for a link to hold its moves.")
        if standing.moves:
            return _("These guesses cannot be read. They may need a newer version of Polydle.")
        return _("Only the score came with the link.")
