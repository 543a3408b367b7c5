"""The three modes. A mode gives a verdict on a guess and says what counts as the score."""

from __future__ import annotations

from polydle.words.dictionary import Dictionary
from polydle.words.phrases import clock_text, counted

CLUE, STRIKE, OBSCURE = "clue", "strike", "obscure"


class Mode:
    """Classic's rules, which the other modes vary."""

    name = "classic"
    title = "Classic"
    aim = "Find every word in as few guesses as you can."
    """What a new game says."""
    unit = "guesses"
    timed = False
    """Whether a clock shows during play."""
    chained = False
    """Whether the deal is a chain of forced words that starts from an opener."""
    strike_limit = 0
    worst_win = 1 << 29
    score_step = 1
    """The narrowest bar in a chart of scores."""

    def verdict_on_miss(self, word: str, dictionary: Dictionary) -> str:
        """The verdict on a valid word that is no open board's answer."""
        return CLUE

    def target(self, boards: int) -> int:
        """The guesses to aim for, or 0 where they do not matter."""
        return boards + 5

    def tally(self, boards: int, guesses: int, strikes: int) -> str:
        """How a game stands while it is played."""
        return f"{guesses:,}/{self.target(boards):,} guesses"

    def usual_rows(self, boards: int) -> int:
        """How many rows a board has room drawn for."""
        return boards + 5

    def score(self, guesses: int, seconds: int, strikes: int) -> int:
        """Lower is better."""
        return guesses

    def score_text(self, score: int) -> str:
        return counted(score, "guess", "guesses")

    def short_score(self, score: float) -> str:
        """A score or an average, without its unit."""
        return f"{score:.1f}".replace(".0", "")


class Speed(Mode):
    name = "speed"
    title = "Speed"
    aim = "The clock starts at your first key."
    unit = "times"
    timed = True
    score_step = 5

    def target(self, boards: int) -> int:
        return 0

    def tally(self, boards: int, guesses: int, strikes: int) -> str:
        return counted(guesses, "guess", "guesses")

    def score(self, guesses: int, seconds: int, strikes: int) -> int:
        return seconds

    def score_text(self, score: int) -> str:
        return clock_text(score)

    def short_score(self, score: float) -> str:
        return clock_text(round(score))


class Perfect(Mode):
    name = "perfect"
    title = "Perfect"
    aim = "Press Enter to begin."
    unit = "strikes"
    chained = True
    strike_limit = 3
    worst_win = strike_limit - 1

    def verdict_on_miss(self, word: str, dictionary: Dictionary) -> str:
        return STRIKE if dictionary.is_common(word) else OBSCURE

    def target(self, boards: int) -> int:
        return 0

    def tally(self, boards: int, guesses: int, strikes: int) -> str:
        return f"{strikes}/{self.strike_limit} strikes"

    def usual_rows(self, boards: int) -> int:
        return max(boards, 2)

    def score(self, guesses: int, seconds: int, strikes: int) -> int:
        return strikes

    def score_text(self, score: int) -> str:
        return counted(score, "strike")


MODES = (Mode(), Speed(), Perfect())
