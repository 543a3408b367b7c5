"""The sheet's tiles: the selected board's rows, and the draft on every board.

Nothing moves when a board is solved or selected: a line that takes no colours keeps its place.
"""

from polydle.app.solver.editing import DRAFT, tile_part
from polydle.app.solver.screen import SolverScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, pgettext
from polydle.solver.sheet import Line
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.ui.kit.words import on_tiles, written
from polydle.words.clues import COLOUR_NAMES, GREEN
from polydle.words.phrases import capitals


class TileLine(View):
    """One guess on one board. `number` is what the player calls the board, or 0 if it is alone."""

    def __init__(self, row: int, board: int, number: int, length: int) -> None:
        super().__init__("line")
        self.tiles = [View("sheet-tile") for _at in range(length)]
        for at, tile in enumerate(self.tiles):
            tile.root.setAttribute("data-part", tile_part(row, board, at))
            tile.root.setAttribute("data-args", f"[{row}, {board}, {at}]")
        self.fill("tiles", [tile.root for tile in self.tiles])
        self._name, solves = _line_name(row, number), _solving(row, number)
        is_one_of_many_drafts = number and row == DRAFT
        self.text("solved", str(number) if is_one_of_many_drafts else "✓")
        self.attribute("solved", "aria-label", solves)
        self.attribute("solved", "title", solves)
        self.attribute("solved", "tabindex", "-1" if is_one_of_many_drafts else None)
        self.flag("solved", "disabled", not number)  # One board has All green instead.
        self.args("solved", row, board)
        self.args("remove", row)

    def mark(self, row: int, is_removable: bool, is_doubtful: bool, is_idle: bool) -> None:
        """Label it. A line `is_idle` once an earlier one has solved its board."""
        if self.changed("marks", (row, is_removable, is_doubtful, is_idle)):
            self.attribute("remove", "aria-label", _("Remove row {row}", row=row + 1))
            self.flag("remove", "disabled", not is_removable)
            self.flag(ROOT, "data-doubtful", is_doubtful)
            self.attribute(ROOT, "data-part", "doubt" if is_doubtful else None)
            self.flag(ROOT, "data-idle", is_idle)
            doubt = ", " + _("in doubt") if is_doubtful else ""
            self.attribute(ROOT, "aria-label", self._name + doubt)

    def draw(self, word: str, clue: str, is_coloured: bool) -> None:
        """Draw the tiles. One with no letter has a colour only if the line `is_coloured`."""
        if not self.changed("line", (word, clue, is_coloured)):
            return
        self.boolean("solved", "aria-pressed", clue == GREEN * len(clue))
        shown = on_tiles(word) if is_coloured else word
        for at, tile in enumerate(self.tiles):
            letter, face = word[at : at + 1], shown[at : at + 1]
            colour = clue[at] if letter or is_coloured else None
            if tile.changed("tile", (letter, face, colour)):
                tile.text(ROOT, face)
                tile.attribute(ROOT, "data-letter", letter or None)
                tile.attribute(ROOT, "data-clue", colour)
                name = capitals(face) or _("Empty")
                name += f", {COLOUR_NAMES[colour]}" if colour else ""
                place = _("tile {number}", number=at + 1)
                tile.attribute(ROOT, "aria-label", f"{name}, {place}")


def _line_name(row: int, number: int) -> str:
    """What a screen reader calls a line."""
    name = _("New guess") if row == DRAFT else _("Row {row}", row=row + 1)
    return name + ", " + _("board {board}", board=number) if number else name


def _solving(row: int, number: int) -> str:
    """The label of the tag that marks a line as its board's answer."""
    if row == DRAFT and number:
        return _("This guess solves board {board}", board=number)
    if row == DRAFT:
        return _("This guess solves the puzzle")
    if number:
        return _("Row {row} solves board {board}", row=row + 1, board=number)
    return _("Row {row} solves the puzzle", row=row + 1)


class SheetView(View):
    def __init__(self, root: Element, screen: SolverScreen) -> None:
        super().__init__(root)
        self._screen, self._solve, self._editing = screen, screen.solve, screen.editing
        self._sections = [
            Keyed(self.part(name), self._line) for name in ("lines", "drafts", "waiting")
        ]
        self._tab_stop: View | None = None

    def _line(self, key: tuple[int, int, int, bool]) -> View:
        row, board, number, has_tiles = key
        return (
            TileLine(row, board, number, self._solve.sheet.length)
            if has_tiles
            else View("spent-line")
        )

    def draw(self) -> None:
        sheet, doubtful = self._solve.sheet, self._screen.sources.doubtful()
        has_new_rows = self.changed("rows", (self._screen.deductions, doubtful))
        had_focus = has_new_rows and self.root.contains(dom.document.activeElement)
        if has_new_rows:
            self._arrange()
        if self.changed("draft", sheet.draft) or has_new_rows:
            for lines in self._sections if has_new_rows else self._sections[1:2]:
                for key, line in lines.items.items():
                    self._draw_line(key, line, doubtful)
        if self.changed("cursor", self._editing.moved_to) or has_new_rows:
            self._draw_cursor()
        if had_focus and self._tab_stop and not self.root.contains(dom.document.activeElement):
            self._tab_stop.root.focus()

    def _arrange(self) -> None:
        sheet, has_tiles = self._solve.sheet, self._editing.has_tiles
        self.flag(ROOT, "data-many", sheet.boards > 1)
        keys: list[list[object]] = [[], [], []]
        for row, board in self._editing.lines():
            section = 1 if row == DRAFT else 0 if row < sheet.turn else 2
            number = sheet.numbers[board] if sheet.boards > 1 else 0
            keys[section].append((row, board, number, has_tiles(row, board)))
        for lines, shown in zip(self._sections, keys):
            lines.show(shown)

    def _draw_line(self, key: tuple[int, int, int, bool], line: View, doubtful: list[Line]) -> None:
        sheet, (address, board, number, _has_tiles) = self._solve.sheet, key
        is_draft, row = address == DRAFT, sheet.turn if address == DRAFT else address
        word, clues = sheet.line(row)
        if isinstance(line, TileLine):
            is_stored = row < len(sheet.lines)
            line.draw(word, clues[board], is_stored)
            if is_stored:  # For `browser/taps.py`: the next row slides under a finger on ×.
                line.attribute(ROOT, "data-line", str(len(sheet.lines)))
            is_idle = not is_draft and row >= sheet.span(board)
            line.mark(
                row, is_stored or bool(word), is_stored and sheet.lines[row] in doubtful, is_idle
            )
        else:
            line.text("tag", str(number) if is_draft else "")
            solved = "✓ " + pgettext("board", "solved")
            line.text("word", solved if is_draft else capitals(written(word)))

    def _draw_cursor(self) -> None:
        """Make the cursor's tile the sheet's one tab stop."""
        cursor = self._editing.cursor()
        if self._tab_stop:
            self._tab_stop.attribute(ROOT, "tabindex", "-1")
        self._tab_stop = None
        for lines in self._sections:
            for key, line in lines.items.items():
                if cursor and key[:2] == cursor[:2]:
                    self._tab_stop = line.tiles[cursor[2]]
                    line.tiles[cursor[2]].attribute(ROOT, "tabindex", "0")
