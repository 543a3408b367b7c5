"""What a mode decides. None of it is worded here: see `wording`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game import difficulty

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.game.dealing import Deal, Dealer
    from polydle.game.game import Game
    from polydle.game.result import Result
    from polydle.words.dictionary import Dictionary

# The verdicts on a move. Only the first colours any tile.
CLUE, STRIKE, OBSCURE = "clue", "strike", "obscure"

# The reasons to refuse a word. A refusal costs nothing.
NOT_THE_OPENER, TOO_SHORT, REPEATED, UNKNOWN = "opener", "short", "repeated", "unknown"
BREAKS_A_CLUE = "hard"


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

    def refusal(self, game: Game, word: str) -> str | None:
        """Why `word` cannot be played now, if it cannot."""
        if game.required_word not in ("", word):
            return NOT_THE_OPENER
        if len(word) < game.dictionary.length:
            return TOO_SHORT
        if word in game.moves:
            return REPEATED
        if not game.dictionary.is_valid(word):
            return UNKNOWN
        is_bound = game.difficulty and not game.required_word
        return BREAKS_A_CLUE if is_bound and not difficulty.allows(game, word) else None

    def visible_boards(self, game: Game) -> int:
        """How many boards, from the first, the player may know anything about."""
        return len(game.answers)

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
