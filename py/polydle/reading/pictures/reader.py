"""Reads a picture of a game into rows, in these steps.

1. `regions` finds boxes, and `chains`, `cells` and `grid` arrange them into stacks.
2. `tiles` looks at each cell. `colours` names its clue, and `letters` its letter.
3. `boards` cuts the stacks into boards. `revealed` and `entry` drop rows that are not guesses.
4. `turns` matches the boards' rows to each other.
5. `settle` chooses each word, helped by the word list and the `keyboard`.
6. `checks` decides whether there was a game at all, and whether part of it may be missing.
"""

from contextlib import suppress
from math import ceil

from polydle.i18n import _, ngettext
from polydle.reading.outcome import PictureReading, Reading
from polydle.reading.picture_files import LONGEST_SIDE
from polydle.reading.pictures.arrays import Pixels, shrunk
from polydle.reading.pictures.boards import Board, Line, in_reading_order, line_of, split_boards
from polydle.reading.pictures.cells import Cell, Stack
from polydle.reading.pictures.checks import may_have_more, shows_a_game
from polydle.reading.pictures.colours import Palette
from polydle.reading.pictures.entry import submitted
from polydle.reading.pictures.grid import Grid, find_grid
from polydle.reading.pictures.keyboard import played_keys, spells_keys
from polydle.reading.pictures.letters import can_read, read_letters
from polydle.reading.pictures.revealed import revealed_answers
from polydle.reading.pictures.settle import colours_alone, settle
from polydle.reading.pictures.tiles import look_at, page_colour
from polydle.reading.pictures.turns import Turn, line_up
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

_NO_GAME = _("No game was found in that picture. Try a screenshot that shows whole rows of tiles.")
_SHORTEST_SIDE = 8
_DENSE_PHONE = 880
"""A portrait picture at least this wide is tried at half size first, which is much faster."""
_SMALL_TILE, _AMPLE_TILE = 18, 26
"""The narrowest tiles, in pixels, for reading at half size: as a last resort, and for speed."""


def read_picture(pixels: Pixels, dictionary: Dictionary) -> PictureReading:
    """Return the rows of the game in an upright picture. Raises `BadInput` if it shows none."""
    pixels, grid = _with_grid(pixels, dictionary.length)
    try:
        return _read(pixels, grid, dictionary)
    except BadInput:
        # Try again at half size, because halving smooths out the dithering of a GIF.
        if smoothed := _at_half_size(pixels, dictionary.length, _SMALL_TILE):
            return _read(*smoothed, dictionary)
        raise


def _read(pixels: Pixels, grid: Grid, dictionary: Dictionary) -> PictureReading:
    """Read the tiles of a grid, and say which rows are in doubt and why."""
    if not grid.stacks:
        raise BadInput(_NO_GAME)
    stacks, palette = _look(pixels, grid.stacks, dictionary)
    lettered = any(line.plain for stack in stacks for line in stack)
    legible = lettered and can_read(dictionary.alphabet)
    shown, remarks = _boards(stacks, lettered), []
    if legible and (answers := revealed_answers(shown, dictionary.alphabet)):
        # Look again without them, as they may have a colour that no clue has.
        stacks, palette = _look(pixels, _without(grid.stacks, answers), dictionary)
        shown = _boards(stacks, lettered)
        remarks.append(_("The answers that the game reveals are left out."))
    lines = [line for stack in stacks for line in stack]
    boards = submitted(shown)
    if not shows_a_game(lines, boards, dictionary):
        raise BadInput(_NO_GAME)

    if lettered and max(map(len, boards), default=0) < max(map(len, shown), default=0):
        remarks.append(_("A word that was not submitted is left out."))
    if not boards:
        return PictureReading([], remarks=remarks)
    turns, left_out = line_up(boards, dictionary)
    if legible:
        reading = _words(turns, pixels, grid, dictionary)
    else:
        reading = colours_alone(turns)
        remarks.append(_("No letters could be read, so these are the colours alone."))

    count = len(turns[0].clues)
    doubts = []  # Each of these puts every row in doubt.
    if left_out:
        doubts.append(
            ngettext(
                "Left out {count} board that is cut off or shows other guesses.",
                "Left out {count} boards that are cut off or show other guesses.",
                left_out,
            )
        )
    elif grid.cut_off:
        doubts.append(_("A board seems to be cut off at the side, and is left out."))
    elif count < sum(any(line.written for line in stack) for stack in stacks):
        doubts.append(_("A board is too small or blurred to read, and is left out."))
    elif may_have_more(count, lines):
        doubts.append(
            ngettext(
                "The picture shows {count} board. There may be more.",
                "The picture shows {count} boards. There may be more.",
                count,
            )
        )
    if palette.ambiguous:
        doubts.append(_("These colours are unusual. Check which of them stands for green."))
    if not lettered and any(tile.inked for line in boards[0] for tile in line.tiles):
        doubts.append(_("The tiles are too small or blurred, or are not letters."))
    doubtful = range(len(turns)) if doubts else reading.doubtful
    spelled = [turn.letters.likeliest(dictionary.alphabet) if legible else "" for turn in turns]
    return PictureReading(reading.rows, doubtful, doubts + remarks, spelled)


