"""What the player reads about a mode. Menus, help, results and statistics are all made of it."""

from __future__ import annotations

from polydle.game.result import Progress, Result
from polydle.i18n import _, ngettext, number_text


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
    scores_note = _("Best and Average count the guesses in your wins.")
    """The line in its statistics that says what a score is."""
    score_step = 1
    """The width of the narrowest bar in a chart of scores."""

    def aim_for(self, boards: int) -> str:
        """The message at the start of a game of so many words."""
        return self.aim_of_one if boards == 1 and self.aim_of_one else self.aim

    def tally(self, progress: Progress) -> tuple[str, str]:
        """What a game has cost so far, as a figure and its label."""
        # Translators: a label under the number, at the top of a game.
        return number_text(progress.guesses), ngettext("guess", "guesses", progress.guesses)

    def headline(self, progress: Progress) -> str:
        """How a game ended, in a few words."""
        if progress.boards_left:
            return _("You gave up.")
        spare = progress.spare_guesses
        if spare is None:
            return _("Solved!")
        if spare < 0:
            # Translators: the game took so many guesses more than its target.
            return ngettext(
                "Solved, but {count} over target.", "Solved, but {count} over target.", -spare
            )
        if not spare:
            return _("Solved, right on target!")
        # Translators: the game took so many guesses fewer than its target.
        return ngettext("Solved, with {count} to spare!", "Solved, with {count} to spare!", spare)

    def score_text(self, score: int) -> str:
        """A score with its unit, such as "9 guesses"."""
        return ngettext("{count} guess", "{count} guesses", score)

    def result_text(self, result: Result, score: int) -> str:
        """The score of one game, which may be known more exactly than `score` alone shows."""
        return self.score_text(score)

    def short_score(self, score: float) -> str:
        """A score or an average, without its unit."""
        return number_text(score, 0 if f"{score:.1f}".endswith(".0") else 1)

    def range_text(self, low: int, high: int) -> str:
        """The label of a chart's bar, which holds the scores from `low` to `high`."""
        return str(low) if low == high else f"{low}–{high}"

    def summary(self, result: Result, score: int) -> str:
        """A result in a few words, such as "9 guesses, hinted"."""
        if not result.won:
            # Translators: of a game. "Hinted" means that the player took a hint.
            return _("Lost, hinted") if result.hints else _("Lost")
        text = self.result_text(result, score)
        # Translators: {score} is such as "9 guesses" or "1:12". The player took a hint.
        return _("{score}, hinted", score=text) if result.hints else text
