"""Everything that one player has stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.puzzle import Puzzle
from polydle.saves.device import Device
from polydle.saves.games import Games
from polydle.saves.lists import OwnLists
from polydle.saves.past import PastAnswers
from polydle.saves.results import Results
from polydle.saves.reviews import Reviews
from polydle.saves.settings import Settings
from polydle.saves.store import Storage, Store
from polydle.words.catalogue import DEFAULT, IDS, listing_of
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable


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
        self.settings = Settings(self.store)
        self.reviews = Reviews(self.store)
        self.lists = OwnLists(self.store)
        self.device = Device(self.store)
        self.use(dictionary)

    def use(self, dictionary: Dictionary) -> None:
        """One dictionary is in use at a time. The games of the others wait unread."""
        self.dictionary = dictionary
        self.dictionary_name = self._name(dictionary.id)
        """Empty for the default."""
        self.games = Games(self.store, dictionary, self.now)
        self.past = PastAnswers(self.store, dictionary)
        self.staying_aside: set[str] = set()
        """What `recovery` has tried to bring back, and need not try again."""

    def _name(self, id: str) -> str:
        if id in IDS:
            return "" if id == DEFAULT else listing_of(id).title
        own = self.lists.find(id)
        return own.name if own else ""

    def in_use(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Those of the dictionary in use."""
        return [puzzle for puzzle in puzzles if puzzle.dictionary == self.dictionary.id]
