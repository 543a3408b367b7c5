"""How the player's opener, or fixed pair, compares with the solver's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.app import App
from polydle.app.late.typed_games import listed_words
from polydle.app.openings import opening
from polydle.app.screen import Screen
from polydle.reading.finished import checked_word
from polydle.words.errors import BadInput
from polydle.words.hard_mode import NORMAL
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.protocol import OpenerFigures, OpenerReply, OpenerRequest

_AS_GOOD = 0.015
"""A difference in guesses that is within the error of the estimates."""


class OpenerJudge:
    def __init__(self, app: App, screen: Screen) -> None:
        self._app, self._search = app, screen.scope.search()
        self._text = ""
        self.working = False
        self.figures: list[OpenerFigures] = []
        """The player's and then the solver's, once they have come."""
        screen.scope.on("judge", lambda: self._ask(screen.fields["opener"]))

    def text(self) -> str:
        playing = "Playing it against every likely answer…"
        return self._app.searches.status(playing) if self.working else self._text

    def _ask(self, text: str) -> None:
        self._app.notice.say()
        try:
            self._search.ask(self._request(text), self._receive, self._fail)
        except BadInput as problem:  # The page's own message may be out of sight.
            self._fail(str(problem))
            raise
        self.figures, self.working = [], True
        self._app.put_keyboard_away("opener")

    def _request(self, text: str) -> OpenerRequest:
        data, dictionary = self._app.data, self._app.data.dictionary
        words = listed_words(text.replace("+", " "), dictionary)
        if len(words) not in (1, 2):
            raise BadInput("Type one opener, or two that you always play together.")
        difficulty, past = data.settings.solver_difficulty(), data.past.words()
        return {
            "kind": "opener",
            "words": [checked_word(word, dictionary) for word in words],
            "difficulty": difficulty if len(words) == 1 else NORMAL,  # It seldom allows a pair.
            "past": past,
            "first": [] if past else opening(dictionary, "fewest", difficulty, 1)[:1],
        }

    def _receive(self, reply: OpenerReply) -> None:
        yours, best = self.figures = [reply["yours"], reply["best"]]
        name, cost = capitals(" + ".join(yours["words"])), yours["expected"] - best["expected"]
        text = f"{name} costs {cost:.2f} guesses a game against {capitals(best['words'][0])}."
        if cost < _AS_GOOD:
            text = f"{name} is as good as the best."
        elif cost < 0.6:
            text += f" That is one more guess every {1 / cost:.0f} games."
        self._text, self.working = text, False
        self._app.notice.say("", text)
        self._app.cue("reveal", "judgement", "openers")

    def _fail(self, trouble: str) -> None:
        self.figures, self._text, self.working = [], trouble, False
