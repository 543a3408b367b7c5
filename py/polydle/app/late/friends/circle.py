"""The player and their friends: who is who, and whose games go in the tables."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.late.friends.first_code import has_made_up_id, is_same_game
from polydle.app.late.friends.own import OwnGame, own_game
from polydle.app.late.friends.table import YOU, Table
from polydle.app.late.names import tidy_name
from polydle.game.puzzle import Puzzle, known_puzzles
from polydle.game.standing import Standing
from polydle.saves.friends import ALIAS, ALONE, ME, NAME, REMOVED, Friends
from polydle.saves.tables import PREFIX, Tables, line_of

_YES = "yes"


class Circle:
    """It reads the facts about friends once, so make a new one after another tab has written."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._friends, self.tables = Friends(app.data.store), Tables(app.data.store)
        self._facts = self._friends.facts()

    # The player

    def own_id(self) -> str:
        """The id that the player's links carry. Devices that were merged agree on the oldest."""
        ids = [(fact[0], name) for name, fact in self._facts.items() if name.startswith(ME)]
        if ids:
            return min(ids)[1][len(ME) :]
        id = self._app.platform.random_id()
        self._note(ME + id, "")
        return id

    def has_been_asked(self) -> bool:
        """Whether the player has given a name, or chosen to go without."""
        return NAME in self._facts

    def own_name(self) -> str:
        return tidy_name(self._said(NAME) if NAME in self._facts else self._app.data.device.name())

    def name_self(self, name: str) -> None:
        self._note(NAME, tidy_name(name))

    def passes_on_others(self) -> bool:
        """Whether the player's links carry their friends' standings too."""
        return not self._said(ALONE)

    def choose_passing_on(self, choice: str) -> None:
        self._note(ALONE, "" if choice == "on" else _YES)

    def own_game(self, puzzle: Puzzle) -> OwnGame | None:
        """The player's finished game, with its moves if its dictionary has been loaded."""
        return own_game(self._app.data, puzzle, self._app.dictionaries.get(puzzle.dictionary))

    def is_own(self, standing: Standing, puzzle: Puzzle) -> bool:
        """Whether a standing is the player's. Version 1 had no ids, so the game itself tells."""
        if not has_made_up_id(standing):
            return ME + standing.player in self._facts
        own = self.own_game(puzzle)
        return own is not None and is_same_game(own.standing, standing)

    # Friends

    def name_of(self, standing: Standing) -> str:
        return tidy_name(self._said(ALIAS + standing.player) or standing.name)

    def rename(self, player: str, name: str) -> None:
        """Gives a friend a name that only this player sees. With none, they go by their own."""
        self._note(ALIAS + player, tidy_name(name))

    def is_removed(self, player: str) -> bool:
        return bool(self._said(REMOVED + player))

    def remove(self, player: str) -> None:
        """Deletes a friend's games, and keeps out those that others pass on."""
        store = self._app.data.store
        self._note(REMOVED + player, _YES)
        keys = [key for key in store.names(PREFIX) if player in (store.get(PREFIX + key) or "")]
        for puzzle in known_puzzles(keys):
            self.tables.remove(puzzle, player)

    def bring_back(self, player: str) -> None:
        self._note(REMOVED + player, "")

    # Tables

    def standings(self, puzzle: Puzzle) -> list[Standing]:
        """The friends' standings. An import may have stored others, which are left out."""
        return [
            one
            for one in self.tables.of(puzzle)
            if not (self.is_removed(one.player) or ME + one.player in self._facts)
        ]

    def table(self, puzzle: Puzzle, own: OwnGame | None) -> Table:
        standings = self.standings(puzzle)
        names = {one.player: self.name_of(one) for one in standings}
        names[YOU] = self.own_name()
        return Table(puzzle, standings + ([own.standing] if own else []), names)

    def take(self, puzzle: Puzzle, standings: list[Standing]) -> int:
        """Stores the friends among a link's standings, and returns how many are new to its table.

        Call `tables.trim` after the last link.
        """
        stored, news = [_timeless(one) for one in self.tables.of(puzzle)], []
        for standing in standings:
            if self.is_own(standing, puzzle):
                self._app.data.device.note_sent(puzzle)  # It could be in no link otherwise.
            elif not (self.is_removed(standing.player) or _timeless(standing) in stored):
                standing.arrived = self._now()
                news.append(standing)
        return len(self.tables.add(puzzle, news)) if news else 0

    def _said(self, name: str) -> str:
        return self._facts[name][1] if name in self._facts else ""

    def _note(self, name: str, text: str) -> None:
        self._friends.note(name, text, self._now())
        self._facts = self._friends.facts()

    def _now(self) -> int:
        return max(0, self._app.data.now() // 1000)


def _timeless(standing: Standing) -> str:
    """A standing as it is stored, but for when it arrived."""
    return line_of(standing).partition("/")[2]
