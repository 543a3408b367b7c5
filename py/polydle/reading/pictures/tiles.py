"""Looks at the tile in each cell: its fill, its ink, and whether something covers it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import LUMA, Floats, Pixels, median
from polydle.reading.pictures.cells import Cell
from polydle.reading.pictures.glyphs import NO_INK, Ink, ink_of

_FAINTEST_INK, _CLEAR_INK = 20, 60
"""The least contrast that counts as ink, and the contrast at which ink is clear.

If any tile's ink is clear, the least is a fraction of that instead, as the page may be dimmed.
"""
_FLAT = 8
_SAME_FILL = 22
_COLOURFUL = 50
_STARK = 12
_MOST_SAMPLES = 40
"""A big tile is sampled at a stride that leaves at least this many pixels each way."""


class Tile(NamedTuple):
    cell: Cell
    fill: Floats
    ink: Ink
    hidden: bool
    """Whether too little of it shows for its fill to be known."""
    covered: bool
    """Whether something lies over its letter."""
    cut: bool = False
    """Whether the picture's edge comes near enough to take some of its letter."""
    inked: bool = False


def look_at(pixels: Pixels, rows: list[list[Cell]]) -> list[list[Tile]]:
    """Return the tile in each cell.

    Tiles whose boxes were found are read first. Their fills help to identify partly hidden tiles.
    """
    whole = {
        cell: _whole(_cut_out(pixels, cell), cell) for row in rows for cell in row if cell.found
    }
    for cell, tile in list(whole.items()):
        if _is_toast(tile.fill, (other.fill for other in whole.values() if other is not tile)):
            del whole[cell]
    rows = [[cell if cell in whole else _put_back(cell, row) for cell in row] for row in rows]
    fills = _distinct([tile.fill for tile in whole.values()])
    tiles = [
        [whole.get(cell) or _partial(_cut_out(pixels, cell), cell, fills) for cell in row]
        for row in rows
    ]
    boldest = max((tile.ink.contrast for tile in whole.values()), default=0)
    faintest = boldest / 8 if boldest > _CLEAR_INK else _FAINTEST_INK
    return [
        [
            tile._replace(cut=_is_cut(pixels, tile.cell), inked=tile.ink.contrast >= faintest)
            for tile in row
        ]
        for row in tiles
    ]


def fill_of(pixels: Pixels, cell: Cell) -> Floats:
    return _usual(_margins(_cut_out(pixels, cell)))


def page_colour(pixels: Pixels, row: list[Tile]) -> Floats:
    """Return the colour just beside a row, or between its tiles if the picture ends there."""
    first, last = row[0].cell, row[-1].cell
    pitch = row[1].cell.x - first.x
    sides = [x for x in (first.x - 0.56 * pitch, last.x + 0.56 * pitch) if 0 < x < pixels.shape[1]]
    places = sides or [tile.cell.x + pitch / 2 for tile in row[:-1]]
    return _usual(np.concatenate([_cut_out(pixels, first._replace(x=x, width=1)) for x in places]))


def difference(one: Floats, other: Floats) -> float:
    """Return the largest difference between two colours in any channel."""
    return float(np.abs(one - other).max())


def _is_toast(fill: Floats, others: Iterable[Floats]) -> bool:
    """Whether a fill is a toast's: black or white, and unlike every tile's.

    Size cannot tell, because a toast with a short message is as small as a tile.
    """
    stark = fill.max() < _STARK or fill.min() > 255 - _STARK
    return stark and all(difference(fill, other) > _SAME_FILL for other in others)


def _put_back(cell: Cell, row: list[Cell]) -> Cell:
    """Move a cell back in line with its row, after its box has turned out to be a toast."""
    if not cell.found:
        return cell
    return Cell(
        cell.x, median(each.y for each in row), cell.width, max(each.height for each in row)
    )


def _is_cut(pixels: Pixels, cell: Cell) -> bool:
    height, width, _ = pixels.shape
    room = min(cell.x, width - cell.x), min(cell.y, height - cell.y)
    return room[0] < 0.2 * cell.width or room[1] < 0.25 * cell.height


