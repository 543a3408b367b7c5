"""How the player's opener, or fixed pair, compares with the solver's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.openings import opening
from polydle.app.review_links import listed_words
from polydle.app.searches import SearchQueue
from polydle.reading.finished import checked_word
from polydle.saves.data import PlayerData
from polydle.words.errors import BadInput
from polydle.words.hard_mode import NORMAL
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.protocol import OpenerFigures, OpenerReply, OpenerRequest

_TOPIC = "opener"
_AS_GOOD = 0.015
"""A difference in guesses that is within the error of the estimates."""


class OpenerJudge:
    def __init__(
        self, data: PlayerData, searches: SearchQueue, on_change: Callable[[], None]
    ) -> None:
        self._data = data
        self._searches = searches
        self._on_change = on_change
        self._trouble = ""
        self.working = False
        self.figures: list[OpenerFigures] = []
        """The player's and then the solver's, once they have come."""

    def ask(self, text: str) -> None:
        dictionary, settings = self._data.dictionary, self._data.settings
        words = listed_words(text.replace("+", " "), dictionary)
        if len(words) not in (1, 2):
            raise BadInput("Type one opener, or two that you always play together.")
        difficulty, past = settings.solver_difficulty(), self._data.past.words()
        request: OpenerRequest = {
            "kind": "opener",
            "words": [checked_word(word, dictionary) for word in words],
            # Hard mode would seldom allow a second opener.
            "difficulty": difficulty if len(words) == 1 else NORMAL,
            "past": past,
            "first": [] if past else opening(dictionary, "fewest", difficulty, 1)[:1],
        }
        self._searches.ask(_TOPIC, request, self._receive, lambda trouble: self._set([], trouble))
        self._set([], "", working=True)

    def cancel(self) -> None:
        self._searches.cancel(_TOPIC)

    def verdict(self) -> str:
        if self.working:
            loading = f"Loading the solver ({100 * self._searches.loaded:.0f}%)…"
            return "Playing it against every likely answer…" if self._searches.ready else loading
        if not self.figures:
            return self._trouble
        yours, best = self.figures
        name, cost = capitals(" + ".join(yours["words"])), yours["expected"] - best["expected"]
        if cost < _AS_GOOD:
            return f"{name} is as good as the best."
        every = f" That is one more guess every {1 / cost:.0f} games." if cost < 0.6 else ""
        rival = capitals(best["words"][0])
        return f"{name} costs {cost:.2f} guesses a game against {rival}.{every}"

    def _receive(self, reply: OpenerReply) -> None:
        self._set([reply["yours"], reply["best"]], "")

    def _set(self, figures: list[OpenerFigures], trouble: str, working: bool = False) -> None:
        self.figures, self._trouble, self.working = figures, trouble, working
        self._on_change()
