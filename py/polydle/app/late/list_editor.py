"""The dialog that renames one of the player's own lists, and copies its words out."""

from polydle.app.app import App
from polydle.app.late.names import tidy_name
from polydle.app.router import follow_link
from polydle.app.screen import Screen
from polydle.app.sharing import copy_text
from polydle.i18n import _
from polydle.saves.lists import OwnList
from polydle.words.errors import BadInput


class ListEditor(Screen):
    name = "list"

    def __init__(self, app: App, own: OwnList) -> None:
        super().__init__(app.new_scope())
        self._app, self.own = app, own
        self.fields["name"] = own.name
        words, self.likely = own.text.split("\n")
        self.scope.on("rename", self._rename)
        self.scope.on("copy-words", lambda: self._copy(words))
        self.scope.on("copy-likely", lambda: self._copy(self.likely))

    def _copy(self, words: str) -> None:
        copy_text(self._app, self, words.replace(" ", "\n"))

    def _rename(self) -> None:
        app, data = self._app, self._app.data
        renamed = OwnList(tidy_name(self.fields["name"]), self.own.text)
        if not renamed.name:
            raise BadInput(_("Type a name for the list."))
        if not data.lists.find(renamed.id):
            raise BadInput(_("This list was removed in another tab."))
        data.lists.keep(renamed)
        data.use(data.dictionary)  # The header may show the name.
        news = data.lists.confirmation(renamed, _("Renamed it {name}.", name=renamed.name))
        follow_link(app, lambda: app.notice.say(news))
