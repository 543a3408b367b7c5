"""Perfect: some board always has just one common word left, and every move must be an answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealer import Deal, Dealer
from polydle.game.result import Progress, Result
from polydle.game.rules import OBSCURE, STRIKE, Rules, Verdict
from polydle.game.wording import Wording
from polydle.i18n import _, ngettext, pgettext
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Word

if TYPE_CHECKING:
    from collections.abc import Iterator


class Perfect(Rules):
    openers = 1
    strike_limit = 3
    has_hard_mode = False
    common_words_only = True
    always_forced = True

    def deal(self, dealer: Dealer, boards: int) -> Iterator[float | Deal]:
        return dealer.as_a_chain(boards)

    def verdict_on_miss(self, word: Word, dictionary: Dictionary) -> Verdict:
        return STRIKE if dictionary.is_common(word) else OBSCURE

    def usual_guesses(self, boards: int) -> int:
        return max(boards, 2) + self.strike_limit - 1

    def score(self, result: Result) -> int:
        return result.strikes


class PerfectWording(Wording):
    # Translators: the name of a mode. Keep it to one short word.
    title = _("Perfect")
    tagline = _("Work out each word from the clues. Three wrong guesses lose.")
    aim = _("The first word is typed for you. Press Enter to begin.")
    help = (
        _(
            "The first word is typed for you: press Enter. From then on, at least one board always "
            "has just one common word that fits its clues. Find that board and play its word, and "
            "the new colours will force another. Any board's answer succeeds, even if it was luck."
        ),
        ("melon", STRIKE),
        _(
            "Any other common word is a strike. It gives no clues, and three of them lose the "
            "game. You are then shown why each was a strike, and how the rest was forced."
        ),
        ("aalii", OBSCURE),
        _(
            "An obscure word is never the answer, even if it fits. It turns gray as you type it, "
            "and playing it gives no clue and no strike."
        ),
    )
    lessons = (
        _("On one of the boards, only one common word fits. Play it."),
        _("Now find the next. A wrong word is a strike, and three lose."),
    )
    scores_note = _("Best and Average count the strikes in your wins.")

    def tally(self, progress: Progress) -> tuple[str, str]:
        # Translators: wrong guesses. A label under a figure such as 1/3. At most 14 letters.
        return f"{progress.strikes}/{progress.strike_limit}", pgettext("tally", "strikes")

    def headline(self, progress: Progress) -> str:
        if progress.strikes == progress.strike_limit:
            return _("Three strikes.")
        is_flawless = not (progress.boards_left or progress.strikes)
        return _("Perfect!") if is_flawless else super().headline(progress)

    def score_text(self, score: int) -> str:
        return ngettext("{count} strike", "{count} strikes", score)
