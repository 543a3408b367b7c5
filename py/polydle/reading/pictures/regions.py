"""Finds boxes: the roughly rectangular regions of a picture, any of which might be a tile.

It labels connected components in two kinds of mask, and needs no game's colours. Regions of one
flat colour find filled tiles and the insides of outlined ones. Regions that differ from the page
find faint tiles whose edges JPEG has blurred.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from polydle.reading.pictures.arrays import Floats, Indices, Mask, Pixels

_FLAT_STEPS = (26, 11, 4)
"""How much neighbouring pixels may differ within a flat region. Each value is tried.

The largest tolerates noise, and the smallest separates a faint tile from the page.
"""
_OFF_THE_PAGE, _OFF_THE_PAGE_BLURRED = 17, 10
"""How much brighter or darker than the page a tile must be, in the sharp and the blurred picture.

Both are tried, because blurring removes dithering but can also close a narrow gap.
"""
_MOST_RUNS = 100_000
"""A mask with more runs of pixels than this is noise, and is skipped because it would be slow."""
_SMALLEST = 7
_MOST_BOXES = 2000
_NO_BOXES: Floats = np.empty((0, 4), np.float32)


def find_boxes(pixels: Pixels) -> Floats:
    """Return a row for each box: the x and y of its centre, its width and its height."""
    boxes = _NO_BOXES
    for mask, grown in _masks(pixels):
        more = _largest(_rectangles(mask, grown))
        boxes = np.concatenate([boxes, more[~_is_among(more, boxes)]])
    return _largest(boxes)


def _masks(pixels: Pixels) -> Iterator[tuple[Mask, int]]:
    """Yield masks in which tiles may be separate regions, the most reliable first.

    Each comes with the number of pixels that it shaves off a tile's width and height.
    """
    planes = [np.ascontiguousarray(pixels[..., channel]) for channel in range(3)]
    steps = _steps(planes)
    for limit in _FLAT_STEPS:
        yield steps <= limit, 1

    red, green, blue = (plane.astype(np.int16) for plane in planes)
    levels = (3 * red + 6 * green + blue) // 10
    pairs = levels[:-1] + levels[1:]
    blurred = (pairs[:, :-1] + pairs[:, 1:]) // 4
    for page in _page_levels(levels):
        yield np.abs(levels - page) > _OFF_THE_PAGE, 0
        yield np.abs(blurred - page) > _OFF_THE_PAGE_BLURRED, 0


def _page_levels(levels: NDArray[np.int16]) -> list[int]:
    """Return the brightness, or the two candidates for it, of the page.

    It is usually the commonest. In a close crop that is a tile's, and the page is the lightest or
    the darkest part.
    """
    sample = np.sort(levels[::5, ::5], axis=None, kind="stable")
    commonest = int(np.bincount(sample).argmax())
    if np.mean(np.abs(sample - commonest) <= 2) > 0.4:
        return [commonest]
    darkest, lightest = sample[len(sample) // 20], sample[-1 - len(sample) // 20]
    extreme = int(lightest if commonest > 127 else darkest)
    return [commonest, extreme] if abs(extreme - commonest) > 5 else [commonest]


def _largest(boxes: Floats) -> Floats:
    return boxes[np.argsort(-boxes[:, 2] * boxes[:, 3], kind="stable")[:_MOST_BOXES]]


def _steps(planes: list[Pixels]) -> Pixels:
    """Return each pixel's largest difference, in any channel, from the next one right or down."""
    steps = np.zeros_like(planes[0])
    for plane in planes:
        for here, beside, into in (
            (plane[:, :-1], plane[:, 1:], steps[:, :-1]),
            (plane[:-1], plane[1:], steps[:-1]),
        ):
            np.maximum(into, np.maximum(here, beside) - np.minimum(here, beside), out=into)
    return steps


