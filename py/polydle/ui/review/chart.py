"""The words left over a game, on a logarithmic scale so that the ending shows."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.ui.kit.view import View

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 354, 8, 132
_MOST_POINTS = 150
_TICKS = ((0, "0"), (10, "10"), (100, "100"), (1000, "1,000"), (10**4, "10k"), (10**5, "100k"))


class Chart(View):
    def draw(self, player: list[int], rival: list[int], guesses: int) -> None:
        """Each series starts with the words left before any guess."""
        span, top = max(guesses, len(rival) - 1, 1), log(player[0] + 2)

        def x(turn: int) -> str:
            return f"{_LEFT + (_RIGHT - _LEFT) * turn / span:.1f}"

        def y(words: int) -> float:
            return _BOTTOM - (_BOTTOM - _TOP) * log(words + 1) / top

        for name, series in (("line", player), ("rival-line", rival)):
            turns = list(range(0, len(series) - 1, span // _MOST_POINTS + 1)) + [len(series) - 1]
            self.attribute(name, "points", " ".join([f"{x(t)},{y(series[t]):.1f}" for t in turns]))
        marks = []
        for words, label in _TICKS:
            if words <= player[0]:
                level = f"{y(words):.1f}"
                ends = {"x1": str(_LEFT), "x2": str(_RIGHT), "y1": level, "y2": level}
                marks += [dom.make_svg("line", "", ends), _label(label, _LEFT - 5, y(words) + 3)]
        for turn in range(0, span + 1, span // 9 + 1):
            marks.append(_label(str(turn), float(x(turn)) + 3, _BOTTOM + 15))
        self.fill("axes", marks)


def _label(text: str, x: float, y: float) -> Element:
    return dom.make_svg("text", text, {"x": f"{x:.1f}", "y": f"{y:.1f}"})