def _cut_out(pixels: Pixels, cell: Cell) -> Pixels:
    """Return a cell's pixels. Beyond the picture's edge, the edge pixels are repeated."""
    stride = max(1, int(cell.height // _MOST_SAMPLES))

    top, left = round(cell.y - cell.height / 2), round(cell.x - cell.width / 2)
    bottom, right = top + round(cell.height), left + round(cell.width)
    height, width, _ = pixels.shape
    if top >= 0 and left >= 0 and bottom <= height and right <= width:
        return pixels[top:bottom:stride, left:right:stride]
    lines = np.arange(top, bottom, stride).clip(0, height - 1)
    return pixels.take(lines, axis=0).take(np.arange(left, right, stride), axis=1, mode="clip")


def _blank(patch: Pixels, cell: Cell) -> Tile | None:
    """Return an empty tile if the patch is one flat colour, or else None.

    This is a shortcut: most tiles of a big game are empty, and looking for ink is slow.
    """
    height, width, _ = patch.shape
    inside = patch[height // 5 : height - height // 5, width // 5 : width - width // 5]
    if np.ptp(inside[..., 1]) > _FLAT:
        return None
    fill = inside[len(inside) // 2].sum(axis=0, dtype=np.float32) / inside.shape[1]
    return Tile(cell, fill, NO_INK, hidden=False, covered=False)


def _whole(patch: Pixels, cell: Cell) -> Tile:
    """Read a tile whose box was found."""
    if blank := _blank(patch, cell):
        return blank
    fill = _usual(_margins(patch))
    return Tile(cell, fill, ink_of(patch, fill), hidden=False, covered=False)


def _partial(patch: Pixels, cell: Cell, fills: list[Floats]) -> Tile:
    """Read a tile whose box was not found, and which may be partly covered.

    Its fill is its own colour if enough of that shows, or else the best match among `fills`.
    """
    margins = _margins(patch)
    own = _usual(margins)
    if _is_toast(own, fills):  # What shows beside the toast may be a tile of a new colour.
        beside = margins[np.ptp(margins, axis=2) > _COLOURFUL]
        own = _usual(beside) if len(beside) else own
    # A colourful fill cannot be a toast, so less of it needs to show.
    enough = 0.4 if own.max() - own.min() > _COLOURFUL else 0.7
    fill = own  # It may be the only tile of its colour.
    if _share(margins, own) <= enough or _is_toast(own, fills):
        known = [*fills, own] if np.ptp(own) > _COLOURFUL else fills
        likeliest = max(known, key=lambda fill: _share(margins, fill), default=own)
        fill = own if difference(own, likeliest) <= _SAME_FILL else likeliest
    height, width, _ = patch.shape
    middle = patch[height // 4 : -height // 4, width // 4 : -width // 4]
    hidden, covered = _share(margins, fill) < 0.12, _share(middle, fill) < 0.2
    return Tile(cell, fill, ink_of(patch, fill), hidden, covered)


def _margins(patch: Pixels) -> Pixels:
    """Return a sample of the strips to the left and right of the letter, which show the fill."""
    height, width, _ = patch.shape
    # The stride is odd, so that it samples both colours of a dithered pattern.
    lines = slice(1, -1, height // 24 * 2 + 1)
    outer, inner = max(1, width // 16), max(2, width // 4)
    return np.concatenate([patch[lines, outer:inner], patch[lines, -inner:-outer]])


def _usual(patch: Pixels) -> Floats:
    """Return a patch's main colour: the mean of the pixels that are near its median.

    The median alone would pick just one of the colours that dithering mixes.
    """
    colours = patch.reshape(-1, 3).astype(np.float32)
    levels = colours @ LUMA
    away = colours - colours[np.argpartition(levels, len(levels) // 2)[len(levels) // 2]]
    alike = (np.abs(away @ LUMA) <= _SAME_FILL) & (np.abs(away[:, 2]) <= 100)
    fill: Floats = (alike @ colours) / np.count_nonzero(alike)
    return fill


def _share(patch: Pixels, fill: Floats) -> float:
    """Return the fraction of a patch that has this fill.

    It is stricter about brightness than tint, because dithering and JPEG disturb tint more.
    """
    away = patch - fill
    red, green, blue = away[..., 0], away[..., 1], away[..., 2]
    same_tint = (np.abs(red - green) <= 40) & (np.abs(blue - green) <= 70)
    alike = same_tint & (np.abs(away @ LUMA) <= _SAME_FILL)
    return np.count_nonzero(alike) / alike.size


def _distinct(fills: list[Floats]) -> list[Floats]:
    """Return the fills without near duplicates."""
    return list({tuple((fill // 12).tolist()): fill for fill in fills}.values())
