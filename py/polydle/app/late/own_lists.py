"""The player's own word lists: adding, choosing and removing them."""

from typing import Any

from polydle.app.app import App
from polydle.app.late.file_reader import FileReader
from polydle.app.late.list_editor import ListEditor
from polydle.app.late.revealer import Revealer
from polydle.app.router import follow_link
from polydle.app.routes import Route
from polydle.app.screen import Screen
from polydle.game.challenge import tidy_name
from polydle.saves.lists import OwnList
from polydle.saves.settings import DICTIONARY_BEFORE
from polydle.words.catalogue import DEFAULT, IDS
from polydle.words.errors import BadInput
from polydle.words.file_limits import LIST_TOO_LONG, MOST_LIST_BYTES
from polydle.words.phrases import counted

SOURCES = ("words", "likely")
"""Each is a field with a file chooser beside it. Whichever was filled last empties the other."""
_BLANK_FORM = {"name": "", "words": "", "likely": "", "length": "0"}
_REMOVED_ELSEWHERE = (
    "That word list was removed in another tab. Add its words again to get its games back."
)


class OwnListsScreen(Screen):
    name = "words"
    title = "Your own words"

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self._app = app
        self.fields = app.form(self.name, dict(_BLANK_FORM))
        self.files: dict[str, Any] = {}
        self._reader = FileReader(app, self.scope)
        self.scope.on("add", self._add)
        self.scope.on("choose-source", self._choose_file)
        self.scope.on("delete", self._ask_to_remove)
        self.scope.on("edit", lambda id: app.open_dialog(ListEditor(app, self._list(id))))
        self._revealer = Revealer(app)
        self.on_stored()
        app.searches.warm_up()

    def on_stored(self) -> None:
        self.lists = self._app.data.lists.all()

    def settle(self) -> None:
        self._reader.settle()
        self.files = {
            name: file for name, file in self.files.items() if not self.fields[name].strip()
        }
        self._revealer.settle()

    def _list(self, id: str) -> OwnList:
        return next(own for own in self.lists if own.id == id)

    def _choose_file(self, source: str, file: Any) -> None:
        self.files[source] = file
        if file is not None:
            self.fields[source] = ""

    def _add(self) -> None:
        self._revealer.forget()
        sources = [self.files.get(name) or self.fields[name] for name in SOURCES]
        blobs = self._reader.blobs(sources, MOST_LIST_BYTES, LIST_TOO_LONG)
        if not blobs[0].size:
            raise BadInput("Paste some words, or choose a file of them.")
        self._reader.read({"kind": "list", "length": int(self.fields["length"])}, blobs, self._keep)

    def _keep(self, text: str, remarks: list[str]) -> None:
        own = OwnList(tidy_name(self.fields["name"]) or f"My list {len(self.lists) + 1}", text)
        self._app.data.lists.keep(own)
        self.files = {}
        if not remarks:  # With any, the player may want to mend the text, or keep another length.
            self.fields.update(_BLANK_FORM)
        self.on_stored()
        news = self._app.data.lists.confirmation(own, f"Saved {own.name}: {size_of(own)}.")
        self._app.notice.say(" ".join([news] + remarks))
        self._app.cue("scroll-to", "notice")

    def _ask_to_remove(self, id: str) -> None:
        name = self._list(id).name
        warning = "Its games come back if you add the same words again."
        self._app.confirm(f"Remove {name}?", warning, "Remove", lambda: self._remove(id))

    def _remove(self, id: str) -> None:
        """Remove a list. If it was the player's choice, the choice before it comes back."""
        app, data, settings = self._app, self._app.data, self._app.data.settings
        if settings.dictionary() == id:  # First, so that other tabs know where to go.
            before = settings.chosen.get(DICTIONARY_BEFORE, "")
            settings.set("dictionary", before if before != id and _exists(app, before) else DEFAULT)
        data.lists.remove(id)
        self.on_stored()
        if data.dictionary.id == id:
            app.replace_route(Route("words", "", settings.dictionary()))
            follow_link(app, lambda: app.notice.say("Removed."))
        else:
            app.notice.say("Removed.")


def leave_removed(app: App) -> None:
    """Leave a list that another tab has removed: for Home, or for the lists that remain."""
    settings = app.data.settings
    settings.reload()
    chosen = settings.dictionary()
    id = chosen if _exists(app, chosen) else DEFAULT
    app.replace_route(Route("words" if app.screen.name == "words" else "", "", id))
    follow_link(app, lambda: app.notice.say(_REMOVED_ELSEWHERE))


def _exists(app: App, id: str) -> bool:
    return id in IDS or app.data.lists.find(id) is not None


def size_of(own: OwnList) -> str:
    """Such as "120 words of 5 letters, 30 of them likely"."""
    words, likely = own.text.split("\n")
    size = f"{counted(words.count(' ') + 1, 'word')} of {len(words.partition(' ')[0])} letters"
    return f"{size}, {likely.count(' ') + 1:,} of them likely" if likely else size
