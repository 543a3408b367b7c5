"""Share: one message with the score, the picture and a link that carries the game."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.dailies import finished_dailies
from polydle.app.late.friends import wording
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.code import code_of
from polydle.app.late.friends.dictionaries import load_dictionaries
from polydle.app.late.friends.overview import menu_order
from polydle.app.late.friends.own import OwnGame
from polydle.app.routes import puzzle_route
from polydle.app.screen import Screen
from polydle.app.sharing import COPIED, SELECTED
from polydle.game.puzzle import Puzzle
from polydle.game.share import heading, share_text
from polydle.i18n import _
from polydle.words.errors import BadInput

LONGEST_LINK = 499
"""Friends' standings are added only while a link, with the site's address, stays this short."""


def share(app: App, puzzles: list[Puzzle]) -> None:
    """Share the player's games of these puzzles. The first time, ask for a name."""
    if Circle(app).has_been_asked():
        _send(app, puzzles)
    else:
        app.open_dialog(NameDialog(app, puzzles))


def share_today(app: App) -> None:
    """Share every daily of today that the player has finished, in whichever dictionary."""
    puzzles = sorted(finished_dailies(app.data, app.today), key=menu_order)
    needed = [puzzle.dictionary for puzzle in puzzles if app.data.games.is_finished(puzzle)]
    load_dictionaries(app, app.screen.scope, needed, lambda: share(app, puzzles))


class NameDialog(Screen):
    """Asks what friends should call the player, and then shares any `puzzles`."""

    name = "own-name"

    def __init__(self, app: App, puzzles: list[Puzzle]) -> None:
        super().__init__(app.new_scope())
        self._app, self.puzzles, self.circle = app, puzzles, Circle(app)
        self.has_others = any(self.circle.standings(puzzle) for puzzle in puzzles)
        self.fields["name"] = self.circle.own_name()
        self.scope.on("pass-on", self.circle.choose_passing_on)
        self.scope.on("save-name", self._save)

    def _save(self) -> None:
        self.circle.name_self(self.fields["name"])
        self._app.close_dialog()
        if self.puzzles:
            _send(self._app, self.puzzles)
        self._app.screen.on_stored()


class CopyDialog(Screen):
    """Shows the message, for a browser that has no share sheet and refuses the clipboard."""

    name = "copy-by-hand"

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app.new_scope())
        self.fields["share-text"] = text


def _send(app: App, puzzles: list[Puzzle]) -> None:
    circle, messages = Circle(app), []
    for puzzle in puzzles:
        own = circle.own_game(puzzle)
        if own:
            messages.append(_message(app, circle, puzzle, own))
            app.data.device.note_sent(puzzle)
    if not messages:
        raise BadInput(_("There is no finished game to share."))
    text, callback = "\n\n".join(messages), app.screen.scope.callback

    def report(has_copied: bool) -> None:
        if has_copied:
            app.notice.say(COPIED)
        else:
            app.open_dialog(CopyDialog(app, text))
            app.cue("select", "share-text")
            app.notice.say(SELECTED)

    app.platform.share(text, callback(lambda: app.platform.copy(text, callback(report))))


def _message(app: App, circle: Circle, puzzle: Puzzle, own: OwnGame) -> str:
    """A game whose moves are not at hand has no picture."""
    yours, address = own.standing, app.platform.full_address
    friends = circle.table(puzzle, None).friends if circle.passes_on_others() else []
    yours.player, yours.name = circle.own_id(), circle.own_name()
    route = puzzle_route(puzzle, "play", yours.difficulty)
    room = LONGEST_LINK - len(address(route.but(challenge="").link()))
    code = code_of(puzzle, yours, [line.standing for line in friends], room)
    link = address(route.but(challenge=code).link())
    if own.game:
        return share_text(own.game, yours.result, link)
    return "\n".join([heading(puzzle), wording.marked_score(puzzle, yours), link])
