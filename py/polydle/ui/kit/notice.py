"""The current message, which is also the page's one live region."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import dom
from polydle.saves.warnings import Warnings
from polydle.ui.kit.view import ROOT, View
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element


class Notice(View):
    """Shows any warnings about storage, and under them a passing message or a standing offer."""

    def __init__(self) -> None:
        super().__init__(dom.by_id("notice"))
        self._warnings = Warnings()
        self._passing = ("", "", "news")
        """The text, what a screen reader adds, and the tone."""
        self._offer: tuple[str, str, str] | None = None
        """The text, and the label and address of its link."""
        self._offer_is_unseen = False

    def move_to(self, slot: Element) -> None:
        slot.append(self.root)

    def say(self, text: str = "", spoken: str = "") -> None:
        """Shows `text`, and has a screen reader add `spoken`. With no text, clears the message."""
        self._passing = (text, spoken, "news")
        self._draw()

    def complain(self, text: str) -> None:
        self._passing = (text, "", "problem")
        self._draw()

    def attempt(self, action: Callable[[Any], object], argument: object) -> None:
        """Does something for the player, and tells them if their input would not do."""
        try:
            action(argument)
        except BadInput as problem:
            self.complain(str(problem))

    def warn(self, text: str) -> None:
        """Shows a warning about storage beside every message, until it is dismissed."""
        self._warnings.add(text)
        self._draw()

    def withdraw(self, warning: str) -> None:
        """Removes a warning that is no longer true, and the message that went with it."""
        if self._warnings.withdraw(warning):
            self.say()

    def stand(self, text: str, link: tuple[str, str]) -> None:
        """Shows an offer whenever there is no other message. `link` is a label and an address."""
        self._offer, self._offer_is_unseen = (text, link[0], link[1]), True
        self.say()

    def dismiss(self) -> None:
        self._warnings.dismiss()
        self.leave_screen()

    def acknowledge(self) -> None:
        """Notes that the player has acted since the offer appeared, so that news may cover it."""
        self._offer_is_unseen = False

    def leave_screen(self) -> None:
        """Clears the message and the offer, which belong to a screen. Warnings stay."""
        self._offer = None
        self.say()

    def _draw(self) -> None:
        text, spoken, tone = self._passing
        is_covered = text and (tone == "problem" or not self._offer_is_unseen)
        offer, warnings = None if is_covered else self._offer, self._warnings.showing
        if offer:
            text, spoken, tone = offer[0], text + " " + spoken, "news"
            self.text("offer", offer[1])
            self.attribute("offer", "href", offer[2])
        if warnings:
            text, tone = "\n".join(warnings + [text]).rstrip("\n"), "problem"
        self.text("message", text)
        self.text("spoken", spoken)
        self.attribute(ROOT, "data-tone", tone if text else None)
        self.show("dismiss", bool(offer or warnings))
        self.show("offer", offer is not None)
