"""The sheet's tiles: the selected board's rows, and the draft on every open board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.solver.sheet import Sheet
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.words.clues import COLOUR_NAMES, SKIPPED

if TYPE_CHECKING:
    from polydle.browser.dom import Element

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
    """One guess on one board. The board's `number` is 0 where it is the only one."""

    def __init__(self, key: tuple[int, int, int], length: int) -> None:
        super().__init__("line")
        row, board, number = key
        many = number > 0
        self.tiles = [View("sheet-tile") for _ in range(length)]
        self._drawn = ("?", "", False)
        for at, tile in enumerate(self.tiles):
            tile.attribute(ROOT, "data-tile", f"{row} {board} {at}")
        self.fill("tiles", [tile.root for tile in self.tiles])
        name = "New guess" if row == DRAFT else f"Row {row + 1}"
        self.attribute(ROOT, "aria-label", name + (f", board {number}" if many else ""))
        self.attribute("remove", "aria-label", f"Remove row {row + 1}")
        self.attribute("remove", "data-value", str(row))
        self.text("number", "" if row == DRAFT else str(row + 1))
        self.show("number", not (many and row == DRAFT))
        self.show("solved", many and row == DRAFT)
        self.text("solved", str(number))
        self.attribute("solved", "data-value", str(board))
        self.attribute("solved", "aria-label", f"This guess solves board {number}")

    def draw(self, word: str, clue: str, coloured: bool) -> None:
        """A tile with no letter has no colour, unless it came `coloured` from a pasted grid."""
        if (word, clue, coloured) == self._drawn:
            return
        self._drawn = (word, clue, coloured)
        for at, tile in enumerate(self.tiles):
            letter = word[at : at + 1]
            colour = clue[at] if letter or coloured else None
            tile.text(ROOT, letter)
            tile.attribute(ROOT, "data-letter", letter or None)
            tile.attribute(ROOT, "data-clue", colour)
            shade = ", " + COLOUR_NAMES[colour] if colour else ""
            tile.attribute(ROOT, "aria-label", f"{letter.upper() or 'Empty'}{shade}, tile {at + 1}")


class SheetView(View):
    """The tiles share one tab stop, which the arrow keys move."""

    def __init__(self, root: Element, length: int) -> None:
        super().__init__(root)
        self._length = length
        self._arrows = {"arrowleft": -1, "arrowright": 1, "arrowup": -length, "arrowdown": length}
        self._rows = Keyed(self.part("lines"), lambda key: TileLine(key, length))
        self._drafts = Keyed(self.part("drafts"), lambda key: TileLine(key, length))
        self._waiting: list[str] = []
        self._stop: View | None = None

    def draw(self, sheet: Sheet, selected: int) -> None:
        many, had_focus = sheet.boards > 1, self.root.contains(dom.document.activeElement)
        numbers = sheet.numbers if many else [0]
        self.flag(ROOT, "data-many", many)
        rows = [row for row, (_, clues) in enumerate(sheet.rows) if clues[selected] != SKIPPED]
        self._rows.show([(row, selected, numbers[selected]) for row in rows])
        for key, line in self._rows.items.items():
            word, clues = sheet.rows[key[0]]
            line.draw(word, clues[selected], False)
        word, clues = sheet.draft
        boards = [board for board in sheet.open_boards() if clues[board] != SKIPPED]
        self._drafts.show([(DRAFT, board, numbers[board]) for board in boards])
        for key, line in self._drafts.items.items():
            line.draw(word, clues[key[1]], bool(sheet.waiting))
        waiting = [clues[selected] for clues in sheet.waiting[1:] if clues[selected] != SKIPPED]
        if waiting != self._waiting:
            self._waiting = waiting
            self.fill("waiting", [picture_row("", clue) for clue in waiting])
        if self._stop is None or not self._stop.root.isConnected:
            self._set_stop(self._home())
        if had_focus and self._stop and not self.root.contains(dom.document.activeElement):
            self._stop.root.focus()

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

    def _tiles(self) -> list[View]:
        lists = (self._rows, self._drafts)
        return [tile for lines in lists for key in lines.keys for tile in lines.items[key].tiles]

    def _place(self, address: tuple[int, int, int]) -> int:
        lines = [key[:2] for key in self._rows.keys + self._drafts.keys]
        return lines.index(address[:2]) * self._length + address[2]

    def _home(self) -> View | None:
        """The draft's first tile, or on a solved sheet the last row's."""
        tiles, length = self._tiles(), self._length
        return tiles[min(len(self._rows.keys) * length, len(tiles) - length)] if tiles else None

    def _set_stop(self, tile: View | None) -> None:
        if self._stop:
            self._stop.attribute(ROOT, "tabindex", "-1")
        self._stop = tile
        if tile:
            tile.attribute(ROOT, "tabindex", "0")
