"""The drawing of Friends."""

from polydle.app.late.friends import wording
from polydle.app.late.friends.overview import Overview, Total
from polydle.app.late.friends.screen import FriendsScreen
from polydle.app.late.friends.table import Table
from polydle.app.late.names import isolated
from polydle.app.routes import puzzle_route
from polydle.browser.dom import Element
from polydle.game.calendar import spelled
from polydle.game.share import dictionary_title, occasion
from polydle.i18n import _, ngettext
from polydle.ui.kit.view import ScreenView, View, button
from polydle.ui.late.friends.parts import PassingOn, line_view, ranked_view

_AT_A_TIME = 5
"""How many puzzles a list shows at first, and how many more each Show more adds."""


class FriendsView(ScreenView):
    def __init__(self, screen: FriendsScreen) -> None:
        super().__init__("friends")
        self._screen, self._passing_on = screen, PassingOn(self)

    def draw(self) -> None:
        screen, overview = self._screen, self._screen.overview
        name = isolated(screen.circle.own_name())
        self.text("own-name", _("Your name: {name}", name=name) if name else _("No name"))
        self.show("share-today", screen.has_finished_today)
        self._passing_on.draw(screen.circle)
        if overview and self.changed("overview", overview):
            self._draw_overview(overview)
        if overview and self.changed("lists", (overview, dict(screen.shown))):
            waiting = [one for one in overview.waiting if one.puzzle.date != overview.days[0]]
            self._draw_list("waiting", waiting, "play")
            self._draw_list("others", overview.others, "friends")

    def _draw_overview(self, overview: Overview) -> None:
        today, totals = overview.days[0], overview.totals()
        self.show("empty", not overview.names)
        self.show("to-chat", bool(overview.names))  # With no tables, the field is already in view.
        self.show("today", bool(overview.names) or self._screen.has_finished_today)
        self.show("nobody", not overview.on(today))
        self.fill("tables", [_todays(table) for table in overview.on(today)])
        self.show("week", bool(totals))
        self.fill("totals", [_total(total) for total in totals])
        days = [(day, overview.on(day)) for day in overview.days]
        self.fill("days", [_day(day, tables) for day, tables in days if tables])
        self.show("people", bool(overview.names))
        people = [
            button(label, "edit-friend", player, overview.names[player])
            for label, player in overview.friends()
        ]
        self.fill("people-list", people)

    def _draw_list(self, name: str, tables: list[Table], leads_to: str) -> None:
        shown, items = self._screen.shown.get(name, _AT_A_TIME), []
        for table in tables[:shown]:
            title = wording.joined(table.puzzle.title(), occasion(table.puzzle))
            names = wording.few_names([line.label for line in table.friends])
            items.append(_link(table, title, names, leads_to))
        self.fill(name + "-list", items)
        self.show(name, bool(items))
        self.show("more-" + name, len(tables) > shown)
        self.args("more-" + name, name, shown + _AT_A_TIME)


def _title(table: Table) -> str:
    return wording.joined(table.puzzle.title(), dictionary_title(table.puzzle))


def _todays(table: Table) -> Element:
    view, action = View("friends-puzzle"), "open-line" if table.yours else ""
    view.text("title", _title(table))
    view.link("play", puzzle_route(table.puzzle))
    view.show("play", not table.yours)
    lines = [line_view(table, line, action, table.puzzle.key) for line in table.lines]
    view.fill("lines", [line.root for line in lines])
    return view.root


def _total(total: Total) -> Element:
    wins = ngettext("{count} win", "{count} wins", total.wins)
    played = ngettext("{count} game", "{count} games", total.played)
    return ranked_view(total, wins, played).root


def _day(day: str, tables: list[Table]) -> Element:
    view = View("friends-day")
    view.text("date", spelled(day))
    items = [_link(table, _title(table), wording.who_won(table), "friends") for table in tables]
    view.fill("puzzles", items)
    return view.root


def _link(table: Table, title: str, note: str, leads_to: str) -> Element:
    view = View("friends-link")
    view.link("link", puzzle_route(table.puzzle, leads_to))
    view.text("title", title)
    view.text("note", note)
    return view.root
