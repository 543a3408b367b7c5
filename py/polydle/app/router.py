"""From a link to its screen: fetching the dictionary and the code that it needs, and opening it."""

from typing import Any

from polydle.app.app import App
from polydle.app.routes import Route, parse_route, pasted_route
from polydle.app.scope import Action, Scope
from polydle.app.screen import Screen
from polydle.app.waiting import (
    LACKS_LIST,
    NOT_LOADED,
    ProblemScreen,
    WaitingScreen,
    waiting_for_dictionary,
    waiting_for_late_bundle,
)
from polydle.i18n import _
from polydle.saves.store import ASIDE
from polydle.words.catalogue import DEFAULT, is_own
from polydle.words.errors import BadInput, quoted

SCREENS = {
    "": "home.HomeScreen",
    "play": "game.screen.open_game",
    "solve": "solver.screen.SolverScreen",
    "review/play": "late.review.screen.open_review",
    "review/solve": "late.review.screen.open_review",
    "analyse": "late.analyse.AnalyseScreen",
    "past": "late.past.PastScreen",
    "make": "late.make.MakeScreen",
    "words": "late.own_lists.OwnListsScreen",
    "stats": "late.stats.open_stats",
    "archive": "late.series.SeriesScreen",
    "transfer": "late.transfer.screen.open_transfer",
    "friends": "late.friends.screen.open_friends",
    "help": "late.help.HelpScreen",
}
"""What opens each route, within `polydle.app`. They are named, and not imported here, so that the
page takes input without waiting for screens that it is not showing."""

MANAGE_LISTS = "words"
"""The last choice in the menu of dictionaries, which leads to the player's own lists."""


def imported(name: str) -> Any:
    """A class or function, by its full dotted name."""
    module, _, member = name.rpartition(".")
    return getattr(__import__(module, None, None, [member]), member)


def start(app: App) -> None:
    """Offer the actions that are on every screen, and open the link in the address bar."""
    on = app.scope.on
    on("settings", lambda: call_late(app, app.screen.scope, "settings.open_settings", app))
    on("export", lambda: call_late(app, app.screen.scope, "settings.open_settings", app, True))
    on("setting", app.change_setting)
    on("choose-dictionary", lambda id: choose_dictionary(app, id))
    on(
        "leave-removed-list",
        lambda: call_late(app, app.screen.scope, "own_lists.leave_removed", app),
    )
    on("close", app.close_dialog)
    on("dismiss-notice", app.notice.dismiss)
    on("cue", app.cue)
    app.run(follow_link, app)


def go(app: App, route: Route, then: Action | None = None) -> None:
    """Open a route as a new step in the history. `then` is called once its screen is open."""
    if route.link() != app.platform.link():
        app.platform.push_link(route.link())
    follow_link(app, then)


def follow_link(app: App, then: Action | None = None) -> None:
    """Open the link in the address bar."""
    app.close_dialog()
    app.notice.leave_screen()
    app.today = app.platform.today()
    _recover(app)  # It may bring back the list or the setting that the link needs.
    _open(app, app.platform.link(), then)


def call_late(app: App, scope: Scope, name: str, *args: Any) -> None:
    """Call a function of `app/late`, once that has loaded and unless `scope` has closed by then."""

    def call(has_loaded: bool) -> None:
        if not has_loaded:
            raise BadInput(NOT_LOADED)
        imported("polydle.app.late." + name)(*args)

    app.platform.load_late_bundle(scope.callback(call))


def paste_into_solver(app: App, item: Any) -> None:
    """Open the solver with what was pasted on another screen, or follow it if it is a link."""
    route = pasted_route(item) if isinstance(item, str) else None
    if route:
        go(app, route)
    elif item:
        go(app, app.solver_route(), lambda: app.screen.on_paste(item))


def choose_dictionary(app: App, id: str) -> None:
    """Switch dictionary, in the solver or else on Home. It becomes the choice once it has come."""
    is_from_home = app.screen.name == "home" and not app.dialog

    def remember() -> None:
        app.data.settings.set("dictionary", id)
        if is_from_home and not app.platform.is_touch_screen():
            app.cue("focus", "dictionary")  # An arrow key chooses each one that it passes.

    if id == MANAGE_LISTS:
        go(app, Route("words"))
    else:
        go(app, app.solver_route(id) if app.screen.name == "solve" else Route("", "", id), remember)


def _open(app: App, link: str, then: Action | None) -> None:
    def again() -> None:
        _open(app, link, then)

    def make() -> Screen:
        try:
            route = parse_route(link)
            if route.screen == "help":
                app.set_bookmark()
            app.link = link
            return _screen_for(app, route, again)
        except BadInput as problem:
            return ProblemScreen(app, str(problem), again)

    screen = app.show(make)
    if then and not isinstance(screen, (WaitingScreen, ProblemScreen)):
        then()


def _screen_for(app: App, route: Route, again: Action) -> Screen:
    """A route's screen, or one that waits for what it lacks and then tries `again`."""
    data, id = app.data, _dictionary_for(app, route)
    if is_own(id) and not data.lists.find(id):
        raise BadInput(LACKS_LIST)
    if id not in app.dictionaries:
        return waiting_for_dictionary(app, id, again)
    if id != data.dictionary.id:
        data.use(app.dictionaries[id])
        _recover(app)  # A game can be merged only in its own dictionary.
    if route.screen not in SCREENS:
        raise BadInput(_("There is no page called {name}.", name=quoted(route.screen)))
    if SCREENS[route.screen].startswith("late.") and not app.has_late_bundle:
        return waiting_for_late_bundle(app, again)
    screen: Screen = imported("polydle.app." + SCREENS[route.screen])(app, route)
    return screen


def _recover(app: App) -> None:
    """Merge back whatever was set aside and can now be read."""
    if app.data.store.names(ASIDE):
        from polydle.saves.recovery import recover  # Seldom needed, and slow to import.

        recover(app.data)


def _dictionary_for(app: App, route: Route) -> str:
    """The link's dictionary. Without one, Home takes the player's choice and Help the last."""
    data = app.data
    if route.dictionary is not None:
        return route.dictionary
    names_no_puzzle = route.screen == "friends" and not route.path
    if not (names_no_puzzle or route.screen in ("", "help", "words", "transfer")):
        return DEFAULT
    id = data.dictionary.id if route.screen else data.settings.dictionary()
    return DEFAULT if is_own(id) and not data.lists.find(id) else id
