"""One open solver sheet: its edits, its options, and the words that it leaves."""

from __future__ import annotations

from polydle.app.adviser import Adviser, Question
from polydle.app.links import Link
from polydle.app.sheet_links import read_options, read_sheet, sheet_link
from polydle.saves.settings import Settings
from polydle.solver.deduce import DeadEnd, hard_mode_fault, words_left
from polydle.solver.history import History
from polydle.solver.sheet import Sheet, row_text, sheet_of
from polydle.words.clues import COLOURS, SKIPPED
from polydle.words.dictionary import Dictionary, is_single
from polydle.words.errors import BadInput
from polydle.words.phrases import counted, in_words

SUGGESTIONS = 8
PATIENCE_MS = 120
"""A worker that is up usually answers within this, and Quick would only flicker."""


class Solve:
    """After an edit or a change of option, `advise` asks what to guess now."""

    def __init__(
        self, link: Link, dictionary: Dictionary, settings: Settings, adviser: Adviser
    ) -> None:
        sheet, sheet_problem = read_sheet(link.path, link.options, dictionary)
        self.overrides, option_problem = read_options(link.options)
        self.link_problem = sheet_problem or option_problem
        self.history = History(sheet)
        self.dictionary = dictionary
        self.adviser = adviser
        self.dismissed: list[str] = []
        self._settings = settings
        self._common_only = "words" in self.overrides
        self._pool = dictionary.common if self._common_only else dictionary.everything
        self._selected = (sheet.open_boards() + [0])[0]
        self._digits_typed = 0
        self._filtered: dict[int, tuple[list[tuple[str, str]], int]] = {}

    @property
    def sheet(self) -> Sheet:
        return self.history.sheet

    @property
    def selected(self) -> int:
        """The board whose rows and letters are shown."""
        return min(self._selected, self.sheet.boards - 1)

    def select(self, board: int) -> None:
        self._selected = board

    def option(self, name: str) -> str:
        """A link's options hold for its sheet, without changing the settings."""
        return self.overrides.get(name) or self._settings.get(name)

    def link(self) -> str:
        return sheet_link(self.sheet, self.overrides)

    # Edits

    def type_word(self, word: str) -> None:
        self._digits_typed = 0
        if self.sheet.open_boards():
            self.history.change(self.sheet.with_word(word[: self.sheet.length]))

    def fill_word(self, word: str) -> None:
        """Types a whole word afresh, without the colours of the one it replaces."""
        self._digits_typed = 0
        self.history.change(self.sheet.with_word("").with_word(word))

    def colour(self, row: int, board: int, at: int, colour: str | None = None) -> None:
        """Sets a tile's colour, or moves it on to the next."""
        word, clues = self.sheet.line(row)
        if clues[board] != SKIPPED and (at < len(word) or self.sheet.waiting):
            now = clues[board][at]
            colour = colour or COLOURS[(COLOURS.index(now) + 1) % len(COLOURS)]
            self.history.change(self.sheet.with_colour(row, board, at, colour))

    def colour_next(self, colour: str) -> None:
        """Colours the draft from left to right and board after board, a tile a call."""
        word, clues = self.sheet.draft
        boards = [board for board, clue in enumerate(clues) if clue != SKIPPED]
        if word and boards:
            turn, at = divmod(self._digits_typed, len(word))
            self.colour(len(self.sheet.rows), boards[turn % len(boards)], at, colour)
            self._digits_typed += 1

    def toggle_solved(self, board: int) -> None:
        """Turns a board's draft all green, or all gray again."""
        word, clues = self.sheet.draft
        if len(word) < self.sheet.length:
            raise BadInput("Type the guess first.")
        clue = self.sheet.all_gray if clues[board] == self.sheet.all_green else self.sheet.all_green
        self.history.change(self.sheet.with_clue(len(self.sheet.rows), board, clue))

    def add_guess(self) -> None:
        if not self.sheet.open_boards():
            raise BadInput("This puzzle is solved. Start over for a new one.")
        self.history.add_draft()
        if self.sheet.is_solved(self.selected):
            self.select((self.sheet.open_boards() + [self.selected])[0])

    def remove_row(self, row: int) -> None:
        self.history.change(self.sheet.without_row(row))

    def set_boards(self, boards: int) -> None:
        self.history.change(self.sheet.with_boards(boards))

    def start_over(self) -> None:
        self.history.change(Sheet(self.sheet.length, self.sheet.boards, []))

    def paste(self, pasted: Sheet) -> None:
        """A single new guess continues the sheet. Anything more replaces it."""
        sheet = self.sheet
        if len(pasted.rows) == 1 and pasted.boards == sheet.boards and sheet.open_boards():
            played = [word for word, _ in sheet.rows]
            if pasted.rows[0][0] not in played:
                pasted = sheet_of(sheet.rows + pasted.rows, sheet.length)
        self.history.change(pasted)

    def draft_text(self) -> str:
        return row_text(self.sheet.draft)

    def restore_draft(self, text: str) -> None:
        """Puts back what `draft_text` gave for the same rows."""
        word, *clues = text.split(":")
        sheet = self.sheet.with_word(word)
        for board, clue in enumerate(clues[: sheet.boards]):
            sheet = sheet.with_clue(len(sheet.rows), board, clue)
        self.history.change(sheet)

    # What follows from the sheet

    def words(self, board: int) -> int:
        """The words that fit a board. A new row narrows the last answer."""
        history = self.sheet.history(board)
        seen, words = self._filtered.get(board, ([], self._pool))
        if history[: len(seen)] != seen:
            seen, words = [], self._pool
        words &= words_left(history[len(seen) :], self.dictionary)
        self._filtered[board] = (history, words)
        return words

    def live_boards(self) -> list[int]:
        """The boards still to be solved that some word fits."""
        return [board for board in self.sheet.open_boards() if self.words(board)]

    def dead_end(self) -> DeadEnd | None:
        for board in range(self.sheet.boards):
            if not self.words(board):
                return DeadEnd(self.sheet, board, self.dictionary, self._pool)
        return None

    def draft_fault(self) -> str | None:
        word = self.sheet.draft[0]
        if len(word) == self.sheet.length and self.option("hard") == "on":
            return hard_mode_fault(self.sheet, word)
        return None

    def prompt(self) -> str:
        """What to do, until the player has done it once."""
        if self.sheet.rows or self.sheet.waiting:
            return ""
        boards = "" if self.sheet.boards == 1 else " each board"
        return f"Type your guess, then tap its tiles to match{boards}."

    def news(self) -> str:
        sheet = self.sheet
        if sheet.waiting:
            return f"The colours are in. Type the word for row {len(sheet.rows) + 1}."
        if not sheet.open_boards():
            return f"Solved in {counted(len(sheet.rows), 'guess', 'guesses')}."
        return ""

    def is_answer(self) -> bool:
        """Whether the top suggestion is the last word left on the only open board."""
        boards = self.live_boards()
        return len(boards) == 1 and is_single(self.words(boards[0]))

    # Advice

    def advise(self) -> None:
        strategy = self.option("strategy")
        question = Question(
            {
                "kind": "rank",
                "pool": "game" if self._common_only else "wordle",
                "boards": self.sheet.boards,
                "rows": self.sheet.rows,
                "strategy": "fewest" if strategy == "fewest" else "best",
                "hard": self.option("hard") == "on",
                "dismissed": list(self.dismissed),
                "limit": SUGGESTIONS,
            },
            [self.words(board) for board in self.live_boards()],
            quick_only=strategy == "quick",
        )
        question.common_only = self._common_only
        self.adviser.ask(question)

    def dismiss(self, word: str) -> None:
        self.dismissed.append(word)
        self.advise()

    def restore_dismissed(self) -> None:
        self.dismissed = []
        self.advise()

    def assess(self, text: str) -> str:
        """Asks how a word would do, and returns anything that is amiss with it."""
        dictionary = self.dictionary
        word = dictionary.fold(text.strip())
        if not dictionary.is_well_formed(word):
            raise BadInput(f"Type {in_words(dictionary.length)} letters to see how they would do.")
        self.adviser.assess(word)
        fault = hard_mode_fault(self.sheet, word) if self.option("hard") == "on" else None
        return fault or ("" if dictionary.is_valid(word) else f"{word.upper()} is not in our list.")
