"""One open solver sheet: its edits, its options, and the words that it leaves."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from polydle.app.adviser import Adviser, Question
from polydle.app.links import Link
from polydle.app.sheet_links import read_options, read_sheet, sheet_link, solver_difficulty
from polydle.saves.data import PlayerData
from polydle.solver.dead_end import DeadEnd
from polydle.solver.deduce import hard_mode_fault, words_left
from polydle.solver.history import History
from polydle.solver.odds import DealtOdds, Odds
from polydle.solver.sheet import Sheet
from polydle.words.clues import COLOURS, SKIPPED, score
from polydle.words.dictionary import is_single
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD, Difficulty
from polydle.words.phrases import capitals, counted, in_words

if TYPE_CHECKING:
    from collections.abc import Callable

SUGGESTIONS = 8
PATIENCE_MS = 120
"""A worker that is up usually answers within this, and Quick would only flicker."""
_DOUBLE_TAP_MS = 450


class Solve:
    """After an edit or a change of option, `advise` asks what to guess now."""

    def __init__(self, link: Link, data: PlayerData, adviser: Adviser) -> None:
        self.dictionary = dictionary = data.dictionary
        sheet, sheet_problem = read_sheet(link.path, link.options, dictionary)
        self.overrides, option_problem = read_options(link.options)
        self.link_problem = sheet_problem or option_problem
        self.history = History(sheet)
        self.adviser = adviser
        self.dismissed: list[str] = []
        self._data = data
        self._common_only = "words" in self.overrides
        self._selected = (sheet.open_boards() + [0])[0]
        self._digits_typed = 0
        self._removed = (-1, 0)
        self._filtered: dict[int, tuple[list[tuple[str, str]], int]] = {}
        self.past: list[str] = []
        self.odds = DealtOdds(dictionary) if self._common_only else Odds(dictionary)
        self.read_past()
        self._show_trouble()
        if "nudge" in self.overrides:
            self.set_nudging(self.overrides["nudge"] == "on")

    @property
    def sheet(self) -> Sheet:
        return self.history.sheet

    @property
    def selected(self) -> int:
        """The board whose rows and letters are shown."""
        return min(self._selected, self.sheet.boards - 1)

    @property
    def nudging(self) -> bool:
        return self.option("nudge") == "on"

    def select(self, board: int) -> None:
        self._selected = board

    def option(self, name: str) -> str:
        """A link's options hold for its sheet, without changing the settings."""
        return self.overrides.get(name) or self._data.settings.get(name)

    def difficulty(self) -> Difficulty:
        return solver_difficulty(self.overrides, self._data.settings)

    def link(self) -> str:
        return sheet_link(self.sheet, self.overrides, self.dictionary)

    def set_nudging(self, on: bool) -> None:
        """It is remembered. A link never says "off", which could spoil a friend's game."""
        self._data.settings.set("nudge", "on" if on else "off")
        self.overrides.pop("nudge", None)
        if on:
            self.overrides["nudge"] = "on"

    def read_past(self) -> bool:
        """Takes in the player's past answers, if they bear on this sheet. True if they changed."""
        past = self._data.past
        if self._common_only or past.words() == self.past:
            return False
        self.past, self.odds = past.words(), Odds(self.dictionary, past.as_set())
        return True

    # Edits

    def type_word(self, word: str) -> None:
        self._digits_typed = 0
        if not self.sheet.is_finished():
            self.history.change(self._with_certainties(self.sheet, word[: self.sheet.length]))

    def fill_word(self, word: str) -> None:
        """Types a whole word afresh, without the colours of the one it replaces."""
        self._digits_typed = 0
        if not self.sheet.is_finished():
            self.history.change(self._with_certainties(self.sheet.with_word(""), word))

    def _with_certainties(self, sheet: Sheet, word: str) -> Sheet:
        """A board's last word arrives green, unless that would give it away.

        With many boards, one that is down to its last word colours any other guess too.
        """
        is_new = word != sheet.draft[0] and len(word) == sheet.length
        sheet = sheet.with_word(word)
        if is_new and not (self.nudging or sheet.waiting):
            for board in sheet.open_boards():
                answer = self.answer(board)
                if answer == word or (answer and sheet.boards > 1):
                    sheet = sheet.with_clue(sheet.turn, board, score(word, answer))
        return sheet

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
            self.colour(self.sheet.turn, boards[turn % len(boards)], at, colour)
            self._digits_typed += 1

    def toggle_solved(self, row: int, board: int) -> None:
        """Turns a line all green on a board, or back to the colours that it had."""
        sheet = self.sheet
        word, clues = sheet.line(row)
        if len(word) < sheet.length and not sheet.waiting:
            raise BadInput("Type the guess first.")
        clue = sheet.all_green
        if clues[board] == clue:
            clue = self.history.earlier_clue(row, board) or sheet.all_gray
        self.history.change(sheet.with_clue(row, board, clue))

    def add_guess(self) -> None:
        if self.sheet.is_finished():
            raise BadInput("This puzzle is solved. Start over for a new one.")
        self.history.add_draft()
        if self.sheet.is_solved(self.selected):
            self.select((self.sheet.open_boards() + [self.selected])[0])
        self._show_trouble()

    def remove_row(self, row: int) -> None:
        """The second half of a double tap would find the next row in this one's place."""
        (last_row, when), now = self._removed, self._data.now()
        if row != last_row or not 0 <= now - when < _DOUBLE_TAP_MS:
            self.history.change(self.sheet.without_row(row))
        self._removed = (row, now)

    def change(self, edit: Callable[[Sheet], Sheet]) -> None:
        """Any other edit, as one step."""
        self.history.change(edit(self.sheet))
        self._show_trouble()

    def replace(self, sheet: Sheet) -> None:
        """A word that one game refused may do in another."""
        if not all(line in sheet.lines for line in self.sheet.rows) or not sheet.lines:
            self.dismissed = []
        self.history.change(sheet)
        if sheet.is_solved(self.selected):
            self.select((sheet.open_boards() + [self.selected])[0])
        self._show_trouble()

    def start_over(self) -> None:
        self.replace(Sheet(self.sheet.length, self.sheet.boards, []))

    def _show_trouble(self) -> None:
        """Selects a board that no word fits, so that its rows stand beside their corrections."""
        stuck = self.stuck_boards()
        if stuck and self.selected not in stuck:
            self.select(stuck[0])

    def draft_text(self) -> str:
        """What the link does not hold."""
        return json.dumps({"draft": self.sheet.draft, "dismissed": self.dismissed})

    def restore_draft(self, text: str) -> None:
        """Puts back what `draft_text` gave for the same link, in this release or the one before."""
        if text.startswith("{"):
            kept = json.loads(text)
            (word, clues), self.dismissed = kept["draft"], kept["dismissed"]
        else:
            word, *clues = text.split(":")
        sheet = self.sheet.with_word(word)
        for board, clue in enumerate(clues[: sheet.boards]):
            sheet = sheet.with_clue(sheet.turn, board, clue)
        self.history.change(sheet)

    # What follows from the sheet

    def words(self, board: int) -> int:
        """The words that fit a board. A new row narrows the last answer."""
        history = self.sheet.history(board)
        seen, words = self._filtered.get(board, ([], self.odds.possible))
        if history[: len(seen)] != seen:
            seen, words = [], self.odds.possible
        words &= words_left(history[len(seen) :], self.dictionary)
        self._filtered[board] = (history, words)
        return words

    def answer(self, board: int) -> str:
        """A board's word, if only one fits."""
        words = self.words(board)
        return self.dictionary.words(words)[0] if is_single(words) else ""

    def live_boards(self) -> list[int]:
        """The boards still to be solved that some word fits."""
        return [board for board in self.sheet.open_boards() if self.words(board)]

    def stuck_boards(self) -> list[int]:
        return [board for board in range(self.sheet.boards) if not self.words(board)]

    def dead_end(self) -> DeadEnd | None:
        """That of the selected board, or else of the first that no word fits."""
        stuck = self.stuck_boards()
        if not stuck:
            return None
        board = self.selected if self.selected in stuck else stuck[0]
        return DeadEnd(self.sheet, board, self.dictionary, self.odds.possible)

    def draft_fault(self) -> str | None:
        word = self.sheet.draft[0]
        if len(word) == self.sheet.length and self.difficulty() == HARD:
            return hard_mode_fault(self.sheet, word)
        return None

    def prompt(self) -> str:
        """What to do, until the player has done it once."""
        if self.sheet.lines:
            return ""
        boards = "" if self.sheet.boards == 1 else " each board"
        return f"Type your guess, then tap its tiles to match{boards}."

    def news(self) -> str:
        sheet = self.sheet
        if sheet.waiting:
            return f"Type the word for row {sheet.turn + 1}."
        if sheet.is_finished():
            guesses = max([sheet.span(board) for board in range(sheet.boards)])
            return f"Solved in {counted(guesses, 'guess', 'guesses')}."
        return ""

    def is_answer(self) -> bool:
        """Whether the top suggestion is the last word left on the only open board."""
        boards = self.live_boards()
        return len(boards) == 1 and is_single(self.words(boards[0]))

    # Advice

    def strategy(self) -> str:
        """A nudge judges words by the guesses that they take, which only Fewest foresees."""
        return "fewest" if self.nudging else self.option("strategy")

    def advise(self) -> None:
        strategy = self.strategy()
        question = Question(
            {
                "kind": "rank",
                "pool": "game" if self._common_only else "wordle",
                "boards": self.sheet.boards,
                "rows": self.sheet.rows,
                "strategy": "fewest" if strategy == "fewest" else "best",
                "difficulty": self.difficulty(),
                "any_word": self.option("any_word") == "on",
                "past": self.past,
                "dismissed": list(self.dismissed),
                "limit": SUGGESTIONS,
            },
            [self.words(board) for board in self.live_boards()],
            quick_only=strategy == "quick",
        )
        question.common_only = self._common_only
        question.past = self.odds.past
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
        fault = hard_mode_fault(self.sheet, word) if self.difficulty() == HARD else None
        return fault or (
            "" if dictionary.is_valid(word) else f"{capitals(word)} is not in our list."
        )
