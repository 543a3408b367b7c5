"""The current message, which is also the page's one live region."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.browser import dom
from polydle.ui.kit.view import ROOT, View
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element


class Notice(View):
    """A passing message, over a standing one that stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__(dom.by_id("notice"))
        self._standing: tuple[str, tuple[str, str] | None] = ("", None)
        self._dismissed = ""
        self._unseen = False

    def move_to(self, slot: Element) -> None:
        slot.append(self.root)

    def say(self, text: str = "", spoken: str = "") -> None:
        """Shows `text`, and has a screen reader add `spoken`. With no text, clears the message."""
        self._draw(text, spoken, "news")

    def complain(self, text: str) -> None:
        self._draw(text, "", "problem")

    def attempt(self, action: Callable[[Any], None], argument: object) -> None:
        """Does something for the player, and tells them if their input would not do."""
        try:
            action(argument)
        except BadInput as problem:
            self.complain(str(problem))

    def stand(self, text: str, offer: tuple[str, str] | None = None) -> None:
        """Something that the player must not miss, perhaps with a link: its label and address."""
        if text != self._dismissed:
            self._unseen = self._unseen or text != self._standing[0]
            self._standing = (text, offer)
            self.say()

    def dismiss(self) -> None:
        self._dismissed = self._standing[0]
        self._standing = ("", None)
        self.say()

    def withdraw(self, text: str) -> None:
        """What a standing message said is no longer so. Should it be again, it will show again."""
        if text == self._standing[0]:
            self.dismiss()
        if text == self._dismissed:
            self._dismissed = ""

    def acknowledge(self) -> None:
        """The player has acted since the standing message appeared, so news may cover it."""
        self._unseen = False

    def leave_screen(self) -> None:
        """An offer belongs to its screen. A warning about storage does not."""
        if self._standing[1]:
            self._standing = ("", None)
        self.say()

    def _draw(self, text: str, spoken: str, tone: str) -> None:
        standing, offer = self._standing
        if standing and (not text or (self._unseen and tone == "news")):
            text, spoken = standing, text + " " + spoken
            tone = "news" if offer else "problem"
        else:
            standing, offer = "", None
        self.text("message", text)
        self.text("spoken", spoken)
        self.attribute(ROOT, "data-tone", tone if text else None)
        self.show("dismiss", bool(standing))
        self.show("offer", offer is not None)
        if offer:
            self.text("offer", offer[0])
            self.attribute("offer", "href", offer[1])
