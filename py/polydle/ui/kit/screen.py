"""What the shell gives a screen, and what it expects of one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.bookmark import Bookmark
from polydle.app.searches import SearchQueue
from polydle.browser import clock
from polydle.saves.data import PlayerData
from polydle.ui.kit.dialog import Dialogs
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import View

if TYPE_CHECKING:
    from polydle.browser.dom import Element, Event
    from polydle.ui.kit.view import Actions


class Context:
    """What outlives any one screen. A screen hands its parts only the pieces that they need."""

    def __init__(
        self,
        data: PlayerData,
        searches: SearchQueue,
        bookmark: Bookmark,
        notice: Notice,
        dialogs: Dialogs,
        sizes: Any,
    ) -> None:
        self.data = data
        self.searches = searches
        self.bookmark = bookmark
        self.notice = notice
        self.dialogs = dialogs
        self.sizes = sizes
        """A `ResizeObserver`, for whatever a screen lays out by itself."""
        self.today = clock.today()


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

    def on_paste(self, event: Event) -> None:
        """Something was pasted outside any text field."""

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

    def setting(self, name: str) -> str:
        """The value that holds on this screen."""
        return self.context.data.settings.get(name)
