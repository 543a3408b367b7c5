"""What the shell expects of a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.ui.view import View

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element, Event
    from polydle.ui.shell import Shell

    Actions = dict[str, Callable[[Element], None]]


class Screen(View):
    """A screen's template has a part called `notice`, where the one live region goes."""

    name = ""
    title = ""
    takes_input = True

    def __init__(self, shell: Shell, source: str | Element) -> None:
        super().__init__(source)
        self.shell = shell
        self.slot = self.part("notice")
        self.actions: Actions = {}
        """Handlers by `data-action`, `data-change` or `data-submit`. Each gets its element."""

    def opened(self) -> None:
        """It is in the document, and can measure itself."""
        self.draw()

    def draw(self) -> None:
        """Brings all of it up to date."""

    def closed(self) -> None:
        """It is leaving, and must stop whatever it has started."""

    def on_key(self, key: str, target: Element) -> bool:
        """Whether it used the key, named as in `keys.py`."""
        return False

    def on_paste(self, event: Event) -> None:
        """Something was pasted outside any text field."""

    def on_view_change(self) -> None:
        """Something scrolled, or an element that `shell.sizes` observes changed size."""

    def on_tick(self, now: int) -> None:
        """A few times a second."""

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
        return self.shell.settings.get(name)
