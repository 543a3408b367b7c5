"""The solver's sheet: the rows entered so far and the one being typed. It is immutable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.clues import GRAY, GREEN, SKIPPED, example_clue
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import in_words

if TYPE_CHECKING:
    Row = tuple[str, list[str]]
    """A guess, and its clue on each board."""

MAX_BOARDS = 32
MAX_ROWS = 200
TOO_MANY_ROWS = f"A sheet holds at most {MAX_ROWS} rows."


class Sheet:
    """Rows of `length` tiles on each board.

    `waiting` holds the colours of a pasted grid whose words are still to be typed. `numbers` are
    what the player calls the boards, which may be a few from a larger game.
    """

    def __init__(
        self,
        length: int,
        boards: int,
        rows: list[Row],
        draft: Row | None = None,
        waiting: list[list[str]] | None = None,
    ) -> None:
        self.length = length
        self.all_gray, self.all_green = GRAY * length, GREEN * length
        self.boards = boards
        self.numbers = list(range(1, boards + 1))
        self.rows = rows
        self.waiting = waiting or []
        self.draft = draft or ("", self._blank_clues())

    def is_solved(self, board: int) -> bool:
        return any(clues[board] in (self.all_green, SKIPPED) for _, clues in self.rows)

    def open_boards(self) -> list[int]:
        return [board for board in range(self.boards) if not self.is_solved(board)]

    def history(self, board: int) -> list[tuple[str, str]]:
        """One board's guesses and clues."""
        return [(word, clues[board]) for word, clues in self.rows if clues[board] != SKIPPED]

    def line(self, row: int) -> Row:
        """A row by its number. The draft comes after the last."""
        return self.rows[row] if row < len(self.rows) else self.draft

    def with_word(self, word: str) -> Sheet:
        """The draft respelled. Tiles whose letter stays keep their colour."""
        old_word, clues = self.draft
        if not self.waiting:
            clues = [
                clue if clue == SKIPPED else self._recoloured(board, old_word, clue, word)
                for board, clue in enumerate(clues)
            ]
        return self._with(self.rows, (word, clues), self.waiting)

    def with_clue(self, row: int, board: int, clue: str) -> Sheet:
        word, clues = self.line(row)
        changed = (word, _replaced(clues, board, clue))
        if row == len(self.rows):
            return self._with(self.rows, changed, self.waiting)
        return self._with_rows(self.rows[:row] + [changed] + self.rows[row + 1 :])

    def with_colour(self, row: int, board: int, at: int, colour: str) -> Sheet:
        clue = self.line(row)[1][board]
        return self.with_clue(row, board, clue[:at] + colour + clue[at + 1 :])

    def with_draft_added(self) -> Sheet:
        if len(self.draft[0]) < self.length:
            raise BadInput(f"A guess needs {in_words(self.length)} letters.")
        if len(self.rows) >= MAX_ROWS:
            raise BadInput(TOO_MANY_ROWS)
        return self._with(self.rows + [self.draft], None, self.waiting[1:])

    def without_row(self, row: int) -> Sheet:
        return self._with_rows(self.rows[:row] + self.rows[row + 1 :])

    def with_boards(self, boards: int) -> Sheet:
        """New boards start gray in every row."""
        rows = [(word, (clues + [self.all_gray] * boards)[:boards]) for word, clues in self.rows]
        return Sheet(self.length, boards, rows).with_word(self.draft[0])

    def _with(self, rows: list[Row], draft: Row | None, waiting: list[list[str]]) -> Sheet:
        sheet = Sheet(self.length, self.boards, rows, draft, waiting)
        sheet.numbers = self.numbers
        return sheet

    def _with_rows(self, rows: list[Row]) -> Sheet:
        """Edited rows. A board that they no longer solve gets gray tiles where it had none."""
        for board in range(self.boards):
            if self._has_green_row(self.rows, board) and not self._has_green_row(rows, board):
                rows = [(word, self._unskipped(clues, board)) for word, clues in rows]
        word, typed = self.draft
        blank = Sheet(self.length, self.boards, rows).draft[1]
        clues = [new if SKIPPED in (old, new) else old for old, new in zip(typed, blank)]
        return self._with(rows, (word, clues), self.waiting)

    def _has_green_row(self, rows: list[Row], board: int) -> bool:
        return any(clues[board] == self.all_green for _, clues in rows)

    def _unskipped(self, clues: list[str], board: int) -> list[str]:
        return _replaced(clues, board, self.all_gray) if clues[board] == SKIPPED else clues

    def _blank_clues(self) -> list[str]:
        if self.waiting:
            return self.waiting[0]
        if self.boards == 1:
            return [self.all_gray]
        return [SKIPPED if self.is_solved(board) else self.all_gray for board in range(self.boards)]

    def _recoloured(self, board: int, old_word: str, old_clue: str, word: str) -> str:
        """With many boards, a letter known to be green starts green, which saves many taps."""
        clue = ""
        for at, letter in enumerate(word):
            if old_word[at : at + 1] == letter:
                clue += old_clue[at]
            elif self.boards > 1 and self._known_green(board, at, letter):
                clue += GREEN
            else:
                clue += GRAY
        return (clue + self.all_gray)[: self.length]

    def _known_green(self, board: int, at: int, letter: str) -> bool:
        return any(word[at] == letter and clues[board][at] == GREEN for word, clues in self.rows)


def sheet_of(rows: list[Row], length: int, boards: int = 1) -> Sheet:
    """A sheet from outside, checked. `boards` counts only when there are no rows."""
    boards = len(rows[0][1]) if rows else boards
    if len(rows) > MAX_ROWS:
        raise BadInput(TOO_MANY_ROWS)
    if not 1 <= boards <= MAX_BOARDS:
        raise BadInput(f"The solver takes 1 to {MAX_BOARDS} boards.")
    for number, (_, clues) in enumerate(rows, 1):
        if len(clues) != boards:
            raise BadInput(f"Row {number} has colours for {len(clues)} of {boards} boards.")
    return Sheet(length, boards, rows)


def parse_row(text: str, dictionary: Dictionary) -> Row:
    """A row as links and the command write it: `crane:bybbg:ggggg`."""
    word, *clues = [dictionary.fold(part) for part in text.strip().split(":")]
    coloured = clues and all(dictionary.is_clue(clue) or clue == SKIPPED for clue in clues)
    if not (dictionary.is_well_formed(word) and coloured):
        example = f"{dictionary.example}:{example_clue(dictionary.length)}"
        raise BadInput(
            f"{quoted(text)} is not a row. Write it like {example} (b gray, y yellow, g green)."
        )
    return word, clues


def row_text(row: Row) -> str:
    return ":".join([row[0]] + row[1])


def _replaced(clues: list[str], board: int, clue: str) -> list[str]:
    return clues[:board] + [clue] + clues[board + 1 :]
