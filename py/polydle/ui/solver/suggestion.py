"""One suggested guess: its figures, and a chart of how it splits the words left."""

from __future__ import annotations

from typing import Any

from polydle.ui.kit.figures import bar
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View
from polydle.words.phrases import counted, percent


class SuggestionView(View):
    """Quick gives only a word. Best adds its bits and split, and Fewest the guesses expected."""

    def __init__(self, word: str) -> None:
        super().__init__("suggestion")
        self._data: dict[str, Any] = {}
        self._numbers = [1]
        self._open = False
        self.text("word", word)
        for name in (ROOT, "pick", "split", "dismiss"):
            self.attribute(name, "data-word", word)
        self.attribute("split", "aria-label", f"How {word.upper()} splits the words left")
        self.attribute("dismiss", "aria-label", f"Dismiss {word.upper()}")

    def draw(self, data: dict[str, Any], numbers: list[int], is_answer: bool = False) -> None:
        """`numbers` are those of the sheet's boards."""
        self._data, self._numbers = data, numbers
        self.flag(ROOT, "data-candidate", data["candidate"])
        self.attribute(ROOT, "data-bits", str(round(data["bits"], 4)) if "bits" in data else None)
        self.text("role", "is the answer" if is_answer else self._role())
        self.text("figures", "" if is_answer else self._figures())
        self.show("split", bool(data.get("split")) and not is_answer)
        self._draw_chart()

    def toggle_chart(self) -> None:
        self._open = not self._open
        self._draw_chart()

    def _role(self) -> str:
        answer = "an answer" if len(self._numbers) > 1 else "the answer"
        if not self._data["candidate"]:
            return f"can't be {answer}"
        return f"can be {answer}" + (
            f", {percent(self._data['win'])}" if "win" in self._data else ""
        )

    def _figures(self) -> str:
        data = self._data
        parts = [f"{data['expected']:.2f} guesses"] if "expected" in data else []
        if "bits" in data:
            parts += [f"{data['bits']:.2f} bits", f"at worst {data['worst']:,} left"]
        return " · ".join(parts)

    def _draw_chart(self) -> None:
        data = self._data
        split = data.get("split") if self._open else None
        self.boolean("split", "aria-expanded", bool(split))
        self.show("chart", bool(split))
        if not split:
            return
        largest = max([words for _, words, _ in split])
        where = f" on board {self._numbers[data['board']]}" if len(self._numbers) > 1 else ""
        which = f"the {len(split)} largest" if data["groups"] > len(split) else "each"
        groups = counted(data["groups"], "group")
        self.text("caption", f"It makes {groups}{where}. Words and chance for {which}:")
        bars = [
            bar(picture_row(data["word"], clue), words / largest, f"{words:,} · {percent(chance)}")
            for clue, words, chance in split
        ]
        self.fill("bars", bars)
