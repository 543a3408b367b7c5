"""The two screens that stand in for another: while it is got ready, and when it cannot open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.app import App
from polydle.app.scope import Action
from polydle.app.screen import Screen
from polydle.i18n import _
from polydle.words.catalogue import is_own, listing_of
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from polydle.protocol import PackRequest

NOT_LOADED = _("Part of Polydle could not be loaded. Check your connection, and try again.")
LACKS_LIST = _(
    "That link needs a word list that is not on this device. Whoever sent it can send you the "
    "words too: add them under Your own words, and it will open."
)


class WaitingScreen(Screen):
    """Shows progress while `work` is done. Most waits are over before it is ever drawn."""

    name = "waiting"

    def __init__(self, app: App, heading: str, work: Action) -> None:
        super().__init__(app.new_scope())
        self._notice = app.notice
        self._work = work
        self.heading = heading
        self.progress: Action = lambda: 0.0
        self.has_failed = False
        self.scope.on("retry", self._retry)

    def takes_input(self) -> bool:
        return self.has_failed

    def on_open(self) -> None:
        self._work()

    def fail(self, trouble: str) -> None:
        self.has_failed = True
        self._notice.complain(trouble)

    def _retry(self) -> None:
        self.has_failed = False
        self._notice.say()
        self._work()


class ProblemScreen(Screen):
    """Says why a link does not open. It tries again after an import, which may have helped."""

    name = "problem"
    title = _("That link doesn't open")

    def __init__(self, app: App, problem: str, try_again: Action) -> None:
        super().__init__(app.new_scope())
        self._app = app
        self._problem = problem
        self._try_again = try_again
        self._may_open_now = False
        self.lacks_list = problem == LACKS_LIST
        self.offers_daily = not (self.lacks_list or is_own(app.data.dictionary.id))

    def on_stored(self) -> None:
        self._may_open_now = True

    def on_open(self) -> None:
        self._app.notice.complain(self._problem)

    def on_return(self) -> None:
        if not self._app.dialog:
            self._try_again() if self._may_open_now else self.on_open()


def waiting_for_late_bundle(app: App, on_ready: Action) -> WaitingScreen:
    def arrive(has_loaded: bool) -> None:
        app.has_late_bundle = has_loaded
        on_ready() if has_loaded else screen.fail(NOT_LOADED)

    def load() -> None:
        app.platform.load_late_bundle(screen.scope.callback(arrive))

    screen = WaitingScreen(app, _("Loading…"), load)
    return screen


def waiting_for_dictionary(app: App, id: str, on_ready: Action) -> WaitingScreen:
    """Ours is downloaded. The player's own list is indexed, which only the worker can do."""
    platform, own = app.platform, app.data.lists.find(id) if is_own(id) else None
    name = own.name if own else listing_of(id).title

    def arrive(packed: bytes) -> None:
        if packed:
            app.dictionaries[id] = Dictionary(packed)
            on_ready()
        else:
            screen.fail(
                _("{name} could not be downloaded. It needs a connection, just once.", name=name)
            )

    def advance(fraction: float) -> None:
        screen.progress = lambda: fraction

    def load() -> None:
        scope = screen.scope
        if own:
            request: PackRequest = {"kind": "pack", "id": id}
            screen.progress = lambda: app.searches.loaded
            search.ask(
                request,
                lambda reply: arrive(platform.from_base64(reply["bulk"])),
                screen.fail,
                platform.to_attachment(own.text),
            )
        else:
            platform.fetch_dictionary(id, scope.callback(advance), scope.callback(arrive))

    screen = WaitingScreen(app, _("Loading {name}…", name=name), load)
    search = screen.scope.search()
    return screen
