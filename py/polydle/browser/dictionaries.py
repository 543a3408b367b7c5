"""Downloading one of the dictionaries that do not come with the page."""

from collections.abc import Callable

from polydle.browser.bundles import Bundle
from polydle.browser.download import Download
from polydle.browser.release import RELEASE


def fetch(id: str, on_progress: Callable[[float], None], on_done: Callable[[bytes], None]) -> None:
    """Download it into the offline cache, and pass on its packed bytes, or none if that fails."""
    url, size = RELEASE["dictionaries"][id]

    def read(is_unpacked: bool) -> None:
        if is_unpacked:
            with open(id + ".bin", "rb") as file:
                on_done(file.read())
        else:
            on_done(b"")

    def follow(event: str, fraction: float) -> None:
        on_progress(fraction)
        if event == "done":
            Bundle(url).load(read)
        elif event == "failed":
            on_done(b"")

    download = Download({url: size})
    download.watchers.append(follow)
    download.start()
