"""What is kept of a finished game for ever."""

from __future__ import annotations


class Result:
    def __init__(
        self, when: str, won: bool, guesses: int, seconds: int, strikes: int, hints: int
    ) -> None:
        self.when = when
        self.won = won
        self.guesses = guesses
        self.seconds = seconds
        self.strikes = strikes
        self.hints = hints
