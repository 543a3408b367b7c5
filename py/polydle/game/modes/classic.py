"""Classic: find the words in as few guesses as you can."""

from __future__ import annotations

from polydle.game.result import Progress, Result
from polydle.game.rules import Rules
from polydle.game.wording import Wording
from polydle.i18n import _, number_text, pgettext


class Classic(Rules):
    def target(self, boards: int) -> int:
        return boards + 5

    def score(self, result: Result) -> int:
        return result.guesses


class ClassicWording(Wording):
    # Translators: the name of a mode. Keep it to one short word.
    title = _("Classic")
    tagline = _("Find the words in as few guesses as you can.")
    aim = _("Each guess goes on every board. Solve them all.")
    aim_of_one = _("Find the word in as few guesses as you can.")
    help = (
        _(
            "The target is the number of words plus five. With four words, 3/9 at the top means "
            "that you have made three guesses, and the target is nine. You can play on past it, "
            "but wins on target are counted apart and have a streak of their own."
        ),
    )

    def tally(self, progress: Progress) -> tuple[str, str]:
        figure = f"{number_text(progress.guesses)}/{number_text(progress.target)}"
        if progress.has_passed_target:
            # Translators: a label under a figure such as 10/9. At most 14 letters.
            return figure, _("target missed")
        # Translators: a label under a figure such as 3/9. At most 14 letters.
        return figure, pgettext("tally", "guesses")
