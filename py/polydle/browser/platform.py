"""The browser, as `polydle.app.platform.Platform` describes it to the controllers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from polydle.browser import bundles, clock, dom, location, storage, transfer
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from polydle.browser.offline import Offline
    from polydle.browser.worker import SearchWorker

local_storage: Any = storage.WebStorage("localStorage")
tab_storage: Any = storage.WebStorage("sessionStorage")
ask_to_persist = storage.ask_to_persist

now, uptime, today = clock.now, clock.uptime, clock.today
minutes_to_midnight, random_seed = clock.minutes_to_midnight, clock.random_seed
random_id = clock.random_seed
set_timer, clear_timer = clock.set_timer, clock.clear_timer

link, full_address = location.fragment, location.absolute
push_link, replace_link = location.push, location.replace

share, copy = transfer.share, transfer.copy
is_saving_data, is_touch_screen = dom.saving_data, dom.is_touch_screen

load_late_bundle = bundles.late_bundle.load
to_attachment, from_base64 = transfer.utf_8, bundles.from_base64


def new_worker(searches: Any, in_use: Callable[[], Dictionary]) -> SearchWorker:
    from polydle.browser.worker import SearchWorker  # It brings asyncio, which is slow to import.

    return SearchWorker(searches.on_status, searches.on_message, in_use)


def fetch_dictionary(
    id: str, on_progress: Callable[[float], None], on_done: Callable[[bytes], None]
) -> None:
    from polydle.browser import dictionaries  # As above.

    dictionaries.fetch(id, on_progress, on_done)


def start_offline(on_change: Callable[[str, bool], None]) -> Offline:
    from polydle.browser.offline import Offline  # As above.

    offline = Offline(on_change)
    offline.start()
    return offline


def languages() -> Any:
    from polydle.browser.late import languages

    return languages


def files() -> Any:
    from polydle.browser.late import files

    return files
