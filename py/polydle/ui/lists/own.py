"""The player's own word lists: adding one, choosing one and removing one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.links import link_to
from polydle.app.own_lists import remove_list
from polydle.browser import location
from polydle.game.challenge import tidy_name
from polydle.saves.lists import OwnList
from polydle.ui.kit.file_reader import file_reader
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.view import View
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class OwnListsScreen(Screen):
    name = "words"
    title = "Your own words"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "own-lists")
        self._lists = context.data.lists
        self._reader = file_reader(context)
        self.actions = {"add": self._add, "entered": self._entered, "delete": self._ask_to_remove}

    def opened(self) -> None:
        self.draw()
        self.context.searches.warm_up()

    def closed(self) -> None:
        self._reader.cancel()

    def draw(self) -> None:
        lists = self._lists.all()
        self.show("saved", bool(lists))
        self.fill("lists", [_item(own) for own in lists])

    def on_stored(self) -> None:
        self.draw()

    def on_worker(self) -> None:
        self._reader.on_worker()

    def _entered(self, control: Element) -> None:
        """Of a field and its file, the one that was filled last empties the other."""
        name, _, is_file = control.getAttribute("data-part").partition("-")
        if control.value:
            self.part(name if is_file else name + "-file").value = ""

    def _add(self, _form: Element) -> None:
        length = int(self.part("length").value)
        self._reader.read_list(self._source("words"), self._source("likely"), length, self._keep)

    def _source(self, name: str) -> Any:
        """Any text is later than the file, as choosing a file empties the field."""
        text = self.part(name).value
        return text if text.strip() else self.part(name + "-file").files.item(0) or ""

    def _keep(self, text: str, remarks: list[str]) -> None:
        name = tidy_name(self.part("name").value) or f"My list {len(self._lists.all()) + 1}"
        own = OwnList(name, text)
        self._lists.keep(own)
        if not remarks:  # Or the player may want another length from the same text.
            self.part("form").reset()
        self.draw()
        said = self._lists.confirmation(own, f"Saved {name}: {_size(own)}.")
        self.context.notice.say(" ".join([said] + remarks))
        self.slot.scrollIntoView()

    def _ask_to_remove(self, button: Element) -> None:
        context, id = self.context, button.getAttribute("data-list")

        def remove() -> None:
            instead = remove_list(context.data, id)
            self.draw()
            context.notice.say("Removed.")
            if instead:
                location.go("#/words?dict=" + instead)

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
