"""How the player's opener, or their fixed two or three, compares with the solver's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.app import App
from polydle.app.late.typed_games import listed_words
from polydle.app.openings import opening
from polydle.app.scope import Action
from polydle.app.screen import Screen
from polydle.i18n import _, ngettext, number_text
from polydle.reading.finished import checked_word
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.hard_mode import NORMAL
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.protocol import OpenerFigures, OpenerReply, OpenerRequest

_AS_GOOD = 0.015
"""A difference in guesses that is within the error of the estimates."""
_AS_GOOD_ON_MANY = 0.05
"""The same for many boards, where the estimates come from a sample of puzzles."""
_MOST_WORDS, _MOST_BOARDS = 3, 32
_TOLD_IN_GAMES = 0.6
"""A cost of less than this many guesses is also told as one guess in so many games."""


class OpenerJudge:
    """The form that judges openers. `on_ask` is called when it has put a question to the worker."""

    def __init__(self, app: App, screen: Screen, on_ask: Action) -> None:
        self._on_ask = on_ask
        self.boards = 1
        """How many boards the figures are for."""
        self._app, self._search = app, screen.scope.search()
        self._text = ""
        self.working = False
        self.figures: list[OpenerFigures] = []
        """The player's and then the solver's, once they have come."""
        screen.scope.on(
            "judge", lambda: self._ask(screen.fields["opener"], screen.fields["boards"])
        )

    def text(self) -> str:
        playing = _("Playing it against the likely answers…")
        return self._app.searches.status(playing) if self.working else self._text

    def _ask(self, text: str, boards: str) -> None:
        self._app.notice.say()
        try:
            self.boards = _number_of_boards(boards)
            self._search.ask(self._request(text), self._receive, self._fail)
        except BadInput as problem:  # The page's own message may be out of sight.
            self._search.cancel()
            self._fail(str(problem))
            raise
        self.figures, self.working = [], True
        self._on_ask()
        self._app.put_keyboard_away("judge")

    def _request(self, text: str) -> OpenerRequest:
        data, dictionary = self._app.data, self._app.data.dictionary
        words = listed_words(text.replace("+", " "), dictionary)
        if not 1 <= len(words) <= _MOST_WORDS:
            raise BadInput(_("Type one opener, or the two or three that you always play."))
        words = [checked_word(word, dictionary) for word in words]
        for word in words:
            if not dictionary.is_valid(word):
                raise BadInput(
                    _(
                        "{word} is not in the word list, so a game would refuse it.",
                        word=capitals(word),
                    )
                )
        # Past answers and hard mode are Wordle's. Hard mode seldom allows a fixed second word.
        is_wordle = self.boards == 1
        past = data.past.words() if is_wordle else []
        difficulty = data.settings.solver_difficulty() if is_wordle and len(words) == 1 else NORMAL
        return {
            "kind": "opener",
            "boards": self.boards,
            "words": words,
            "difficulty": difficulty,
            "past": past,
            "first": [] if past else opening(dictionary, "fewest", difficulty, self.boards)[:1],
        }

    def _receive(self, reply: OpenerReply) -> None:
        self.figures = [reply["yours"], reply["best"]]
        self._text = _verdict(reply["yours"], reply["best"], self.boards, self._app.data.dictionary)
        self.working = False
        self._app.notice.say("", self._text)
        self._app.cue("reveal", "judgement", "openers")

    def _fail(self, trouble: str) -> None:
        self.figures, self._text, self.working = [], trouble, False


def _verdict(yours: OpenerFigures, best: OpenerFigures, boards: int, dictionary: Dictionary) -> str:
    """Says what the player's opener costs, beside the solver's."""
    opener = " + ".join([dictionary.in_sentence(word) for word in yours["words"]])
    solvers, cost = dictionary.in_sentence(best["words"][0]), yours["expected"] - best["expected"]
    if cost < (_AS_GOOD if boards == 1 else _AS_GOOD_ON_MANY):
        return _("{opener} is as good as the best.", opener=opener)
    if boards == 1:
        verdict = _(
            # Translators: {opener} is like "ADIEU + STORY". {cost} always has decimals, as in 0.25.
            "{opener} takes {cost} more guesses a game than {best}.",
            opener=opener,
            cost=number_text(cost, 2),
            best=solvers,
        )
    else:
        verdict = ngettext(
            "On {count} board, {opener} takes {cost} more guesses a game than {best}.",
            "On {count} boards, {opener} takes {cost} more guesses a game than {best}.",
            boards,
            opener=opener,
            cost=number_text(cost, 1),
            best=solvers,
        )
    if cost >= _TOLD_IN_GAMES:
        return verdict
    in_games = ngettext(
        "That is about one more guess every {count} game.",
        "That is about one more guess every {count} games.",
        round(1 / cost),
    )
    return verdict + " " + in_games


def _number_of_boards(text: str) -> int:
    digits = text.strip()
    is_a_number = digits.encode().isdigit() and len(digits) < 5
    if not (is_a_number and 1 <= int(digits) <= _MOST_BOARDS):
        raise BadInput(
            _(
                "{text} is not a number of boards from 1 to {most}.",
                text=quoted(text),
                most=_MOST_BOARDS,
            )
        )
    return int(digits)
