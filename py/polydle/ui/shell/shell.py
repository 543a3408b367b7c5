"""Draws the whole page: the header, the current screen, its dialog and the message."""

from polydle.app.app import App
from polydle.app.router import imported
from polydle.app.routes import Route, parse_route
from polydle.app.screen import Screen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _
from polydle.ui.kit.colour_names import name_colours
from polydle.ui.kit.tiles import forget_tiles
from polydle.ui.kit.view import ROOT, ScreenView, View
from polydle.ui.kit.words import use_dictionary
from polydle.ui.shell.cues import CUES

VIEWS = {
    "home": "home.HomeView",
    "play": "game.screen.GameView",
    "solve": "solver.screen.SolverView",
    "waiting": "interludes.WaitingView",
    "problem": "interludes.ProblemView",
    "confirm": "interludes.ConfirmView",
    "review": "late.review.screen.ReviewView",
    "retry": "late.review.retry.RetryView",
    "analyse": "late.analyse.AnalyseView",
    "past": "late.lists.PastView",
    "make": "late.make.MakeView",
    "words": "late.lists.OwnListsView",
    "list": "late.lists.ListEditorView",
    "stats": "late.stats.StatsView",
    "series": "late.series.SeriesView",
    "send": "late.transfer.SendView",
    "receive": "late.transfer.ReceiveView",
    "friends": "late.friends.screen.FriendsView",
    "table": "late.friends.table.TableView",
    "help": "late.help.HelpView",
    "settings": "late.dialogs.SettingsView",
    "menu": "late.game_menu.GameMenuView",
    "own-name": "late.friends.dialogs.NameView",
    "friend": "late.friends.dialogs.FriendView",
    "copy-by-hand": "late.friends.dialogs.CopyView",
    "paste": "late.dialogs.PasteView",
}
"""The view within `polydle.ui` that draws each controller, by the controller's `name`."""

_SAFE_UPDATE = _("A new version is ready. Your games are kept.")
_UNSAFE_UPDATE = _(
    "A new version is ready, but updating would lose what this browser could not store."
)


