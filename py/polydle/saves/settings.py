"""The player's choices. Only those that they have made are stored."""

from __future__ import annotations

from polydle.i18n import _
from polydle.saves.device import Device
from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.store import Store
from polydle.words.catalogue import DEFAULT, IDS, is_own
from polydle.words.hard_mode import HARD, NORMAL, Difficulty

KEY = "settings"
FORMAT = JsonFormat()
DICTIONARY_BEFORE = "dictionary_before"
"""What was chosen before an own list, to go back to if that is removed."""

CHOICES = {  # The first of each is the default.
    "theme": ("auto", "light", "dark", "contrast", "contrast-dark"),
    "advanced": ("off", "on"),  # Whether Settings shows its advanced part.
    "layout": ("auto", "qwerty", "azerty", "qwertz", "abc"),
    "swap": ("off", "on"),
    "boards": ("grid", "row"),
    "marks": ("auto", "wedges"),
    "hide_solved": ("auto", "on", "off"),
    "fold": ("auto", "on", "off"),
    "ghosts": ("on", "off"),
    "warn": ("on", "off"),
    "sort": ("off", "on"),
    "whole_result": ("off", "on"),
    "difficulty": ("0", "1", "2"),
    "strategy": ("fewest", "best", "quick"),
    "hard": ("off", "on"),
    "any_word": ("off", "on"),
    "nudge": ("off", "on"),
    "ranking": ("off", "on"),
}


class Settings:
    def __init__(self, store: Store, device: Device) -> None:
        self._device = device
        self.record = Record(store, KEY, FORMAT, _("Your settings could not be read."))
        self.chosen = self.record.all()

    def reload(self) -> None:
        self.chosen = self.record.all()

    def get(self, name: str) -> str:
        value = self.chosen.get(name, "")
        return value if value in CHOICES[name] else CHOICES[name][0]

    def dictionary(self) -> str:
        """The id of the dictionary that Home opens in: until one is chosen, the first visit's."""
        id = self.chosen.get("dictionary") or self._device.first_language() + "5"
        return id if id in IDS or is_own(id) else DEFAULT

    def game_difficulty(self) -> Difficulty:
        """The difficulty that a new game starts in."""
        return int(self.get("difficulty"))

    def set_game_difficulty(self, difficulty: Difficulty) -> None:
        self.set("difficulty", str(difficulty))

    def solver_difficulty(self) -> Difficulty:
        """The difficulty that the solver's advice keeps to. The solver has no Ultra."""
        return HARD if self.is_on("hard") else NORMAL

    def is_on(self, name: str) -> bool:
        return self.get(name) == "on"

    def set(self, name: str, value: str) -> None:
        if name == "dictionary" and is_own(value) and value != self.dictionary():
            self.record.set(DICTIONARY_BEFORE, self.dictionary())
        self.record.set(name, value)
        self.reload()
