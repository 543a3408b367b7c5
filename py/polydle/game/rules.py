"""What a mode decides: flags, and functions of plain numbers and words. `Game` applies them.

What a mode says to the player is in `wording`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealer import Deal, Dealer
from polydle.game.result import Result
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Word

if TYPE_CHECKING:
    from collections.abc import Iterator

Verdict = str
"""What a move was: CLUE, STRIKE or OBSCURE. Only the first colours any tile."""
CLUE, STRIKE, OBSCURE = "clue", "strike", "obscure"


class Rules:
    """The rules of a mode. A subclass must give `score`, and overrides whatever else differs."""

    openers = 0
    """How many moves the deal makes for the player."""
    plays_openers = False
    """Whether the openers are already played at the start. If not, each waits for Enter."""
    one_at_a_time = False
    """Whether only the first unsolved board is in view."""
    has_hard_mode = True
    timed = False
    """Whether the game is a race, whose clock shows and never pauses."""
    strike_limit = 0
    """How many strikes lose the game, or 0 if the mode has no strikes."""
    common_words_only = False
    """Whether a guess must be a common word to count."""
    always_forced = False
    """Whether some board always has one common word left, which the player has to spot."""

    def deal(self, dealer: Dealer, boards: int) -> Iterator[float | Deal]:
        """Deals the words. It yields the fraction done after each short step, and last the deal."""
        return dealer.at_random(boards)

    def verdict_on_miss(self, word: Word, dictionary: Dictionary) -> Verdict:
        """The verdict on a valid word that is neither an opener nor an open board's answer."""
        return CLUE

    def target(self, boards: int) -> int:
        """The number of guesses to aim for, or 0 if the mode does not count them."""
        return 0

    def usual_guesses(self, boards: int) -> int:
        """How many guesses a good game takes, and so how many rows a board needs room for."""
        return self.target(boards) or boards + 5

    def score(self, result: Result) -> int:
        """The figure by which this mode ranks a win. Lower is better."""
        raise NotImplementedError

    def is_on_target(self, result: Result, boards: int) -> bool:
        return result.won and result.guesses <= self.target(boards)

    def can_end_in(self, result: Result, boards: int) -> bool:
        """Whether a real game could have this result. One from a file may have been edited."""
        struck_out = 0 < self.strike_limit <= result.strikes
        if result.won and (result.guesses < boards or struck_out):
            return False
        return result.strikes <= min(self.strike_limit, result.guesses)
