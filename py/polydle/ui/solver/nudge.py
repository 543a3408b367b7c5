"""The panel of hints that stands in for the words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.nudge import Nudge
from polydle.browser import dom
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import ROOT, Keyed, View

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions


class NudgePanel(View):
    def __init__(
        self, root: Element, nudge: Nudge, notice: Notice, on_step: Callable[[], object]
    ) -> None:
        super().__init__(root)
        self._nudge = nudge
        self._notice = notice
        self._on_step = on_step
        self._lines = Keyed(self.part("told"), lambda text: dom.make("li", text))
        self._verdict = ""
        self.actions: Actions = {"nudge": self._take, "check": self._check}

    def draw(self, visible: bool, may_check: bool) -> None:
        nudge, told = self._nudge, self._lines.keys
        lines, verdict, step = nudge.lines(), nudge.verdict(), nudge.next_step()
        self.show(ROOT, visible)
        self._lines.show(lines)
        self.show("promise", not lines)
        self.show("next", bool(step))
        self.text("next", step)
        self.show("check", may_check)
        self.text("verdict", verdict)
        if verdict and verdict != self._verdict:
            self._tell(verdict, self.part("verdict"))
        elif lines and lines != told:
            self._tell(lines[-1], self._lines.items[lines[-1]])
        self._verdict = verdict

    def _tell(self, text: str, element: Element) -> None:
        self._notice.say("", text)
        dom.bring_into_view(element, self.part("next"))

    def _take(self, _button: Element) -> None:
        self._nudge.take()
        self._on_step()

    def _check(self, _form: Element) -> None:
        field = self.part("checked")
        self._nudge.check(field.value)
        field.blur()  # A phone's keyboard would cover the reply.
        self._on_step()
