"""An open solver sheet: its undo history, its options, and the words that it leaves."""

from polydle.app.routes import Route
from polydle.saves.data import PlayerData
from polydle.solver.deduce import hard_mode_fault, words_left
from polydle.solver.history import History
from polydle.solver.odds import DealtOdds, Odds
from polydle.solver.sheet import Sheet
from polydle.words.dictionary import is_single
from polydle.words.hard_mode import Difficulty
from polydle.words.nouns import Board, WordSet


class Solve:
    """What every part of the solver's screen reads. They change its sheet through `change`."""

    def __init__(self, route: Route, data: PlayerData) -> None:
        self.data, self.dictionary = data, data.dictionary
        sheet, problem = route.sheet(data.dictionary)
        self.link_problem = problem or route.problem
        self.options = route.but(dictionary=data.dictionary.id, answer=None, challenge=None)
        """The link's options, which hold for this sheet in place of the settings."""
        self.history = History(sheet)
        self.dismissed: list[str] = []
        """The suggestions that the player has waved away."""
        self.needs_refresh = True
        """Whether something has changed that the screen has yet to follow."""
        self.remark = self.spoken = ""
        """What the last change did, to show and to say aloud."""
        self._selected = 0
        self._words: dict[int, tuple[list[tuple[str, str]], int]] = {}
        self.past: list[str] = []
        self.odds = DealtOdds(data.dictionary) if route.common_only else Odds(data.dictionary)
        self.read_past()
        self.select_what_matters()
        if route.nudge is not None:
            self.set_nudging(route.nudge)

    @property
    def sheet(self) -> Sheet:
        return self.history.sheet

    @property
    def selected(self) -> int:
        """The board whose rows and letters are shown."""
        return min(self._selected, self.sheet.boards - 1)

    def route(self) -> Route:
        return self.options.with_sheet(self.sheet)

    # Options

    @property
    def nudging(self) -> bool:
        return bool(self.options.nudge) or self.data.settings.is_on("nudge")

    def set_nudging(self, on: bool) -> None:
        """Turn Nudge on or off for good. The link never says "off", which could spoil a game."""
        self.data.settings.set("nudge", "on" if on else "off")
        self.options, self.needs_refresh = self.options.but(nudge=on or None), True

    def strategy(self) -> str:
        """The strategy in force. A nudge judges words by guesses, which only Fewest foresees."""
        chosen = self.options.strategy or self.data.settings.get("strategy")
        return "fewest" if self.nudging else chosen

    def difficulty(self) -> Difficulty:
        asked = self.options.difficulty
        return self.data.settings.solver_difficulty() if asked is None else asked

    def follow_setting(self, name: str) -> None:
        """Let a setting that the player has just changed overrule the link."""
        if name == "strategy":
            self.options = self.options.but(strategy=self.data.settings.get(name))
        elif name == "hard":
            self.options = self.options.but(difficulty=self.data.settings.solver_difficulty())
        self.needs_refresh = True

    def read_past(self) -> None:
        """Take in the player's past answers, if they bear on this sheet."""
        past = self.data.past
        if not self.options.common_only and past.words() != self.past:
            self.past, self.odds = past.words(), Odds(self.dictionary, past.as_set())
            self.needs_refresh = True

    # Changes

    def change(self, sheet: Sheet, remark: str = "", spoken: str = "") -> None:
        """Make a sheet current, as one step that can be undone."""
        self.history.change(sheet)
        self.refresh(remark, spoken)

    def refresh(self, remark: str = "", spoken: str = "") -> None:
        """Have the screen follow a change, and say what it was."""
        self.needs_refresh, self.remark, self.spoken = True, remark, spoken

    def replace(self, sheet: Sheet, remark: str = "") -> None:
        """Replace the sheet. If it is a different game, forget the words that were dismissed."""
        if not (sheet.lines and all(row in sheet.lines for row in self.sheet.rows)):
            self.dismissed = []
        self.change(sheet, remark)
        self.select_what_matters()

    def select(self, board: Board) -> None:
        self._selected, self.needs_refresh = board, True

    def select_what_matters(self) -> None:
        """Move on from a solved board. A board that no word fits comes before any other."""
        stuck = self.stuck_boards()
        if stuck and self.selected not in stuck:
            self.select(stuck[0])
        elif not stuck and self.sheet.is_solved(self.selected):
            self.select((self.sheet.open_boards() + [self.selected])[0])

    # What follows from the sheet

    def words(self, board: Board) -> WordSet:
        """The set of words that fit a board. It is remembered, so a new row costs one filter."""
        history = self.sheet.history(board)
        seen, words = self._words.get(board, ([], self.odds.possible))
        if history[: len(seen)] != seen:
            seen, words = [], self.odds.possible
        words &= words_left(history[len(seen) :], self.dictionary)
        self._words[board] = (history, words)
        return words

    def answer(self, board: Board) -> str:
        """A board's word, if only one fits."""
        words = self.words(board)
        return self.dictionary.words(words)[0] if is_single(words) else ""

    def live_boards(self) -> list[int]:
        """The boards still to be solved that some word fits."""
        return [board for board in self.sheet.open_boards() if self.words(board)]

    def stuck_boards(self) -> list[int]:
        """The boards that no word fits."""
        return [board for board in range(self.sheet.boards) if not self.words(board)]

    def hard_mode_fault(self, word: str) -> str:
        """Why hard mode would refuse a word, if it is on and would."""
        is_bound = self.difficulty() and len(word) == self.sheet.length
        return (is_bound and hard_mode_fault(self.sheet, word)) or ""
