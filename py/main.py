"""The page's entry point, on MicroPython."""

from polydle.browser.clock import Task
from polydle.ui.events import Events
from polydle.ui.shell import Shell


def go_offline() -> None:
    """Caching waits until the first screen takes input."""
    from polydle.ui.updates import Updates

    Updates(shell)


shell = Shell()
Events(shell).listen()
shell.follow_link()
Task().later(50, go_offline)
