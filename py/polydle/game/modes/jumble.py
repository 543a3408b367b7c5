"""Jumble: three guesses that you did not choose, and then Classic."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.dealer import Deal, Dealer
from polydle.game.modes.classic import Classic, ClassicWording
from polydle.i18n import _

if TYPE_CHECKING:
    from collections.abc import Iterator


class Jumble(Classic):
    openers = 3
    plays_openers = True

    def deal(self, dealer: Dealer, boards: int) -> Iterator[float | Deal]:
        return dealer.at_random(boards, self.openers)

    def target(self, boards: int) -> int:
        return boards + 6


class JumbleWording(ClassicWording):
    # Translators: the name of a mode. Keep it to one short word.
    title = _("Jumble")
    tagline = _("Your first three guesses are made for you. You finish the game.")
    aim = _("Three guesses are made for you. Find the words.")
    aim_of_one = _("Three guesses are made for you. Find the word.")
    help = (
        _(
            "Three common words, none of them an answer, are played for you and count as guesses. "
            "The target is the number of words plus six, so you can spare three more that solve no "
            "board."
        ),
    )
