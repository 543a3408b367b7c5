"""The screen Friends: today's tables, the week, pasting a chat, and the list of friends."""

from __future__ import annotations

from typing import Any

from polydle.app.app import App
from polydle.app.dailies import finished_dailies
from polydle.app.late.files import Files
from polydle.app.late.friends.chat import MOST_CHARACTERS, TOO_LONG, Chat
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.overview import Overview
from polydle.app.late.friends.share import NameDialog, share_today
from polydle.app.late.friends.table_screen import TableScreen
from polydle.app.late.names import isolated
from polydle.app.router import go
from polydle.app.routes import Route, puzzle_route
from polydle.app.screen import Screen
from polydle.game.puzzle import parse_puzzle
from polydle.i18n import _
from polydle.words.errors import BadInput

_MOST_BYTES = 4 * MOST_CHARACTERS


def open_friends(app: App, route: Route) -> Screen:
    return TableScreen(app, route.puzzle(app.today)) if route.path else FriendsScreen(app)


class FriendsScreen(Screen):
    name = "friends"
    title = _("Friends")

    def __init__(self, app: App) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self.overview: Overview | None = None
        """It is None until the tables have been read."""
        self.fields["chat"] = ""
        self._reading, self._pasting = self.scope.task(), self.scope.child()
        on = self.scope.on
        on("add-chat", lambda: self.on_paste(self.fields["chat"]))
        on("chat-file", self.on_paste)
        on("open-line", self._open_line)
        on("share-today", lambda: share_today(app))
        on("own-name", lambda: app.open_dialog(NameDialog(app, [])))
        on("edit-friend", lambda player, name: app.open_dialog(FriendDialog(app, player, name)))
        on("pass-on", lambda choice: self.circle.choose_passing_on(choice))
        self.on_stored()

    def on_stored(self) -> None:
        def show(overview: Overview) -> None:
            self.overview = overview

        self.has_finished_today = bool(finished_dailies(self.app.data, self.app.today))
        latest = Overview(self.app)
        self.circle = latest.circle
        self._reading.run(latest.reading(), show)

    def on_new_day(self) -> None:
        self.on_stored()

    def on_paste(self, item: Any) -> None:
        """Take in a chat's text, or a file that it was exported to."""
        if isinstance(item, str):
            self._pasting = self.scope.child(self._pasting)
            self.app.put_keyboard_away("paste")
            Chat(self.app, self._pasting, item, self._after_chat)
        elif item and item.size > _MOST_BYTES:
            raise BadInput(TOO_LONG)
        elif item:
            files: Files = self.app.platform.files()
            files.read_file(item, self.scope.callback(self.on_paste))

    def _after_chat(self) -> None:
        self.fields["chat"] = ""
        self.on_stored()
        self.app.cue("scroll-to", "top")

    def _open_line(self, key: str, player: str) -> None:
        route = puzzle_route(parse_puzzle(key), "friends")
        go(self.app, route, lambda: self.app.act("compare", player))


class FriendDialog(Screen):
    """Renames or removes a friend."""

    name = "friend"

    def __init__(self, app: App, player: str, name: str) -> None:
        super().__init__(app.new_scope())
        self._app, self._player = app, player
        self.fields["name"] = self._name = name
        self.scope.on("rename", self._rename)
        self.scope.on("remove", self._ask_to_remove)

    def _rename(self) -> None:
        Circle(self._app).rename(self._player, self.fields["name"])
        self._app.close_dialog()
        self._show_change()

    def _show_change(self) -> None:
        """The friends' buttons are drawn anew, so their heading takes the focus."""
        self._app.screen.on_stored()
        self._app.cue("focus-in-place", "people-title")

    def _ask_to_remove(self) -> None:
        app = self._app

        def remove() -> None:
            Circle(app).remove(self._player)
            self._show_change()
            app.notice.say(_("Removed."))

        warning = _("Their games leave your tables. Only opening their own link brings them back.")
        name = isolated(self._name)
        # Translators: {name} is a friend's.
        question = _("Remove {name}?", name=name) if name else _("Remove this friend?")
        app.confirm(question, warning, _("Remove"), remove)
