"""The interface's languages, as `polydle.app.late.language.Languages` describes them."""

from collections.abc import Callable

import js

from polydle.browser import location
from polydle.browser.download import Download
from polydle.browser.release import RELEASE


def offered() -> list[tuple[str, str]]:
    others = [(id, name) for id, (_url, _size, name) in RELEASE["languages"].items()]
    return [("en", "English")] + sorted(others)


def fetch(id: str, on_done: Callable[[bool], None]) -> None:
    def follow(event: str, _fraction: float) -> None:
        if event != "progress":
            on_done(event == "done")

    if id not in RELEASE["languages"]:
        on_done(True)
        return
    url, size, _name = RELEASE["languages"][id]
    download = Download({url: size})
    download.watchers.append(follow)
    download.start()


def reload_at(link: str) -> None:
    location.replace(location.absolute(link))
    js.location.reload()
