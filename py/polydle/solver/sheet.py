"""The solver's sheet: the rows entered so far and the one being typed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from polydle.i18n import _, ngettext
from polydle.words.clues import GRAY, GREEN, SKIPPED, example_clue
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.nouns import Board, Clue, Word
from polydle.words.phrases import too_short

Line: TypeAlias = "tuple[Word, tuple[Clue, ...]]"
"""A row as a sheet holds it: immutable, and perhaps still without its word."""

MAX_BOARDS = 32
MAX_ROWS = 200
TOO_MANY_ROWS = _("A sheet holds at most {most} rows.", most=MAX_ROWS)


class Sheet:
    """`lines` of `length` tiles on each board. It is immutable, so undo is a list of sheets.

    A line may have colours and no word yet, as in a pasted grid. The *draft*, which is what the
    player types into, is the first such line, or else a new one after the last.

    Make one with `sheet_of`, and others from that with the `with…` methods.
    """

    _is_made = False

    def __init__(
        self,
        length: int,
        numbers: tuple[int, ...],
        lines: tuple[Line, ...],
        draft: Line | None = None,
        copied: int = 0,
        source: int = 0,
    ) -> None:
        self.length, self.boards = length, len(numbers)
        self.all_gray, self.all_green = GRAY * length, GREEN * length
        self.numbers = numbers
        """What the player calls the boards, which may be a few from a larger game."""
        self.lines = lines
        self.rows = tuple([line for line in lines if line[0]])
        """The lines that have a word."""
        self.waiting = len(self.rows) < len(lines)
        """Whether some line is waiting for its word."""
        self.turn = [word for word, _clues in lines].index("") if self.waiting else len(lines)
        """The draft's line."""
        self.copied = copied
        """How many lines, from the first, have colours that the player did not tap in."""
        self.source = source
        """The number of the paste that the lines came from, or 0."""
        self.draft = draft or ("", self._blank_clues())
        self._is_made = True

    def __setattr__(self, name: str, value: object) -> None:
        if self._is_made:
            raise AttributeError("A sheet is immutable.")
        object.__setattr__(self, name, value)

    def is_solved(self, board: Board) -> bool:
        return any(clues[board] in (self.all_green, SKIPPED) for _, clues in self.rows)

    def open_boards(self) -> list[int]:
        columns = list(zip(*[clues for _, clues in self.rows])) or [()] * self.boards
        green = self.all_green
        return [at for at, clues in enumerate(columns) if not (green in clues or SKIPPED in clues)]

    def is_finished(self) -> bool:
        return not (self.waiting or self.open_boards())

    def span(self, board: Board) -> int:
        """How many lines count on a board: none does after the one that solves it."""
        clues = [clues[board] for _, clues in self.lines]
        return clues.index(self.all_green) + 1 if self.all_green in clues else len(clues)

    def history(self, board: Board) -> list[tuple[str, str]]:
        """One board's guesses and clues."""
        lines = self.lines[: self.span(board)]
        return [(word, clues[board]) for word, clues in lines if word and clues[board] != SKIPPED]

    def line(self, row: int) -> Line:
        return self.draft if row == self.turn else self.lines[row]

    def with_word(self, word: str) -> Sheet:
        """The draft respelled. Tiles whose letter stays keep their colour."""
        clues = self.draft[1]
        if not self.waiting:
            clues = tuple([self._recoloured(board, word) for board in range(self.boards)])
        return self._with(self.lines, (word, clues))

    def with_clue(self, row: int, board: Board, clue: str) -> Sheet:
        word, clues = self.line(row)
        changed = (word, _replaced(clues, board, clue))
        if row == self.turn:
            return self._with(self.lines, changed)
        later = self.lines[row + 1 :]
        if clue == self.all_green and self.boards > 1:
            later = _swapped(later, board, self.all_gray, SKIPPED)
        return self.with_lines(self.lines[:row] + (changed,) + later)

    def with_colour(self, row: int, board: Board, at: int, colour: str) -> Sheet:
        clue = self.line(row)[1][board]
        return self.with_clue(row, board, clue[:at] + colour + clue[at + 1 :])

    def with_draft_added(self) -> Sheet:
        if len(self.draft[0]) < self.length:
            raise BadInput(too_short(self.length))
        if self.turn >= MAX_ROWS:
            raise BadInput(TOO_MANY_ROWS)
        return self._with(
            self.lines[: self.turn] + (self.draft,) + self.lines[self.turn + 1 :], None
        )

    def without_row(self, row: int) -> Sheet:
        """Less a line. A copied one loses only its word at first, as that is the likely fault."""
        word, clues = self.lines[row]
        before, after = self.lines[:row], self.lines[row + 1 :]
        if row >= self.copied:
            return self.with_lines(before + after)
        if word:
            return self.with_lines(before + (("", clues),) + after)
        return self.with_lines(before + after).with_copied(self.copied - 1)

    def with_boards(self, boards: int) -> Sheet:
        """With more boards or fewer. New ones start gray in every row."""
        lines = [(word, (clues + (self.all_gray,) * boards)[:boards]) for word, clues in self.lines]
        return sheet_of(lines, self.length, boards).with_word(self.draft[0])

    def with_numbers(self, numbers: Iterable[int]) -> Sheet:
        return Sheet(self.length, tuple(numbers), self.lines, self.draft, self.copied, self.source)

    def with_copied(self, copied: int) -> Sheet:
        return Sheet(self.length, self.numbers, self.lines, self.draft, copied, self.source)

    def with_source(self, source: int) -> Sheet:
        return Sheet(self.length, self.numbers, self.lines, self.draft, self.copied, source)

    def with_lines(self, lines: tuple[Line, ...]) -> Sheet:
        """With edited lines. A board that they no longer solve gets its gray tiles back."""
        for board in range(self.boards):
            if self._has_green_row(self.lines, board) and not self._has_green_row(lines, board):
                lines = _swapped(lines, board, SKIPPED, self.all_gray)
        (word, typed), sheet = self.draft, self._with(lines, None)
        if sheet.waiting or self.waiting:
            return sheet.with_word(word)
        clues = [new if SKIPPED in (old, new) else old for old, new in zip(typed, sheet.draft[1])]
        return self._with(lines, (word, tuple(clues)))

    def _with(self, lines: tuple[Line, ...], draft: Line | None) -> Sheet:
        return Sheet(self.length, self.numbers, lines, draft, self.copied, self.source)

    def _has_green_row(self, lines: tuple[Line, ...], board: Board) -> bool:
        return any(clues[board] == self.all_green for _, clues in lines)

    def _blank_clues(self) -> tuple[str, ...]:
        if self.waiting:
            return self.lines[self.turn][1]
        if self.boards == 1:
            return (self.all_gray,)
        still_open = self.open_boards()
        return tuple([self.all_gray if b in still_open else SKIPPED for b in range(self.boards)])

    def _recoloured(self, board: Board, word: str) -> str:
        """The draft's clue for a new word. With many boards, known greens start green."""
        old_word, old_clue, clue = self.draft[0], self.draft[1][board], ""
        if old_clue == SKIPPED:
            return SKIPPED
        for at, letter in enumerate(word):
            if old_word[at : at + 1] == letter:
                clue += old_clue[at]
            elif self.boards > 1 and self._known_green(board, at, letter):
                clue += GREEN
            else:
                clue += GRAY
        return (clue + self.all_gray)[: self.length]

    def _known_green(self, board: Board, at: int, letter: str) -> bool:
        return any(word[at] == letter and clues[board][at] == GREEN for word, clues in self.rows)


