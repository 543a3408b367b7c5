"""Cuts stacks into boards, leaving out the empty rows, and puts the boards in order."""

from itertools import compress, pairwise
from math import inf
from typing import NamedTuple

from polydle.reading.pictures.arrays import Floats, median
from polydle.reading.pictures.cells import BLANK_LINE
from polydle.reading.pictures.colours import Palette
from polydle.reading.pictures.letters import Letters
from polydle.reading.pictures.tiles import Tile, difference
from polydle.words.clues import GRAY, GREEN

UNKNOWN = "?"
"""In a clue, a tile whose colour cannot be seen."""
_STANDS_OUT = 10
"""A tile whose fill differs from the page by more than this can be told from the page."""


class Line(NamedTuple):
    """One board's row of tiles."""

    tiles: list[Tile]
    letters: Letters
    clue: str
    page: Floats
    """The colour of the page behind the row."""
    doubtful: bool

    @property
    def y(self) -> float:
        return median(tile.cell.y for tile in self.tiles)

    @property
    def height(self) -> float:
        return max(tile.cell.height for tile in self.tiles)

    @property
    def coloured(self) -> bool:
        """Whether any tile is green or yellow."""
        return bool(set(self.clue) - {GRAY, UNKNOWN})

    @property
    def solved(self) -> bool:
        return set(self.clue) == {GREEN}

    @property
    def found(self) -> bool:
        """Whether the box of at least one tile was seen. Otherwise the row was only inferred."""
        return any(tile.cell.found for tile in self.tiles)

    @property
    def plain(self) -> bool:
        """Whether the row certainly holds letters. One such row shows that the game has them."""
        legible = int(self.letters.legible.sum())
        if self.found:
            return self.written and legible > len(self.tiles) / 2
        return self.coloured and legible == len(self.tiles)

    @property
    def written(self) -> bool:
        """Whether the row seems to hold a whole word. This asks for less evidence than `plain`."""
        shown = [tile.inked or not tile.cell.found for tile in self.tiles]
        return all(shown) and (self.letters.legible.sum() >= 2 or (self.found and self.coloured))


Board = list[Line]


def line_of(tiles: list[Tile], letters: Letters, page: Floats, palette: Palette) -> Line:
    """Make a line from a row of tiles. It is in doubt if a tile is turning over or cut off."""
    clue = "".join(UNKNOWN if tile.hidden else palette.clue(tile.fill) for tile in tiles)
    return Line(tiles, letters, clue, page, any(tile.cell.squash < 1 or tile.cut for tile in tiles))


def is_faded(board: Board) -> bool:
    """Whether a board is solved, but shows no colour above its winning row.

    Polydle fades a solved board in this way while others are open, so its grays are not clues.
    """
    return board[-1].solved and not any(line.coloured for line in board[:-1])


def split_boards(stack: list[Line], lettered: bool) -> list[Board]:
    """Cut a stack into boards. One ends at a wide gap, at its winning row or at an empty row."""
    gaps = [
        below.y - above.y - (above.height + below.height) / 2 for above, below in pairwise(stack)
    ]
    usual = _usual_gap(gaps, stack[0].height) if gaps else 0
    boards: list[Board] = [[]]
    for line, gap in zip(stack, [0, *gaps]):
        used = line.written if lettered else line.found or line.coloured
        if not used or gap > usual + max(2.5, 0.2 * line.height):
            boards.append([])
        if used:
            boards[-1].append(line)
        if line.solved:
            boards.append([])
    if lettered:
        boards = [_trimmed(board) for board in boards]
    return [_doubting_its_ends(board, stack) for board in boards if board]


def in_reading_order(stacks: list[list[Board]]) -> list[Board]:
    """Return the boards of all stacks, left to right and then down.

    It goes by where the boards lie, because stacks need not hold the same number of them.
    """
    ordered: list[Board] = []
    while stacks := [stack for stack in stacks if stack]:
        # A new row of boards starts as soon as any stack comes to its second board.
        seconds = [stack[1][0] for stack in stacks if len(stack) > 1]
        next_row = min((line.y - line.height / 2 for line in seconds), default=inf)
        ordered += [stack[0] for stack in stacks if stack[0][0].y < next_row]
        stacks = [stack[1:] if stack[0][0].y < next_row else stack for stack in stacks]
    return ordered


def _usual_gap(gaps: list[float], height: float) -> float:
    """Return the normal gap between the rows of one board.

    It is the median gap, capped because in a stack of short boards most gaps lie between boards.
    """
    return min(median(gaps), max(0.4 * height, min(gaps)), BLANK_LINE * height)


def _doubting_its_ends(board: Board, stack: list[Line]) -> Board:
    """Put a board's first or last row in doubt if an unread, coloured row lies next to it.

    That row may be a guess that the board has lost.
    """
    board = list(board)
    for line in stack:
        if not line.coloured or not all(_stand_out(line)):
            continue
        if 0 < board[0].y - line.y < 1.3 * line.height and not line.solved:
            board[0] = board[0]._replace(doubtful=True)
        if 0 < line.y - board[-1].y < 1.3 * line.height and line.found and not board[-1].solved:
            board[-1] = board[-1]._replace(doubtful=True)
    return board


def _trimmed(board: Board) -> Board:
    """Drop the rows at the top and bottom of a board that do not look like guesses.

    A poorly seen row between two good ones is kept.
    """
    if not any(line.found or line.coloured for line in board):
        return []
    real = [at for at, line in enumerate(board) if _looks_played(line)]
    return board[real[0] : real[-1] + 1] if real else []


def _stand_out(line: Line) -> list[bool]:
    """Return, for each tile, whether its fill can be told from the page."""
    return [
        not tile.hidden and difference(tile.fill, line.page) > _STANDS_OUT for tile in line.tiles
    ]


def _looks_played(line: Line) -> bool:
    """Whether enough of a row's tiles were seen for it to be a guess.

    This rejects a heading with buttons, which may lie just where another row would.
    """
    nearly_all = len(line.tiles) - 1
    plain = list(compress(line.tiles, line.letters.legible & _stand_out(line)))
    return (
        sum(tile.cell.found for tile in line.tiles) >= nearly_all
        or len(plain) >= nearly_all
        or sum(tile.cell.found for tile in plain) >= 2
    )
