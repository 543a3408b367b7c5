"""What the player reads about a mode. Menus, help, results and statistics are all made of it."""

from __future__ import annotations

from polydle.game.result import Progress, Result
from polydle.words.phrases import counted


class Wording:
    """A mode's texts. A subclass fills them in. The methods suit a mode that counts guesses."""

    title: str
    tagline: str
    """One line for a menu."""
    aim: str
    """The message at the start of a game."""
    aim_of_one = ""
    """The same for a game of one word, if `aim` speaks of several."""
    help: tuple[str | tuple[str, str], ...]
    """The mode's part of How to play: paragraphs, and example rows as a word and its verdict."""
    lessons: tuple[str, ...] = ()
    """The messages after the first move, the second and so on, of a player's first game."""
    scores_note = "Best and Average count the guesses in your wins."
    """The line in its statistics that says what a score is."""
    score_step = 1
    """The width of the narrowest bar in a chart of scores."""

    def aim_for(self, boards: int) -> str:
        """The message at the start of a game of so many words."""
        return self.aim_of_one if boards == 1 and self.aim_of_one else self.aim

    def tally(self, progress: Progress) -> tuple[str, str]:
        """What a game has cost so far, as a figure and its label."""
        return f"{progress.guesses:,}", "guess" if progress.guesses == 1 else "guesses"

    def headline(self, progress: Progress) -> str:
        """How a game ended, in a few words."""
        if progress.boards_left:
            return "You gave up."
        spare = progress.spare_guesses
        if spare is None:
            return "Solved!"
        if spare < 0:
            return f"Solved, but {-spare:,} over target."
        return f"Solved, with {spare:,} to spare!" if spare else "Solved, right on target!"

    def score_text(self, score: int) -> str:
        """A score with its unit, such as "9 guesses"."""
        return counted(score, "guess", "guesses")

    def result_text(self, result: Result, score: int) -> str:
        """The score of one game, which may be known more exactly than `score` alone shows."""
        return self.score_text(score)

    def short_score(self, score: float) -> str:
        """A score or an average, without its unit."""
        return f"{score:.1f}".replace(".0", "")

    def range_text(self, low: int, high: int) -> str:
        """The label of a chart's bar, which holds the scores from `low` to `high`."""
        return str(low) if low == high else f"{low}–{high}"

    def summary(self, result: Result, score: int) -> str:
        """A result in a few words, such as "9 guesses, hinted"."""
        outcome = self.result_text(result, score) if result.won else "Lost"
        return f"{outcome}, hinted" if result.hints else outcome
