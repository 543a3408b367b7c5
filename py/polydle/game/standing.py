"""A standing: how one player did on one puzzle, as friends' links and tables hold it."""

from __future__ import annotations

from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.words.hard_mode import ULTRA, Difficulty

ID_LENGTH = 7
"""A player's id is this many small letters and digits."""


class Standing:
    """It can be ranked and passed on without the puzzle's words or its dictionary."""

    def __init__(
        self,
        player: str,
        name: str,
        result: Result,
        solved: int,
        difficulty: Difficulty,
        moves: str = "",
    ) -> None:
        self.player, self.name = player, name
        self.result, self.solved, self.difficulty = result, solved, difficulty
        self.moves = moves
        """The moves, packed in base 36. It is empty if the link had no room for them."""
        self.is_first_hand = True
        """False if it came in another player's link."""
        self.arrived = 0
        """When it was stored, as a Unix time in seconds."""

    def is_possible(self, puzzle: Puzzle) -> bool:
        """Whether a game of this puzzle could end so."""
        boards, result = puzzle.boards, self.result
        adds_up = self.solved == boards if result.won else self.solved < boards
        return adds_up and self.difficulty <= ULTRA and puzzle.rules.can_end_in(result, boards)
