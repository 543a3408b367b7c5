"""The whole page's state, and its one loop: an action runs, the screen settles, and it is drawn."""

from collections.abc import Callable
from typing import Any

from polydle.app.bookmark import Bookmark
from polydle.app.notice import Notice
from polydle.app.platform import Platform
from polydle.app.routes import Route, parse_route
from polydle.app.scope import Action, Scope
from polydle.app.screen import Confirm, Screen
from polydle.app.searches import SearchQueue
from polydle.saves.data import PlayerData
from polydle.saves.store import NOT_SAVING
from polydle.words.catalogue import DEFAULT, is_own
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput


class App:
    """What outlives any one screen. Every change to it, or to a screen, goes through `run`."""

    def __init__(self, platform: Platform, dictionary: Dictionary) -> None:
        self.platform = platform
        self.notice = Notice()
        self.data = PlayerData(
            platform.local_storage, dictionary, platform.now, self.notice.warnings.add
        )
        self.dictionaries = {dictionary.id: dictionary}
        """Those that have been loaded, by id."""
        self.searches = SearchQueue(
            lambda queue: platform.new_worker(queue, lambda: self.data.dictionary),
            platform.set_timer,
            lambda: self.run(lambda: None),
        )
        self.scope = self.new_scope()
        """For the actions that are on every screen."""
        self.screen = Screen(self.new_scope())
        self.dialog: Screen | None = None
        self.link = ""
        """The address of the current screen."""
        self.bookmark = Bookmark(platform.tab_storage, "bookmark")
        """Where the player was typing when Help or an update took them away."""
        self._last_sheets: dict[str, Bookmark] = {}
        self._forms: dict[tuple[str, str], dict[str, str]] = {}
        self.left_reviews: list[Any] = []
        """The screens of the latest reviews, so that Back finds each as it was left."""
        self.counted_stats: dict[str, tuple[str, str, Any]] = {}
        """By series: a date, its stored results, and the `Stats` that were counted from them."""
        self._checking_results = self.scope.task()
        self.importing, self.exporting = self.scope.task(), self.scope.task()
        """They are the app's, so that closing Settings abandons neither."""
        self.today = platform.today()
        self.minutes_to_midnight = platform.minutes_to_midnight()
        self.setting_changes = 0
        self.offline_state = ""
        self.offers_update = False
        self.has_late_bundle = False
        self.cues: list[tuple[str, tuple[str, ...]]] = []
        self.draw: Callable[[], None] = lambda: None
        """The one signal that something has changed. The shell sets it."""
        self._is_running = self._needs_drawing = False

    # The loop

    def run(self, action: Action, *args: Any) -> Any:
        """Run an action and then draw. If it raises `BadInput`, tell the player.

        An action that runs within another, or within a drawing, is drawn when that one is over.
        """
        was_running, self._is_running = self._is_running, True
        try:
            try:
                outcome = action(*args)
            except BadInput as problem:
                self.notice.complain(str(problem))
                outcome = True
            self._needs_drawing = True
            while self._needs_drawing and not was_running:
                self._needs_drawing = False
                self.screen.settle()
                self.draw()
            return outcome
        finally:
            self._is_running = was_running

    def act(self, name: str, *args: Any) -> None:
        """Run the action that a control names."""
        for scope in (self.front.scope, self.screen.scope, self.scope):
            action = scope.action(name)
            if action:
                self.notice.acknowledge()
                self.run(action, *args)
                return

    def press(self, key: str, focused: str = "") -> bool:
        """Give a key to the screen, and say whether it was used."""
        self.notice.acknowledge()
        return bool(self.run(self.screen.on_key, key, focused))

    def paste(self, item: Any) -> None:
        self.notice.acknowledge()
        self.run(self.screen.on_paste, item)

    def cue(self, name: str, *parts: str) -> None:
        """Ask for something to be done once, after the next drawing: see `ui/shell/cues.py`."""
        self.cues.append((name, parts))

    def put_keyboard_away(self, part: str) -> None:
        """Close a phone's keyboard, which would cover the reply to the field in `part`."""
        if self.platform.is_touch_screen():
            self.cue("blur", part)

    def new_scope(self) -> Scope:
        return Scope(self.platform, self.searches, self.run)

    def warm_up(self) -> None:
        """Start the worker before it is needed, unless the player is saving data."""
        if not self.platform.is_saving_data():
            self.searches.warm_up()

    # Screens and dialogs

    @property
    def front(self) -> Screen:
        """The dialog if one is open, or else the screen."""
        return self.dialog or self.screen

    def show(self, make: Callable[[], Screen]) -> Screen:
        """Close the current screen, and then make, open and return the next."""
        self.screen.on_hide()
        self.screen.scope.close()
        screen = self.screen = make()
        screen.on_open()
        self.check_results()
        return screen

    def open_dialog(self, dialog: Screen) -> None:
        self.close_dialog()
        self.notice.say()
        self.dialog = dialog

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.scope.close()
            self.dialog = None
            self.notice.say()
            self.screen.on_return()

    def confirm(self, question: str, warning: str, yes: str, on_yes: Action) -> None:
        def agree() -> None:
            self.close_dialog()
            on_yes()

        self.open_dialog(Confirm(self.new_scope(), question, warning, yes, agree))

    # The player's place

    def replace_route(self, route: Route) -> None:
        """Change the address of the current screen, with no new step in the history."""
        self.platform.replace_link(route.link())
        self.link = self.platform.link()

    def set_bookmark(self) -> None:
        """Keep what the player is typing, as something is about to take them away."""
        draft = self.screen.draft()
        if draft is not None:
            self.bookmark.set(self.link, draft)
        elif self.screen.name not in ("", "help", "waiting"):
            self.bookmark.clear()

    def form(self, screen: str, blank: dict[str, str]) -> dict[str, str]:
        """A screen's fields as the player left them in this dictionary, or else `blank`."""
        return self._forms.setdefault((screen, self.data.dictionary.id), blank)

    def last_sheet(self, dictionary_id: str) -> Bookmark:
        """The solver as it was left in a dictionary."""
        if dictionary_id not in self._last_sheets:
            key = "sheet" if dictionary_id == DEFAULT else "sheet:" + dictionary_id
            self._last_sheets[dictionary_id] = Bookmark(self.platform.tab_storage, key)
        return self._last_sheets[dictionary_id]

    def solver_route(self, dictionary_id: str = "") -> Route:
        """Where Solve leads in a dictionary, by default the one in use."""
        id = dictionary_id or self.data.dictionary.id
        route = parse_route(self.last_sheet(id).link)
        is_kept = route.screen == "solve" and (route.dictionary or DEFAULT) == id
        return route if is_kept else Route("solve", "", id)

    # Settings

    def setting(self, name: str) -> str:
        """The value that holds on the current screen."""
        return self.screen.setting(name) or self.data.settings.get(name)

    def change_setting(self, name: str, value: str) -> None:
        self.data.settings.set(name, value)
        self.on_setting(name)

    def on_setting(self, name: str = "") -> None:
        self.data.settings.reload()
        self.setting_changes += 1
        self.screen.on_setting(name)

    # Time, sight and storage

    def tick(self) -> None:
        """Follow the clock. It comes several times a second, so it draws only when it must."""
        today, minutes = self.platform.today(), self.platform.minutes_to_midnight()
        has_moved_on = self.screen.on_tick() or minutes != self.minutes_to_midnight
        self.minutes_to_midnight = minutes
        if today != self.today:
            self.today = today
            self.run(self.screen.on_new_day)
        elif has_moved_on:
            self.run(lambda: None)

    def on_stored(self) -> None:
        """Another tab changed what is stored. It may even have removed the word list in use."""
        id = self.data.dictionary.id
        has_lost_its_list = is_own(id) and not self.data.lists.find(id)
        if has_lost_its_list and self.screen.name not in ("waiting", "problem"):
            self.act("leave-removed-list")
        else:
            self.screen.on_stored()

    def on_sight(self, visible: bool) -> None:
        """The tab was hidden, or is back and may have missed ticks and other tabs' moves."""
        if visible:
            self.on_stored()
            self.screen.on_return()
            self.tick()
        else:
            self.screen.on_hide()
        self.save_again()

    def save_again(self) -> None:
        """Try to store whatever did not fit earlier."""
        store = self.data.store
        if not store.all_saved:
            self.run(store.retry)
        if store.all_saved and self.notice.warnings.withdraw(NOT_SAVING):
            self.run(self.notice.say)

    def check_results(self) -> None:
        """Soon, put back any result that was overwritten by another tab's."""

        def check() -> None:
            if self.data.record_missing_results():
                self.screen.on_stored()

        self._checking_results.later(0, check)