class Shell(View):
    def __init__(self, app: App) -> None:
        super().__init__(dom.html)
        self._app = app
        self._notice, self._offer = View(dom.by_id("notice")), View(dom.by_id("update-offer"))
        self._sizes = dom.size_observer(self.measure)
        self._screen = ScreenView(dom.home)
        self.dialog: ScreenView | None = None

    @property
    def front(self) -> ScreenView:
        return self.dialog or self._screen

    def draw(self) -> None:
        app = self._app
        if self.changed("words", app.data.dictionary):
            use_dictionary(app.data.dictionary)
            forget_tiles()
        if self.changed("dialog", app.dialog):
            self._replace_dialog()
        if self.changed("screen", app.screen):
            self._replace_screen()
        self._screen.draw()
        _draw_fields(self._screen, app.screen)
        if self.dialog and app.dialog:
            self.dialog.draw()
            _draw_fields(self.dialog, app.dialog)
        if self.changed("settings", (app.screen, app.dialog, app.setting_changes)):
            self._draw_settings()
            self.front.part("notice").append(self._notice.root)
        self._draw_notice()
        self._draw_update_offer()
        if app.screen.needs_measuring():
            self.measure()
            return
        while app.cues:
            self._follow_cue(*app.cues.pop(0))
        if app.screen.takes_input():
            self.flag(ROOT, "data-ready", True)

    def measure(self) -> None:
        """Something scrolled or changed size, so tell the screen if it cares."""
        measure = self._app.screen.scope.action("measure")
        if measure:
            self._app.run(measure, *self._screen.measurements())

    def _replace_screen(self) -> None:
        screen, old = self._app.screen, self._screen
        view = self._screen = _view_of(screen)
        if view.root is not old.root:
            old.root.replaceWith(view.root)
        self._sizes.disconnect()
        for element in view.observed():
            self._sizes.observe(element)
        dom.document.title = f"{screen.title} · Polydle" if screen.title else "Polydle"
        self.attribute(ROOT, "data-showing", screen.name)
        self._draw_header()
        if dom.html.hasAttribute("data-ready"):  # Enter must not follow the last link again.
            view.root.setAttribute("tabindex", "-1")
            view.root.focus()

    def _replace_dialog(self) -> None:
        if self.dialog:
            self.dialog.root.close()
            self.dialog.root.remove()
        self.dialog = _view_of(self._app.dialog) if self._app.dialog else None
        if self.dialog:
            dom.document.body.append(self.dialog.root)
            self.dialog.draw()
            self.dialog.root.showModal()

    def _draw_header(self) -> None:
        """Show the current dictionary, and point the header and each `data-door` link at it."""
        app, dictionary = self._app, self._app.data.dictionary
        self.style(ROOT, "--length", str(dictionary.length))
        # As capitals, ß would be two letters, and Turkish's two kinds of I would look alike.
        self.flag(ROOT, "data-small-letters", any(c in dictionary.alphabet for c in "ßı"))
        self.text("in-use", app.data.dictionary_name)
        routes = (app.solver_route(), Route("stats", "", dictionary.id), Route("help"))
        for route in routes:
            is_current = route.screen == app.screen.name
            self.link("to-" + route.screen, route)
            self.attribute("to-" + route.screen, "aria-current", "page" if is_current else None)
        for door in dom.select_all(self._screen.root, "[data-door]"):
            route = parse_route(door.getAttribute("data-door"))
            door.setAttribute("href", route.but(dictionary=dictionary.id).link())

    def _draw_settings(self) -> None:
        self.attribute(ROOT, "data-theme", self._app.setting("theme"))
        name_colours(self._app.setting("theme"))
        for control in dom.select_all(dom.document, "[data-setting]"):
            value = self._app.setting(control.getAttribute("data-setting"))
            if control.type == "checkbox":
                control.checked = value == "on"
            else:
                control.value = value

    def _draw_notice(self) -> None:
        view, notice = self._notice, self._app.notice
        text, offer = notice.text(), notice.shown_offer()
        has_warnings = bool(notice.warnings.showing)
        tone = "problem" if notice.is_complaint or has_warnings else "news"
        view.text("spoken", notice.spoken())
        if self.changed("notice", (text, tone, offer)):
            view.text("message", text)
            view.attribute(ROOT, "data-tone", tone if text else None)
            view.show("dismiss", has_warnings or offer is not None)
            view.show("offer", offer is not None)
            view.text("offer", offer[1] if offer else "")
            view.attribute("offer", "href", offer[2] if offer else "#/")

    def _draw_update_offer(self) -> None:
        """An update reloads the page, so the offer warns if that would lose anything."""
        is_offered, is_safe = self._app.offers_update, self._app.data.store.all_saved
        if self.changed("update", (is_offered, is_safe)):
            self._offer.show(ROOT, is_offered)
            self._offer.text("promise", _SAFE_UPDATE if is_safe else _UNSAFE_UPDATE)
            self._offer.show("export", not is_safe)
            self._offer.text("update", _("Update") if is_safe else _("Update anyway"))

    def _follow_cue(self, name: str, parts: tuple[str, ...]) -> None:
        elements = [self._find(part) for part in parts]
        if None not in elements:  # The screen that asked may have gone.
            CUES[name](*elements)

    def _find(self, part: str) -> Element:
        selector = f'[data-part="{part}"]'
        return self.front.root.querySelector(selector) or self._screen.root.querySelector(selector)


def _view_of(screen: Screen) -> ScreenView:
    if VIEWS[screen.name].startswith("late."):
        imported("polydle.browser.late.markup.add_late_markup")()
    view: ScreenView = imported("polydle.ui." + VIEWS[screen.name])(screen)
    return view


def _draw_fields(view: View, screen: Screen) -> None:
    for name, value in screen.fields.items():
        view.field(name, value)
