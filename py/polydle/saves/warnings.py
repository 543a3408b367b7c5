"""The warnings about storage that the player is being shown."""

from __future__ import annotations


class Warnings:
    """A warning stays until it is dismissed or withdrawn. Nothing else ever replaces it."""

    def __init__(self) -> None:
        self.showing: list[str] = []
        self._dismissed: set[str] = set()

    def add(self, text: str) -> None:
        if text not in self.showing and text not in self._dismissed:
            self.showing.append(text)

    def dismiss(self) -> None:
        """Hides the warnings now showing, and keeps them hidden while they stay true."""
        self._dismissed.update(self.showing)
        self.showing = []

    def withdraw(self, text: str) -> bool:
        """Forgets a warning that is no longer true. Returns whether it was showing."""
        self._dismissed.discard(text)
        was_showing = text in self.showing
        if was_showing:
            self.showing.remove(text)
        return was_showing
