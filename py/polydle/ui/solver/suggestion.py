"""One suggested guess: its figures, and a chart of how it splits the words left."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.ui.kit.view import ROOT, View
from polydle.words.phrases import capitals, percent

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class SuggestionView(View):
    """Quick gives only a word. Best adds its bits, and Fewest the guesses expected."""

    def __init__(self, word: str) -> None:
        super().__init__("suggestion")
        self._data: dict[str, Any] = {}
        self._many = False
        self.is_open = False
        for name in (ROOT, "pick", "split", "dismiss"):
            self.attribute(name, "data-word", word)
        self.attribute("split", "aria-label", f"How {capitals(word)} splits the words left")
        self.attribute("dismiss", "aria-label", f"Dismiss {capitals(word)}")

    def draw(self, data: dict[str, Any], many: bool, is_past: bool, is_answer: bool) -> None:
        """`many` says whether the sheet has more than one board."""
        self._data, self._many = data, many
        self.flag(ROOT, "data-candidate", data["candidate"])
        self.attribute(ROOT, "data-bits", str(round(data["bits"], 4)) if "bits" in data else None)
        role = "is the answer" if is_answer else self._role()
        self.text("role", role + " · ↺ past answer" * is_past)
        self.text("figures", "" if is_answer else self._figures())

    def show_chart(self, parts: list[Element]) -> None:
        """With no parts, it closes."""
        self.is_open = bool(parts)
        self.boolean("split", "aria-expanded", self.is_open)
        self.show("chart", self.is_open)
        self.fill("chart", parts)

    def _role(self) -> str:
        answer = "an answer" if self._many else "the answer"
        if not self._data["candidate"]:
            return f"can't be {answer}"
        if self._many and self._data.get("win") == 1:
            return "solves a board"
        return f"can be {answer}" + (
            f", {percent(self._data['win'])}" if "win" in self._data else ""
        )

    def _figures(self) -> str:
        data = self._data
        parts = [f"{data['expected']:.2f} guesses"] if "expected" in data else []
        if "bits" in data:
            parts += [f"{data['bits']:.2f} bits", f"≤{data['worst']:,} left"]
        return " · ".join(parts)
