"""Sequence: one board at a time, each arriving with every guess so far."""

from __future__ import annotations

from polydle.game.modes.classic import Classic, ClassicWording
from polydle.i18n import _


class Sequence(Classic):
    one_at_a_time = True

    def target(self, boards: int) -> int:
        return boards + 7


class SequenceWording(ClassicWording):
    # Translators: the name of a mode. Keep it to one short word.
    title = _("Sequence")
    tagline = _("Find the words one by one. Old guesses give clues to the next.")
    aim = _("Find the words one at a time.")
    aim_of_one = _("Find the hidden word.")
    help = (
        _(
            "Only one board is shown. Solve it and the next appears, coloured for every guess so "
            "far. If you have already played its word, it falls at once. The target is the number "
            "of words plus seven."
        ),
    )
