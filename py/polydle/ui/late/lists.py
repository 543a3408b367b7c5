"""The drawings of the screens that take a list of words: Past answers and Your own words."""

from polydle.app.late.list_editor import ListEditor
from polydle.app.late.own_lists import SOURCES, OwnListsScreen, size_of
from polydle.app.late.past import PastScreen
from polydle.app.routes import Route
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, ngettext
from polydle.saves.lists import OwnList
from polydle.ui.kit.list_item import removable_item
from polydle.ui.kit.view import ScreenView, button
from polydle.ui.kit.word_list import WordList
from polydle.words.phrases import capitals


class PastView(ScreenView):
    def __init__(self, screen: PastScreen) -> None:
        super().__init__("past")
        self._screen = screen
        self._list = WordList(screen, "past", self.part("word-list"))
        self.link("back", screen.app.solver_route())

    def draw(self) -> None:
        words, removed = self._screen.words, self._screen.removed
        if self.changed("words", self._screen.readings):
            self._list.start(map(_past_answer, reversed(words)), len(words))
        self._list.draw()
        for word in removed[-1:]:
            self.root.querySelector(f'[data-word="{word}"]').disabled = True
        self.show("list", bool(words))
        count = len(words) - len(removed)
        self.text("count", ngettext("{count} past answer", "{count} past answers", count))


def _past_answer(word: str) -> Element:
    item, remove = dom.make("li"), button(word, "remove", word)
    remove.setAttribute("data-word", word)
    remove.setAttribute("aria-label", _("Remove {word}", word=capitals(word)))
    item.append(remove)
    return item


class OwnListsView(ScreenView):
    def __init__(self, screen: OwnListsScreen) -> None:
        super().__init__("own-lists")
        self._screen = screen

    def draw(self) -> None:
        lists = self._screen.lists
        if self.changed("lists", lists):
            self.show("saved", bool(lists))
            self.fill("lists", [_own_list(own) for own in lists])
        for source in SOURCES:
            has_file = source in self._screen.files
            if self.changed(source, has_file) and not has_file:
                self.part(source + "-file").value = ""


def _own_list(own: OwnList) -> Element:
    link = Route("", "", own.id).link()
    # Translators: {name} is the name of one of the player's own word lists.
    use, remove = _("Use {name}", name=own.name), _("Remove {name}", name=own.name)
    item = removable_item(use, size_of(own), link, remove, own.id)
    item.attribute("link", "data-action", "choose-dictionary")
    item.args("link", own.id)
    edit = button(_("Edit"), "edit", own.id)
    edit.setAttribute("aria-label", _("Edit {name}", name=own.name))
    item.part("delete").before(edit)
    return item.root


class ListEditorView(ScreenView):
    def __init__(self, dialog: ListEditor) -> None:
        super().__init__("list-editor")
        self.text("title", dialog.own.name)
        self.show("copy-likely", bool(dialog.likely))