def _with_grid(pixels: Pixels, length: int) -> tuple[Pixels, Grid]:
    """Return the picture, shrunk if it is larger than reading needs, and its grid at that size."""
    height, width, _ = pixels.shape
    step = ceil(max(height, width, 1) / LONGEST_SIDE)
    if min(height, width) < _SHORTEST_SIDE * step:
        raise BadInput(_NO_GAME)
    dense = step == 1 and _DENSE_PHONE <= width < height / 1.5
    if dense and (halved := _at_half_size(pixels, length, _AMPLE_TILE)):
        return halved
    pixels = shrunk(pixels, step)
    return pixels, find_grid(pixels, length)


def _at_half_size(pixels: Pixels, length: int, least_tile: int) -> tuple[Pixels, Grid] | None:
    """Return the halved picture and its grid, or None if its tiles are cut off or too small."""
    half = shrunk(pixels, 2)
    with suppress(BadInput):
        grid = find_grid(half, length)
        if grid.stacks and not grid.cut_off and grid.stacks[0][0][0].width >= least_tile:
            return half, grid
    return None


def _look(
    pixels: Pixels, cells: list[Stack], dictionary: Dictionary
) -> tuple[list[list[Line]], Palette]:
    """Return the lines of each stack, stopping at the keyboard, and the picture's palette."""
    rows = look_at(pixels, [row for stack in cells for row in stack])
    seen = [row for row in rows if any(tile.cell.found for tile in row)]
    palette = Palette(tile.fill for row in seen for tile in row if not tile.hidden)
    lines = (
        line_of(row, letters, page_colour(pixels, row), palette)
        for row, letters in zip(rows, read_letters(rows, dictionary.alphabet))
    )
    stacks = [[next(lines) for _ in stack] for stack in cells]
    keys = [
        line
        for stack in stacks
        for line in stack
        if spells_keys(line.letters.likeliest(dictionary.alphabet), dictionary)
    ]
    end = min((line.y - line.height / 2 for line in keys), default=len(pixels) * 2)
    return [[line for line in stack if line.y < end] for stack in stacks], palette


def _boards(stacks: list[list[Line]], lettered: bool) -> list[Board]:
    """Cut the stacks into boards. With no letters, a run of rows with no colour is empty."""
    split = [split_boards(stack, lettered) for stack in stacks]
    return in_reading_order(
        [[each for each in stack if lettered or _has_colour(each)] for stack in split]
    )


def _has_colour(board: Board) -> bool:
    return any(line.coloured for line in board)


def _without(stacks: list[Stack], lines: list[Line]) -> list[Stack]:
    """Return the stacks without the rows in which these lines were seen."""

    def is_among(row: list[Cell]) -> bool:
        return any(
            row[0].x == line.tiles[0].cell.x and abs(row[0].y - line.y) < line.height / 2
            for line in lines
        )

    return [kept for stack in stacks if (kept := [row for row in stack if not is_among(row)])]


def _words(turns: list[Turn], pixels: Pixels, grid: Grid, dictionary: Dictionary) -> Reading:
    """Choose each turn's word, using the keyboard's colours as a hint."""
    read = set("".join(turn.letters.likeliest(dictionary.alphabet) for turn in turns)) - {" "}
    return settle(turns, played_keys(pixels, grid.keys, read), dictionary)
