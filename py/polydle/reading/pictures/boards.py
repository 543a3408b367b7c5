"""Parts a stack into boards, leaving out the keyboard and the empty rows."""

from itertools import pairwise
from typing import NamedTuple

from polydle.reading.pictures.arrays import Floats, median
from polydle.reading.pictures.colours import Palette
from polydle.reading.pictures.letters import Letters
from polydle.reading.pictures.tiles import Tile, difference
from polydle.words.clues import GRAY, GREEN
from polydle.words.dictionary import Dictionary

UNKNOWN = "?"
"""In a clue, a tile whose colour cannot be seen."""
_STANDS_OUT = 10
_KEY_ROWS = "qwertyuiop asdfghjklñ zxcvbnm azertyuiop qsdfghjklm wxcvbn qwertzuiop yxcvbnm"


class Line(NamedTuple):
    """One board's row of tiles."""

    tiles: list[Tile]
    letters: Letters
    clue: str
    page: Floats
    """The colour that it lies on."""
    doubtful: bool

    @property
    def y(self) -> float:
        return median(tile.cell.y for tile in self.tiles)

    @property
    def height(self) -> float:
        return max(tile.cell.height for tile in self.tiles)

    @property
    def coloured(self) -> bool:
        return bool(set(self.clue) - {GRAY, UNKNOWN})

    @property
    def solved(self) -> bool:
        return set(self.clue) == {GREEN}

    @property
    def found(self) -> bool:
        return any(tile.cell.found for tile in self.tiles)

    @property
    def written(self) -> bool:
        """Whether it seems to hold a whole word."""
        shown = [tile.inked or not tile.cell.found for tile in self.tiles]
        return all(shown) and (self.letters.legible.sum() >= 2 or (self.found and self.coloured))


Board = list[Line]


def line_of(tiles: list[Tile], letters: Letters, page: Floats, palette: Palette) -> Line:
    clue = "".join(UNKNOWN if tile.hidden else palette.clue(tile.fill) for tile in tiles)
    return Line(tiles, letters, clue, page, any(tile.cell.squash < 1 for tile in tiles))


def is_keyboard(line: Line, dictionary: Dictionary) -> bool:
    """Dordle's keys are as big as its tiles, and lie in the same columns."""
    read = line.letters.likeliest(dictionary.alphabet)
    return not dictionary.is_valid(read) and any(
        sum(map(str.__eq__, read, keys[start:])) >= max(4, len(read) - 1)
        for keys in _KEY_ROWS.split()
        for start in range(len(keys) - 3)
    )


def split_boards(stack: list[Line], lettered: bool) -> list[Board]:
    """A board ends at a wider gap, at its answer, or where its empty rows start."""
    gaps = [
        below.y - above.y - (above.height + below.height) / 2 for above, below in pairwise(stack)
    ]
    usual = min(median(gaps), 0.4 * stack[0].height) if gaps else 0
    boards: list[Board] = [[]]
    for line, gap in zip(stack, [0, *gaps]):
        used = line.written if lettered else line.found or line.coloured
        if not used or gap > usual + max(2.5, 0.2 * line.height):
            boards.append([])
        if used:
            boards[-1].append(line)
        if line.solved:
            boards.append([])
    return [board for board in (map(_trimmed, boards) if lettered else boards) if board]


def _trimmed(board: Board) -> Board:
    """A row with tiles missing is believed between two others, or on its looks."""
    if not any(line.found or line.coloured for line in board):
        return []
    real = [at for at, line in enumerate(board) if _looks_played(line)]
    return board[real[0] : real[-1] + 1] if real else []


def _looks_played(line: Line) -> bool:
    """False of a heading with buttons, which may lie just where another row would."""
    nearly_all = len(line.tiles) - 1
    plain = [
        tile
        for tile, legible in zip(line.tiles, line.letters.legible.tolist())
        if legible and not tile.hidden and difference(tile.fill, line.page) > _STANDS_OUT
    ]
    return (
        sum(tile.cell.found for tile in line.tiles) >= nearly_all
        or len(plain) >= nearly_all
        or sum(tile.cell.found for tile in plain) >= 2
    )
