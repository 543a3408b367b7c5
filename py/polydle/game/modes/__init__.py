"""The one list of modes. Each mode is a file that holds its rules and its wording."""

from __future__ import annotations

from polydle.game.modes.classic import Classic, ClassicWording
from polydle.game.modes.jumble import Jumble, JumbleWording
from polydle.game.modes.perfect import Perfect, PerfectWording
from polydle.game.modes.sequence import Sequence, SequenceWording
from polydle.game.modes.speed import Speed, SpeedWording
from polydle.game.rules import Rules
from polydle.game.wording import Wording
from polydle.i18n import any_of


class Mode:
    """A way to play. Its `name` is in links and saves and seeds the deals, so can never change."""

    def __init__(self, name: str, rules: Rules, wording: Wording) -> None:
        self.name = name
        self.rules = rules
        self.wording = wording


MODES = [  # The first is the default.
    Mode("classic", Classic(), ClassicWording()),
    Mode("speed", Speed(), SpeedWording()),
    Mode("perfect", Perfect(), PerfectWording()),
    Mode("sequence", Sequence(), SequenceWording()),
    Mode("jumble", Jumble(), JumbleWording()),
]


def mode_names() -> str:
    """The names of all the modes for a message, such as "classic, speed or perfect"."""
    return any_of([mode.name for mode in MODES])
