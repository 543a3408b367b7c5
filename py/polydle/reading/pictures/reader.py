"""Reads a picture of a game into rows.

The steps are a module each: `regions` finds boxes, `grid` arranges them, `tiles` looks at each,
`colours` and `letters` name what it shows, `boards` and `entry` keep the rows that were played,
`turns` lines the boards up, and `settle` chooses the words.
"""

from contextlib import suppress
from math import ceil

import numpy as np

from polydle.reading.found import Reading
from polydle.reading.pictures.arrays import Floats, Pixels, shrunk
from polydle.reading.pictures.boards import Board, Line, is_keyboard, line_of, split_boards
from polydle.reading.pictures.colours import Palette
from polydle.reading.pictures.entry import submitted
from polydle.reading.pictures.grid import Grid, Stack, find_grid
from polydle.reading.pictures.letters import can_read, read_letters
from polydle.reading.pictures.settle import colours_alone, settle
from polydle.reading.pictures.tiles import look_at, page_colour
from polydle.reading.pictures.turns import line_up
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import counted

LONGEST_SIDE = 2048
"""More pixels than this add time and nothing else, so callers scale down to it as they decode."""

_NO_GAME = "No game was found in that picture. Try a screenshot that shows whole rows of tiles."
_SHORTEST_SIDE = 8
_DENSE_PHONE = 880
"""An upright picture this wide has pixels to spare, and is tried at half its size first."""
_AMPLE_TILE = 26
_SAME_CLUE = 25
_USUAL_BOARDS = (1, 2, 4, 8, 16, 32)
_SPARE_ROWS = 8
"""A game of many boards has at most this many more rows than boards."""


def read_picture(pixels: Pixels, dictionary: Dictionary) -> Reading:
    """The rows of the game in an upright picture. Raises `BadInput` if it shows none."""
    pixels, grid = _with_grid(pixels, dictionary.length)
    if not grid.stacks:
        raise BadInput(_NO_GAME)
    stacks, palette = _look(pixels, grid.stacks, dictionary)
    lines = [line for stack in stacks for line in stack]
    lettered = any(line.plain for line in lines)
    shown = _in_reading_order([split_boards(stack, lettered) for stack in stacks])
    boards = submitted([each for each in shown if lettered or any(line.coloured for line in each)])
    if _is_motley(boards) or not _shows_a_game(lines, boards, dictionary):
        raise BadInput(_NO_GAME)

    remarks = []
    if lettered and max(map(len, boards), default=0) < max(map(len, shown), default=0):
        remarks.append("A word that was not submitted is left out.")
    if not boards:
        return Reading([], remarks=remarks)
    turns, left_out = line_up(boards, dictionary)
    if lettered and can_read(dictionary.alphabet):
        reading = settle(turns, dictionary)
    else:
        reading = colours_alone(turns)
        remarks.append("No letters could be read, so these are the colours alone.")

    doubts = []  # Each of these puts every row in doubt.
    if left_out:
        doubts.append(f"Left out {counted(left_out, 'board')}, cut off or showing other guesses.")
    elif grid.cut_off:
        doubts.append("A board seems to be cut off at the side, and is left out.")
    elif _seems_cut_short(len(boards), sum(line.found for line in lines)):
        remarks.append(f"The picture shows {counted(len(boards), 'board')}. There may be more.")
    if palette.ambiguous:
        doubts.append("These colours are unusual. Check which of them stands for green.")
    if not lettered and any(tile.inked for line in boards[0] for tile in line.tiles):
        doubts.append("The tiles are too small or blurred, or are not letters.")
    doubtful = range(len(turns)) if doubts else reading.doubtful
    return Reading(reading.rows, doubtful, doubts + remarks)


def _with_grid(pixels: Pixels, length: int) -> tuple[Pixels, Grid]:
    """The picture at a size that is enough to read it, and its grid at that size."""
    height, width, _ = pixels.shape
    step = ceil(max(height, width, 1) / LONGEST_SIDE)
    if min(height, width) < _SHORTEST_SIDE * step:
        raise BadInput(_NO_GAME)
    if step == 1 and _DENSE_PHONE <= width < height / 1.5:
        half = shrunk(pixels, 2)
        with suppress(BadInput):
            grid = find_grid(half, length)
            if grid.stacks and not grid.cut_off and grid.stacks[0][0][0].width >= _AMPLE_TILE:
                return half, grid
    pixels = shrunk(pixels, step)
    return pixels, find_grid(pixels, length)


def _look(
    pixels: Pixels, cells: list[Stack], dictionary: Dictionary
) -> tuple[list[list[Line]], Palette]:
    """What each stack shows, down to the keyboard."""
    rows = look_at(pixels, [row for stack in cells for row in stack])
    seen = [row for row in rows if any(tile.cell.found for tile in row)]
    palette = Palette(tile.fill for row in seen for tile in row if not tile.hidden)
    lines = (
        line_of(row, letters, page_colour(pixels, row), palette)
        for row, letters in zip(rows, read_letters(rows, dictionary.alphabet))
    )
    stacks = [[next(lines) for _ in stack] for stack in cells]
    keys = [line for stack in stacks for line in stack if is_keyboard(line, dictionary)]
    end = min((line.y - line.height / 2 for line in keys), default=len(pixels) * 2)
    return [[line for line in stack if line.y < end] for stack in stacks], palette


def _in_reading_order(stacks: list[list[Board]]) -> list[Board]:
    """Left to right, and then down."""
    return [stack[at] for at in range(max(map(len, stacks))) for stack in stacks if at < len(stack)]


def _shows_a_game(lines: list[Line], boards: list[Board], dictionary: Dictionary) -> bool:
    """Whether there is a clue, a word or an empty board. Bold text alone can pass for tiles."""
    empty = [all(tile.cell.found and not tile.inked for tile in line.tiles) for line in lines]
    words = [line.letters.likeliest(dictionary.alphabet) for line in lines if line.found]
    return (
        any(line.coloured for board in boards for line in board)
        or any(map(dictionary.is_valid, words))
        or any(all(empty[at : at + 3]) for at in range(len(empty) - 2))
    )


def _is_motley(boards: list[Board]) -> bool:
    """A game has one fill for each clue. A screen of icons or of photographs has many."""
    fills: dict[str, list[Floats]] = {}
    for line in (line for board in boards for line in board if line.coloured):
        for tile, colour in zip(line.tiles, line.clue):
            fills.setdefault(colour, []).append(tile.fill)
    away = [np.abs(same - np.median(same, axis=0)).max(axis=1) for same in fills.values()]
    return bool(away and np.mean(np.concatenate(away) > _SAME_CLUE) > 0.3)


def _seems_cut_short(boards: int, lines: int) -> bool:
    return boards not in _USUAL_BOARDS or (boards > 1 and lines > boards * (boards + _SPARE_ROWS))
