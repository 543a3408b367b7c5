"""The player's list of answers that Wordle has already used."""

from typing import Any

from polydle.app.app import App
from polydle.app.late.file_reader import FileReader
from polydle.app.routes import Route
from polydle.app.scope import Action
from polydle.app.screen import Screen
from polydle.i18n import _, ngettext
from polydle.words.file_limits import MOST_PAST_BYTES, PAST_TOO_LONG
from polydle.words.phrases import capitals


class PastScreen(Screen):
    name = "past"
    title = _("Past answers")

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self.app, self._past = app, app.data.past
        self._reader = FileReader(app, self.scope)
        self.fields = app.form(self.name, {"text": ""})
        self.readings = 0
        """Counts the times that the list has been read afresh."""
        self.scope.on("add", lambda: self._read(self.fields["text"], self._add))
        self.scope.on("remove-listed", lambda: self._read(self.fields["text"], self._remove_listed))
        self.scope.on("read-file", self.on_paste)
        self.scope.on("remove", self._remove)
        self.scope.on("clear", self._ask_to_clear)
        self.on_stored()
        app.warm_up()

    def settle(self) -> None:
        self._reader.settle()

    def on_stored(self) -> None:
        self.words, self.readings = self._past.words(), self.readings + 1
        self.removed: list[str] = []
        """Those of `words` that were tapped away. They keep their places, so that nothing moves."""

    def on_paste(self, item: Any) -> None:
        if item is not None:
            self._read(item, self._add)

    def _read(self, source: Any, on_read: Action) -> None:
        blobs = self._reader.blobs([source], MOST_PAST_BYTES, PAST_TOO_LONG)
        self._reader.read({"kind": "past"}, blobs, on_read)

    def _add(self, text: str, remarks: list[str]) -> None:
        words = text.split()
        new = self._past.add(words)
        if known := len(words) - len(new):
            had = ngettext(
                "{count} was already on the list.", "{count} were already on the list.", known
            )
            remarks = [had] + remarks
        self._report(ngettext("Added {count} answer.", "Added {count} answers.", len(new)), remarks)

    def _remove_listed(self, text: str, remarks: list[str]) -> None:
        before = len(self._past.words())
        self._past.remove(text.split())
        count = before - len(self._past.words())
        news = ngettext("Removed {count} answer.", "Removed {count} answers.", count)
        self._report(news, remarks)

    def _remove(self, word: str) -> None:
        self._past.remove([word])
        self.removed = self.removed + [word]
        news = _("Removed {word}.", word=capitals(word))
        self.app.notice.say(self._past.record.confirmation(news))

    def _ask_to_clear(self) -> None:
        words = self._past.words()

        def clear() -> None:
            self._past.remove(words)
            self._report(_("The list is empty."), [])

        question = ngettext(
            "Remove {count} past answer?", "Remove all {count} past answers?", len(words)
        )
        self.app.confirm(question, _("This cannot be undone."), _("Remove all"), clear)

    def _report(self, news: str, remarks: list[str]) -> None:
        self.fields["text"] = ""
        self.on_stored()
        self.app.notice.say(" ".join([self._past.record.confirmation(news)] + remarks))
        self.app.cue("reveal", "notice")
