"""A game in figures: its `Progress` at any moment, and the `Result` that is kept of it."""

from __future__ import annotations


class Progress:
    """How far a game has got. A `target` or `strike_limit` of 0 means that its mode has none."""

    def __init__(
        self, boards_left: int, guesses: int, target: int, strikes: int, strike_limit: int
    ) -> None:
        self.boards_left = boards_left
        self.guesses = guesses
        self.target = target
        self.strikes = strikes
        self.strike_limit = strike_limit
        self.spare_guesses = target - guesses - boards_left if target else None
        """How many more guesses may solve no board, if the game is to end on its target."""
        fewest_guesses = guesses + 1 if boards_left else guesses
        self.has_passed_target = 0 < target < fewest_guesses
        """Whether the target's last guess has been played without winning."""


class Result:
    """What is kept of a finished game for ever. `when` is its puzzle's date or seed.

    `hundredths` are those past the last whole second. Only a race has them, and not one that an
    early release timed.
    """

    def __init__(
        self,
        when: str,
        won: bool,
        guesses: int,
        seconds: int,
        strikes: int,
        hints: int,
        hundredths: int | None = None,
    ) -> None:
        self.when = when
        self.won = won
        self.guesses = guesses
        self.seconds = seconds
        self.strikes = strikes
        self.hints = hints
        self.hundredths = hundredths

    @property
    def time(self) -> int:
        """The whole time, in hundredths of a second."""
        return 100 * self.seconds + (self.hundredths or 0)
