"""All the tables together: today's, the week's with its totals, and those that wait."""

from __future__ import annotations

from collections.abc import Iterator

from polydle.app.app import App
from polydle.app.late.friends.circle import Circle
from polydle.app.late.friends.own import own_game
from polydle.app.late.friends.table import YOU, Ranked, Table, labels
from polydle.game.calendar import days_after
from polydle.game.modes import MODES
from polydle.game.puzzle import Puzzle, known_puzzle

_DAYS = 7
_SECONDS_A_DAY = 86_400


def menu_order(puzzle: Puzzle) -> tuple[str, int, int]:
    """A key that sorts puzzles by dictionary, and then by mode and size as the menus list them."""
    return puzzle.dictionary, MODES.index(puzzle.mode), puzzle.boards


class Total(Ranked):
    """One player's week. Only puzzles that a friend has played count."""

    def __init__(self, player: str, name: str, label: str) -> None:
        super().__init__(player, name, label)
        self.played = self.wins = 0


class Overview:
    """It is empty until the steps of `reading` have run."""

    def __init__(self, app: App) -> None:
        self._app, self.circle = app, Circle(app)
        self.days = [days_after(app.today, -days) for days in range(_DAYS)]
        """The week, from today back."""
        self._dailies: list[Table] = []
        self.waiting: list[Table] = []
        """What friends sent this week and the player has not finished, the latest first."""
        self.others: list[Table] = []
        """Every table that is neither waiting nor of this week's dailies, the latest first."""
        self.names: dict[str, str] = {}
        """Each friend's latest name."""

    def reading(self, only_recent: bool = False) -> Iterator[Overview]:
        """Reads a table a step. With `only_recent`, `others` and `names` are left incomplete."""
        data = self._app.data
        a_week_ago = data.now() // 1000 - _DAYS * _SECONDS_A_DAY
        for arrived, key, _length in self.circle.tables.latest_first():
            is_recent = arrived > a_week_ago or key.rpartition("/")[2] in self.days
            puzzle = known_puzzle(key) if is_recent or not only_recent else None
            if puzzle:
                own = own_game(data, puzzle, None) if is_recent else None
                self._add(self.circle.table(puzzle, own), is_recent)
                yield self
        yield self

    def _add(self, table: Table, is_recent: bool) -> None:
        if not table.friends:
            return
        for line in table.friends:
            self.names[line.player] = self.names.get(line.player) or line.name
        is_waiting = is_recent and not (table.yours or self._knows_words(table.puzzle))
        if is_waiting:
            self.waiting.append(table)
        if table.puzzle.date in self.days:
            self._dailies.append(table)
        elif not is_waiting:
            self.others.append(table)

    def _knows_words(self, puzzle: Puzzle) -> bool:
        """A made puzzle leaves no result, so its save tells."""
        data = self._app.data
        return data.games.is_finished(puzzle) or data.device.has_made(puzzle)

    def on(self, day: str) -> list[Table]:
        """The tables of a day's dailies, in the order of the menus."""
        tables = [table for table in self._dailies if table.puzzle.date == day]
        return sorted(tables, key=lambda table: menu_order(table.puzzle))

    def played_today(self) -> list[str]:
        """The labels of the friends who have played any of today's dailies."""
        players = {line.player for table in self.on(self.days[0]) for line in table.friends}
        shown = labels({player: self.names[player] for player in players})
        return sorted([shown[player] for player in players])

    def friends(self) -> list[tuple[str, str]]:
        """Each friend's label and id, in order."""
        shown = labels(self.names)
        return sorted([(shown[player], player) for player in self.names])

    def totals(self) -> list[Total]:
        """The week's players, ranked by wins. A shared first place is a win for each."""
        shown, found = labels(self.names), {}
        for table in self._dailies:
            for line in table.lines:
                if line.player not in found:
                    name = line.name if line.player == YOU else self.names[line.player]
                    found[line.player] = Total(line.player, name, shown[line.player])
                found[line.player].played += 1
            for line in table.winners():
                found[line.player].wins += 1
        merits = [-total.wins for total in found.values()]
        for total in found.values():
            total.take_place(-total.wins, merits)
        return sorted(found.values(), key=lambda one: (one.place, -one.played, one.label))
