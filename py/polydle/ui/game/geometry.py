"""How large boards are, and which boards and rows are in view. Plain arithmetic, in pixels."""

from __future__ import annotations

_MARGIN = 10
"""The least space between two boards."""
_HEAD = 30
_NARROW = 600
_TALL = 600
_SPARE_ROWS = 6


class Geometry:
    """An `overview`, for a game that is won, takes smaller tiles if that shows every board."""

    def __init__(
        self, boards: int, length: int, width: int, height: int, overview: bool = False
    ) -> None:
        self.width = width
        self.height = height
        self.cell = _cell(boards, length, width, height, 16 if overview else 26)
        self.margin = max(_MARGIN, min(self.cell // 2, width // boards - length * self.cell))
        self.pitch = length * self.cell + self.margin

    def slots_in_view(self, left: int, slots: int) -> range:
        """The places in the line-up that show when it is scrolled `left`."""
        left = max(0, min(left, slots * self.pitch - self.width))
        return range(left // self.pitch, min(slots, (left + self.width - 1) // self.pitch + 1))

    def scroll_to_show(self, slot: int, left: int) -> int:
        """The scroll position that shows a whole board: the present one, if it does."""
        start = slot * self.pitch
        if left <= start <= left + self.width - self.pitch:
            return left
        return max(0, start - (self.width - self.pitch) // 2)

    def rows_in_view(self, above_bottom: int) -> tuple[int, int]:
        """The rows to draw, as distances from the last: the nearest, and one past the farthest."""
        nearest = above_bottom // self.cell
        return max(0, nearest - _SPARE_ROWS), nearest + self.height // self.cell + _SPARE_ROWS


def _cell(boards: int, length: int, width: int, height: int, legible: int) -> int:
    """Every board in view if their tiles stay legible, and otherwise a comfortable size."""
    share = width // boards
    all_across = (share - max(_MARGIN, share // 16)) // length
    if all_across >= legible or boards <= 2:
        by_height = (height - _HEAD) // min(boards + 5, 10)
        return max(16, min(all_across, 64, max(by_height, 30)))
    if width >= _NARROW:
        return 34 if height > _TALL else 30
    return min(26 if boards > 8 else 31, max(16, (width // 2 - _MARGIN) // length))
