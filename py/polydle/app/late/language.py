"""Changing the interface's language. After a reload, static/scripts/language.js applies it."""

from collections.abc import Callable
from typing import Protocol

from polydle.app.app import App
from polydle.app.routes import parse_route
from polydle.app.scope import Scope
from polydle.i18n import _, language
from polydle.words.errors import BadInput

TAB_KEY = "language"
"""Where a tab keeps the language that a link gave it, which comes before the player's choice."""


class Languages(Protocol):
    def offered(self) -> list[tuple[str, str]]:
        """Each language's id and its own name for itself, English first."""

    def fetch(self, id: str, on_done: Callable[[bool], None]) -> None:
        """Download a language's catalogue into the offline cache, if it has one."""

    def reload_at(self, link: str) -> None: ...


class LanguageChoice:
    """The menu of languages in Settings."""

    def __init__(self, app: App, scope: Scope) -> None:
        self._app, self._scope = app, scope
        self._languages: Languages = app.platform.languages()
        self.offered = self._languages.offered()
        self.chosen = language().id
        """What the menu shows: the language in use, or the one that is being fetched."""
        scope.on("choose-language", self._choose)

    def _choose(self, id: str) -> None:
        def arrive(has_come: bool) -> None:
            if id != self.chosen:
                return
            if not has_come:
                self.chosen = language().id
                raise BadInput(
                    _("That language could not be downloaded. It needs a connection, just once.")
                )
            self._ask_or_change(id)

        self.chosen = id
        self._app.notice.say(_("Loading…"))
        self._languages.fetch(id, self._scope.callback(arrive))

    def _ask_or_change(self, id: str) -> None:
        if self._app.data.store.all_saved:
            self._change(id)
        else:
            self._app.confirm(
                _("Change the language?"),
                _("The page will reload, and lose what this browser could not store."),
                _("Change it"),
                lambda: self._change(id),
            )

    def _change(self, id: str) -> None:
        app = self._app
        app.data.settings.set("language", id)
        app.platform.tab_storage.remove(TAB_KEY)
        if "lang" in app.link.lower():
            app.replace_route(parse_route(app.link))  # A route does not keep the `lang` option.
        link = app.link or "#/"
        if not app.data.store.all_saved:  # Only the address can carry the choice.
            link += ("&" if "?" in link else "?") + "lang=" + id
        app.set_bookmark()
        self._languages.reload_at(link)
