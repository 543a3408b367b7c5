"""The sheet's tiles: the selected board's rows, and the draft on every board.

Nothing moves when a board is solved or selected: a line that takes no colours keeps its place.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.solver.sheet import Sheet
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.words.clues import COLOUR_NAMES, GREEN, SKIPPED
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.solver.sheet import Row

    Key = tuple[int, int, int, bool]
    """A line's row and board, the board's number or 0 if it is alone, and whether it has tiles."""

DRAFT = -1
"""The draft's row number here, so that its tiles stay put as rows come and go."""


def tile_address(element: Element) -> tuple[int, int, int] | None:
    """The row, board and position of a sheet's tile, if the element is one."""
    address = element.getAttribute("data-tile")
    if not address:
        return None
    row, board, at = [int(number) for number in address.split()]
    return row, board, at


class TileLine(View):
    """One guess on one board."""

    def __init__(self, key: Key, length: int) -> None:
        super().__init__("line")
        row, board, number, _ = key
        self.tiles = [View("sheet-tile") for _ in range(length)]
        self._drawn = ("?", "", False)
        for at, tile in enumerate(self.tiles):
            tile.attribute(ROOT, "data-tile", f"{row} {board} {at}")
        self.fill("tiles", [tile.root for tile in self.tiles])
        self._name = "New guess" if row == DRAFT else f"Row {row + 1}"
        self._name += f", board {number}" if number else ""
        self.attribute(ROOT, "data-line", f"{row} {board}")
        self.attribute("remove", "aria-label", f"Remove row {row + 1}")
        solves = ("This guess" if row == DRAFT else f"Row {row + 1}") + " solves "
        solves += f"board {number}" if number else "the puzzle"
        self.text("solved", str(number) if number and row == DRAFT else "✓")
        self.attribute("solved", "aria-label", solves)
        self.attribute("solved", "title", solves)
        self.attribute("solved", "tabindex", "-1" if number and row == DRAFT else None)

    def mark(self, doubtful: bool, counts: bool) -> None:
        """A line no longer `counts` once an earlier one has solved its board."""
        self.flag(ROOT, "data-doubtful", doubtful)
        self.flag(ROOT, "data-idle", not counts)
        self.attribute(ROOT, "aria-label", self._name + ", in doubt" * doubtful)

    def draw(self, word: str, clue: str, coloured: bool) -> None:
        """A tile with no letter has no colour, unless it came `coloured` from a pasted grid."""
        if (word, clue, coloured) == self._drawn:
            return
        self._drawn = (word, clue, coloured)
        self.boolean("solved", "aria-pressed", clue == GREEN * len(clue))
        for at, tile in enumerate(self.tiles):
            letter = word[at : at + 1]
            colour = clue[at] if letter or coloured else None
            tile.text(ROOT, letter)
            tile.attribute(ROOT, "data-letter", letter or None)
            tile.attribute(ROOT, "data-clue", colour)
            shade = ", " + COLOUR_NAMES[colour] if colour else ""
            tile.attribute(
                ROOT, "aria-label", f"{capitals(letter) or 'Empty'}{shade}, tile {at + 1}"
            )


class SpentLine(View):
    """Keeps the place of a guess on a board that was already solved."""

    def __init__(self, key: Key) -> None:
        super().__init__("spent-line")
        self.tiles: list[View] = []
        self._is_draft = key[0] == DRAFT
        self.text("tag", str(key[2]) if self._is_draft else "")

    def mark(self, doubtful: bool, counts: bool) -> None:
        pass

    def draw(self, word: str, clue: str, coloured: bool) -> None:
        self.text("word", "✓ solved" if self._is_draft else capitals(word))


