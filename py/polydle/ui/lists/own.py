"""The player's own word lists: adding one, choosing one and removing one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.links import link_to
from polydle.browser import transfer
from polydle.game.challenge import tidy_name
from polydle.saves.lists import OwnList
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.view import View
from polydle.words.errors import BadInput
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.protocol import ListReply, ListRequest

_TOPIC = "list"
_MOST_BYTES = 10 * 1024 * 1024


class OwnListsScreen(Screen):
    name = "words"
    title = "Your own words"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "own-lists")
        self._lists = context.data.lists
        self._is_reading = False
        self.actions = {"add": self._add, "delete": self._ask_to_remove}

    def opened(self) -> None:
        self.draw()
        self.context.searches.warm_up()

    def closed(self) -> None:
        self.context.searches.cancel(_TOPIC)

    def draw(self) -> None:
        lists = self._lists.all()
        self.show("saved", bool(lists))
        self.fill("lists", [_item(own) for own in lists])

    def on_stored(self) -> None:
        self.draw()

    def on_worker(self) -> None:
        searches = self.context.searches
        if self._is_reading:
            loading = f"Loading the reader ({100 * searches.loaded:.0f}%)…"
            self.context.notice.say("Reading…" if searches.ready else loading)

    def _add(self, _form: Element) -> None:
        """The worker does the reading, as the page knows nothing of other alphabets."""
        blobs = [self._blob(name) for name in ("words", "likely")]
        if not blobs[0].size:
            raise BadInput("Paste some words, or choose a file of them.")
        if not all(0 <= blob.size <= _MOST_BYTES for blob in blobs):
            raise BadInput("That is over 10 MB, too long for a word list.")
        length = int(self.part("length").value)
        request: ListRequest = {"kind": "list", "split": blobs[0].size, "length": length}

        def send(data: Any) -> None:
            if data is None:
                self._fail("That file could not be read.")
            elif self.root.isConnected:
                self.context.searches.ask(_TOPIC, request, self._keep, self._fail, data)

        self._is_reading = True
        self.on_worker()
        transfer.read_bytes(blobs, send)

    def _blob(self, name: str) -> Any:
        return self.part(name + "-file").files.item(0) or transfer.blob(self.part(name).value)

    def _keep(self, reply: ListReply) -> None:
        self._is_reading = False
        name = tidy_name(self.part("name").value) or f"My list {len(self._lists.all()) + 1}"
        own = OwnList(name, reply["bulk"])
        self._lists.keep(own)
        if not reply["remarks"]:  # Or the player may want another length from the same text.
            self.part("form").reset()
        self.draw()
        said = f"Saved {name}: {_size(own)}."
        self.context.notice.say(" ".join([said] + reply["remarks"]))
        self.slot.scrollIntoView()

    def _fail(self, trouble: str) -> None:
        self._is_reading = False
        self.context.notice.complain(trouble)

    def _ask_to_remove(self, button: Element) -> None:
        context, id = self.context, button.getAttribute("data-list")

        def remove() -> None:
            self._lists.remove(id)
            if context.data.settings.dictionary() == id:
                context.data.settings.set("dictionary", "")
            self.draw()
            context.notice.say("Removed.")

        warning = "Its games come back if you add the same words again."
        context.dialogs.confirm(button.getAttribute("aria-label") + "?", warning, "Remove", remove)


def _size(own: OwnList) -> str:
    words, likely = own.text.split("\n")
    size = f"{counted(words.count(' ') + 1, 'word')} of {len(words[:9].split()[0])} letters"
    return size + (f", {likely.count(' ') + 1:,} of them likely" if likely else "")


def _item(own: OwnList) -> Element:
    view = View("unfinished")
    view.attribute("link", "href", link_to("", own.id))
    view.text("title", "Use " + own.name)
    view.text("note", _size(own))
    view.attribute("delete", "data-list", own.id)
    view.attribute("delete", "aria-label", "Remove " + own.name)
    return view.root
