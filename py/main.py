"""The page's entry point, on MicroPython."""

from polydle.app import router
from polydle.app.app import App
from polydle.app.updates import go_offline
from polydle.browser import long_json, memory, platform
from polydle.saves.formats import JsonFormat
from polydle.ui.shell.events import Events
from polydle.ui.shell.shell import Shell
from polydle.words.dictionary import Dictionary


def finish_loading(has_late_bundle: bool) -> None:
    """Start caching only now that the page has all its own files, or they would download twice."""
    app.has_late_bundle = has_late_bundle
    go_offline(app)


memory.pace_collections()
JsonFormat.parse = long_json.loads
with open("en5.bin", "rb") as file:
    app = App(platform, Dictionary(file.read()))
shell = Shell(app)
app.draw = shell.draw
Events(app, shell).listen()
router.start(app)
platform.set_timer(0, lambda: platform.load_late_bundle(finish_loading))
