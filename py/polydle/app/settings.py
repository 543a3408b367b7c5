"""The player's choices. Only those that they have made are stored."""

from __future__ import annotations

import json

from polydle.app.vault import VERSION, Unreadable, Vault, versioned_object

KEY = "settings"
MANY_BOARDS = 9
"""From here up, "auto" means on."""

CHOICES = {  # The first of each is the default.
    "theme": ("auto", "light", "dark", "contrast", "contrast-dark"),
    "layout": ("qwerty", "azerty", "qwertz", "abc"),
    "swap": ("off", "on"),
    "hide_solved": ("auto", "on", "off"),
    "fold": ("auto", "on", "off"),
    "ghosts": ("on", "off"),
    "warn": ("on", "off"),
    "sort": ("off", "on"),
    "strategy": ("fewest", "best", "quick"),
    "hard": ("off", "on"),
}


def decode_settings(text: str) -> dict[str, str]:
    """Names that this release does not know are kept for the release that does."""
    data = versioned_object(text)
    return {name: value for name, value in data.items() if isinstance(value, str)}


def encode_settings(chosen: dict[str, str]) -> str:
    data: dict[str, object] = {"version": VERSION}
    data.update(chosen)
    return json.dumps(data)


class Settings:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._chosen: dict[str, str] = {}
        self.reload()

    def reload(self) -> None:
        text = self._vault.get(KEY)
        try:
            self._chosen = {} if text is None else decode_settings(text)
        except Unreadable as problem:
            self._vault.set_aside(KEY, "The record of your settings", problem)

    def get(self, name: str) -> str:
        value = self._chosen.get(name, "")
        return value if value in CHOICES[name] else CHOICES[name][0]

    def is_on(self, name: str, boards: int = 1) -> bool:
        value = self.get(name)
        return value == "on" or (value == "auto" and boards >= MANY_BOARDS)

    def set(self, name: str, value: str) -> None:
        self.reload()  # Another tab may have changed a different setting.
        self._chosen[name] = value
        self._vault.set(KEY, encode_settings(self._chosen))
