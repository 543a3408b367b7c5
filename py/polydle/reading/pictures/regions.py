"""Finds what might be tiles: regions of the picture that are about rectangular.

This is connected-component labelling on runs of pixels, and knows no game's colours. It looks for
regions of one flat colour, which finds the inside of an outlined tile as it does a filled one. It
also looks for regions that differ from the page, as JPEG softens a faint tile's edge too much.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from polydle.reading.pictures.arrays import Floats, Indices, Mask, Pixels

_FLAT_STEPS = (26, 11, 4)
"""How far neighbouring pixels may differ in a flat region. The first sees past noise, and the last
tells a faint tile from its page."""
_OFF_THE_PAGE, _OFF_THE_PAGE_BLURRED = 17, 10
"""Differences in brightness. Blurring averages dithering out, but closes a narrow gap."""
_MOST_RUNS = 100_000
"""A mask with more is noise, and would take long to label."""
_SMALLEST = 7
_MOST_BOXES = 2000
_NO_BOXES: Floats = np.empty((0, 4), np.float32)


def find_boxes(pixels: Pixels) -> Floats:
    """A row for each region: the x and y of its centre, its width and its height."""
    boxes = _NO_BOXES
    for mask, grown in _masks(pixels):
        more = _largest(_rectangles(mask, grown))
        boxes = np.concatenate([boxes, more[~_is_among(more, boxes)]])
    return _largest(boxes)


def _masks(pixels: Pixels) -> Iterator[tuple[Mask, int]]:
    """Ways to part tiles from each other, best first, each with the pixels that a tile loses."""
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
    """The commonest brightness. In a close crop that is a tile's, and the page is an extreme."""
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
    """How far each pixel is from the next to its right or below, in any channel."""
    steps = np.zeros_like(planes[0])
    for plane in planes:
        for here, beside, into in (
            (plane[:, :-1], plane[:, 1:], steps[:, :-1]),
            (plane[:-1], plane[1:], steps[:-1]),
        ):
            np.maximum(into, np.maximum(here, beside) - np.minimum(here, beside), out=into)
    return steps


def _rectangles(mask: Mask, grown: int) -> Floats:
    stride = mask.shape[1] + 1
    inside = np.pad(mask, ((0, 0), (0, 1))).ravel()  # So that no run goes on to the next line.
    starts, ends = _runs(inside)
    if len(starts) > _MOST_RUNS:
        inside[:-1] &= inside[1:]  # Specks and thin outlines go.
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
    """Where each run of true values starts and ends."""
    changes = np.flatnonzero(inside[1:] != inside[:-1]) + 1
    changes = np.append(0, changes) if inside[0] else changes
    return changes[::2], changes[1::2]


def _components(count: int, these: Indices, those: Indices) -> Indices:
    """The lowest node that each is joined to, by hooking and pointer jumping."""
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
    """The boxes of the tile-like regions, from their runs in order."""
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
    """Which boxes have a near twin in `others`."""
    mine, theirs = np.nonzero(np.abs(boxes[:, :1] - others[:, 0]) < 0.1 * boxes[:, 2:3])
    slack = boxes[mine][:, [2, 3, 2, 3]] * [0.1, 0.1, 0.2, 0.2]
    twins = (np.abs(boxes[mine] - others[theirs]) <= slack).all(axis=1)
    return np.bincount(mine[twins], minlength=len(boxes)) > 0
