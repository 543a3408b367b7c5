"""A puzzle's table: all who played it, ranked."""

from __future__ import annotations

from typing import Any

from polydle.app.late.names import isolated
from polydle.game.puzzle import Puzzle
from polydle.game.standing import Standing
from polydle.i18n import _

YOU = ""
"""What stands for the player's own id in a table, since they may have several, or none yet."""
_TAG_LENGTH = 3


class Ranked:
    """A player in a ranking. `name` is what they are called here, and `label` how that is shown."""

    def __init__(self, player: str, name: str, label: str) -> None:
        self.player, self.name, self.label = player, name, label
        self.place = 1
        self.is_tied = False

    def take_place(self, merit: Any, merits: list[Any]) -> None:
        """Finds its place among everyone's `merits`, of which lower is better."""
        self.place = 1 + sum([other < merit for other in merits])
        self.is_tied = merits.count(merit) > 1


class Line(Ranked):
    """One player's line in a puzzle's table."""

    def __init__(self, standing: Standing, name: str, label: str) -> None:
        super().__init__(standing.player, name, label)
        self.standing = standing


class Table:
    """More boards rank higher, and of two wins, the better score. Hints and difficulty do not."""

    def __init__(self, puzzle: Puzzle, standings: list[Standing], names: dict[str, str]) -> None:
        self.puzzle = puzzle
        wins = [standing.result for standing in standings if standing.result.won]
        self._in_whole_seconds = puzzle.rules.timed and any(win.hundredths is None for win in wins)
        shown = labels(names)
        lines = [Line(one, names[one.player], shown[one.player]) for one in standings]
        merits = [self.merit(line) for line in lines]
        for line, merit in zip(lines, merits):
            line.take_place(merit, merits)
        self.lines = sorted(lines, key=lambda line: (line.place, line.name, line.player))
        self.friends = [line for line in self.lines if line.player != YOU]
        self.yours = self.line_of(YOU)

    def line_of(self, player: str | None) -> Line | None:
        found = [line for line in self.lines if line.player == player]
        return found[0] if found else None

    def merit(self, line: Line) -> tuple[int, int]:
        """The boards left and the score of a win. Lower is better.

        If any time lacks its hundredths, all are compared in whole seconds.
        """
        standing, puzzle = line.standing, self.puzzle
        if not standing.result.won:
            return puzzle.boards - standing.solved, 0
        score = puzzle.rules.score(standing.result)
        return 0, score - score % 100 if self._in_whole_seconds else score

    def winners(self) -> list[Line]:
        """Those in first place. There are none unless two have played, and one found a word."""
        is_contest = len(self.lines) > 1 and self.lines[0].standing.solved > 0
        return [line for line in self.lines if line.place == 1 and is_contest]


def labels(names: dict[str, str]) -> dict[str, str]:
    """What to show for each player's name. Friends who would look alike get the end of their id."""
    # Translators: the player, in a list of names.
    you = _("You")
    plain = {player: name or _("A friend") for player, name in names.items() if player != YOU}
    uses = {you: 1}
    for name in plain.values():
        uses[name] = uses.get(name, 0) + 1
    shown = {YOU: you}
    for player, name in plain.items():
        shown[player] = isolated(name) + (f" ({player[-_TAG_LENGTH:]})" if uses[name] > 1 else "")
    return shown
