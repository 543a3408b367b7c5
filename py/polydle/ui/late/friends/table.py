"""The drawing of a puzzle's table, on a result or on a screen of its own."""

from __future__ import annotations

from polydle.app.late.friends.moves import MOST_MOVES
from polydle.app.late.friends.panel import Side, TablePanel
from polydle.app.late.friends.table_screen import TableScreen
from polydle.app.routes import puzzle_route
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.browser.late.markup import add_late_markup
from polydle.game.game import Game
from polydle.game.share import occasion
from polydle.i18n import _
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ScreenView, View
from polydle.ui.kit.word_list import word_item
from polydle.ui.kit.words import mark_language
from polydle.ui.late.friends.parts import PassingOn, line_view


class PanelView(ScreenView):
    def __init__(self, panel: TablePanel) -> None:
        add_late_markup()  # The shell does so only for a screen that is itself late.
        super().__init__("table-panel")
        self._panel = panel
        self._passing_on = PassingOn(self)

    def draw(self) -> None:
        panel, table = self._panel, self._panel.table
        action = "compare" if panel.shows_words else ""
        if self.changed("table", table):
            self._lines = [line_view(table, line, action) for line in table.lines]
            self.fill("lines", [view.root for view in self._lines])
        for line, view in zip(table.lines, self._lines):
            if action and line is not table.yours:
                view.boolean("open", "aria-expanded", line.player == panel.opened)
        if self.changed("sides", panel.sides):
            self._sides = [_side(side) for side in panel.sides]
            self.fill("versus", [view.root for view in self._sides])
            self.show("versus", bool(panel.sides))
        for side, view in zip(panel.sides, self._sides):
            view.text("remark", side.remark())
            view.boolean("remark", "aria-busy", bool(side.review and side.review.working))
        self.show("passing-on", bool(table.yours and table.friends))
        self._passing_on.draw(panel.circle)


class TableView(ScreenView):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__("table")
        self._screen = screen
        self._panel: PanelView | None = None
        self.text("title", screen.title)
        self.text("occasion", occasion(screen.puzzle))
        self.link("play", puzzle_route(screen.puzzle))

    def draw(self) -> None:
        panel = self._screen.panel
        self.show("dealing", not panel)
        if panel:
            if not self._panel:
                self._panel = PanelView(panel)
                self.fill("panel", [self._panel.root])
            self._panel.draw()
            self.show("share", bool(panel.table.yours))
            self.text("share", panel.share_label())
            self.show("empty", not panel.table.friends)
            self.show("unfinished", bool(panel.table.friends) and not panel.shows_words)


def _side(side: Side) -> View:
    view, game = View("side"), side.game
    view.text("name", side.line.label)
    view.text("score", side.score)
    if game and len(game.moves) <= MOST_MOVES:
        view.fill("moves", [_move(game, turn) for turn in range(len(game.moves))])
    return view


def _move(game: Game, turn: int) -> Element:
    word = game.moves[turn]
    if len(game.answers) == 1:
        item = dom.make("li")
        item.append(picture_row(word, game.clue(0, turn), game.verdicts[turn]))
        return item
    boards = [str(board + 1) for board in game.solved_by(turn)]
    note = ""
    if boards:
        note = "✓ " + ", ".join(boards)
    elif turn in game.strikes:
        # Translators: a wrong guess in Perfect. Three lose the game.
        note = _("strike")
    elif turn < len(game.openers):
        # Translators: beside a guess that the game made for the player.
        note = _("dealt")
    item = mark_language(word_item(word, note))
    item.toggleAttribute("data-rare", not boards)
    return item
