"""What the player reads about a mode. Menus, help, results and statistics are all made of it."""

from __future__ import annotations

from polydle.game.result import Progress, Result
from polydle.words.phrases import counted


class Wording:
    """A mode must fill in the texts. The methods suit one that counts guesses."""

    title: str
    tagline: str
    """One line for a menu."""
    aim: str
    """What a new game says."""
    help: tuple[str | tuple[str, str], ...]
    """Paragraphs, and example rows as a word and its verdict."""
    lessons: tuple[str, ...] = ()
    """What to teach after the first move, the second and so on, of the player's first game."""
    unit = "guesses"
    score_step = 1
    """The narrowest bar in a chart of scores."""

    def tally(self, progress: Progress) -> str:
        """How a game stands while it is played."""
        return counted(progress.guesses, "guess", "guesses")

    def headline(self, progress: Progress) -> str:
        """How a game ended, in a few words."""
        if progress.boards_left:
            return "You gave up."
        spare = progress.spare_guesses
        if spare is None or spare < 0:
            return "Solved!"
        return f"Solved, with {spare:,} to spare!" if spare else "Solved, right on target!"

    def score_text(self, score: int) -> str:
        return counted(score, "guess", "guesses")

    def short_score(self, score: float) -> str:
        """A score or an average, without its unit."""
        return f"{score:.1f}".replace(".0", "")

    def summary(self, result: Result, score: int) -> str:
        """Such as "9 guesses, hinted"."""
        outcome = self.score_text(score) if result.won else "Lost"
        return outcome + (", hinted" if result.hints else "")
