"""The player's list of answers that Wordle has already used."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import dom, transfer
from polydle.browser.clock import Task
from polydle.reading.answers import MAX_BYTES, TOO_LONG, read_answers
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.word_list import WordList
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals, counted, shouted

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_NAMED = 5
_PAINT_MS = 30


class PastScreen(Screen):
    name = "past"
    title = "Past answers"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "past")
        self._past = context.data.past
        self._list = WordList("past")
        self._reading = Task()
        self.actions = {
            "add": lambda _: self._read(self.part("text").value),
            "choose-file": lambda _: self.part("file").click(),
            "import": lambda chooser: self.on_incoming(transfer.chosen_file(chooser)),
            "remove": self._remove,
            "remove-listed": self._remove_listed,
            "clear": self._ask_to_clear,
        }
        self.actions.update(self._list.actions)
        self.fill("words", [self._list.root])
        self.attribute("back", "href", context.solver_link())

    def draw(self) -> None:
        words = self._past.words()
        self.show("list", bool(words))
        self.text("count", counted(len(words), "past answer"))
        self._list.start(map(_item, reversed(words)), len(words))

    def closed(self) -> None:
        self._list.stop()
        self._reading.cancel()

    def on_stored(self) -> None:
        self.draw()

    def on_incoming(self, item: Any) -> None:
        if isinstance(item, str):
            self._read(item)
        elif item and not 0 <= item.size <= MAX_BYTES:
            raise BadInput(TOO_LONG)
        elif item:
            transfer.read_file(item, self._read)

    def _read(self, text: str) -> None:
        self.context.notice.say("Reading…")
        self._reading.later(_PAINT_MS, lambda: self.context.notice.attempt(self._add, text))

    def _add(self, text: str) -> None:
        words, skipped = read_answers(text, self.context.data.dictionary)
        new = self._past.add(words)
        said = f"Added {counted(len(new), 'answer')}."
        if len(new) < len(words):
            said += f" You already had {len(words) - len(new):,}."
        if skipped:
            named = shouted(skipped[:_NAMED]) + "…" * (len(skipped) > _NAMED)
            said += f" Skipped {len(skipped):,} not in our word list: {named}"
        self._changed(said)

    def _remove(self, button: Element) -> None:
        word = button.getAttribute("data-word")
        self._past.remove([word])
        button.disabled = True  # It keeps its place, so that a second tap removes nothing.
        self.text("count", counted(len(self._past.words()), "past answer"))
        self.context.notice.say(f"Removed {capitals(word)}.")

    def _remove_listed(self, _button: Element) -> None:
        words, _ = read_answers(self.part("text").value, self.context.data.dictionary)
        before = len(self._past.words())
        self._past.remove(words)
        self._changed(f"Removed {counted(before - len(self._past.words()), 'answer')}.")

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
        self.context.notice.say(news)


def _item(word: str) -> Element:
    item, name = dom.make("li"), "Remove " + capitals(word)
    attributes = {"data-action": "remove", "data-word": word, "aria-label": name}
    item.append(dom.make("button", word, attributes))
    return item
