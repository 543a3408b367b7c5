"""The frame around the screens: what they share, which one is showing, and passing time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.results import Results
from polydle.app.saves import Saves
from polydle.app.settings import Settings
from polydle.app.vault import Vault
from polydle.browser import clock, dom, location
from polydle.browser.storage import LocalStorage
from polydle.ui.notice import Notice
from polydle.ui.routes import screen_for
from polydle.ui.screen import Screen
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.browser.worker import SearchWorker
    from polydle.ui.dialog import Dialog
    from polydle.ui.screen import Actions


class Shell:
    def __init__(self) -> None:
        self.notice = Notice()
        self.vault = Vault(LocalStorage(), self.notice.stand)
        self.settings = Settings(self.vault)
        self.saves = Saves(self.vault)
        self.results = Results(self.vault)
        self.today = clock.today()
        self.home = dom.by_id("home")
        """The one screen that is in the HTML, so that it is painted before Python starts."""
        self.screen = Screen(self, self.home)
        self.dialog: Dialog | None = None
        self.worker_status = ("loading", 0.0)
        self.actions: Actions = {
            "settings": self._open_settings,
            "setting": self._change_setting,
            "dismiss-notice": lambda _: self.notice.dismiss(),
        }
        self.sizes = dom.size_observer(lambda: self.screen.on_view_change())
        """A screen has it observe whatever it lays out for itself."""
        self._dictionary: Dictionary | None = None
        self._worker: SearchWorker | None = None
        self._menu = dom.select_all(dom.document, ".masthead [data-screen]")

    @property
    def dictionary(self) -> Dictionary:
        if self._dictionary is None:
            with open("en5.bin", "rb") as file:
                self._dictionary = Dictionary(file.read())
            dom.html.style.setProperty("--length", str(self._dictionary.length))
        return self._dictionary

    @property
    def worker(self) -> SearchWorker:
        """Nothing of the search is loaded until a screen asks for it."""
        if self._worker is None:
            from polydle.browser.worker import SearchWorker

            self._worker = SearchWorker(self._on_worker)
        return self._worker

    def stop_search(self) -> None:
        if self._worker:
            self._worker.cancel()

    # Screens

    def follow_link(self) -> None:
        if self.dialog:
            self.dialog.close()
        self.today = clock.today()
        self.notice.leave_screen()
        self.show(screen_for(self, location.fragment()))

    def show(self, screen: Screen) -> None:
        old, self.screen = self.screen, screen
        old.closed()
        self.sizes.disconnect()
        self.stop_search()
        if screen.root is not old.root:
            old.root.replaceWith(screen.root)
        self.notice.move_to(screen.slot)
        dom.document.title = screen.title + " · Polydle" if screen.title else "Polydle"
        dom.html.setAttribute("data-showing", screen.name)
        for link in self._menu:
            current = link.getAttribute("data-screen") == screen.name
            dom.set_attribute(link, "aria-current", "page" if current else None)
        if dom.html.hasAttribute("data-ready"):
            self._focus(screen.root)
        self.show_settings()
        screen.opened()
        if self.screen.takes_input:
            dom.html.setAttribute("data-ready", "")

    def _focus(self, root: Element) -> None:
        """After a link, Enter must not follow that link again, and Tab starts from here."""
        if not root.hasAttribute("tabindex"):
            root.setAttribute("tabindex", "-1")
        root.focus()

    # News for the screen

    def tick(self) -> None:
        self.screen.on_tick(clock.now())
        today = clock.today()
        if today != self.today:
            self.today = today
            self.screen.on_new_day()

    def settings_stored(self) -> None:
        self.settings.reload()
        self._setting_changed("")

    def _on_worker(self, state: str, fraction: float) -> None:
        self.worker_status = (state, fraction)
        self.screen.on_worker()

    # Settings

    def show_settings(self) -> None:
        """Brings the theme, and every control for a setting, up to date."""
        dom.html.setAttribute("data-theme", self.settings.get("theme"))
        for control in dom.select_all(dom.document, "[data-setting]"):
            value = self.screen.setting(control.getAttribute("data-setting"))
            if control.type == "checkbox":
                control.checked = value == "on"
            else:
                control.value = value

    def _change_setting(self, control: Element) -> None:
        name = control.getAttribute("data-setting")
        ticked = "on" if control.type == "checkbox" and control.checked else "off"
        self.settings.set(name, ticked if control.type == "checkbox" else control.value)
        self._setting_changed(name)

    def _setting_changed(self, name: str) -> None:
        self.screen.on_setting(name)
        self.show_settings()

    def _open_settings(self, _button: Element) -> None:
        from polydle.ui.settings_dialog import SettingsDialog

        SettingsDialog(self).open()
        self.show_settings()
