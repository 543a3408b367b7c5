"""What the player is being told. It is drawn in the page's one live region."""

from collections.abc import Iterator
from typing import Any

from polydle.i18n import _, percent_text
from polydle.saves.warnings import Warnings


class Notice:
    """A passing message or a standing offer, under any warnings about storage."""

    def __init__(self) -> None:
        self.warnings = Warnings()
        self._text = self._spoken = ""
        self.is_complaint = False
        self._offer: tuple[str, str, str] | None = None
        self._offer_is_unseen = False

    def say(self, text: str = "", spoken: str = "") -> None:
        """Show `text`, and have a screen reader add `spoken`. With no text, clear the message."""
        self._text, self._spoken, self.is_complaint = text, spoken, False

    def complain(self, text: str) -> None:
        self._text, self._spoken, self.is_complaint = text, "", True

    def tracking(self, steps: Iterator[Any], doing: str = "") -> Iterator[Any]:
        """The same steps, showing their progress. It goes in tens, as screen readers speak it."""
        doing = doing or _("Reading…")
        self.say(doing)
        for step in steps:
            if isinstance(step, float) and step >= 0.1:
                self.say(f"{doing} {percent_text(int(10 * step) / 10)}")
            yield step

    def offer(self, text: str, label: str, link: str) -> None:
        """Show a sentence and a link whenever there is no other message."""
        self._offer, self._offer_is_unseen = (text, label, link), True
        self.say()

    def acknowledge(self) -> None:
        """Note that the player has acted since the offer appeared, so that news may cover it."""
        self._offer_is_unseen = False

    def dismiss(self) -> None:
        self.warnings.dismiss()
        self.leave_screen()

    def leave_screen(self) -> None:
        """Clear the message and the offer, which belong to a screen. Warnings stay."""
        self._offer = None
        self.say()

    def shown_offer(self) -> tuple[str, str, str] | None:
        """The offer's text, label and link, unless a message covers it."""
        is_covered = self._text and (self.is_complaint or not self._offer_is_unseen)
        return None if is_covered else self._offer

    def text(self) -> str:
        offer = self.shown_offer()
        return "\n".join(filter(None, self.warnings.showing + [offer[0] if offer else self._text]))

    def spoken(self) -> str:
        return f"{self._text} {self._spoken}" if self.shown_offer() else self._spoken
