"""What the shell gives a screen, and what it expects of one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.bookmark import Bookmark
from polydle.app.links import Link, link_to
from polydle.app.searches import SearchQueue
from polydle.browser import clock, location
from polydle.browser.bundles import NOT_LOADED, later_code
from polydle.saves.data import PlayerData
from polydle.saves.store import Storage
from polydle.ui.kit.dialog import Dialogs
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import View

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions


class Context:
    """What outlives any one screen. A screen hands its parts only the pieces that they need."""

    def __init__(
        self,
        data: PlayerData,
        searches: SearchQueue,
        tab_storage: Storage,
        notice: Notice,
        dialogs: Dialogs,
        sizes: Any,
    ) -> None:
        self.data = data
        self.dictionaries = {data.dictionary.id: data.dictionary}
        """Those that have been loaded."""
        self.searches = searches
        self.bookmark = Bookmark(tab_storage, "bookmark")
        self.last_sheet = Bookmark(tab_storage, "sheet")
        """The solver as it was left, which is where the header's Solve leads."""
        self.incoming: Any = None
        """Text or a file that another screen was given, on its way to the solver."""
        self.notice = notice
        self.dialogs = dialogs
        self.sizes = sizes
        """A `ResizeObserver`, for whatever a screen lays out by itself."""
        self.today = clock.today()

    def solver_link(self) -> str:
        """The sheet as it was left, if that was in this dictionary."""
        link, id = self.last_sheet.link, self.data.dictionary.id
        return link if link and Link(link).dictionary == id else link_to("solve", id)


class Screen(View):
    """A screen's template has a part called `notice`, where the one live region goes."""

    name = ""
    title = ""
    takes_input = True

    def __init__(self, context: Context, source: str | Element) -> None:
        super().__init__(source)
        self.context = context
        self.slot = self.part("notice")
        self.actions: Actions = {}

    def opened(self) -> None:
        """It is in the document, and can measure itself."""
        self.draw()

    def draw(self) -> None:
        """Brings all of it up to date."""

    def closed(self) -> None:
        """It is leaving, and must stop whatever it has started."""

    def draft(self) -> str | None:
        """What is half typed, if the screen takes typing. `context.bookmark` gives it back."""
        return None

    def on_key(self, key: str, target: Element) -> bool:
        """Whether it used the key, named as in `keys.py`."""
        return False

    def on_incoming(self, item: Any) -> None:
        """A file was pasted or dropped, or text was pasted outside any text field."""

    def on_view_change(self) -> None:
        """Something scrolled, or an element that `context.sizes` observes changed size."""

    def on_tick(self) -> None:
        """A few times a second, while the page is in sight."""

    def on_sight(self, visible: bool) -> None:
        """The page went out of sight, perhaps for good, or came back."""

    def on_new_day(self) -> None:
        """The local date changed, at midnight or with the clock or time zone."""

    def on_stored(self) -> None:
        """Another tab, or an import, changed what is stored."""

    def on_setting(self, name: str) -> None:
        """A setting was changed here, or with no name, in another tab."""

    def on_worker(self) -> None:
        """The search worker's status changed."""

    def with_later_code(self, action: Callable[[], object]) -> None:
        """Does something that needs the second bundle, if the screen is still there by then."""
        notice = self.context.notice

        def settle(worked: bool) -> None:
            if not worked:
                notice.complain(NOT_LOADED)
            elif self.root.isConnected:
                notice.attempt(lambda _: action(), None)

        later_code.load(settle)

    def pass_to_solver(self, item: Any) -> None:
        if item:
            self.context.incoming = item
            location.go(self.context.solver_link())

    def setting(self, name: str) -> str:
        """The value that holds on this screen."""
        return self.context.data.settings.get(name)
