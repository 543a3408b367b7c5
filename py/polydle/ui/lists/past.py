"""The player's list of answers that Wordle has already used."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import dom, transfer
from polydle.ui.kit.file_reader import file_reader
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.word_list import WordList
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from polydle.app.file_reader import OnRead
    from polydle.browser.dom import Element


class PastScreen(Screen):
    name = "past"
    title = "Past answers"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "past")
        self._past = context.data.past
        self._list = WordList("past")
        self._reader = file_reader(context)
        self.actions = {
            "add": lambda _: self._read_field(self._add),
            "choose-file": lambda _: self.part("file").click(),
            "import": lambda chooser: self.on_incoming(transfer.chosen_file(chooser)),
            "remove": self._remove,
            "remove-listed": lambda _: self._read_field(self._remove_listed),
            "clear": self._ask_to_clear,
        }
        self.actions.update(self._list.actions)
        self.fill("words", [self._list.root])
        self.attribute("back", "href", context.solver_link())

    def opened(self) -> None:
        self.draw()
        if not dom.saving_data():
            self.context.searches.warm_up()

    def draw(self) -> None:
        words = self._past.words()
        self.show("list", bool(words))
        self.text("count", counted(len(words), "past answer"))
        self._list.start(map(_item, reversed(words)), len(words))

    def closed(self) -> None:
        self._list.stop()
        self._reader.cancel()

    def on_stored(self) -> None:
        self.draw()

    def on_worker(self) -> None:
        self._reader.on_worker()

    def on_incoming(self, item: Any) -> None:
        if item is not None:
            self._reader.read_past(item, self._add)

    def _read_field(self, on_read: OnRead) -> None:
        self._reader.read_past(self.part("text").value, on_read)

    def _add(self, text: str, remarks: list[str]) -> None:
        words = text.split()
        new = self._past.add(words)
        said = f"Added {counted(len(new), 'answer')}."
        if len(new) < len(words):
            said += f" You already had {len(words) - len(new):,}."
        self._changed(" ".join([said] + remarks))

    def _remove(self, button: Element) -> None:
        word = button.getAttribute("data-word")
        self._past.remove([word])
        button.disabled = True  # It keeps its place, so that a second tap removes nothing.
        self.text("count", counted(len(self._past.words()), "past answer"))
        self.context.notice.say(self._past.record.confirmation(f"Removed {capitals(word)}."))

    def _remove_listed(self, text: str, remarks: list[str]) -> None:
        before = len(self._past.words())
        self._past.remove(text.split())
        said = f"Removed {counted(before - len(self._past.words()), 'answer')}."
        self._changed(" ".join([said] + remarks))

    def _ask_to_clear(self, _button: Element) -> None:
        words = self._past.words()

        def clear() -> None:
            self._past.remove(words)
            self._changed("The list is empty.")

        question = f"Remove all {counted(len(words), 'past answer')}?"
        self.context.dialogs.confirm(question, "This cannot be undone.", "Remove all", clear)

    def _changed(self, news: str) -> None:
        self.part("text").value = ""
        self.draw()
        self.context.notice.say(self._past.record.confirmation(news))


def _item(word: str) -> Element:
    item, name = dom.make("li"), "Remove " + capitals(word)
    attributes = {"data-action": "remove", "data-word": word, "aria-label": name}
    item.append(dom.make("button", word, attributes))
    return item
