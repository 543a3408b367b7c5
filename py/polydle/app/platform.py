"""What controllers need from the browser, apart from drawing.

The page gives them `polydle.browser.platform`, and tests give them a pretend one.
"""

from collections.abc import Callable
from typing import Any, Protocol

from polydle.app.searches import SearchQueue, Worker
from polydle.saves.store import Storage
from polydle.words.dictionary import Dictionary


class Platform(Protocol):
    local_storage: Storage
    tab_storage: Storage
    """It lasts through a reload, but no longer than the tab."""

    def now(self) -> int:
        """The wall time in milliseconds, which the player can change."""

    def uptime(self) -> float:
        """Milliseconds that only ever go forward."""

    def today(self) -> str: ...
    def minutes_to_midnight(self) -> int: ...
    def random_seed(self) -> str: ...
    def random_id(self) -> str:
        """Seven small letters and digits, with no 0, to tell a player from their friends."""

    def set_timer(self, milliseconds: int, action: Callable[[], None]) -> int: ...
    def clear_timer(self, timer: int) -> None: ...

    def link(self) -> str:
        """The fragment in the address bar."""

    def push_link(self, link: str) -> None: ...
    def replace_link(self, link: str) -> None: ...
    def full_address(self, link: str) -> str: ...

    def share(self, text: str, on_failure: Callable[[], None]) -> None: ...
    def copy(self, text: str, on_done: Callable[[bool], None]) -> None: ...
    def is_saving_data(self) -> bool: ...
    def is_touch_screen(self) -> bool: ...
    def ask_to_persist(self) -> None: ...

    def new_worker(self, searches: SearchQueue, in_use: Callable[[], Dictionary]) -> Worker: ...
    def load_late_bundle(self, on_done: Callable[[bool], None]) -> None: ...
    def fetch_dictionary(
        self, id: str, on_progress: Callable[[float], None], on_done: Callable[[bytes], None]
    ) -> None:
        """Download a packed dictionary. If that fails, `on_done` gets no bytes."""

    def start_offline(self, on_change: Callable[[str, bool], None]) -> Any:
        """Start caching the site: see `browser/offline.py`."""

    def files(self) -> Any:
        """An `app.late.files.Files`, once the late bundle has loaded."""

    def languages(self) -> Any:
        """An `app.late.language.Languages`, once the late bundle has loaded."""

    def to_attachment(self, text: str) -> Any: ...
    def from_base64(self, text: str) -> bytes: ...
