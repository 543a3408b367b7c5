"""Reads a picture of a game into rows.

The steps are a module each: `regions` finds boxes, `grid` arranges them, `tiles` looks at each,
`colours` and `letters` name what it shows, `boards` and `entry` keep the rows that were played,
`turns` lines the boards up, and `settle` chooses the words.
"""

from math import ceil

from polydle.reading.found import Reading
from polydle.reading.pictures.arrays import Pixels, shrunk
from polydle.reading.pictures.boards import Board, Line, is_keyboard, line_of, split_boards
from polydle.reading.pictures.colours import Palette
from polydle.reading.pictures.entry import submitted
from polydle.reading.pictures.grid import Stack, find_stacks
from polydle.reading.pictures.letters import can_read, read_letters
from polydle.reading.pictures.regions import find_boxes
from polydle.reading.pictures.settle import colours_alone, settle
from polydle.reading.pictures.tiles import look_at, page_colour
from polydle.reading.pictures.turns import line_up
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import counted

LONGEST_SIDE = 2048
"""More pixels than this add time and nothing else, so callers scale down to it as they decode."""

_NO_GAME = "No game was found in that picture. Try a screenshot that shows whole rows of tiles."
_FEWEST_EMPTY_ROWS = 3
_USUAL_BOARDS = (1, 2, 4, 8, 16, 32)
_SPARE_ROWS = 8
"""A game of many boards has at most this many more rows than boards."""


def read_picture(pixels: Pixels, dictionary: Dictionary) -> Reading:
    """The rows of the game in an upright picture. Raises `BadInput` if it shows none."""
    pixels = shrunk(pixels, ceil(max(pixels.shape) / LONGEST_SIDE))
    height, width, _ = pixels.shape
    cells = find_stacks(find_boxes(pixels), dictionary.length, (width, height))
    if not cells:
        raise BadInput(_NO_GAME)
    readable = can_read(dictionary.alphabet)
    stacks, palette = _look(pixels, cells, dictionary)
    lines = [line for stack in stacks for line in stack if line.found]
    lettered = any(line.written and line.letters.legible.mean() > 0.5 for line in lines)
    shown = _in_reading_order([split_boards(stack, lettered) for stack in stacks])
    boards = submitted(
        [board for board in shown if lettered or any(line.coloured for line in board)]
    )
    remarks = []
    if lettered and max(map(len, boards), default=0) < max(map(len, shown), default=0):
        remarks.append("A word that was not submitted is left out.")
    if not boards:
        if len(lines) < _FEWEST_EMPTY_ROWS and not lettered:
            raise BadInput(_NO_GAME)
        return Reading([], remarks=remarks)

    turns, left_out = line_up(boards)
    if lettered and readable:
        reading = settle(turns, dictionary)
    else:
        reading = colours_alone(turns)
        remarks.append("No letters could be read, so these are the colours alone.")
    doubts = []
    if left_out:
        doubts.append(f"Left out {counted(left_out, 'board')}, cut off or showing other guesses.")
    if palette.ambiguous:
        doubts.append("These colours are unusual. Check which of them stands for green.")
    if not left_out and _seems_cut_short(len(boards), len(lines)):
        remarks.append(
            f"The picture shows {counted(len(boards), 'board')}. The game may have more."
        )
    doubtful = range(len(turns)) if doubts else reading.doubtful
    return Reading(reading.rows, doubtful, doubts + remarks)


def _look(
    pixels: Pixels, cells: list[Stack], dictionary: Dictionary
) -> tuple[list[list[Line]], Palette]:
    """What each stack shows, down to the keyboard."""
    rows = look_at(pixels, [row for stack in cells for row in stack])
    palette = Palette(tile.fill for row in rows for tile in row if tile.cell.found)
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


def _seems_cut_short(boards: int, lines: int) -> bool:
    return boards not in _USUAL_BOARDS or (boards > 1 and lines > boards * (boards + _SPARE_ROWS))
