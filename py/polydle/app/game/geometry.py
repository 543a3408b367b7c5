"""How boards are laid out, and which are in view. Plain arithmetic, in pixels.

Every board gets a box of the same size, and the boxes wrap into *lines*. A box's size depends on
the screen and not on what is in it, so a board's place follows from its *slot* in the line-up, and
a move shifts nothing.
"""

from __future__ import annotations

_HEAD, _GAP = 18, 6
_NARROWEST, _LOWEST = 21, 17
"""The least that a tile with a 13 px letter needs, at the usual size of text."""
_NARROWEST_OF_FEW = 19
"""Up to four boards have no navigator, so they are squeezed until all of them show."""
_WIDEST = 64
_FEWEST_ROWS, _GOOD_ROWS, _MOST_ROWS = 6, 8, 13
_EXTRA_ROWS = 4
"""How far past a usual game the rows shrink, if they can, before they fold."""
_OVERVIEW, _BROWSING_COLUMNS = 32, 8
"""More boards than an overview can hold are browsed, and get larger tiles on a wide screen."""
_PEEK = 12
"""How much of the next line shows, to say that there is more."""
_SPARE_ROWS = 6


class Geometry:
    """A layout for games that usually take so many `rows`, with text enlarged by `scale`."""

    def __init__(
        self, boards: int, length: int, rows: int, size: tuple[int, int], scale: float, row: bool
    ) -> None:
        self.boards, self.size = boards, size
        self.width, self.height = size
        self.sideways = row
        self.head, self._lowest = round(_HEAD * scale), round(_LOWEST * scale)
        self._length, self._usual_rows = length, min(rows, _MOST_ROWS)
        narrowest = _NARROWEST_OF_FEW if boards <= 4 else _NARROWEST
        across = max(1, int(self.width / (length * narrowest * scale + _GAP)))
        columns = self._columns_for_all(boards, min(boards, across))
        self.all_in_view = columns > 0
        if columns:
            height = self.height // -(-boards // columns)
        elif row:
            columns, height = min(boards, across, max(2, across * 2 // 3)), self.height
        else:
            roomy = boards > _OVERVIEW and across > _BROWSING_COLUMNS
            columns = _BROWSING_COLUMNS if roomy else min(boards, across)
            good = self._box_of(_MOST_ROWS if roomy else _GOOD_ROWS)
            room, least = self.height - _PEEK, self._box_of(_FEWEST_ROWS)
            lines = max(1, min(2, room // least), room // good)
            height = max(self._box_of(3), room // lines)
        share = (self.width - (_PEEK if row and not self.all_in_view else 0)) // columns
        self.columns = boards if row else columns
        self.tile_width, self._tallest = self._tile(share, height)
        self.box_width = min(share, length * self.tile_width + max(_GAP, self.tile_width // 2))
        self._inner = min(height - self._box_of(0), self._tallest * (rows + _EXTRA_ROWS))
        if self.all_in_view and boards <= 2:
            self._inner = min(self._inner, self._tallest * rows)
        self.fit(0, grow=False)

    def fit(self, rows: int, grow: bool) -> None:
        """Makes what room it can for so many rows: by shrinking them, or by growing the boxes."""
        wanted = max(self._usual_rows, min(rows, self._usual_rows + _EXTRA_ROWS))
        self.tile_height = min(self._tallest, self._row_height(self._inner, wanted))
        self.room = max(2, self._inner // self.tile_height, rows if grow else 0)
        """How many rows a box holds."""
        self.box_height = self._box_of(0) + max(self._inner, self.room * self.tile_height)

    def _box_of(self, rows: int) -> int:
        return self.head + rows * self._lowest + _GAP

    def _row_height(self, space: int, rows: int) -> int:
        """The height of a row when so many share a space, or as many as will stay legible."""
        return max(self._lowest, space // max(1, min(rows, space // self._lowest)))

    def _tile(self, box_width: int, box_height: int) -> tuple[int, int]:
        """The largest tile for a box. It may be much wider than tall, and a little taller."""
        width = min(_WIDEST, (box_width - _GAP) // self._length)
        height = self._row_height(box_height - self._box_of(0), self._usual_rows)
        height = max(self._lowest, min(height, width * 6 // 5, _WIDEST))
        return min(width, height * 7 // 4), height

    def _columns_for_all(self, boards: int, most: int) -> int:
        """The columns that show every board with the largest tiles, or 0 if none do."""
        best, best_size = 0, 0.0
        for columns in range(most, 0, -1):
            lines = -(-boards // columns)
            fewest = _GOOD_ROWS if boards > 4 else _FEWEST_ROWS
            if lines > 1 and (self.sideways or self.height // lines < self._box_of(fewest)):
                continue
            if (columns, lines) == (2, 2):  # As the four quadrants of a key are.
                return columns
            size = min(self._tile(self.width // columns, self.height // lines))
            if size > best_size and -(-boards // lines) == columns:
                best, best_size = columns, size * 1.2  # Another line has to be worth it.
        return best

    # Scrolling

    def extent(self, slots: int) -> tuple[int, int]:
        """The width and height of so many boxes."""
        columns = slots if self.sideways else self.columns
        return columns * self.box_width, -(-slots // self.columns) * self.box_height

    def corner(self, slot: int) -> tuple[int, int]:
        line, column = divmod(slot, self.columns)
        return column * self.box_width, line * self.box_height

    def clamped(self, scroll: tuple[int, int], slots: int) -> tuple[int, int]:
        width, height = self.extent(slots)
        left, top = min(scroll[0], width - self.width), min(scroll[1], height - self.height)
        return max(0, left), max(0, top)

    def slots_in_view(self, scroll: tuple[int, int], slots: int, mostly: bool = False) -> range:
        """The slots of which more shows than a sliver, or if `mostly`, about half or more."""
        if self.sideways:
            start, size, box, together = scroll[0], self.width, self.box_width, 1
        else:
            start, size, box, together = scroll[1], self.height, self.box_height, self.columns
        margin = max(0, min(box, size) // 2 - 1) if mostly else _PEEK + _GAP
        first, last = (start + margin) // box, (start + size - margin - 1) // box
        return range(first * together, min(slots, (last + 1) * together))

    def shows_row(self, scroll: tuple[int, int], slot: int, row: int) -> bool:
        """Whether all of one of a board's rows is in view."""
        x, y = self.corner(slot)
        x, y = x - scroll[0], y + self.head + row * self.tile_height - scroll[1]
        return 0 <= x <= self.width - self.box_width and 0 <= y <= self.height - self.tile_height

    def rows_near_view(self, scroll: tuple[int, int], slot: int) -> tuple[int, int]:
        first = (scroll[1] - self.corner(slot)[1] - self.head) // self.tile_height
        last = first + self.height // self.tile_height
        return max(0, first - _SPARE_ROWS), max(0, last + _SPARE_ROWS)

    def scroll_to_show(self, scroll: tuple[int, int], slot: int) -> tuple[int, int]:
        """The nearest position that shows a whole board, or the foot of one that is too tall."""
        x, y = self.corner(slot)
        left = max(min(scroll[0], x), x + self.box_width - self.width)
        return left, max(min(scroll[1], y), y + self.box_height - self.height)

    def scroll_like(self, other: Geometry, scroll: tuple[int, int]) -> tuple[int, int]:
        """The position here that shows what `scroll` shows in another layout."""
        line, into = divmod(scroll[1], other.box_height)
        top = self.corner(line * other.columns)[1] + into * self.box_height // other.box_height
        return scroll[0] * self.box_width // other.box_width, top
