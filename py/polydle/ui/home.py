"""The drawing of Home. Its markup is in index.html, so that it is painted before Python starts."""

from polydle.app.dailies import countdown_text, streak_text
from polydle.app.home import HomeScreen
from polydle.app.routes import puzzle_route, series_route
from polydle.browser import dom
from polydle.game.calendar import spelled
from polydle.game.puzzle import Puzzle
from polydle.i18n import _, ngettext
from polydle.ui.kit.list_item import removable_item
from polydle.ui.kit.menus import fill_dictionaries, mode_options
from polydle.ui.kit.puzzle_tile import puzzle_tile
from polydle.ui.kit.view import ROOT, ScreenView, View

_FIRST_UNFINISHED = 4
_OFFLINE = {
    "": "",
    "none": _("Saving for offline use…"),
    "play": _("The game works offline. Saving the solver too…"),
    "saving-data": _(
        "The game works offline. To save data, the solver's search (6 MB) is held back."
    ),
    "ready": _("✓ Ready to work offline."),
    "unavailable": _("This browser will not keep the site for offline use."),
}


class HomeView(ScreenView):
    def __init__(self, home: HomeScreen) -> None:
        super().__init__(dom.home)
        self._home, self._data = home, home.app.data
        dictionary, is_own = self._data.dictionary, home.is_own_list
        self.fill("mode", mode_options(dictionary))
        self.flag(ROOT, "data-own", is_own)
        self.text("play-note", _("A practice game") if is_own else _("Today's four words at once"))
        if is_own:  # It has no dailies, so the form is the only way to choose a size.
            self.flag("other-size", "open", True)
        self.link("play", home.play_route)
        self.link("nudge", home.solver_route(nudge=True))
        self.link("solve", home.solver_route(nudge=False))

    def draw(self) -> None:
        home, app = self._home, self._home.app
        if self.changed("dailies", home.readings):
            self._rows = [self._daily(puzzle) for puzzle in home.dailies]
            self.fill("dailies", [row.root for row in self._rows])
            others = [self._daily(one, one.wording.tagline) for one in home.other_dailies]
            self.fill("other-dailies", [row.root for row in others])
            self.flag(ROOT, "data-returning", bool(home.dailies))
            self.show("today", bool(home.dailies))
            self.text("date", spelled(app.today))
            self.text("most", _("Words, up to {most}", most=home.most_boards))
            fill_dictionaries(self.part("dictionary"), self._data)
        for puzzle, row in zip(home.dailies, self._rows):
            streak = home.streaks.get(puzzle.series)
            if streak is not None:
                row.text("note", streak_text(streak) or _("No current streak"))
                row.flag("note", "data-streak", bool(streak))
        self.show("friends-line", home.has_friends or bool(home.dailies))
        self.show("share-today", home.may_share)
        if self.changed("friends", home.friends_line):
            links = [dom.make("a", text, {"href": to.link()}) for text, to in home.friends_line]
            self.fill("friends-line", links)
        if self.changed("sizes", (home.readings, home.fields["mode"])):
            self._draw_sizes()
        if self.changed("unfinished", (home.readings, home.shown.get("unfinished"))):
            self._draw_unfinished(home.shown.get("unfinished", _FIRST_UNFINISHED))
        self.text("tomorrow", countdown_text(app.minutes_to_midnight))
        self.text("offline", _OFFLINE[app.offline_state])
        self.show("fetch", app.offline_state == "saving-data")

    def _daily(self, puzzle: Puzzle, note: str = "") -> View:
        row, (state, standing) = View("daily"), self._home.standing(puzzle)
        row.link("link", series_route(puzzle))
        row.attribute("link", "data-state", state)
        row.text("title", puzzle.title())
        row.text("note", note)
        row.text("standing", standing)
        return row

    def _draw_sizes(self) -> None:
        home, results = self._home, self._data.results
        tiles = [
            puzzle_tile(
                p, series_route(p).link(), str(p.boards), results.find(p), home.is_started(p)
            )
            for p in home.usual_sizes()
        ]
        self.fill("sizes", tiles)
        self.text("tagline", home.mode().wording.tagline)

    def _draw_unfinished(self, shown: int) -> None:
        puzzles, items = self._home.unfinished, []
        for puzzle in puzzles[:shown]:
            note, link = self._home.progress(puzzle), puzzle_route(puzzle).link()
            removal = _("Delete {game}, {date}", game=puzzle.title(), date=puzzle.occasion())
            items.append(removable_item(puzzle.title(), note, link, removal, puzzle.key).root)
        self.fill("unfinished", items)
        self.show("continue", bool(puzzles))
        self.show("all-unfinished", len(puzzles) > shown)
        label = ngettext(
            "Show {count} unfinished game", "Show all {count} unfinished games", len(puzzles)
        )
        self.text("all-unfinished", label)
        self.args("all-unfinished", "unfinished", len(puzzles))
