"""A race against the player's personal best: their fastest unhinted win of its mode and size."""

from collections.abc import Iterator

from polydle.app.game.play import Play
from polydle.app.game.screen import GameScreen
from polydle.app.scope import Scope
from polydle.game.result import Result
from polydle.game.stopwatch import race_text
from polydle.i18n import _, number_text
from polydle.saves.data import PlayerData
from polydle.words.phrases import clock_text

_MOST_SPLITS_LISTED = 32
_A_MINUTE = 6000


def start_race(screen: GameScreen) -> None:
    screen.race = Race(screen.scope, screen.app.data, screen.play)


class Race:
    """Times are in hundredths of a second. A split is the time at which a word was found."""

    def __init__(self, scope: Scope, data: PlayerData, play: Play) -> None:
        self._data, self._play = data, play
        self.best: Result | None = None
        """The best of the other games, if there is one."""
        self._best_splits: list[int] = []
        self._has_looked = False
        if not play.puzzle.is_made:  # It counts for nothing, so it races nothing.
            scope.task().run(self._finding_best())

    def _finding_best(self) -> Iterator[None]:
        puzzle = self._play.puzzle
        best: Result | None = None
        for result in self._data.results.each(puzzle.series):
            counts = result.won and not result.hints and result.when != puzzle.when
            if counts and (best is None or result.time < best.time):
                best = result
            yield None
        save = self._data.games.load(puzzle.on(best.when)) if best else None
        is_that_game = best and save and save.stopwatch.seconds == best.seconds  # Not a replay.
        if save and is_that_game and len(save.splits) == puzzle.boards:
            self._best_splits = save.splits
        self.best, self._has_looked = best, True

    def gap(self, found: int) -> int | None:
        """How far behind the best the player was on finding so many words, if that is known."""
        splits = self._play.game.splits
        if self.best and found == self._play.puzzle.boards:
            return self._play.race_time() - self.best.time
        if self._best_splits and 0 < found <= len(splits):
            return splits[found - 1] - self._best_splits[found - 1]
        return None

    def is_behind(self) -> bool:
        return (self.gap(len(self._play.game.solved)) or 0) > 0

    def standing(self) -> str:
        """The label under the clock: the latest split against the best, or else the best."""
        gap = self.gap(len(self._play.game.solved))
        if gap is not None:
            # Translators: under the clock, as in "+1.20 vs best". At most 16 letters.
            return _("{gap} vs best", gap=_signed(gap))
        # Translators: under the clock, as in "best 1:12.05". At most 16 letters.
        return _("best {time}", time=self._best_text()) if self.best else _("time")

    def verdict(self) -> str:
        """What a finished race means for the personal best."""
        result, gap = self._play.result(), self.gap(self._play.puzzle.boards)
        if not (self._has_looked and result.won):
            return ""
        recorded = self._data.results.find(self._play.puzzle)
        if result.hints or (recorded and recorded.seconds != result.seconds):
            return _("A hinted or replayed game cannot be your best.")
        if gap is None:
            return _("This is your personal best.")
        if gap < 0:
            return _("Personal best! It beats {time}.", time=self._best_text())
        if gap == 0:
            return _("Level with your personal best.")
        return _("Your personal best is {time}.", time=self._best_text())

    def splits(self) -> list[tuple[str, str, str]]:
        """Rows of words found, time and gap. A long race gives a selection, ending on its last."""
        splits = self._play.game.splits[: len(self._play.game.solved)]
        stride = (len(splits) - 1) // _MOST_SPLITS_LISTED + 1 or 1
        is_exact, rows = self._play.result().hundredths is not None, []
        for found in range(len(splits), 0, -stride):
            gap = self.gap(found)
            time = (
                race_text(splits[found - 1]) if is_exact else clock_text(splits[found - 1] // 100)
            )
            rows.append((number_text(found), time, "–" if gap is None else _signed(gap)))
        return rows[::-1]

    def _best_text(self) -> str:
        return self._play.puzzle.score_text(self.best) if self.best else ""


def _signed(gap: int) -> str:
    """A gap as racers write it: "−1.20" when ahead, "+1:01.20" when behind."""
    time = abs(gap)
    length = race_text(time) if time >= _A_MINUTE else number_text(time / 100, 2)
    return ("−" if gap < 0 else "+") + length
