"""The player's own word lists: adding, choosing and removing them."""

from typing import Any

from polydle.app.app import App
from polydle.app.late.file_reader import FileReader
from polydle.app.late.list_editor import ListEditor
from polydle.app.late.names import tidy_name
from polydle.app.late.revealer import Revealer
from polydle.app.router import follow_link
from polydle.app.routes import Route
from polydle.app.screen import Screen
from polydle.i18n import _, ngettext
from polydle.saves.lists import OwnList
from polydle.saves.settings import DICTIONARY_BEFORE
from polydle.words.catalogue import DEFAULT, IDS
from polydle.words.errors import BadInput
from polydle.words.file_limits import LIST_TOO_LONG, MOST_LIST_BYTES

SOURCES = ("words", "likely")
"""Each is a field with a file chooser beside it. Whichever was filled last empties the other."""
_BLANK_FORM = {"name": "", "words": "", "likely": "", "length": "0"}
_REMOVED_ELSEWHERE = _(
    "That word list was removed in another tab. Add its words again to get its games back."
)


class OwnListsScreen(Screen):
    name = "words"
    title = _("Your own words")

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
            raise BadInput(_("Paste some words, or choose a file of them."))
        self._reader.read({"kind": "list", "length": int(self.fields["length"])}, blobs, self._keep)

    def _keep(self, text: str, remarks: list[str]) -> None:
        # Translators: the name of a list that was given none. At most 16 characters.
        unnamed = _("My list {number}", number=len(self.lists) + 1)
        own = OwnList(tidy_name(self.fields["name"]) or unnamed, text)
        self._app.data.lists.keep(own)
        self.files = {}
        if not remarks:  # With any, the player may want to mend the text, or keep another length.
            self.fields.update(_BLANK_FORM)
        self.on_stored()
        # Translators: {size} is such as "120 words · 5 letters".
        saved = _("Saved {name}: {size}.", name=own.name, size=size_of(own))
        news = self._app.data.lists.confirmation(own, saved)
        self._app.notice.say(" ".join([news] + remarks))
        self._app.cue("scroll-to", "notice")

    def _ask_to_remove(self, id: str) -> None:
        question = _("Remove {name}?", name=self._list(id).name)
        warning = _("Its games come back if you add the same words again.")
        self._app.confirm(question, warning, _("Remove"), lambda: self._remove(id))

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
            follow_link(app, lambda: app.notice.say(_("Removed.")))
        else:
            app.notice.say(_("Removed."))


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
    """Such as "120 words · 5 letters · 30 likely answers"."""
    words, likely = own.text.split("\n")
    labels = [
        ngettext("{count} word", "{count} words", words.count(" ") + 1),
        ngettext("{count} letter", "{count} letters", len(words.partition(" ")[0])),
    ]
    if likely:
        count = likely.count(" ") + 1
        labels.append(ngettext("{count} likely answer", "{count} likely answers", count))
    return " · ".join(labels)
