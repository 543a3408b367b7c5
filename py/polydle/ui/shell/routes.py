"""Which screen a link opens. A screen's code is imported only when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.browser.bundles import NOT_LOADED, later_code
from polydle.saves.data import PlayerData
from polydle.saves.store import ASIDE
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.waiting import WaitingScreen
from polydle.words.catalogue import DEFAULT, is_own
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.game.dealing import Show

_LACKING = (
    "That link needs a word list that is not on this device. Whoever sent it can send you the "
    "words too: add them under Your own words, and it will open."
)


def screen_for(fragment: str, context: Context, home: Element, show: Show) -> Screen:
    def again() -> None:
        show(lambda: screen_for(fragment, context, home, show))

    def keep(dictionary: Dictionary) -> None:
        context.dictionaries[dictionary.id] = dictionary
        again()

    _recover(context.data)  # It may bring back the list or the setting that the link needs.
    try:
        link = Link(fragment)
        wanted, data = _dictionary_for(link, context), context.data
        if is_own(wanted) and not data.lists.find(wanted):
            raise BadInput(_LACKING)
        if wanted != data.dictionary.id:
            if wanted not in context.dictionaries:
                from polydle.ui.shell.library import DictionaryScreen

                return DictionaryScreen(context, wanted, keep)
            data.use(context.dictionaries[wanted])
            _recover(data)  # A game can be merged only in its own dictionary.
        screen = _first_screen(link, context, home, show)
        if screen or later_code.is_loaded:
            return screen or _later_screen(link, context)
        return LoadingScreen(context, again)
    except BadInput as problem:
        return ProblemScreen(context, str(problem), again)


def _recover(data: PlayerData) -> None:
    """Merges back whatever was set aside and can now be read."""
    if data.store.names(ASIDE):
        from polydle.saves.recovery import recover  # Seldom needed, and slow to import.

        recover(data)


def _dictionary_for(link: Link, context: Context) -> str:
    """Home opens in the player's choice, and a screen with no words keeps the one in use."""
    data = context.data
    if "dict" in link.options or link.screen not in ("", "help", "words"):
        return link.dictionary
    chosen = data.settings.dictionary() if link.screen == "" else data.dictionary.id
    return DEFAULT if is_own(chosen) and not data.lists.find(chosen) else chosen


def _first_screen(link: Link, context: Context, home: Element, show: Show) -> Screen | None:
    """Those whose code comes with the page."""
    if link.screen == "":
        from polydle.ui.home.screen import HomeScreen

        return HomeScreen(context, home, link)
    if link.screen == "play":
        from polydle.ui.game.dealing import open_game

        return open_game(context, link, show)
    if link.screen == "solve":
        from polydle.ui.solver.screen import SolverScreen

        return SolverScreen(context, link)
    return None


def _later_screen(link: Link, context: Context) -> Screen:
    if link.screen == "review":
        from polydle.ui.review.screen import ReviewScreen

        return ReviewScreen(context)
    if link.screen in ("analyse", "analyze"):
        from polydle.ui.analyse.screen import AnalyseScreen

        return AnalyseScreen(context)
    if link.screen == "past":
        from polydle.ui.lists.past import PastScreen

        return PastScreen(context)
    if link.screen == "make":
        from polydle.ui.lists.make import MakeScreen

        return MakeScreen(context)
    if link.screen == "words":
        from polydle.ui.lists.own import OwnListsScreen

        return OwnListsScreen(context)
    if link.screen in ("stats", "archive"):
        from polydle.ui.stats.screen import StatsScreen

        return StatsScreen(context, link)
    if link.screen == "help":
        from polydle.ui.help.screen import HelpScreen

        return HelpScreen(context)
    raise BadInput(f"There is no page called {quoted(link.screen)}.")


class LoadingScreen(WaitingScreen):
    def __init__(self, context: Context, on_loaded: Callable[[], None]) -> None:
        super().__init__(context, "Loading…")
        self._on_loaded = on_loaded

    def opened(self) -> None:
        later_code.load(self._settle)

    def _settle(self, worked: bool) -> None:
        if self.root.isConnected and worked:
            self._on_loaded()
        elif self.root.isConnected:
            self.fail(NOT_LOADED)


class ProblemScreen(Screen):
    name = "problem"
    title = "That link doesn't open"

    def __init__(self, context: Context, problem: str, try_again: Callable[[], None]) -> None:
        super().__init__(context, "problem")
        self._problem = problem
        self._try_again = try_again
        self._stored_since = False
        self.show("lists", problem == _LACKING)
        self.show("today", problem != _LACKING and not is_own(context.data.dictionary.id))

    def draw(self) -> None:
        """An import may have brought what the link needs."""
        if self._stored_since:
            self._try_again()
        else:
            self.context.notice.complain(self._problem)

    def on_stored(self) -> None:
        self._stored_since = True
