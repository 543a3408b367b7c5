"""Tells a submitted row from a word that is only typed, or still turning over.

Until a tile has turned it has no clue, and a fill that is not the gray of the rows above.
"""

from polydle.reading.pictures.arrays import median
from polydle.reading.pictures.boards import UNKNOWN, Board, Line, is_faded
from polydle.reading.pictures.glyphs import brightness
from polydle.words.clues import GRAY

_SAME_GRAY = 5
_LIKE_THE_PAGE = 14
"""Differences in brightness."""
_MANY_BOARDS = 3
"""A guess is hardly ever all gray on this many."""


def submitted(boards: list[Board]) -> list[Board]:
    """The boards without their unsubmitted rows, and with unturned tiles marked unknown."""
    grays = {gray for board in boards if not is_faded(board) for gray in _sure_grays(board)}
    if grays:
        boards = [kept for board in boards if (kept := _down_to_the_last_gray(board, grays))]
    turns = max(map(len, boards), default=0)
    longest = [board for board in boards if len(board) == turns]
    coloured = any(board[-1].coloured for board in longest)
    if not coloured and _end_in_typing(longest, gray_is_known=bool(grays)):
        boards, coloured = [board[: turns - 1] for board in boards if turns > 1], True
    return [[*board[:-1], _checked(board[-1], grays, coloured)] for board in boards]


def _end_in_typing(boards: list[Board], gray_is_known: bool) -> bool:
    """Judges last rows that have no colour, and whose fill has not given them away."""
    unlikely = len(boards) >= _MANY_BOARDS or any(map(_would_have_colour, boards))
    like_the_page = not all(_stands_out(board[-1]) for board in boards)
    return (unlikely and like_the_page) if gray_is_known else (unlikely or like_the_page)


def _would_have_colour(board: Board) -> bool:
    """Whether the last row has a letter that the rows above show to be in the answer."""
    present = {
        letter
        for line in board[:-1]
        for at, letter in line.letters.sure().items()
        if line.clue[at] not in (GRAY, UNKNOWN)
    }
    return not present.isdisjoint(board[-1].letters.sure().values())


def _grays(line: Line, start: int = 0, end: int | None = None) -> list[float]:
    pairs = list(zip(line.tiles, line.clue))[start:end]
    return [brightness(tile.fill) for tile, colour in pairs if colour == GRAY]


def _turned(line: Line) -> int:
    """How many tiles have surely turned, as they do so from the left."""
    return len(line.clue.rstrip(GRAY + UNKNOWN))


def _sure_grays(board: Board) -> list[float]:
    """Those above the last row that has a colour or letters, or before a colour in it."""
    last = max((at for at, line in enumerate(board) if line.coloured or line.written), default=0)
    above = [median(grays) for line in board[:last] if (grays := _grays(line))]
    return above + _grays(board[last], end=_turned(board[last]))


def _is_gray(level: float, grays: set[float]) -> bool:
    return any(abs(level - gray) <= _SAME_GRAY for gray in grays)


def _stands_out(line: Line, start: int = 0) -> bool:
    """Whether its gray tiles differ from the page, as in most games only turned ones do."""
    return all(abs(gray - brightness(line.page)) > _LIKE_THE_PAGE for gray in _grays(line, start))


def _down_to_the_last_gray(board: Board, grays: set[float]) -> Board:
    def is_played(line: Line) -> bool:
        return line.coloured or any(_is_gray(level, grays) for level in _grays(line))

    return board[: max((at + 1 for at, line in enumerate(board) if is_played(line)), default=0)]


def _checked(last: Line, grays: set[float], any_coloured: bool) -> Line:
    turned = _turned(last)
    if not _stands_out(last, turned) and not (grays and any_coloured):
        last = last._replace(doubtful=True)  # In Dordle, a typed word looks like a gray one.
    if not grays:
        return last
    rest = [
        colour if _is_gray(brightness(tile.fill), grays) else UNKNOWN
        for tile, colour in zip(last.tiles[turned:], last.clue[turned:])
    ]
    return last._replace(clue=last.clue[:turned] + "".join(rest))
