"""What the screens share, which one is showing, and the news that reaches it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import link_to
from polydle.app.searches import SearchQueue, Worker
from polydle.browser import clock, dom, location, long_json
from polydle.browser.storage import WebStorage
from polydle.saves.data import PlayerData
from polydle.saves.formats import JsonFormat
from polydle.saves.store import NOT_SAVING
from polydle.ui.kit.dialog import Dialogs
from polydle.ui.kit.menus import MANAGE_LISTS
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.shell.routes import screen_for
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions
    from polydle.ui.settings.dialog import SettingsDialog

_RETRY_MS = 2000


class Shell:
    def __init__(self, dictionary: Dictionary) -> None:
        JsonFormat.parse = long_json.loads
        self.notice = notice = Notice()
        self.data = PlayerData(WebStorage("localStorage"), dictionary, clock.now, notice.warn)
        self.dialogs = Dialogs(notice, self._dialog_closed)
        self.context = Context(
            self.data,
            SearchQueue(self._new_worker, clock.Task(), lambda: self.screen.on_worker()),
            WebStorage("sessionStorage"),
            notice,
            self.dialogs,
            dom.size_observer(lambda: self.screen.on_view_change()),
        )
        self.home = dom.by_id("home")
        """The one screen that is in the HTML, so that it is painted before Python starts."""
        self.screen = Screen(self.context, self.home)
        self.actions: Actions = {
            "settings": lambda _: self.screen.with_later_code(self._open_settings),
            "export": lambda _: self.screen.with_later_code(lambda: self._open_settings().export()),
            "setting": self._change_setting,
            "dictionary": self._choose_dictionary,
            "close": lambda _: self.dialogs.close(),
            "dismiss-notice": lambda _: notice.dismiss(),
        }
        self._choosing_by_key = False
        self._checking_results = clock.Task()
        self._menu = dom.select_all(dom.document, ".masthead [data-screen]")
        clock.every(_RETRY_MS, self._save_again)

    def _new_worker(self, searches: SearchQueue) -> Worker:
        from polydle.browser.worker import SearchWorker

        return SearchWorker(searches.on_status, searches.on_message, lambda: self.data.dictionary)

    # Screens

    def follow_link(self) -> None:
        context = self.context
        self.dialogs.close()
        context.today = clock.today()
        self.notice.leave_screen()
        self._show(lambda: screen_for(location.fragment(), context, self.home, self._show))

    def set_bookmark(self, link: str) -> None:
        """Help or an update is about to take the player away from what they are typing."""
        draft = self.screen.draft()
        if draft is not None:
            self.context.bookmark.set(link, draft)
        elif self.screen.name not in ("help", "waiting"):
            self.context.bookmark.clear()

    def _show(self, open_screen: Callable[[], Screen]) -> None:
        old = self.screen
        old.closed()
        self.context.sizes.disconnect()
        screen = self.screen = open_screen()
        if screen.root is not old.root:
            old.root.replaceWith(screen.root)
        self.notice.move_to(screen.slot)
        dom.document.title = screen.title + " · Polydle" if screen.title else "Polydle"
        dom.html.setAttribute("data-showing", screen.name)
        self._draw_menu()
        self._draw_dictionary()
        if dom.html.hasAttribute("data-ready"):
            _focus(screen.root)
        if self._choosing_by_key and screen.takes_input:
            self._choosing_by_key = False
            if screen.name == "home":
                dom.by_id("language").focus()
        self._show_settings()
        screen.opened()
        if self.screen.takes_input:
            dom.html.setAttribute("data-ready", "")
        self.check_results()

    def _draw_dictionary(self) -> None:
        """Links marked `data-door` stay in it."""
        dictionary = self.data.dictionary
        dom.html.style.setProperty("--length", str(dictionary.length))
        # As capitals, ß would be two letters, and Turkish's two kinds of I would look alike.
        dom.html.toggleAttribute("data-small-letters", any(c in dictionary.alphabet for c in "ßı"))
        dom.by_id("in-use").textContent = self.data.dictionary_name
        for door in dom.select_all(self.screen.root, "[data-door]"):
            door.setAttribute("href", link_to(door.getAttribute("data-door"), dictionary.id))

    def _draw_menu(self) -> None:
        """From any other screen, Solve leads back to the sheet as it was left."""
        showing, id = self.screen.name, self.data.dictionary.id
        links = {
            "solve": self.context.solver_link(),
            "stats": link_to("stats", id),
            "help": "#/help",
        }
        for link in self._menu:
            name = link.getAttribute("data-screen")
            link.setAttribute("href", links[name])
            dom.set_attribute(link, "aria-current", "page" if name == showing else None)

    def _dialog_closed(self) -> None:
        self.notice.move_to(self.screen.slot)
        self.screen.draw()

    # News for the screen

    def tick(self) -> None:
        if dom.document.hidden:
            return
        self.screen.on_tick()
        today = clock.today()
        if today != self.context.today:
            self.context.today = today
            self.screen.on_new_day()

    def sight_changed(self, visible: bool) -> None:
        """A page that was frozen or hidden has missed ticks, and perhaps other tabs' moves."""
        self.screen.on_sight(visible)
        self._save_again()
        if visible:
            self.tick()
            self.screen.on_stored()

    def check_results(self) -> None:
        """Soon, puts back any result that was overwritten by another tab's."""

        def check() -> None:
            if self.data.record_missing_results():
                self.screen.on_stored()

        self._checking_results.later(0, check)

    def settings_stored(self) -> None:
        self.data.settings.reload()
        self._setting_changed("")

    def _imported(self) -> None:
        self.settings_stored()
        self.screen.on_stored()

    def _games_deleted(self) -> None:
        self.follow_link()
        self._open_settings()

    def _save_again(self) -> None:
        store = self.data.store
        if not store.all_saved:
            store.retry()
        if store.all_saved:
            self.notice.withdraw(NOT_SAVING)

    # Settings

    def _show_settings(self) -> None:
        """Brings the theme, and every control for a setting, up to date."""
        dom.html.setAttribute("data-theme", self.data.settings.get("theme"))
        for control in dom.select_all(dom.document, "[data-setting]"):
            value = self.screen.setting(control.getAttribute("data-setting"))
            if control.type == "checkbox":
                control.checked = value == "on"
            else:
                control.value = value

    def _change_setting(self, control: Element) -> None:
        name = control.getAttribute("data-setting")
        ticked = "on" if control.type == "checkbox" and control.checked else "off"
        self.data.settings.set(name, ticked if control.type == "checkbox" else control.value)
        self._setting_changed(name)

    def _setting_changed(self, name: str) -> None:
        self.screen.on_setting(name)
        self._show_settings()

    def _choose_dictionary(self, menu: Element) -> None:
        """The solver carries on in it, and anything else goes Home, which remembers the choice."""
        if menu.value == MANAGE_LISTS:
            link = "#/words"
        elif self.screen.name == "solve":
            link = link_to("solve", menu.value)
            self.data.settings.set("dictionary", menu.value)
        else:
            link = "#/?dict=" + menu.value
        menu.value = self.data.dictionary.id
        # An arrow key chooses each dictionary that it passes, and must be able to go on.
        self._choosing_by_key = menu.id == "language" and not dom.is_touch_screen()
        if link == location.fragment():
            self.follow_link()
        else:
            location.go(link)

    def _open_settings(self) -> SettingsDialog:
        from polydle.ui.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self.context, self._imported, self._games_deleted)
        self.dialogs.open(dialog)
        self._show_settings()
        return dialog


def _focus(root: Element) -> None:
    """After a link, Enter must not follow that link again, and Tab starts from here."""
    if not root.hasAttribute("tabindex"):
        root.setAttribute("tabindex", "-1")
    root.focus()
