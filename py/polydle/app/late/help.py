"""How to play. It leads back to wherever the player was typing."""

from polydle.app.app import App
from polydle.app.routes import Route, parse_route
from polydle.app.screen import Screen
from polydle.i18n import _


class HelpScreen(Screen):
    name = "help"
    title = _("How to play")

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self.way_back = app.bookmark.link
        is_game = parse_route(self.way_back).screen == "play"
        self.way_back_label = _("Back to the game") if is_game else _("Back to the solver")
