"""Finds the answers that a finished game reveals in tiles, so that they are not taken for guesses.

A revealed answer is a row of one colour that spells the answer of some board. It usually stands
apart, beneath its board or beneath all of them. Under a lost board it may follow the last guess
with no gap, and then only its neighbours tell it from a winning guess.
"""

from polydle.reading.pictures.boards import UNKNOWN, Board, Line
from polydle.words.clues import score

_SPARE_GUESSES = 5
"""Wordle, Dordle, Quordle and Octordle all allow this many more guesses than they have boards."""


def revealed_answers(boards: list[Board], alphabet: str) -> list[Line]:
    """Return the rows that are revealed answers and not guesses."""
    turns = max(map(len, boards), default=0)
    apart = [
        board
        for board in boards
        if (len(board) < turns or board[0].solved)
        and all(_reveals_another(line, board, boards, alphabet) for line in board)
    ]
    played = [board for board in boards if not any(board is other for other in apart)]
    lines = [line for board in apart for line in board]
    if all(board[-1].solved for board in played) or _are_out_of_guesses(played):
        return lines + _attached(played, lines, alphabet)
    # The game may be unfinished, or have a lower limit. One row could then be a win that a gap
    # parts from its board, and the opening guess could be the top of a board that is cut off.
    opener = _word(max(played, key=len)[0], alphabet)
    shows_opener = any(_word(line, alphabet) == opener and not line.solved for line in lines)
    return lines if len(lines) > 1 and not shows_opener else []


def _are_out_of_guesses(boards: list[Board]) -> bool:
    return any(len(board) >= len(boards) + _SPARE_GUESSES for board in boards)


def _reveals_another(line: Line, own: Board, boards: list[Board], alphabet: str) -> bool:
    """Whether a row shows the answer of another board. Of two like rows, the lower is the copy."""
    return any(
        _is_answer_of(line, board, alphabet)
        for board in boards
        if len(board) > len(own) or (board[-1].solved and board[-1].y < line.y - line.height / 2)
    )


def _attached(boards: list[Board], apart: list[Line], alphabet: str) -> list[Line]:
    """Return the answers that follow a lost board's last guess with no gap."""
    turns = max(map(len, boards), default=0)
    longest = [board for board in boards if len(board) == turns]
    if turns <= len(boards) + _SPARE_GUESSES:
        return []
    if not all(_is_answer_of(board[-1], board[:-1], alphabet) for board in longest):
        return []
    last_rows = [board[-1] for board in longest]
    words = {_word(line, alphabet) for line in last_rows}
    if not words.isdisjoint(_word(line, alphabet) for line in apart):
        return []  # That answer is revealed elsewhere, so this row is the guess that found it.
    differ = len(words) > 1  # A guess would be the same word on every board.
    level = any(abs(one.y - other.y) < one.height / 2 for one in last_rows for other in apart)
    return last_rows if differ or level else []


def _is_answer_of(line: Line, board: Board, alphabet: str) -> bool:
    """Whether a row is of one colour, and spells the word that a board's clues point to."""
    word = _word(line, alphabet)
    if len(set(line.clue)) > 1 or not line.letters.legible.all():
        return False
    guesses = [_word(guess, alphabet) for guess in board]
    if board[-1].solved:
        return word == guesses[-1]
    misfits = sum(
        score(guess, word) != row.clue and UNKNOWN not in row.clue
        for guess, row in zip(guesses, board)
    )
    allowed_misreadings = len(board) // 5
    return word not in guesses and misfits <= allowed_misreadings


def _word(line: Line, alphabet: str) -> str:
    return line.letters.likeliest(alphabet)
