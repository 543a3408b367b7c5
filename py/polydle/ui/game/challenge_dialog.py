"""Sending a finished game to a friend, to beat."""

from __future__ import annotations

from polydle.app.links import game_link, with_option
from polydle.app.play import Play
from polydle.browser import location
from polydle.game.challenge import LONGEST_NAME, challenge_code, tidy_name
from polydle.game.share import outcome
from polydle.saves.device import Device
from polydle.ui.kit.dialog import Dialog
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.sharing import Sharing


class ChallengeDialog(Dialog):
    def __init__(self, play: Play, device: Device, notice: Notice) -> None:
        super().__init__("challenge")
        self._play = play
        self._device = device
        sharing = Sharing(self.part("text"), notice)
        self.actions = {
            "send": lambda _: sharing.share(self._text()),
            "copy": lambda _: sharing.copy(self._text()),
        }
        self.text("title", "Send your game back" if play.owes_reply else "Challenge a friend")
        self.attribute("name", "maxlength", str(LONGEST_NAME))
        self.part("name").value = device.name()

    def _text(self) -> str:
        game, result, name = (
            self._play.game,
            self._play.result(),
            tidy_name(self.part("name").value),
        )
        self._device.note_name(name)
        link = with_option(game_link(game), "c", challenge_code(game, result, name))
        invitation = "Here is mine:" if self._play.owes_reply else "Can you beat it?"
        heading = f"Polydle {game.puzzle.title()} · {outcome(game, result)}"
        return f"{heading}\n{invitation}\n{location.absolute(link)}"
