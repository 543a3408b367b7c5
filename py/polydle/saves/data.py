"""Everything that one player has stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.puzzle import MADE_PREFIX, Puzzle, known_puzzle
from polydle.game.result import Result
from polydle.saves.device import Device
from polydle.saves.games import FINISHED, Games
from polydle.saves.lists import OwnLists
from polydle.saves.past import PastAnswers
from polydle.saves.results import PREFIX, Results
from polydle.saves.reviews import Reviews
from polydle.saves.save import Save
from polydle.saves.settings import Settings
from polydle.saves.store import Storage, Store
from polydle.words.catalogue import DEFAULT, IDS, listing_of
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

TABLE = "table:"
"""How the key of a table of friends begins. Only `saves/tables.py` reads one, after first input."""


class PlayerData:
    """`now` gives the wall time in milliseconds, and `warn` shows the player a warning."""

    def __init__(
        self,
        storage: Storage,
        dictionary: Dictionary,
        now: Callable[[], int],
        warn: Callable[[str], None],
    ) -> None:
        self.now = now
        self.store = Store(storage, warn)
        self.results = Results(self.store)
        self.device = Device(self.store)
        self.settings = Settings(self.store, self.device)
        self.reviews = Reviews(self.store)
        self.lists = OwnLists(self.store)
        self.use(dictionary)

    def use(self, dictionary: Dictionary) -> None:
        """Switches to a dictionary. Only the games and past answers of that one can be read."""
        self.dictionary = dictionary
        self.dictionary_name = self._name(dictionary.id)
        """What the header calls the dictionary in use. It is empty for the default."""
        self.games = Games(self.store, dictionary, self.now)
        self.past = PastAnswers(self.store, dictionary)
        self.tried_to_recover: set[str] = set()
        """The entries aside that this dictionary could not bring back, and need not try again."""

    def finish(self, puzzle: Puzzle, save: Save, result: Result) -> None:
        """Stores a finished game and its result: both, or until there is room, neither."""
        is_first = not self.games.is_finished(puzzle)

        def store_both() -> None:
            if is_first:
                self.games.finish(puzzle, save)
            self.results.record(puzzle, result)

        if is_first:
            save.serial = self.device.count_finish()
        self.store.all_or_none(store_both)
        if is_first:
            self.games.trim()

    def record_missing_results(self) -> bool:
        """Records the result of each finished game that has none. Returns whether there were any.

        Two tabs can write a series' results in the same instant, and then one write is lost. Each
        game has a key of its own, so the games survive.
        """
        texts: dict[str, str] = {}
        recorded = False
        for name in self.store.names(FINISHED):
            series, _, when = name.rpartition("/")
            if series not in texts:
                texts[series] = self.store.get(PREFIX + series) or ""
            # A stored game is a recent one, so its line is near the end.
            if texts[series].rfind(f"\n{when}/") < 0 and not when.startswith(MADE_PREFIX):
                recorded = self._record_result_of(name) or recorded
        return recorded

    def _record_result_of(self, name: str) -> bool:
        puzzle = known_puzzle(name)
        save = self.games.load(puzzle) if puzzle else None
        if not (puzzle and save):
            return False
        result = save.result(save.replay(puzzle, self.dictionary))
        return result is not None and self.results.record(puzzle, result)

    def _name(self, id: str) -> str:
        if id in IDS:
            return "" if id == DEFAULT else listing_of(id).title
        own = self.lists.find(id)
        return own.name if own else ""

    def in_use(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """The puzzles that are of the dictionary in use."""
        return [puzzle for puzzle in puzzles if puzzle.dictionary == self.dictionary.id]