def sheet_of(rows: Iterable[tuple[str, Sequence[str]]], length: int, boards: int = 1) -> Sheet:
    """A sheet of these rows, checked. `boards` counts only when there are none."""
    lines = rows_of(rows)
    boards = len(lines[0][1]) if lines else boards
    if len(lines) > MAX_ROWS:
        raise BadInput(TOO_MANY_ROWS)
    if not 1 <= boards <= MAX_BOARDS:
        raise BadInput(_("The solver takes 1 to {most} boards.", most=MAX_BOARDS))
    for number, (_word, clues) in enumerate(lines, 1):
        if len(clues) != boards:
            raise BadInput(
                ngettext(
                    "Row {row} has colours for {given} of {count} board.",
                    "Row {row} has colours for {given} of {count} boards.",
                    boards,
                    row=number,
                    given=len(clues),
                )
            )
    is_pasted_grid = not all(word for word, _clues in lines)
    return Sheet(
        length, tuple(range(1, boards + 1)), lines, None, len(lines) if is_pasted_grid else 0
    )


def rows_of(rows: Iterable[tuple[str, Sequence[str]]]) -> tuple[Line, ...]:
    """Rows from outside, in the immutable form that a sheet holds."""
    return tuple([(word, tuple(clues)) for word, clues in rows])


def parse_row(text: str, dictionary: Dictionary, needs_word: bool = True) -> Line:
    """A row as links and the command write it: `crane:bybbg:ggggg`, or with no word, `:bybbg`."""
    word, *clues = [dictionary.fold(part) for part in text.strip().split(":")]
    coloured = clues and all(dictionary.is_clue(clue) or clue == SKIPPED for clue in clues)
    if not (coloured and (dictionary.is_well_formed(word) or not (word or needs_word))):
        example = f"{dictionary.example}:{example_clue(dictionary.length)}"
        raise BadInput(
            _(
                "{text} is not a row. Write it like {example} (b gray, y yellow, g green).",
                text=quoted(text),
                example=example,
            )
        )
    return word, tuple(clues)


def row_text(row: tuple[str, Sequence[str]]) -> str:
    return ":".join([row[0]] + list(row[1]))


def _replaced(clues: tuple[str, ...], board: Board, clue: str) -> tuple[str, ...]:
    return clues[:board] + (clue,) + clues[board + 1 :]


def _swapped(lines: tuple[Line, ...], board: Board, old: str, new: str) -> tuple[Line, ...]:
    """The lines with one clue put in place of another, on one board."""
    return tuple(
        (word, _replaced(clues, board, new) if clues[board] == old else clues)
        for word, clues in lines
    )
