"""A chart of two lines, one solid and one dashed."""

from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.ui.kit.view import View

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 350, 8, 132
_MOST_POINTS = 150


class LineChart(View):
    def __init__(self, caption: str, solid: str, dashed: str) -> None:
        super().__init__("line-chart")
        for part, text in (("caption", caption), ("solid-name", solid), ("dashed-name", dashed)):
            self.text(part, text)

    def draw(
        self,
        lines: tuple[list[float], list[float]],
        span: int,
        levels: list[tuple[float, str]],
        steps: list[tuple[int, str]],
    ) -> None:
        """Draw lines of heights from 0 to 1, over steps from 0 to `span`, and label both axes."""

        def x(step: int) -> float:
            return _LEFT + (_RIGHT - _LEFT) * step / max(span, 1)

        def y(height: float) -> float:
            return _BOTTOM - (_BOTTOM - _TOP) * height

        for name, line in zip(("solid", "dashed"), lines):
            shown = list(range(0, len(line) - 1, span // _MOST_POINTS + 1)) + [len(line) - 1]
            self.attribute(
                name, "points", " ".join([f"{x(t):.1f},{y(line[t]):.1f}" for t in shown])
            )
        marks = []
        for height, label in levels:
            level = f"{y(height):.1f}"
            ends = {"x1": str(_LEFT), "x2": str(_RIGHT), "y1": level, "y2": level}
            marks += [dom.make_svg("line", "", ends), _label(label, _LEFT - 5, y(height) + 3)]
        for step, label in steps:
            marks.append(_label(label, min(x(step) + 3 * len(label), 358), _BOTTOM + 15))
        self.fill("axes", marks)


def _label(text: str, x: float, y: float) -> Element:
    return dom.make_svg("text", text, {"x": f"{x:.1f}", "y": f"{y:.1f}"})
