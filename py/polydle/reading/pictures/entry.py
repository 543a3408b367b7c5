"""Tells submitted rows from a word that is only typed, or whose tiles are still turning over.

A tile that has not turned shows no clue, and in most games its fill differs from a played gray.
"""

from polydle.reading.pictures.arrays import median
from polydle.reading.pictures.boards import UNKNOWN, Board, Line, is_faded
from polydle.reading.pictures.glyphs import brightness
from polydle.words.clues import GRAY

_SAME_GRAY = 5
"""Two fills are the same gray if their brightness differs by at most this."""
_LIKE_THE_PAGE = 14
"""A fill looks like the page if their brightness differs by at most this."""
_MANY_BOARDS = 3
"""A row that is all gray on this many boards is much more likely typed than played."""


def submitted(boards: list[Board]) -> list[Board]:
    """Return the boards without their unsubmitted rows, and with unturned tiles marked unknown."""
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
    """Whether the boards' last rows, which have no colour, are a typed word and not a gray guess.

    There are two signs: an all-gray clue would be unlikely, and the tiles look like the page. If
    the rows already match a known played gray, both are needed. Otherwise one is enough.
    """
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
    """Return the brightness of each gray tile in a row, or in a slice of it."""
    pairs = list(zip(line.tiles, line.clue))[start:end]
    return [brightness(tile.fill) for tile, colour in pairs if colour == GRAY]


def _turned(line: Line) -> int:
    """Count the tiles up to the last coloured one. They have turned, as tiles turn in order."""
    return len(line.clue.rstrip(GRAY + UNKNOWN))


def _sure_grays(board: Board) -> list[float]:
    """Return the brightness of the gray tiles that were certainly played.

    They are those above the board's last used row, and those left of a coloured tile in that row.
    """
    last = max((at for at, line in enumerate(board) if line.coloured or line.written), default=0)
    above = [median(grays) for line in board[:last] if (grays := _grays(line))]
    return above + _grays(board[last], end=_turned(board[last]))


def _is_gray(level: float, grays: set[float]) -> bool:
    return any(abs(level - gray) <= _SAME_GRAY for gray in grays)


def _stands_out(line: Line, start: int = 0) -> bool:
    """Whether a row's gray tiles differ from the page. In most games, only played ones do."""
    return all(abs(gray - brightness(line.page)) > _LIKE_THE_PAGE for gray in _grays(line, start))


def _down_to_the_last_gray(board: Board, grays: set[float]) -> Board:
    """Cut a board off after its last row that has a colour or a played gray."""

    def is_played(line: Line) -> bool:
        return line.coloured or any(_is_gray(level, grays) for level in _grays(line))

    return board[: max((at + 1 for at, line in enumerate(board) if is_played(line)), default=0)]


def _checked(last: Line, grays: set[float], any_coloured: bool) -> Line:
    """Mark a last row's unturned tiles unknown, and put it in doubt if it may be only typed."""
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
