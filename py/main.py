"""The page's entry point, on MicroPython."""

from polydle.browser.bundles import later_code
from polydle.browser.clock import Task
from polydle.browser.memory import pace_collections
from polydle.ui.shell.events import Events
from polydle.ui.shell.shell import Shell
from polydle.words.dictionary import Dictionary


def go_offline(_loaded: bool) -> None:
    """Caching waits until the page has all its own files, or they would download twice."""
    from polydle.ui.shell.updates import Updates

    shell.actions.update(Updates(shell.home, shell.data.store, shell.set_bookmark).actions)


pace_collections()
with open("en5.bin", "rb") as file:
    shell = Shell(Dictionary(file.read()))
Events(shell).listen()
shell.follow_link()
Task().later(0, lambda: later_code.load(go_offline))
