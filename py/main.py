"""The page's entry point, on MicroPython."""

from polydle.browser.release import START

if START.catalogueUrl:
    from polydle.browser.language import use_catalogue

    use_catalogue(START.catalogue)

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


def unpacked_dictionary(id: str) -> Dictionary:
    with open(id + ".bin", "rb") as file:
        return Dictionary(file.read())


memory.pace_collections()
JsonFormat.parse = long_json.loads
app = App(platform, unpacked_dictionary("en5"))
if START.dictionary:
    app.dictionaries[START.dictionary] = unpacked_dictionary(START.dictionary)
if START.firstLanguage:
    app.data.device.note_first_language(START.firstLanguage)
if START.warning:
    app.notice.warnings.add(START.warning)
shell = Shell(app)
app.draw = shell.draw
Events(app, shell).listen()
router.start(app)
platform.set_timer(0, lambda: platform.load_late_bundle(finish_loading))
