"""The page's entry point, on MicroPython."""

import gc

from polydle.browser.clock import Task
from polydle.ui.events import Events
from polydle.ui.shell import Shell


def go_offline() -> None:
    """Caching waits until the first screen takes input."""
    from polydle.ui.updates import Updates

    Updates(shell)


# MicroPython's default is a full collection after every 16 KB, which is every key press.
gc.threshold(512 * 1024)  # type: ignore[attr-defined]
shell = Shell()
Events(shell).listen()
shell.follow_link()
Task().later(50, go_offline)
