"""Everything that one player has stored."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.saves.device import Device
from polydle.saves.games import Games
from polydle.saves.past import PastAnswers
from polydle.saves.results import Results
from polydle.saves.reviews import Reviews
from polydle.saves.settings import Settings
from polydle.saves.store import Storage, Store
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
        self.dictionary = dictionary
        self.now = now
        self.store = Store(storage, warn)
        self.games = Games(self.store, dictionary, now)
        self.results = Results(self.store)
        self.settings = Settings(self.store)
        self.past = PastAnswers(self.store, dictionary)
        self.reviews = Reviews(self.store)
        self.device = Device(self.store)
        self.staying_aside: set[str] = set()
        """What `recovery` has tried to bring back, and need not try again."""
