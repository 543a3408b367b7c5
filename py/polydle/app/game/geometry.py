"""How boards are laid out, and which are in view. Plain arithmetic, in pixels.

Every board gets a *box* of the same size, and the boxes wrap into *lines*. A box's size depends on
the screen and not on what is in it, so a board's place follows from its *slot* in the line-up, and
a move shifts no board. Within a box, the rows that exist share the room.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import TypeAlias

Point: TypeAlias = "tuple[int, int]"

_HEAD, _LARGE_HEAD, _GAP = 18, 26, 4
_NARROWEST, _LOWEST = 21, 17
"""The least that a tile with a 13 px letter needs, at the usual size of text."""
FEW = 4
"""So few boards need no navigator, stay when they are solved, and each have a corner of a key."""
_NARROWEST_OF_FEW, _FEWEST_ROWS_OF_FEW = 19, 4
"""As a few boards have no navigator, they are squeezed until all of them show."""
_LARGE, _LARGEST = 48, 68
_SQUATTEST = 1.5
"""A tile is at most this many times as wide as it is tall."""
_FEWEST_ROWS = 6
"""A box must hold this many rows. If not all the boxes can, the boards scroll."""
_SCROLLING_ROWS, _MOST_ROWS = 8, 13
"""How many of the lowest rows a scrolling box should hold: on most screens, and on a wide one."""
_WIDE_COLUMNS = 8
"""Scrolling boards have at most this many columns, so a wide screen gets larger tiles."""
_EXTRA_ROWS = 4
"""How far past a usual game the rows go on shrinking, if they can, before they fold."""
_MANY, _ROWS_A_STEP = 16, 3
"""More boards than this shrink by several rows at once, as every tile must be laid out again."""
_PEEK = 12
"""How much of the next line shows, to say that there is more."""
_SPARE_ROWS = 6
"""How many rows beyond each edge of the view are drawn, ready for a scroll."""


class Geometry:
    """A layout for games that usually take so many `rows`, with text enlarged by `scale`."""

    def __init__(
        self, boards: int, length: int, rows: int, size: Point, scale: float, sideways: bool
    ) -> None:
        self.boards, self.size, self.sideways = boards, size, sideways
        self.width, self.height = size
        self.covered = 0
        """How much of the area's foot lies under hints or a long message."""
        self.head, self._lowest = round(_HEAD * scale), round(_LOWEST * scale)
        self._length, self._usual_rows = length, min(rows, _MOST_ROWS)
        self._narrowest = int((_NARROWEST_OF_FEW if boards <= FEW else _NARROWEST) * scale + 0.5)
        across = max(1, self.width // (length * self._narrowest + _GAP))
        whole = self._share_for_all(across)
        self.all_in_view = whole is not None
        width, height = whole or self._share_when_scrolling(across)
        self.columns = boards if sideways else min(boards, self.width // width)
        self._widest = self._tile_width_in(width)
        self._tallest = max(self._lowest, min(_LARGEST, self._widest * 6 // 5))
        is_tall = height >= self._box_of(_SCROLLING_ROWS)
        self.is_large = boards > 1 and is_tall and self._widest >= _LARGE * scale
        """Whether the boards are large enough for larger text in their heads."""
        if self.is_large:
            self.head = round(_LARGE_HEAD * scale)
        self.box_width = min(width, length * self._widest + self._widest // 2)
        self._inner = min(height - self._box_of(0), self._tallest * rows)
        self.fit(0, grow=False)

    def fit(self, rows: int, grow: bool) -> None:
        """Shares a box among so many rows. If they do not fit, the box can `grow`, or they fold."""
        at_first = min(_FEWEST_ROWS, self._usual_rows) if self.boards == 1 else 2  # As in Wordle.
        most = min(self._usual_rows + _EXTRA_ROWS, self._inner // self._lowest)
        step = _ROWS_A_STEP if self.boards > _MANY else 1
        too_many = max(0, rows - self._inner // self._tallest)
        sharing = max(1, min(max(rows + -too_many % step, at_first), most))
        self.tile_height = max(self._lowest, min(self._tallest, self._inner // sharing))
        self.tile_width = min(self._widest, int(self.tile_height * _SQUATTEST))
        self.room = max(2, self._inner // self.tile_height, rows if grow else 0)
        """How many rows a box holds."""
        self.box_height = self._box_of(0) + max(self._inner, self.room * self.tile_height)
        self._grows = grow

    def _box_of(self, rows: int) -> int:
        """The height of a box that holds so many of the lowest rows."""
        return self.head + rows * self._lowest + _GAP

    def _tile_width_in(self, width: int) -> int:
        """The widest tile for a box. Boards stand half a tile apart, if they can spare it."""
        apart = max(self._narrowest + 1, 2 * width // (2 * self._length + 1))
        return min(_LARGEST, apart, (width - _GAP) // self._length)

    def _share_for_all(self, across: int) -> Point | None:
        """Each board's share of the area, if all can show at once, for the largest tiles."""
        best, size_to_beat = None, 0.0
        lowest_box = self._box_of(_FEWEST_ROWS_OF_FEW if self.boards <= FEW else _FEWEST_ROWS)
        most_lines = 1 if self.sideways else max(1, self.height // lowest_box)
        for lines in range(1, most_lines + 1):
            columns = -(-self.boards // lines)
            width, height = self.width // columns, self.height // lines
            size = min(self._tile_width_in(width), (height - self._box_of(0)) // _FEWEST_ROWS)
            if columns <= across and size > size_to_beat:
                best, size_to_beat = (width, height), size * 1.1  # Another line must be worth it.
        return best

    def _share_when_scrolling(self, across: int) -> Point:
        """Each board's share of the area, when only some can show."""
        if self.sideways:
            return (self.width - _PEEK) // min(across, max(2, across * 2 // 3)), self.height
        good = self._box_of(_MOST_ROWS if across > _WIDE_COLUMNS else _SCROLLING_ROWS)
        room, least = self.height - _PEEK, self._box_of(_FEWEST_ROWS - 1)
        lines = max(1, min(2, room // least), room // good)
        columns = min(self.boards, across, _WIDE_COLUMNS)
        return self.width // columns, max(self._box_of(3), room // lines)

    # Scrolling

    def extent(self, slots: int) -> Point:
        """The width and height of so many boxes."""
        columns = slots if self.sideways else self.columns
        return columns * self.box_width, -(-slots // self.columns) * self.box_height

    def margin(self) -> int:
        """The space above the boxes, which centres them if they leave any."""
        return max(0, self.height - self.extent(self.boards)[1]) // 2

    def _clear_height(self) -> int:
        """How much of the boxes' height can be seen at once."""
        return self.height - self.margin() - self.covered

    def corner(self, slot: int) -> Point:
        line, column = divmod(slot, self.columns)
        return column * self.box_width, line * self.box_height

    def clamped(self, scroll: Point, slots: int) -> Point:
        """The nearest position that the page can scroll to."""
        width, height = self.extent(slots)
        left, top = min(scroll[0], width - self.width), height - self._clear_height()
        return max(0, left), max(0, min(scroll[1], top))

    def slots_in_view(self, scroll: Point, slots: int, mostly: bool = False) -> range:
        """The slots of which more shows than a sliver, or if `mostly`, about half or more."""
        if self.sideways:
            start, size, box, together = scroll[0], self.width, self.box_width, 1
        else:
            start, size, box, together = scroll[1], self.height, self.box_height, self.columns
        margin = max(0, min(box, size) // 2 - 1) if mostly else _PEEK + _GAP
        first, last = (start + margin) // box, (start + size - margin - 1) // box
        first = min(first, (slots - 1) // together)
        return range(first * together, min(slots, (last + 1) * together))

    def shows_row(self, scroll: Point, slot: int, row: int) -> bool:
        """Whether all of one of a board's rows is in view."""
        x, y = self.corner(slot)
        x, y = x - scroll[0], y + self.head + row * self.tile_height - scroll[1]
        top = self.head if self._grows else 0  # A growing board's head stays over its rows.
        is_across = 0 <= x <= self.width - self.box_width
        return is_across and top <= y <= self._clear_height() - self.tile_height

    def rows_near_view(self, scroll: Point, slot: int) -> tuple[int, int]:
        """The first row of a very tall board that is worth drawing, and the one after the last."""
        first = (scroll[1] - self.corner(slot)[1] - self.head) // self.tile_height
        last = first + self.height // self.tile_height
        return max(0, first - _SPARE_ROWS), max(0, last + _SPARE_ROWS)

    def scroll_to_show(self, scroll: Point, slot: int) -> Point:
        """The nearest position that shows a whole board, or the foot of one that is too tall."""
        x, y = self.corner(slot)
        left = max(min(scroll[0], x), x + self.box_width - self.width)
        top = max(min(scroll[1], y), y + self.box_height - self._clear_height())
        is_too_tall = self.box_height > self.height
        return left, top if is_too_tall else min(top, y)

    def scroll_like(self, other: Geometry, scroll: Point) -> Point:
        """The position here that shows what `scroll` shows in another layout."""
        line, into = divmod(scroll[1], other.box_height)
        top = self.corner(line * other.columns)[1] + into * self.box_height // other.box_height
        return scroll[0] * self.box_width // other.box_width, top
