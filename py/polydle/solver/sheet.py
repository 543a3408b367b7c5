"""The solver's sheet: the rows entered so far and the one being typed. It is immutable."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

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
    """`lines` of `length` tiles on each board.

    A line may have colours and no word yet, as in a pasted grid. The *draft*, which is what the
    player types into, is the first such line, or else a new one after the last.
    """

    def __init__(self, length: int, boards: int, lines: list[Row], draft: Row | None = None):
        self.length = length
        self.all_gray, self.all_green = GRAY * length, GREEN * length
        self.boards = boards
        self.numbers = list(range(1, boards + 1))
        """What the player calls the boards, which may be a few from a larger game."""
        self.lines = lines
        self.rows = [line for line in lines if line[0]]
        """The lines that have a word."""
        self.waiting = len(self.rows) < len(lines)
        self.turn = [word for word, _ in lines].index("") if self.waiting else len(lines)
        """The draft's line."""
        self.copied = len(lines) if self.waiting else 0
        """How many lines, from the first, have colours that the player did not tap in."""
        self.source: Any = None
        """Whatever the lines were read from, for as long as they should be checked against it."""
        self.draft = draft or ("", self._blank_clues())

    def is_solved(self, board: int) -> bool:
        return any(clues[board] in (self.all_green, SKIPPED) for _, clues in self.rows)

    def open_boards(self) -> list[int]:
        return [board for board in range(self.boards) if not self.is_solved(board)]

    def is_finished(self) -> bool:
        return not (self.waiting or self.open_boards())

    def span(self, board: int) -> int:
        """How many lines count on a board: none does after the one that solves it."""
        clues = [clues[board] for _, clues in self.lines]
        return clues.index(self.all_green) + 1 if self.all_green in clues else len(clues)

    def history(self, board: int) -> list[tuple[str, str]]:
        """One board's guesses and clues."""
        lines = self.lines[: self.span(board)]
        return [(word, clues[board]) for word, clues in lines if word and clues[board] != SKIPPED]

    def line(self, row: int) -> Row:
        return self.draft if row == self.turn else self.lines[row]

    def with_word(self, word: str) -> Sheet:
        """The draft respelled. Tiles whose letter stays keep their colour."""
        old_word, clues = self.draft
        if not self.waiting:
            clues = [
                clue if clue == SKIPPED else self._recoloured(board, old_word, clue, word)
                for board, clue in enumerate(clues)
            ]
        return self._with(self.lines, (word, clues))

    def with_clue(self, row: int, board: int, clue: str) -> Sheet:
        word, clues = self.line(row)
        changed = (word, _replaced(clues, board, clue))
        if row == self.turn:
            return self._with(self.lines, changed)
        later = self.lines[row + 1 :]
        if clue == self.all_green and self.boards > 1:
            later = _swapped(later, board, self.all_gray, SKIPPED)
        return self.with_lines(self.lines[:row] + [changed] + later)

    def with_colour(self, row: int, board: int, at: int, colour: str) -> Sheet:
        clue = self.line(row)[1][board]
        return self.with_clue(row, board, clue[:at] + colour + clue[at + 1 :])

    def with_draft_added(self) -> Sheet:
        if len(self.draft[0]) < self.length:
            raise BadInput(f"A guess needs {in_words(self.length)} letters.")
        if self.turn >= MAX_ROWS:
            raise BadInput(TOO_MANY_ROWS)
        return self._with(
            self.lines[: self.turn] + [self.draft] + self.lines[self.turn + 1 :], None
        )

    def without_row(self, row: int) -> Sheet:
        """A copied line loses only its word at first, as that is what is likely to be wrong."""
        word, clues = self.lines[row]
        kept = [("", clues)] if word and row < self.copied else []
        sheet = self.with_lines(self.lines[:row] + kept + self.lines[row + 1 :])
        sheet.copied -= row < self.copied and not kept
        return sheet

    def with_boards(self, boards: int) -> Sheet:
        """New boards start gray in every row."""
        lines = [(word, (clues + [self.all_gray] * boards)[:boards]) for word, clues in self.lines]
        return Sheet(self.length, boards, lines).with_word(self.draft[0])

    def with_lines(self, lines: list[Row]) -> Sheet:
        """Edited lines. A board that they no longer solve gets gray tiles where it had none."""
        for board in range(self.boards):
            if self._has_green_row(self.lines, board) and not self._has_green_row(lines, board):
                lines = _swapped(lines, board, SKIPPED, self.all_gray)
        (word, typed), sheet = self.draft, self._with(lines, None)
        if sheet.waiting or self.waiting:
            return sheet.with_word(word)
        clues = [new if SKIPPED in (old, new) else old for old, new in zip(typed, sheet.draft[1])]
        return self._with(lines, (word, clues))

    def _with(self, lines: list[Row], draft: Row | None) -> Sheet:
        sheet = Sheet(self.length, self.boards, lines, draft)
        sheet.numbers, sheet.copied, sheet.source = self.numbers, self.copied, self.source
        return sheet

    def _has_green_row(self, lines: list[Row], board: int) -> bool:
        return any(clues[board] == self.all_green for _, clues in lines)

    def _blank_clues(self) -> list[str]:
        if self.waiting:
            return self.lines[self.turn][1]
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


def sheet_of(lines: list[Row], length: int, boards: int = 1) -> Sheet:
    """A sheet from outside, checked. `boards` counts only when there are no lines."""
    boards = len(lines[0][1]) if lines else boards
    if len(lines) > MAX_ROWS:
        raise BadInput(TOO_MANY_ROWS)
    if not 1 <= boards <= MAX_BOARDS:
        raise BadInput(f"The solver takes 1 to {MAX_BOARDS} boards.")
    for number, (_, clues) in enumerate(lines, 1):
        if len(clues) != boards:
            raise BadInput(f"Row {number} has colours for {len(clues)} of {boards} boards.")
    return Sheet(length, boards, lines)


def parse_row(text: str, dictionary: Dictionary, needs_word: bool = True) -> Row:
    """A row as links and the command write it: `crane:bybbg:ggggg`, or with no word, `:bybbg`."""
    word, *clues = [dictionary.fold(part) for part in text.strip().split(":")]
    coloured = clues and all(dictionary.is_clue(clue) or clue == SKIPPED for clue in clues)
    if not (coloured and (dictionary.is_well_formed(word) or not (word or needs_word))):
        example = f"{dictionary.example}:{example_clue(dictionary.length)}"
        raise BadInput(
            f"{quoted(text)} is not a row. Write it like {example} (b gray, y yellow, g green)."
        )
    return word, clues


def row_text(row: Row) -> str:
    return ":".join([row[0]] + row[1])


def _replaced(clues: list[str], board: int, clue: str) -> list[str]:
    return clues[:board] + [clue] + clues[board + 1 :]


def _swapped(lines: list[Row], board: int, old: str, new: str) -> list[Row]:
    return [
        (word, _replaced(clues, board, new) if clues[board] == old else clues)
        for word, clues in lines
    ]