def _rectangles(mask: Mask, grown: int) -> Floats:
    """Return the boxes of a mask's tile-like regions, enlarged by `grown` pixels."""
    stride = mask.shape[1] + 1
    inside = np.pad(mask, ((0, 0), (0, 1))).ravel()  # So that no run goes on to the next line.
    starts, ends = _runs(inside)
    if len(starts) > _MOST_RUNS:
        # Erode by one pixel, which removes specks and thin outlines.
        inside[:-1] &= inside[1:]
        starts, ends = _runs(inside)
    if len(starts) > _MOST_RUNS:
        return _NO_BOXES
    touching, _ = _runs(inside[:-stride] & inside[stride:])
    upper, lower = (np.searchsorted(starts, touching + by, "right") - 1 for by in (0, stride))
    regions = _components(len(starts), upper, lower)

    runs = np.flatnonzero(np.bincount(regions)[regions] >= _SMALLEST)
    if not len(runs):
        return _NO_BOXES
    runs = runs[np.argsort(regions[runs], kind="stable")]
    lines, lefts = np.divmod(starts[runs], stride)
    boxes = _boxes(regions[runs], lines, lefts, lefts + (ends - starts)[runs])
    return boxes + np.array([0.5, 0.5, 1, 1], np.float32) * grown


def _runs(inside: Mask) -> tuple[Indices, Indices]:
    """Return where each run of true values starts and ends."""
    changes = np.flatnonzero(inside[1:] != inside[:-1]) + 1
    changes = np.append(0, changes) if inside[0] else changes
    return changes[::2], changes[1::2]


def _components(count: int, these: Indices, those: Indices) -> Indices:
    """Label the connected components of a graph whose edges join `these` to `those`.

    Each node gets the lowest node in its component. Hooking and pointer jumping do it in NumPy.
    """
    roots = np.arange(count)
    while len(these):
        roots[np.maximum(these, those)] = np.minimum(these, those)
        while not np.array_equal(further := roots[roots], roots):
            roots = further
        these, those = roots[these], roots[those]
        apart = these != those
        these, those = these[apart], those[apart]
    return roots


def _boxes(regions: Indices, lines: Indices, lefts: Indices, rights: Indices) -> Floats:
    """Return the boxes of the regions that are shaped like tiles. Runs must be sorted by region."""
    new_region = np.diff(regions, prepend=-1) != 0
    new_line = new_region | (np.diff(lines, prepend=-1) != 0)
    firsts, line_starts = np.flatnonzero(new_region), np.flatnonzero(new_line)
    left, top = np.minimum.reduceat(lefts, firsts), lines[firsts]
    width = np.maximum.reduceat(rights, firsts) - left
    height = np.maximum.reduceat(lines, firsts) + 1 - top

    area = np.add.reduceat(rights - lefts, firsts)
    spans = np.maximum.reduceat(rights, line_starts) - lefts[line_starts]
    area_with_holes = np.add.reduceat(spans, np.flatnonzero(new_region[line_starts]))
    like_a_tile = (
        (np.minimum(width, height) >= _SMALLEST)
        & (width <= 5 * height)
        & (height <= 3 * width)
        & (area >= 0.35 * width * height)
        & (area_with_holes >= 0.74 * width * height)
    )
    boxes = np.stack([left + width / 2, top + height / 2, width, height], axis=1)
    return np.asarray(boxes[like_a_tile], np.float32)


def _is_among(boxes: Floats, others: Floats) -> Mask:
    """Return which boxes have nearly the same place and size as one of `others`."""
    mine, theirs = np.nonzero(np.abs(boxes[:, :1] - others[:, 0]) < 0.1 * boxes[:, 2:3])
    slack = boxes[mine][:, [2, 3, 2, 3]] * [0.1, 0.1, 0.2, 0.2]
    twins = (np.abs(boxes[mine] - others[theirs]) <= slack).all(axis=1)
    return np.bincount(mine[twins], minlength=len(boxes)) > 0
