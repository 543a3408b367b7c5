"""What a mode decides: flags, and functions of plain numbers and words. `Game` applies them.

What a mode says to the player is in `wording`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealer import Deal, Dealer
from polydle.game.result import Result
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Iterator

# The verdicts on a move. Only the first colours any tile.
CLUE, STRIKE, OBSCURE = "clue", "strike", "obscure"


class Rules:
    """A mode must give `score`, and overrides whatever else it does differently."""

    openers = 0
    """How many moves the deal makes for the player."""
    plays_openers = False
    """Whether they are on the boards from the start, or else wait for Enter."""
    one_at_a_time = False
    """Whether only the first unsolved board is in view."""
    has_hard_mode = True
    timed = False
    """Whether the game is a race, whose clock shows and never pauses."""
    strike_limit = 0
    """How many strikes lose, or 0 where nothing does."""
    common_words_only = False
    """Whether other words are void."""
    always_forced = False
    """Whether some board is always down to one word. Finding it is then the game."""

    def deal(self, dealer: Dealer, boards: int) -> Iterator[float | Deal]:
        """In short steps: the fraction done after each, and last the deal."""
        return dealer.at_random(boards)

    def verdict_on_miss(self, word: str, dictionary: Dictionary) -> str:
        """The verdict on a valid word that is neither an opener nor an open board's answer."""
        return CLUE

    def target(self, boards: int) -> int:
        """The guesses to aim for, or 0 where they do not matter."""
        return 0

    def usual_guesses(self, boards: int) -> int:
        """How long a good game is, and so how many rows a board wants room for."""
        return self.target(boards) or boards + 5

    def score(self, result: Result) -> int:
        """Lower is better."""
        raise NotImplementedError

    def is_on_target(self, result: Result, boards: int) -> bool:
        return result.won and result.guesses <= self.target(boards)

    def can_end_in(self, result: Result, boards: int) -> bool:
        """Whether any game could have this result. One from a file may have been edited."""
        if result.won and (result.guesses < boards or 0 < self.strike_limit <= result.strikes):
            return False
        return result.strikes <= min(self.strike_limit, result.guesses)
