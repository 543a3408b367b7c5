"""The dialog that sends a finished game to a friend, to beat."""

from polydle.app.app import App
from polydle.app.game.play import Play
from polydle.app.routes import puzzle_route
from polydle.app.screen import Screen
from polydle.app.sharing import offer_sharing
from polydle.game.challenge import challenge_code, tidy_name
from polydle.game.share import outcome


def open_challenge(app: App, play: Play) -> None:
    app.open_dialog(ChallengeDialog(app, play))


class ChallengeDialog(Screen):
    name = "challenge"

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app.new_scope())
        self._app, self._play = app, play
        self.title = "Send your game back" if play.owes_reply else "Challenge a friend"
        self.fields["name"] = app.data.device.name()
        offer_sharing(app, self, self._text)

    def _text(self) -> str:
        game, result, name = self._play.game, self._play.result(), tidy_name(self.fields["name"])
        self._app.data.device.note_name(name)
        route = puzzle_route(game.puzzle, "play", game.difficulty)
        link = route.but(challenge=challenge_code(game, result, name)).link()
        heading = f"Polydle {game.puzzle.title()} · {outcome(game, result)}"
        invitation = "Here is mine:" if self._play.owes_reply else "Can you beat it?"
        return f"{heading}\n{invitation}\n{self._app.platform.full_address(link)}"
