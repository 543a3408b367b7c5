"""How long a game has taken, on a device whose clock may be changed at any moment."""

from __future__ import annotations

from polydle.i18n import language
from polydle.words.phrases import clock_text

_DRIFT = 5_000
"""How many ms a clock may step back just from being synchronised."""
_LEAP = 30 * 60_000
"""A step of this many ms, either way, may mean that the clock was set wrongly."""
_ABSENCE = 60_000
"""A gap of more ms than this between readings means that the device was asleep."""


def race_text(time: int) -> str:
    """A time in hundredths of a second as a race's clock shows it, such as "1:12.05"."""
    return f"{clock_text(time // 100)}{language().decimal_mark()}{time % 100:02d}"


class Stopwatch:
    """A game's running time: `elapsed` ms at the wall time `at`, which is 0 until it starts.

    `leap` is the longest step that the clock has been seen to take, negative if it went back.
    """

    def __init__(self, elapsed: int = 0, at: int = 0, leap: int = 0) -> None:
        self.elapsed = elapsed
        self.at = at
        self.leap = leap

    @property
    def seconds(self) -> int:
        return self.elapsed // 1000

    @property
    def time(self) -> int:
        """The time so far, in hundredths of a second."""
        return self.elapsed // 10

    def time_at(self, now: int) -> int:
        """What a race's `time` is at `now`, without running the stopwatch on."""
        return (self.elapsed + max(0, now - self.at)) // 10 if self.at else 0

    def start(self, now: int) -> None:
        """Starts it, unless it has already started."""
        self.at = self.at or now

    def race(self, now: int) -> bool:
        """Counts all the time up to `now`, as a timed game does. True if the clock was changed.

        A step back counts as nothing. A leap forward cannot be told from time away, and counts
        until a step of about the same length takes the clock back again.
        """
        if not self.at:
            return False
        step, leap, self.at = now - self.at, self.leap, now
        undoes_the_leap = abs(step + leap) < abs(leap) // 10
        if undoes_the_leap:
            self.elapsed += max(0, step + leap) - max(0, leap)
            self.elapsed, self.leap = max(0, self.elapsed), 0
            return True
        self.elapsed += max(0, step)
        if abs(step) >= max(_LEAP, abs(leap)):
            self.leap = step
        return step < -_DRIFT

    def attend(self, now: int) -> None:
        """Counts the time up to `now`, unless the device was asleep, as an untimed game does."""
        if self.at and 0 < now - self.at <= _ABSENCE:
            self.elapsed += now - self.at
        self.skip_to(now)

    def skip_to(self, now: int) -> None:
        """Moves on to `now` without counting the time in between."""
        self.at = now if self.at else 0

    def longer(self, other: Stopwatch, timed: bool, now: int) -> Stopwatch:
        """Whichever of two stopwatches of one game has run longer, as a new stopwatch.

        Both are first run on to `now`, since they were last read at different times.
        """
        one, another = [Stopwatch(watch.elapsed, watch.at, watch.leap) for watch in (self, other)]
        for watch in (one, another):
            if timed:
                watch.race(now)
            else:
                watch.skip_to(now)
        return another if (another.elapsed, another.at) > (one.elapsed, one.at) else one
