"""Playing a made puzzle that has a round for each length: see `game/made.py`."""

from polydle.app.app import App
from polydle.app.scope import Scope
from polydle.game.game import Game
from polydle.game.made import rounds_of
from polydle.game.puzzle import Puzzle

_BEFORE_FETCHING_MS = 2000
_HAS_UNLISTED = "A word here is not in our list. It may be a name."


class Rounds:
    """A game's place among the rounds of its link. Any other game is round 1 of 1."""

    def __init__(self, app: App, scope: Scope, game: Game) -> None:
        self._app, self._game = app, game
        self._all = rounds_of(game.puzzle, game.dictionary)
        self._at = [one.dictionary for one in self._all].index(game.puzzle.dictionary)
        if len(self._all) > 1 and not app.platform.is_saving_data():
            scope.task().later(_BEFORE_FETCHING_MS, self._fetch_ahead)

    def welcome(self, usual: str) -> str:
        """What to say before the first guess, given what any game would say."""
        place = f"Round {self._at + 1} of {len(self._all)}. " if len(self._all) > 1 else ""
        return place + (_HAS_UNLISTED if self._game.has_unlisted else usual)

    def progress(self) -> str:
        """How many rounds have been played, for a result. It is "" if there is only one."""
        rounds = len(self._all)
        return f"{rounds - len(self.to_play())} of {rounds} rounds played" if rounds > 1 else ""

    def to_play(self) -> list[Puzzle]:
        """The other rounds that are not finished: the later ones, and then any earlier."""
        others = self._all[self._at + 1 :] + self._all[: self._at]
        return [one for one in others if not self._app.data.games.is_finished(one)]

    def _fetch_ahead(self) -> None:
        """Download the other rounds' dictionaries, so that those can be played offline."""
        for id in [one.dictionary for one in self.to_play()]:
            if id not in self._app.dictionaries:
                self._app.platform.fetch_dictionary(id, lambda _: None, lambda _: None)
