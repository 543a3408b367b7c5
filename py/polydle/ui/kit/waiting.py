"""A screen that stands in for another while that is being got ready."""

from __future__ import annotations

from polydle.browser import dom
from polydle.ui.kit.screen import Context, Screen


class WaitingScreen(Screen):
    """Most waits are over before it is ever painted. `opened` starts the work."""

    name = "waiting"
    takes_input = False

    def __init__(self, context: Context, heading: str) -> None:
        super().__init__(context, "waiting")
        self.text("heading", heading)
        self.actions = {"retry": self._retry}

    def show_progress(self, done: float) -> None:
        self.attribute("progress", "value", str(done))

    def fail(self, trouble: str) -> None:
        self.show("progress", False)
        self.show("ways-out", True)
        self.context.notice.complain(trouble)
        dom.html.setAttribute("data-ready", "")

    def _retry(self, _button: object) -> None:
        self.show("progress", True)
        self.show("ways-out", False)
        self.context.notice.say()
        self.opened()