class SheetView(View):
    """The tiles share one tab stop, which the arrow keys move."""

    def __init__(self, root: Element, length: int) -> None:
        super().__init__(root)
        self._length = length
        self._arrows = {"arrowleft": -1, "arrowright": 1, "arrowup": -length, "arrowdown": length}

        def line(key: Key) -> View:
            return TileLine(key, length) if key[3] else SpentLine(key)

        self._sections = [Keyed(self.part(n), line) for n in ("lines", "drafts", "waiting")]
        self._drawn: object = None
        self._stop: View | None = None

    def draw(self, sheet: Sheet, selected: int, doubtful: list[Row]) -> None:
        many, had_focus = sheet.boards > 1, tile_address(dom.document.activeElement)
        self.flag(ROOT, "data-many", many)
        if self._drawn != (sheet.lines, sheet.numbers, selected, doubtful):
            self._drawn = (sheet.lines, sheet.numbers, selected, doubtful)
            self._draw_lines(sheet, selected, doubtful)
        (word, clues), drafts = sheet.draft, self._sections[1]
        boards = [] if sheet.is_finished() else range(sheet.boards)
        drafts.show([(DRAFT, b, sheet.numbers[b] * many, clues[b] != SKIPPED) for b in boards])
        for key, line in drafts.items.items():
            line.draw(word, clues[key[1]], sheet.waiting)
            line.mark(sheet.waiting and sheet.lines[sheet.turn] in doubtful, True)
            if key[3]:
                line.attribute("remove", "aria-label", f"Remove row {sheet.turn + 1}")
                line.flag("remove", "disabled", not sheet.waiting)
        if self._stop is None or not self._stop.root.isConnected:
            self._set_stop(self._home())
        if had_focus and self._stop and not self.root.contains(dom.document.activeElement):
            self._stop.root.focus()

    def _draw_lines(self, sheet: Sheet, board: int, doubtful: list[Row]) -> None:
        number, span = sheet.numbers[board] * (sheet.boards > 1), sheet.span(board)
        keys = [(at, board, number, c[board] != SKIPPED) for at, (_, c) in enumerate(sheet.lines)]
        before, _, after = self._sections
        for lines, shown in ((before, keys[: sheet.turn]), (after, keys[sheet.turn + 1 :])):
            lines.show(shown)
            for key, line in lines.items.items():
                word, clues = sheet.lines[key[0]]
                line.draw(word, clues[board], True)
                line.mark((word, clues) in doubtful, key[0] < span)

    def move(self, key: str, target: Element) -> bool:
        """Follows an arrow key. From outside the sheet, it goes to the draft."""
        tiles, address = self._tiles(), tile_address(target)
        if key not in self._arrows or not tiles:
            return False
        if address:
            at = self._place(address) + self._arrows[key]
            self._set_stop(tiles[at if 0 <= at < len(tiles) else self._place(address)])
        else:
            self._set_stop(self._home())
        if self._stop:
            self._stop.root.focus()
        return True

    def focus(self, address: tuple[int, int, int]) -> None:
        """Safari does not focus a button that is clicked."""
        tile = self._tiles()[self._place(address)]
        self._set_stop(tile)
        tile.root.focus()

    def release_focus(self) -> None:
        focused = dom.document.activeElement
        if tile_address(focused):
            focused.blur()
        self._set_stop(self._home())

    def _lines(self) -> list[tuple[Key, TileLine]]:
        parts = self._sections
        return [(key, lines.items[key]) for lines in parts for key in lines.keys if key[3]]

    def _tiles(self) -> list[View]:
        return [tile for _, line in self._lines() for tile in line.tiles]

    def _place(self, address: tuple[int, int, int]) -> int:
        lines = [key[:2] for key, _ in self._lines()]
        return lines.index(address[:2]) * self._length + address[2]

    def _home(self) -> View | None:
        """The draft's first tile, or on a solved sheet the last row's."""
        lines = self._lines()
        drafts = [line for key, line in lines if key[0] == DRAFT]
        return (drafts or [lines[-1][1]])[0].tiles[0] if lines else None

    def _set_stop(self, tile: View | None) -> None:
        if self._stop:
            self._stop.attribute(ROOT, "tabindex", "-1")
        self._stop = tile
        if tile:
            tile.attribute(ROOT, "tabindex", "0")
